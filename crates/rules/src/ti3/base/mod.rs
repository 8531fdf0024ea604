//! The components of the base game's box.

pub mod action_cards;
pub mod objectives;
pub mod political_cards;
pub mod races;
pub mod sortie;
pub mod strategy_cards;
pub mod technologies;
pub mod tiles;
pub mod units;

use custodian_engine::Deck;

use crate::common::prelude::*;

/// Modifiers apply in the order of TI3-D1.4, after what is printed on the race sheets.
const DECKS: [Deck; 8] = [
    Deck { id: deck::ABILITY, slug: "ability", name: "race ability", precedence: 0 },
    Deck { id: deck::POLITICAL, slug: "political", name: "political card", precedence: 1 },
    Deck { id: deck::TECHNOLOGY, slug: "technology", name: "technology", precedence: 2 },
    Deck { id: deck::ACTION, slug: "action", name: "action card", precedence: 3 },
    Deck { id: deck::STRATEGY, slug: "strategy", name: "strategy card", precedence: 4 },
    Deck { id: deck::STAGE_ONE, slug: "stage-1", name: "stage I objective", precedence: 4 },
    Deck { id: deck::STAGE_TWO, slug: "stage-2", name: "stage II objective", precedence: 4 },
    Deck { id: deck::SECRET, slug: "secret", name: "secret objective", precedence: 4 },
];

pub fn install(rules: &mut Builder) {
    DECKS.into_iter().for_each(|deck| rules.deck(deck));
    units::UNITS.into_iter().for_each(|unit| rules.unit(unit));
    tiles::tiles().into_iter().for_each(|tile| rules.tile(tile));
    races::RACES.into_iter().for_each(|race| rules.race(race));
    strategy_cards::install(rules);
    let decks = [
        races::abilities,
        technologies::cards,
        objectives::cards,
        action_cards::cards,
        political_cards::cards,
    ];
    decks.into_iter().flat_map(|cards| cards()).for_each(|card| rules.card(card));
}
