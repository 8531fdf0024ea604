//! The third edition's status phase. Each step goes in play order.

use super::trade::{self, Withdraw};
use crate::common::prelude::*;
use crate::common::status_phase::*;
use crate::common::{counters, hand, limits, scoring};

pub fn install(rules: &mut Builder) {
    rules.sequence(
        STATUS_PHASE,
        [
            Step::unseen("begin", begin),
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
            Step::new("repair", "Repair ships", rule("TI3-106"), repair).needing(Level::Board),
            Step::new("counters", "Remove command counters", rule("TI3-107"), clear_board)
                .needing(Level::Board),
            Step::new("refresh", "Refresh planets", rule("TI3-108"), |cx| {
                ready_planets(cx);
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

fn receive(cx: &mut Cx, player: PlayerId) -> Flow {
    deal_cards(cx, player)?;
    deal_counters(cx, player)
}
