//! Predicting an agenda's outcome, and being rewarded for it.

use super::phase::{RESULT, until_resolved};
use crate::common::agenda;
use crate::common::voting::Vote;
use crate::question::{AGAINST, FOR};
use crate::ti4::prelude::*;

/// The part of a card that resolves if its prediction was right. Its target is the outcome.
const FORETOLD: Window = Window::new("foretold", "If the prediction is right");

/// Marks a card whose effect names a predicted outcome.
struct Predicts;

/// Lets a card predict in [`window::BEFORE_VOTES`], on the terms of `ability`.
pub fn predicting(card: Card, ability: fn() -> Ability, reward: Ability) -> Card {
    const TEXT: &str = "which outcome do you predict?";
    let for_or_against = ability()
        .when(|pos, _| matches!(vote(pos), Some(Vote::ForOrAgainst)))
        .choosing_word(TEXT, &[FOR, AGAINST]);
    let election = ability().choosing(TEXT, |pos, _| {
        let candidates = vote(pos).map(|vote| vote.candidates(pos)).unwrap_or_default();
        candidates.iter().filter(|it| it.word.is_none()).map(|it| it.item).collect()
    });
    card.with(Predicts).ability(for_or_against).ability(election).ability(reward)
}

/// The ability of an action card that predicts.
pub fn rider() -> Ability {
    Ability::play(window::BEFORE_VOTES).needing(Level::Turns).does(until_resolved)
}

pub fn if_right() -> Ability {
    Ability::part(FORETOLD)
}

fn vote(pos: Position) -> Option<Vote> {
    agenda::current(pos).map(|(_, agenda)| agenda.vote)
}

/// The predictions on the present agenda. Each is its owner's, and its targets are the outcome.
pub fn all(pos: Position<'_>) -> impl Iterator<Item = &Effect> {
    pos.table.effects.iter().filter(move |it| {
        it.face == Face::Front && pos.rules.card(it.card).detail::<Predicts>().is_some()
    })
}

pub(super) fn pay_out(cx: &mut Cx) -> Flow {
    let (result, predictions) = (cx.get_all(RESULT), all(cx.pos()).cloned().collect::<Vec<_>>());
    for player in cx.pos().play_order() {
        for right in
            predictions.iter().filter(|it| it.owner == Some(player) && it.targets == result)
        {
            cx.log(right.card, msg!("{} was right with {}", player, right.card));
            cx.invoke(right.card, FORETOLD, player, &result);
        }
    }
    Ok(())
}
