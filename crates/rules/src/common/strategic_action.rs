//! A strategic action: the holder's primary ability, then everyone else's secondary.

use super::prelude::*;
use super::strategy_phase::{Strategy, namesake};
use super::{counters, limits, rotation};

pub const STRATEGIC_ACTION: Sequence = Sequence::new("strategic-action", "Strategic action");
pub const FOLLOW: Sequence = Sequence::unseen("follow").needing(Level::Empires);

/// About the holder, with [`slot::STRATEGY`]. The whole action can be called off.
pub const BEFORE_PRIMARY: Window = Window::new("before-primary", "Before a primary ability");

query! {
    /// The terms on which a player may use a strategy card's secondary ability. Here and in
    /// [`Follow`], a "II" card goes by its [`namesake`].
    Following { player, card: CardId } -> Terms
}

query! {
    /// Using a strategy card's secondary ability.
    Follow { player, card: CardId }
}

#[derive(Clone, Copy, Debug)]
pub struct Terms {
    /// From the strategy pool.
    pub counters: i32,
    /// The primary ability may be taken in its place.
    pub primary_instead: bool,
    /// The primary ability comes with it.
    pub primary_too: bool,
}

pub fn install(rules: &mut Builder) {
    rules.sequence(
        STRATEGIC_ACTION,
        [
            Step::unseen("announce", |cx| {
                cx.open(BEFORE_PRIMARY.about(cx.actor()?));
                Ok(())
            }),
            Step::new("primary", "Primary ability", rule("TI3-010"), primary),
            Step::new("secondaries", "Secondary abilities", rule("TI3-011"), secondaries)
                .needing(Level::Empires)
                .about::<Following>()
                .about::<Follow>()
                .around(&[window::FOLLOWED, window::NOT_FOLLOWED]),
        ],
    );
    rules.sequence(FOLLOW, [Step::unseen("offer", follow)]);
}

pub fn call(player: PlayerId, card: CardId) -> Frame {
    STRATEGIC_ACTION.by(player).with(slot::STRATEGY, card).with(slot::CANCELLED, false)
}

/// A call that offers a player a card's secondary ability for no counter.
pub fn follow_for_free(player: PlayerId, card: CardId) -> Frame {
    follower(player).with(slot::STRATEGY, card).with(slot::FREE, true)
}

/// The follower is the subject, so that cards which would bring the ability within reach count.
fn follower(player: PlayerId) -> Frame {
    FOLLOW.by(player).with(slot::SUBJECT, player)
}

fn primary(cx: &mut Cx) -> Flow {
    let (player, card) = (cx.actor()?, cx.need(slot::STRATEGY)?);
    cx[player].mark_used(card);
    if cx.is(slot::CANCELLED, true) {
        cx.log(card, msg!("{} is spent without effect", card));
        cx.leave();
        return Ok(());
    }
    cx.log(card, msg!("{} uses {}", player, card));
    cx.invoke(card, window::PRIMARY, player, &[]);
    cx.call(limits::ENFORCE.call());
    cx.call(window::AFTER_PRIMARY.about(player));
    Ok(())
}

fn secondaries(cx: &mut Cx) -> Flow {
    let (holder, card) = (cx.actor()?, cx.rules.card(cx.need(slot::STRATEGY)?));
    let has_secondary = card.abilities().iter().any(|it| it.windows() == [window::SECONDARY]);
    if has_secondary && let Some(player) = cx.next_of(|pos| rotation::after(pos, holder)) {
        cx.call(follower(player));
    }
    Ok(())
}

fn terms(pos: Position, player: PlayerId, card: CardId) -> Terms {
    let printed = pos.rules.card(card).detail::<Strategy>().and_then(|card| card.follow_cost);
    let counters = printed.filter(|_| !pos.is(slot::FREE, true)).unwrap_or(0);
    let terms = Terms { counters, primary_instead: false, primary_too: false };
    pos.value(&Following { player, card: namesake(pos, card) }, terms)
}

fn offer(pos: Position, player: PlayerId, card: CardId) -> Prompt {
    let terms = terms(pos, player, card);
    let has_counters =
        !pos.tracks(Level::Board) || pos[player].pools[Pool::Strategy] >= terms.counters;
    let allowed = pos.permits(&Follow { player, card: namesake(pos, card) }).and(require(
        has_counters,
        rule("TI3-011"),
        "Your strategy pool is empty",
    ));
    let useful = pos.can_invoke(card, window::SECONDARY, player)
        || (terms.primary_too && pos.can_invoke(card, window::PRIMARY, player));
    let verdict = allowed.clone().and(require(useful, card, "It could do nothing for you now"));
    let text = match terms.counters {
        0 => msg!("Use the secondary ability of {}, for no counter?", card),
        cost => msg!("Use the secondary ability of {}, for {} strategy counter{s}?", card, cost),
    };
    let primary = Candidate::word(question::PRIMARY).noting("its primary ability instead");
    yes_or_no(player, question::SECONDARY, rule("TI3-011"), text, verdict)
        .offering(terms.primary_instead.then(|| primary.checked(allowed)))
}

fn follow(cx: &mut Cx) -> Flow {
    let (player, card) = (cx.actor()?, cx.need(slot::STRATEGY)?);
    let answer = cx.ask(|pos| offer(pos, player, card))?;
    if answer.amount(Word::NO) > 0 {
        cx.log_detail(rule("TI3-011"), msg!("{} does not follow {}", player, card));
        cx.call(window::NOT_FOLLOWED.about(player));
        return Ok(());
    }
    let terms = terms(cx.pos(), player, card);
    counters::spend(cx, player, Pool::Strategy, terms.counters);
    cx.log(card, msg!("{} follows {}", player, card));
    if terms.primary_too || !said_yes(&answer) {
        cx.invoke(card, window::PRIMARY, player, &[]);
    }
    if said_yes(&answer) {
        cx.invoke(card, window::SECONDARY, player, &[]);
    }
    cx.call(limits::ENFORCE.call());
    cx.call(window::FOLLOWED.about(player));
    Ok(())
}
