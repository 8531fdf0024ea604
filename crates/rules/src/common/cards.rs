//! The kinds of card, and of ability, that both editions have. For political cards, see `decree`.

use custodian_table::RaceId;

use super::prelude::*;

pub fn action_card(id: u16, name: &'static str, summary: &'static str) -> Card {
    Card::new(CardId(id), deck::ACTION, name, summary)
}

/// Played as the player's action.
pub fn action() -> Ability {
    Ability::play(window::ACTION)
}

pub fn promissory_note(id: u16, name: &'static str, summary: &'static str) -> Card {
    Card::new(CardId(id), deck::PROMISSORY_NOTE, name, summary)
}

/// An ability that is printed on a race's sheet.
pub fn ability(race: RaceId, id: u16, name: &'static str, summary: &'static str) -> Card {
    Card::new(CardId(id), deck::ABILITY, name, summary).of_race(race)
}

/// A part of a strategy card's primary ability.
pub fn primary() -> Ability {
    Ability::part(window::PRIMARY)
}

/// A part of a strategy card's secondary ability.
pub fn secondary() -> Ability {
    Ability::part(window::SECONDARY)
}
