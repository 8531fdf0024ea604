//! Using cards, abilities and secondaries when a rehearsal shows that they help.

use custodian_engine::Position;
use custodian_rules::{deck, sheet};
use custodian_table::{Answer, CardId, Prompt};

use super::options;
use super::rehearsal::{Rehearsal, is_card_choice};
use super::worth::{self, best};

/// A smaller gain is not worth the trouble.
const TRIFLE: f32 = 0.1;
/// With a full hand a card would be discarded anyway, so playing it only must do no harm.
const FULL_HAND: f32 = -worth::ACTION_CARD - 0.05;

/// The card or ability that is most worth using as an action, if any is.
pub fn action(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let cards = prompt.allowed().filter_map(|candidate| candidate.item.get::<CardId>());
    let cards = cards.filter(|&card| pos.rules.card(card).deck != deck::STRATEGY);
    let uses: Vec<Answer> = cards.map(Answer::one).collect();
    uses.first()?;
    let rehearsal = Rehearsal::new(pos, prompt.player);
    worthwhile(pos, prompt, &rehearsal, uses, worth::standing(pos, prompt.player))
}

/// A reaction shows its worth only when whatever opened the window has run its course.
pub fn react(pos: Position, prompt: &Prompt) -> Option<Answer> {
    against_refusal(pos, prompt, &Rehearsal::new(pos, prompt.player).with_caller())
}

pub fn take_or_leave(pos: Position, prompt: &Prompt) -> Option<Answer> {
    against_refusal(pos, prompt, &Rehearsal::new(pos, prompt.player))
}

/// Makes one of a card's own choices.
pub fn aim(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let rehearsal = is_card_choice(prompt).then(|| Rehearsal::new(pos, prompt.player))?;
    let mut choices = rehearsal.best_line(None).choices.into_iter();
    let fits = |(asked, answer): &(Prompt, Answer)| {
        asked.text == prompt.text && prompt.check(answer).is_ok()
    };
    choices.find(fits).map(|(_, answer)| answer)
}

fn against_refusal(pos: Position, prompt: &Prompt, rehearsal: &Rehearsal) -> Option<Answer> {
    let refusal = options::refusal(prompt)?;
    let without = rehearsal.best_line(Some((prompt, &refusal))).standing;
    let uses = prompt.allowed().map(|it| Answer::one(it.item)).filter(|it| *it != refusal);
    worthwhile(pos, prompt, rehearsal, uses.collect(), without)
}

fn worthwhile(
    pos: Position,
    prompt: &Prompt,
    rehearsal: &Rehearsal,
    uses: Vec<Answer>,
    without: f32,
) -> Option<Answer> {
    let sheet = &pos[prompt.player];
    let limit = sheet::hand_limit(pos, prompt.player);
    let is_full = limit.is_some_and(|limit| sheet.hand_size(deck::ACTION) >= limit);
    let margin = |answer: Answer| {
        let is_surplus = is_full && answer.first().is_some_and(|card| sheet.has_in_hand(card));
        let gain = rehearsal.best_line(Some((prompt, &answer))).standing - without;
        (answer, gain - if is_surplus { FULL_HAND } else { TRIFLE })
    };
    let (answer, margin) = best(uses.into_iter().map(margin))?;
    (margin > 0.0).then_some(answer)
}
