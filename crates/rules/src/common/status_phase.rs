//! The steps of the status phase, which each edition lays out in its own order.

use super::prelude::*;
use super::strategy_phase::held;
use super::{counters, hand, limits, round};

pub const STATUS_PHASE: Sequence = Sequence::new("status-phase", "Status phase");

/// Before anything else in the phase.
pub const BEGINS: Window = Window::new("status-phase-begins", "As the status phase begins");

query! {
    /// How many action cards a player is due in the status phase.
    CardsDue { player } -> i32
}

query! {
    /// How many command counters a player is due in the status phase.
    CountersDue { player } -> i32
}

query! {
    /// Drawing those action cards from the deck.
    Deal { player }
}

query! {
    /// Moving command counters between pools.
    Redistribute { player }
}

query! {
    /// Returning a strategy card at the end of the round.
    Return { player, card: CardId }
}

/// Runs a step once for each player, in play order.
pub fn each(cx: &mut Cx, step: fn(&mut Cx, PlayerId) -> Flow) -> Flow {
    cx.next_of(|pos| pos.play_order()).map_or(Ok(()), |player| step(cx, player))
}

pub fn cards_due(pos: Position, player: PlayerId) -> i32 {
    pos.value(&CardsDue { player }, 1)
}

pub fn begin(cx: &mut Cx) -> Flow {
    round::begin_phase(cx, Phase::Status, "status phase");
    cx.open(BEGINS.open());
    cx.call(window::BEFORE_SCORING.open());
    Ok(())
}

pub fn repair(cx: &mut Cx) -> Flow {
    cx.units.change_all(Unit::repair);
    Ok(())
}

pub fn clear_board(cx: &mut Cx) -> Flow {
    cx.systems.iter_mut().for_each(|system| system.counters.clear());
    Ok(())
}

pub fn ready_planets(cx: &mut Cx) {
    cx.holdings.iter_mut().for_each(|holding| holding.exhausted = false);
}

pub fn deal_cards(cx: &mut Cx, player: PlayerId) -> Flow {
    match cx.pos().permits(&Deal { player }) {
        Ok(()) => hand::draw(cx, rule("TI3-110"), player, cards_due(cx.pos(), player)),
        Err(_) => Ok(()),
    }
}

/// A player who is about to redistribute is not asked where the new counters go first.
pub fn deal_counters(cx: &mut Cx, player: PlayerId) -> Flow {
    let due = cx.pos().value(&CountersDue { player }, 2);
    if cx.pos().permits(&Redistribute { player }).is_err() {
        return counters::gain(cx, rule("TI3-110"), player, due);
    }
    let gained = due.min(counters::in_reinforcements(cx.pos(), player));
    cx[player].pools[Pool::Command] += gained;
    cx.log_detail(rule("TI3-110"), msg!("{} gains {} command counter{s}", player, gained));
    Ok(())
}

pub fn redistribute(cx: &mut Cx, player: PlayerId) -> Flow {
    if cx.pos().permits(&Redistribute { player }).is_ok() {
        counters::redistribute(cx, player)?;
        cx.call(limits::ENFORCE.call());
    }
    Ok(())
}

/// Waits while players carry out the steps that are not tracked.
pub fn checklist(cx: &mut Cx) -> Flow {
    if !cx.tracks(Level::Board) {
        let text = "Finish the status phase on the table";
        let prompt = Prompt::pick(cx.speaker, question::CHECKLIST, rule("TI3-100"), text);
        cx.ask(|_| prompt.clone().or_words([question::DONE]).insisting())?;
    }
    Ok(())
}

pub fn return_cards(cx: &mut Cx) -> Flow {
    for player in cx.player_ids() {
        let mut cards: Vec<_> = held(cx.pos(), player).collect();
        cards.retain(|&card| {
            cx[player].eliminated || cx.pos().permits(&Return { player, card }).is_ok()
        });
        for card in cards {
            cx[player].lose(card);
        }
        cx[player].used.clear();
        cx[player].passed = cx[player].eliminated;
    }
    cx.call(window::ROUND_ENDS.open());
    Ok(())
}

pub fn end(cx: &mut Cx) -> Flow {
    cx.expire(Until::RoundEnds);
    cx.units.change_all(|unit| unit.marks = Marks::default());
    cx.holdings.iter_mut().for_each(|holding| holding.gained_this_round = false);
    cx.call(limits::ENFORCE.call());
    Ok(())
}
