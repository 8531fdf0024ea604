//! The fourth edition's status phase. Each step goes in initiative order.

use super::prelude::*;
use crate::common::scoring::StageSize;
use crate::common::status_phase::*;

pub fn install(rules: &mut Builder) {
    rules.modify::<StageSize>(rule("TI4-52"), |_, _, _, size| *size = 5);
    let step = |name, title, run: fn(&mut Cx) -> Flow| Step::new(name, title, rule("TI4-70"), run);
    rules.sequence(
        STATUS_PHASE,
        [
            Step::unseen("begin", begin),
            step("score", "Score objectives", |cx| each(cx, scoring::score_objectives))
                .around(&[BEGINS]),
            step("reveal", "Reveal a public objective", reveal),
            step("draw", "Draw action cards", |cx| each(cx, deal_cards))
                .needing(Level::Board)
                .about::<CardsDue>()
                .about::<Deal>()
                .about::<hand::HandLimit>(),
            step("counters", "Remove command tokens", clear_board).needing(Level::Board),
            step("gain", "Gain and redistribute command tokens", |cx| {
                each(cx, |cx, player| {
                    deal_counters(cx, player).and_then(|()| redistribute(cx, player))
                })
            })
            .needing(Level::Board)
            .about::<CountersDue>()
            .about::<counters::PoolCap>(),
            step("ready", "Ready cards", |cx| {
                ready_planets(cx);
                Ok(())
            })
            .needing(Level::Empires),
            step("repair", "Repair units", repair).needing(Level::Board),
            Step::unseen("checklist", checklist),
            step("return", "Return strategy cards", |cx| {
                cx.open(window::STATUS_PHASE.open());
                Ok(())
            })
            .around(&[window::STATUS_PHASE, window::ROUND_ENDS]),
            Step::unseen("hand-back", return_cards).closing(),
            Step::unseen("end", end).closing(),
        ],
    );
}

/// With no objective left, the most points win, and the earliest initiative among those (TI4-87).
fn reveal(cx: &mut Cx) -> Flow {
    if scoring::turn_up(cx, cx.speaker)?.is_none() {
        let leader = cx.pos().play_order().into_iter().min_by_key(|&player| -cx[player].score());
        cx.log(rule("TI4-87"), msg!("No public objective is left to reveal"));
        scoring::end_game(cx, rule("TI4-87"), leader.into_iter().collect());
    }
    Ok(())
}
