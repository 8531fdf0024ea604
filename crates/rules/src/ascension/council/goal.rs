//! The victory point goal, which the players agree on before anything else (SA4-003).

use custodian_engine::CHOOSE;
use custodian_table::Kind;

use super::rule_card;
use crate::common::prelude::*;
use crate::common::scoring::Target;
use crate::common::setup::SETUP;

/// Notes a goal other than the usual one.
const GOAL: CardId = CardId(1151);
const USUAL: i32 = 10;

query! {
    /// The lowest and the highest goal that may be chosen.
    GoalRange { player } -> (i32, i32)
}

pub(super) fn install(rules: &mut Builder) {
    let summary = "The victory points that win are agreed before any other step of the set-up. \
                   The usual goal is 10.";
    rules.card(rule_card(GOAL, "Victory Goal", summary).governed_by(()));
    rules.modify::<Target>(rule("SA4-003"), |pos, _, _, goal| {
        *goal = pos.effects_of(GOAL, Face::Note).find_map(Effect::target).unwrap_or(USUAL);
    });
    rules.insert_before(
        SETUP,
        "races",
        Step::new("goal", "Agree on the goal", rule("SA4-003"), agree),
    );
}

/// A person is asked, if one is playing.
fn agree(cx: &mut Cx) -> Flow {
    let player = cx.player_ids().find(|&it| !cx.is_bot(it)).unwrap_or(cx.speaker);
    let answer = cx.ask(|pos| {
        let (least, most) = pos.value(&GoalRange { player }, (6, 14));
        let text = "To how many victory points do you all agree to play?";
        Prompt::new(Kind::Number { least, most }, player, CHOOSE, rule("SA4-003"), text)
            .suggesting(Answer::one(USUAL.min(most)))
    })?;
    let goal = answer.first().unwrap_or(USUAL);
    if goal != USUAL {
        cx.effects.push(Effect::note(GOAL, player, Until::Discarded).on(goal));
    }
    cx.log(rule("SA4-003"), msg!("The agreed goal is {} victory points", goal));
    Ok(())
}
