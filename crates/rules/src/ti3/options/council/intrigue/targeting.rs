//! A spy targeting a representative, and representatives dying.

use custodian_engine::CHOOSE;
use custodian_table::Slot;

use super::representative::{self, Role};
use crate::common::prelude::*;
use crate::common::voting;

const TARGETING: Sequence = Sequence::unseen("targeting").needing(Level::Empires);
const DEATH: Sequence = Sequence::unseen("death");

/// The players whose representatives a spy has targeted in this council.
pub const TARGETED: Slot<PlayerId> = Slot::new(80);
/// Those whom the present spy has been made to leave alone.
const SPARED: Slot<PlayerId> = Slot::new(87);
/// The player whose representative is targeting another, or has killed one.
pub const CULPRIT: Slot<PlayerId> = Slot::new(88);
/// Whether that is an assassination.
pub const ASSASSINATION: Slot<bool> = Slot::new(89);

/// About the target's player, before the target is revealed. It can be called off with [`spare`].
pub const AIMED: Window = Window::new("spy-aims", "A spy has picked its target");
/// About the target's player, once the target is revealed.
pub const SPY_TARGETS: Window = Window::new("spy-targets", "A spy targets a representative");
/// The named part of a card that has a spy target somebody, whose player is its first target.
pub const STRIKES: Window = Window::new("spy-strikes", "To its target");
/// About its player. Its own ability is still in force.
pub const KILLED: Window = Window::new("representative-killed", "A representative has been killed");

/// Marks a spy that no bodyguard notices.
pub struct Unnoticed;

query! {
    /// Targeting another player's representative with a spy.
    Assail { player, victim: PlayerId }
}

query! {
    /// The death of a player's representative.
    Die { player, by_spy: bool }
}

pub fn install(rules: &mut Builder) {
    rules.sequence(
        TARGETING,
        [Step::unseen("aim", aim), Step::unseen("reveal", reveal), Step::unseen("strike", strike)],
    );
    rules.sequence(
        DEATH,
        [
            Step::unseen("announce", |cx| {
                cx.open(KILLED.open());
                Ok(())
            }),
            Step::unseen("silence", |cx| {
                representative::silence(cx, cx.need(slot::SUBJECT)?);
                Ok(())
            })
            .closing(),
        ],
    );
}

/// The player's spy targets a representative, on which the card's [`STRIKES`] part then resolves.
pub fn target(cx: &mut Cx, play: &Play, assassination: bool) -> Flow {
    let call = TARGETING.by(play.player).with(slot::CARD, play.card).with(CULPRIT, play.player);
    let call = call.with(ASSASSINATION, assassination).with(slot::CANCELLED, false);
    cx.call(call.with_all(SPARED, []).with_all(slot::SUBJECT, []));
    Ok(())
}

/// The players whose representatives a player's spy could target.
pub fn victims(pos: Position, player: PlayerId) -> Vec<PlayerId> {
    let mut others = pos.clockwise_after(player);
    others.retain(|&victim| {
        representative::attends(pos, victim)
            && !pos.is(SPARED, victim)
            && pos.permits(&Assail { player, victim }).is_ok()
    });
    others
}

/// From the [`AIMED`] window, makes the spy pick another target.
pub fn spare(cx: &mut Cx) -> Flow {
    let victim = cx.need(slot::SUBJECT)?;
    cx.push(SPARED, victim);
    cx.cancel_cause();
    Ok(())
}

fn aim(cx: &mut Cx) -> Flow {
    let (player, card) = (cx.actor()?, cx.need(slot::CARD)?);
    cx.set(slot::CANCELLED, false);
    let answer = cx.ask(|pos| {
        let victims = victims(pos, player);
        let candidate = |&victim: &PlayerId| {
            let known =
                representative::present(pos, victim).map(|it| msg!("{}: {}", it.card, it.text()));
            Candidate::new(victim).noting(known.unwrap_or(msg!("face down")))
        };
        let threat = |&victim: &PlayerId| {
            (!representative::is(pos, victim, Role::Bodyguard), voting::votes(pos, victim))
        };
        Prompt::pick(player, CHOOSE, card, msg!("{}: whose representative do you target?", card))
            .offering(victims.iter().map(candidate))
            .between(1, 1)
            .suggesting(Answer::list(victims.into_iter().max_by_key(threat)))
    })?;
    let Some(victim) = answer.first() else {
        cx.leave();
        return Ok(());
    };
    cx.log(card, msg!("{} targets the representative of {}", card, victim));
    cx.set(slot::SUBJECT, victim);
    cx.open(AIMED.open());
    Ok(())
}

fn reveal(cx: &mut Cx) -> Flow {
    if cx.need(slot::CANCELLED)? {
        cx.jump("aim");
        return Ok(());
    }
    let victim = cx.need(slot::SUBJECT)?;
    representative::reveal(cx, victim, true)?;
    let unnoticed = cx.rules.card(cx.need(slot::CARD)?).detail::<Unnoticed>().is_some();
    if !(unnoticed && representative::is(cx.pos(), victim, Role::Bodyguard)) {
        cx.push(TARGETED, victim);
        cx.open(SPY_TARGETS.open());
    }
    Ok(())
}

/// A spy that has died in the attempt does nothing.
fn strike(cx: &mut Cx) -> Flow {
    let (player, victim) = (cx.actor()?, cx.need(slot::SUBJECT)?);
    if [player, victim].iter().all(|&it| representative::attends(cx.pos(), it)) {
        cx.invoke(cx.need(slot::CARD)?, STRIKES, player, &[victim.into()]);
    }
    Ok(())
}

/// The [`STRIKES`] part of an ordinary assassin.
pub fn fatal_blow() -> Ability {
    Ability::part(STRIKES)
        .needing(Level::Empires)
        .does(|cx, play| assassinate(cx, play, play.target()?))
}

pub fn assassinate(cx: &mut Cx, play: &Play, victim: PlayerId) -> Flow {
    if representative::is(cx.pos(), victim, Role::Bodyguard) {
        cx.log(rule("TI3-D16.6"), msg!("The bodyguard of {} survives", victim));
        return Ok(());
    }
    slay(cx, play.card, victim, Some(play.player), true)
}

/// Kills the representative that a player has revealed. The culprit is a player whose own did it.
pub fn kill(cx: &mut Cx, card: CardId, victim: PlayerId, culprit: Option<PlayerId>) -> Flow {
    slay(cx, card, victim, culprit, false)
}

fn slay(
    cx: &mut Cx,
    card: CardId,
    victim: PlayerId,
    culprit: Option<PlayerId>,
    assassination: bool,
) -> Flow {
    let pos = cx.pos();
    let Some(dying) =
        representative::sent(pos, victim).filter(|it| !representative::is_dead(pos, it.card))
    else {
        return Ok(());
    };
    let killer = culprit.and_then(|culprit| representative::sent(pos, culprit));
    let by_spy = killer.is_some_and(|it| it.is(Role::Spy));
    if let Err(block) = pos.permits(&Die { player: victim, by_spy }) {
        cx.log(block.rule, msg!("{} survives", dying.card));
        return Ok(());
    }
    cx.effects.push(representative::epitaph(dying.card, victim));
    cx.log(card, msg!("{} of {} is killed by {}", dying.card, victim, card));
    let death = DEATH.call().with(slot::SUBJECT, victim).with(slot::CANCELLED, false);
    cx.call(death.with_all(CULPRIT, culprit).with(ASSASSINATION, assassination));
    Ok(())
}
