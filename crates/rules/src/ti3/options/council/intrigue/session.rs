//! The course of a council: representatives are sent, spies act, and the vote has its aftermath.

use custodian_table::Slot;

use super::representative::{self, ATTENDING, REVEALED, Representative, Role};
use super::{bargaining, targeting};
use crate::common::agenda::{self, AGENDA, OUTCOME};
use crate::common::prelude::*;
use crate::common::voting::{self, Cast, Weight};

const SPY_TURN: Sequence = Sequence::unseen("spy-turn").needing(Level::Empires);

const IN_SESSION: Slot<bool> = Slot::new(77);
/// The players who must abstain.
const BARRED: Slot<PlayerId> = Slot::new(81);
/// The players who vote although their representatives are dead.
pub(super) const PROXIED: Slot<PlayerId> = Slot::new(82);

/// About its player, before it acts.
pub const SPY_REVEALED: Window = Window::new("spy-revealed", "A spy has been revealed");
/// The named part of a spy.
pub const ACTS: Window = Window::new("spy-acts", "When revealed");
/// The council can be called off.
pub const ALL_REVEALED: Window = Window::new("all-revealed", "All representatives are revealed");
/// The outcome is in [`OUTCOME`], and has yet to take effect.
pub const DECIDED: Window = Window::new("vote-decided", "The vote has been decided");
pub const ENDS: Window = Window::new("council-ends", "As the council ends");

query! {
    /// Sending a representative.
    Attend { player }
}

pub fn install(rules: &mut Builder) {
    let step =
        |name, title, run| Step::new(name, title, rule("TI3-D16.6"), run).needing(Level::Empires);
    let before_the_vote = [
        Step::unseen("convene", convene),
        step("send", "Pick representatives", send),
        step("spies", "Spies act", spies),
        step("reveal", "Reveal the others", reveal),
        Step::unseen("open-bargaining", open_bargaining),
        step("bargain", "Offer promissory notes", bargaining::next_offer),
        Step::unseen("close-bargaining", |cx| {
            cx.open(bargaining::ENDS.open());
            Ok(())
        }),
    ];
    before_the_vote.into_iter().rev().for_each(|step| rules.insert_after(AGENDA, "table", step));
    rules.insert_after(
        AGENDA,
        "votes-cast",
        step("count", "After the vote", count_votes).around(&[DECIDED]),
    );
    rules.insert_after(AGENDA, "count", Step::unseen("adjourn", adjourn));
    rules.insert_after(AGENDA, "resolve", Step::unseen("disperse", adjourn).closing());
    rules.sequence(SPY_TURN, [Step::unseen("reveal", reveal_spy), Step::unseen("act", act)]);

    let cited = || rule("TI3-D16.6");
    rules.modify::<Weight>(cited(), |pos, _, it, votes| {
        *votes += representative::bonus(pos, it.player)
    });
    rules.forbid::<Cast>(
        cited(),
        "You have no living representative in the council",
        |pos, _, it| {
            is_in_session(pos)
                && !representative::attends(pos, it.player)
                && !pos.is(PROXIED, it.player)
        },
    );
    rules.forbid::<Cast>(cited(), "You must abstain", |pos, _, it| pos.is(BARRED, it.player));
}

pub fn is_in_session(pos: Position) -> bool {
    pos.is(IN_SESSION, true)
}

/// Whether a player has a representative to send, and has not sent one.
pub fn is_yet_to_send(pos: Position, player: PlayerId) -> bool {
    !representative::attends(pos, player)
        && representative::sent(pos, player).is_none()
        && representative::living(pos, player).next().is_some()
        && pos.permits(&Attend { player }).is_ok()
}

/// Makes a player abstain in this council.
pub(super) fn bar(cx: &mut Cx, card: CardId, player: PlayerId) {
    if !cx.is(BARRED, player) {
        cx.push(BARRED, player);
        cx.log(card, msg!("{} must abstain", player));
    }
}

/// Whether a player voted for something else than the council decided.
pub(super) fn is_outvoted(pos: Position, play: &Play) -> bool {
    let choice = voting::choice_of(pos, play.player);
    !choice.is_empty() && choice != pos.get_all(OUTCOME)
}

fn from_the_speaker(pos: Position) -> Vec<PlayerId> {
    pos.clockwise_from(pos.speaker)
}

/// Empties the council's slots, which also gives them to the agenda's frame.
fn clear(cx: &mut Cx) {
    cx.set_all(REVEALED, []);
    let lists = [ATTENDING, BARRED, PROXIED, targeting::TARGETED];
    lists.into_iter().for_each(|list| cx.set_all(list, []));
    bargaining::clear(cx);
}

fn convene(cx: &mut Cx) -> Flow {
    if !agenda::is_political(cx.pos()) || !cx.tracks(Level::Empires) {
        cx.jump("vote");
        return Ok(());
    }
    clear(cx);
    cx.set(IN_SESSION, true);
    if cx.player_ids().any(|player| cx.has_real_cards(player)) {
        cx.remind(rule("TI3-D16.6"), msg!("Each player lays a representative face down"));
    }
    Ok(())
}

fn send(cx: &mut Cx) -> Flow {
    let Some(player) = cx.next_of(from_the_speaker) else { return Ok(()) };
    if !is_yet_to_send(cx.pos(), player) {
        cx.log(rule("TI3-D16.6"), msg!("{} sends no representative", player));
        return Ok(());
    }
    if count(representative::living(cx.pos(), player)) > 1 && cx.has_real_cards(player) {
        cx[player].add_unknown(deck::REPRESENTATIVE);
    } else {
        representative::pick(cx, player, None)?;
    }
    cx.push(ATTENDING, player);
    Ok(())
}

fn spies(cx: &mut Cx) -> Flow {
    if let Some(player) = cx.next_of(from_the_speaker) {
        cx.call(SPY_TURN.by(player));
    }
    Ok(())
}

fn reveal_spy(cx: &mut Cx) -> Flow {
    const NO_SPY: Word = Word("not a spy");
    let (player, is_spy) = (cx.actor()?, |it: &Representative| it.is(Role::Spy));
    let spy = match cx[player].has_unknown(deck::REPRESENTATIVE) {
        false => representative::face_down(cx.pos(), player).filter(is_spy).map(|it| it.card),
        true => cx
            .ask(|pos| {
                let other = representative::living(pos, player).any(|it| !is_spy(&it));
                let prompt = representative::prompt(
                    pos,
                    player,
                    "Have you sent a spy? If so, reveal it",
                    &is_spy,
                );
                Prompt {
                    suggestion: None,
                    ..prompt.or_words(other.then_some(NO_SPY)).between(1, 1)
                }
            })?
            .first(),
    };
    spy.into_iter().for_each(|spy| representative::turn_up(cx, player, spy));
    if representative::is(cx.pos(), player, Role::Spy) {
        cx.open(SPY_REVEALED.about(player));
    }
    Ok(())
}

fn act(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    let in_force = |it: &Representative| cx.effects_of(it.card, Face::Front).next().is_some();
    if let Some(spy) = representative::present(cx.pos(), player).filter(in_force) {
        cx.invoke(spy.card, ACTS, player, &[]);
    }
    Ok(())
}

fn reveal(cx: &mut Cx) -> Flow {
    let Some(player) = cx.next_of(from_the_speaker) else {
        cx.open(ALL_REVEALED.open());
        return Ok(());
    };
    representative::reveal(cx, player, false)
}

fn open_bargaining(cx: &mut Cx) -> Flow {
    if cx.need(slot::CANCELLED)? {
        cx.open(ENDS.open());
        cx.jump("disperse");
    } else {
        cx.open(bargaining::BEGINS.open());
    }
    Ok(())
}

fn count_votes(cx: &mut Cx) -> Flow {
    let Some((_, agenda)) = agenda::current(cx.pos()).filter(|_| is_in_session(cx.pos())) else {
        return Ok(());
    };
    if agenda.vote.can_be_held(cx.pos()) {
        let outcome = voting::decide(cx, agenda.vote)?;
        cx.set_all(OUTCOME, outcome);
        cx.open(DECIDED.open());
    }
    cx.open(ENDS.open());
    Ok(())
}

/// The outcome takes effect with nobody left in the chamber, as it may call another council.
fn adjourn(cx: &mut Cx) -> Flow {
    if is_in_session(cx.pos()) {
        let rules = cx.rules;
        cx.effects.retain(|it| {
            it.until > Until::ActionEnds || rules.card(it.card).deck != deck::REPRESENTATIVE
        });
        cx.player_ids().for_each(|player| representative::pick_up(cx, player));
        clear(cx);
        cx.set(IN_SESSION, false);
    }
    Ok(())
}
