//! Options that change the public objectives, and with them the length of the game.

use crate::common::prelude::*;
use crate::common::scoring::{self, Reveal, Score, StageSize, Target};
use crate::common::setup::SETUP;
use crate::common::status_phase::STATUS_PHASE;
use crate::ti3::MODULE as BASE;
use crate::ti3::base::objectives::IMPERIUM_REX;

/// A game has one clock, so two options that each add this step exclude each other.
const CLOCK: &str = "clock";

pub static LONG_WAR: Module = Module {
    name: "long-war",
    title: "The Long War",
    summary: "Play to 14 victory points, with a deck of 14 public objectives.",
    rule: rule("TI3-115"),
    builds_on: &[&BASE],
    install: |rules| {
        rules.modify::<Target>(rule("TI3-115"), |_, _, _, points| *points += 4);
        rules.modify::<StageSize>(rule("TI3-115"), |_, _, _, cards| *cards += 2);
    },
};

pub static NO_IMPERIUM_REX: Module = Module {
    name: "no-imperium-rex",
    title: "No Imperium Rex",
    summary: "No sudden end: the game ends with the round in which the last objective appears.",
    rule: rule("TI3-116"),
    builds_on: &[&BASE],
    install: |rules| {
        rules.remove_card(IMPERIUM_REX);
        rules.modify::<StageSize>(rule("TI3-116"), |_, _, it, cards| {
            *cards -= i32::from(it.deck == deck::STAGE_TWO)
        });
        end_with_the_deck(rules);
    },
};

/// Ends the game with the round in which the last objective is revealed.
pub fn end_with_the_deck(rules: &mut Builder) {
    let clock = Step::new(CLOCK, "End if every objective is out", rule("TI3-116"), |cx| {
        if scoring::unrevealed(cx.pos()) == [0, 0] {
            scoring::end_on_points(cx, rule("TI3-116"));
        }
        Ok(())
    });
    rules.insert_after(STATUS_PHASE, "return", clock.closing());
}

pub static AGE_OF_EMPIRE: Module = Module {
    name: "age-of-empire",
    title: "Age of Empire",
    summary: "All public objectives lie open from the start, and their number times the game.",
    rule: rule("TI3-117"),
    builds_on: &[&BASE],
    install: |rules| {
        let lay_out = Step::new("objectives", "Lay out the objectives", rule("TI3-117"), lay_out);
        rules.insert_after(SETUP, "secrets", lay_out);
        rules
            .forbid::<Reveal>(rule("TI3-117"), "Every objective lies open already", |_, _, _| true);
        rules.forbid::<Score>(
            rule("TI3-117"),
            "Stage II objectives count from round 4",
            |pos, _, it| pos.round < 4 && pos.rules.card(it.card).deck == deck::STAGE_TWO,
        );
        let clock = Step::new(CLOCK, "Advance the marker", rule("TI3-117"), advance_marker);
        rules.insert_after(STATUS_PHASE, "return", clock.closing());
    },
};

fn lay_out(cx: &mut Cx) -> Flow {
    if scoring::turn_up(cx, cx.speaker)?.is_some_and(|card| card != IMPERIUM_REX) {
        cx.repeat();
    }
    Ok(())
}

/// After the first round the marker goes on the first card, so its place is the round's number.
fn advance_marker(cx: &mut Cx) -> Flow {
    let reached = scoring::public_objectives(cx.pos()).zip(1..=cx.round).last();
    if let Some((card, _)) = reached {
        cx.log(rule("TI3-117"), msg!("The marker moves to {}", card));
        if card == IMPERIUM_REX {
            scoring::end_on_points(cx, rule("TI3-117"));
        }
    }
    Ok(())
}
