//! Reading a prompt, and finding the few answers to it that are worth a rehearsal.

use custodian_engine::Position;
use custodian_rules::question::ABSTAIN;
use custodian_table::{Answer, Arg, FromItem, Item, Kind, PlayerId, Prompt, Stream, Unit, Word};

use super::worth::{self, ranked};

/// How many of the player's own things are tried, and how many of all others.
const OWN: usize = 4;
const OTHERS: usize = 6;

/// The first `T` that a prompt's text speaks of.
pub fn subject<T: FromItem>(prompt: &Prompt) -> Option<T> {
    prompt.text.args.iter().find_map(|arg| match arg {
        Arg::Item(item) => item.get(),
        _ => None,
    })
}

/// The answer that declines, if there is one.
pub fn refusal(prompt: &Prompt) -> Option<Answer> {
    let words = [Word::PASS, Word::NO, ABSTAIN].into_iter();
    words.map(Answer::one).find(|answer| prompt.check(answer).is_ok())
}

/// Legal answers, those that name the weightiest things of others first. An effect that cannot be
/// measured therefore falls on a rival.
pub fn shortlist(pos: Position, prompt: &Prompt) -> Vec<Answer> {
    let mut answers: Vec<Answer> = match prompt.kind {
        Kind::Number { least, most } => {
            (least..=most).rev().take(OTHERS).map(Answer::one).collect()
        }
        Kind::Pick { most, .. } => {
            let items = notable(pos, prompt);
            let from = |at: usize| {
                let onwards = items.iter().cycle().skip(at).take(items.len());
                prompt.fill(onwards.map(|&item| (item, most)))
            };
            (0..items.len()).map(from).collect()
        }
        _ => Vec::new(),
    };
    answers.retain(|answer| prompt.check(answer).is_ok());
    answers
}

fn notable(pos: Position, prompt: &Prompt) -> Vec<Item> {
    let items = prompt.allowed().map(|candidate| (candidate.item, weigh(pos, candidate.item)));
    let items = ranked(items, |(_, (_, weight))| *weight);
    let (own, others): (Vec<_>, Vec<_>) =
        items.into_iter().partition(|(_, (owner, _))| *owner == Some(prompt.player));
    let notable = others.into_iter().take(OTHERS).chain(own.into_iter().take(OWN));
    notable.map(|(item, _)| item).collect()
}

/// Whose a thing is, and how much is at stake in it.
fn weigh(pos: Position, item: Item) -> (Option<PlayerId>, f32) {
    let price = |unit: &Unit| worth::price(pos, unit.kind);
    match item {
        Item::Player(player) => {
            let planets = pos.planets_of(player).count() as f32;
            (Some(player), worth::POINT * pos[player].score() as f32 + planets)
        }
        Item::Planet(planet) => {
            let units: f32 = pos.units.on(planet).map(price).sum();
            (pos.owner(planet), worth::planet(pos, planet) + units)
        }
        Item::System(hex) => {
            let planets: f32 = pos.planets_in(hex).map(|it| worth::planet(pos, it)).sum();
            let units = pos.units.at(hex);
            (
                units.clone().next().map(|unit| unit.owner),
                0.2 * planets + units.map(price).sum::<f32>(),
            )
        }
        Item::Unit(id) => pos.units.get(id).map_or((None, 0.0), |it| (Some(it.owner), price(it))),
        // Which cards are looked at changes from round to round.
        Item::Card(card) => {
            (None, Stream::new(card.0.into(), pos.round.unsigned_abs().into()).below(100) as f32)
        }
        _ => (None, 0.0),
    }
}
