//! The game round.

use super::prelude::*;
use super::{action_phase, status_phase, strategy_phase};

pub const ROUND: Sequence = Sequence::new("round", "Game round");

pub fn install(rules: &mut Builder) {
    rules.sequence(
        ROUND,
        [
            Step::new("strategy", "Strategy phase", rule("TI3-003"), |cx| {
                run(cx, strategy_phase::STRATEGY_PHASE)
            }),
            Step::new("action", "Action phase", rule("TI3-008"), |cx| {
                run(cx, action_phase::ACTION_PHASE)
            }),
            Step::new("status", "Status phase", rule("TI3-100"), |cx| {
                run(cx, status_phase::STATUS_PHASE)
            }),
            Step::unseen("next", |cx| {
                cx.round += 1;
                cx.jump("strategy");
                Ok(())
            }),
        ],
    );
}

fn run(cx: &mut Cx, phase: Sequence) -> Flow {
    cx.call(phase.call());
    Ok(())
}

/// Ends what lasted for the phase before, and heads the log.
pub fn begin_phase(cx: &mut Cx, phase: Phase, title: &'static str) {
    cx.expire(Until::PhaseEnds);
    cx.phase = phase;
    let heading = msg!("Round {}: {}", cx.round, Message::from(title));
    cx.log_heading(rule("TI3-001"), heading);
}

/// Ends what lasted for one action.
pub fn end_action(cx: &mut Cx) {
    cx.expire(Until::ActionEnds);
    let lasting =
        |marks: Marks| Marks(marks.0 & (Marks::NEW.0 | Marks::TOLERATED.0 | Marks::CRIPPLED.0));
    if cx.units.iter().any(|unit| unit.marks != lasting(unit.marks)) {
        cx.units.change_all(|unit| unit.marks = lasting(unit.marks));
    }
}
