//! The entries of cards, technologies and race abilities.

use custodian_engine::{Card, Ruleset};

use crate::entry::{capitalised, facts, slug};
use crate::{Entry, components};

pub fn id(rules: &Ruleset, card: &Card) -> String {
    format!("{}-{}", rules.deck(card.deck).map_or("card", |deck| deck.slug), slug(card.name))
}

pub fn entry(rules: &Ruleset, card: &Card) -> Entry {
    let race = card.race.and_then(|race| rules.race(race));
    Entry {
        title: card.name.into(),
        text: card.summary.into(),
        facts: facts([
            ("Race", race.map(|race| race.name.into()).unwrap_or_default()),
            ("Copies", components::above(1, card.copies.into())),
        ]),
        section: capitalised(rules.deck(card.deck).map_or("card", |deck| deck.name)),
        ruling: card.ruling,
        unverified: card.unverified,
        related: components::ids(rules, card.race),
        ..Entry::default()
    }
}
