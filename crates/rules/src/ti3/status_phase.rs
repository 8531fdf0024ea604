//! The status phase. Each step goes in play order.

use super::prelude::*;
use super::strategy_phase::held;
use super::trade::Withdraw;
use super::{counters, hand, limits, round, scoring, trade};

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

pub fn install(rules: &mut Builder) {
    rules.sequence(
        STATUS_PHASE,
        [
            Step::unseen("begin", |cx| {
                round::begin_phase(cx, Phase::Status, "status phase");
                cx.open(BEGINS.open());
                cx.call(window::BEFORE_SCORING.open());
                Ok(())
            }),
            Step::new("agreements", "End trade agreements", rule("TI3-101"), |cx| {
                each(cx, withdraw)
            })
            .needing(Level::Empires)
            .about::<Withdraw>()
            .around(&[BEGINS]),
            Step::new("score", "Score objectives", rule("TI3-103"), |cx| {
                each(cx, scoring::score_objectives)
            }),
            Step::new("scuttle", "Scuttle units", rule("TI3-105"), |cx| each(cx, scuttle))
                .needing(Level::Board),
            Step::new("repair", "Repair ships", rule("TI3-106"), |cx| {
                cx.units.change_all(Unit::repair);
                Ok(())
            })
            .needing(Level::Board),
            Step::new("counters", "Remove command counters", rule("TI3-107"), |cx| {
                cx.systems.iter_mut().for_each(|system| system.counters.clear());
                Ok(())
            })
            .needing(Level::Board),
            Step::new("refresh", "Refresh planets", rule("TI3-108"), |cx| {
                cx.holdings.iter_mut().for_each(|holding| holding.exhausted = false);
                cx.call(window::BEFORE_DRAWS.open());
                Ok(())
            })
            .needing(Level::Empires),
            Step::new("receive", "Receive a card and counters", rule("TI3-110"), |cx| {
                each(cx, receive)
            })
            .needing(Level::Board)
            .about::<CardsDue>()
            .about::<CountersDue>()
            .about::<Deal>()
            .about::<hand::HandLimit>()
            .around(&[window::STATUS_PHASE]),
            Step::unseen("abilities", |cx| {
                cx.call(window::STATUS_PHASE.open());
                Ok(())
            }),
            Step::new("redistribute", "Redistribute counters", rule("TI3-111"), |cx| {
                each(cx, redistribute)
            })
            .needing(Level::Board)
            .about::<Redistribute>()
            .about::<counters::PoolCap>(),
            Step::unseen("checklist", checklist),
            Step::new("return", "Return strategy cards", rule("TI3-112"), return_cards)
                .around(&[window::ROUND_ENDS])
                .closing(),
            Step::unseen("end", end).closing(),
        ],
    );
}

/// Runs a step once for each player, in play order.
pub fn each(cx: &mut Cx, step: fn(&mut Cx, PlayerId) -> Flow) -> Flow {
    cx.next_of(|pos| pos.play_order()).map_or(Ok(()), |player| step(cx, player))
}

fn withdraw(cx: &mut Cx, player: PlayerId) -> Flow {
    let offer = |pos: Position| {
        let candidate =
            |partner| Candidate::new(partner).checked(pos.permits(&Withdraw { player, partner }));
        Prompt::pick(player, question::BREAK_TRADE, rule("TI3-101"), "End a trade agreement?")
            .offering(pos.partners(player).map(candidate))
            .or_pass()
            .suggesting(Answer::one(Word::PASS))
    };
    while let Some(partner) = cx.ask(offer)?.first() {
        trade::end(cx, rule("TI3-101"), player, partner);
    }
    Ok(())
}

fn scuttle(cx: &mut Cx, player: PlayerId) -> Flow {
    let answer = cx.ask(|pos| {
        let verdict =
            require(pos.units.of(player).next().is_some(), rule("TI3-105"), "You have no units");
        let text = "Scuttle any of your units?";
        yes_or_no(player, question::SCUTTLE, rule("TI3-105"), text, verdict)
            .suggesting(Answer::one(Word::NO))
    })?;
    if said_yes(&answer) {
        let units = |pos: Position| Lineup::of(pos, pos.units.of(player));
        let prompt = Prompt::allocate(
            player,
            question::REMOVE,
            rule("TI3-105"),
            "Which units do you scuttle?",
        );
        let answer = cx.ask(|pos| prompt.clone().offering(units(pos).candidates()))?;
        let scuttled = units(cx.pos()).picked(&answer);
        pieces::destroy(cx, rule("TI3-105"), &scuttled);
        cx.call(limits::ENFORCE.call());
    }
    Ok(())
}

pub fn cards_due(pos: Position, player: PlayerId) -> i32 {
    pos.value(&CardsDue { player }, 1)
}

/// A player who is about to redistribute is not asked where the new counters go first.
fn receive(cx: &mut Cx, player: PlayerId) -> Flow {
    if cx.pos().permits(&Deal { player }).is_ok() {
        hand::draw(cx, rule("TI3-110"), player, cards_due(cx.pos(), player))?;
    }
    let due = cx.pos().value(&CountersDue { player }, 2);
    if cx.pos().permits(&Redistribute { player }).is_err() {
        return counters::gain(cx, rule("TI3-110"), player, due);
    }
    let gained = due.min(counters::in_reinforcements(cx.pos(), player));
    cx[player].pools[Pool::Command] += gained;
    cx.log_detail(rule("TI3-110"), msg!("{} gains {} command counter{s}", player, gained));
    Ok(())
}

fn redistribute(cx: &mut Cx, player: PlayerId) -> Flow {
    if cx.pos().permits(&Redistribute { player }).is_ok() {
        counters::redistribute(cx, player)?;
        cx.call(limits::ENFORCE.call());
    }
    Ok(())
}

/// Waits while players carry out the steps that are not tracked.
fn checklist(cx: &mut Cx) -> Flow {
    if !cx.tracks(Level::Board) {
        let text = "Finish the status phase on the table";
        let prompt = Prompt::pick(cx.speaker, question::CHECKLIST, rule("TI3-100"), text);
        cx.ask(|_| prompt.clone().or_words([question::DONE]).insisting())?;
    }
    Ok(())
}

fn return_cards(cx: &mut Cx) -> Flow {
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

fn end(cx: &mut Cx) -> Flow {
    cx.expire(Until::RoundEnds);
    cx.units.change_all(|unit| unit.marks = Marks::default());
    cx.holdings.iter_mut().for_each(|holding| holding.gained_this_round = false);
    cx.call(limits::ENFORCE.call());
    Ok(())
}
