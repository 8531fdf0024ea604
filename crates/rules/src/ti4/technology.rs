//! What a technology card is. The cards stand with the part of the game that they change.

use custodian_table::RaceId;

use super::prelude::*;
use crate::common::research::{Needs, Racial, Technology};

pub const NEURAL_MOTIVATOR: CardId = CardId(1850);
pub const SARWEEN_TOOLS: CardId = CardId(1851);
pub const VALEFAR_ASSIMILATOR_X: CardId = CardId(1852);
pub const VALEFAR_ASSIMILATOR_Y: CardId = CardId(1853);
pub const ANTIMASS_DEFLECTORS: CardId = CardId(1560);
pub const GRAVITY_DRIVE: CardId = CardId(1561);
pub const PLASMA_SCORING: CardId = CardId(1562);
pub const MAGEN_DEFENSE_GRID: CardId = CardId(1563);
pub const GRAVITON_LASER_SYSTEM: CardId = CardId(1564);
pub const DACXIVE_ANIMATORS: CardId = CardId(1565);

/// Marks a technology that replaces the numbers of a type of unit.
#[derive(Clone, Copy, Debug)]
pub struct Upgrade(pub UnitType);

pub fn technology(
    id: CardId,
    name: &'static str,
    colour: Colour,
    needs: &'static [Colour],
    summary: &'static str,
) -> Card {
    Card::new(id, deck::TECHNOLOGY, name, summary)
        .with(Technology { colour, needs: Needs::Colours(needs) })
}

/// A faction's own upgrade keeps that faction from the usual one for the same unit.
pub fn upgrade(
    id: CardId,
    name: &'static str,
    unit: UnitType,
    needs: &'static [Colour],
    summary: &'static str,
) -> Card {
    technology(id, name, Colour::Colourless, needs, summary).with(Upgrade(unit))
}

/// The detail of a technology that only one faction may research.
pub const fn only_for(race: RaceId) -> Racial {
    Racial { race, cost: 0 }
}

/// The type of unit that a card upgrades.
pub fn upgraded(pos: Position, card: CardId) -> Option<UnitType> {
    pos.rules.card(card).detail().map(|&Upgrade(unit)| unit)
}

/// Whether a player has any upgrade for a type of unit.
pub fn has_upgrade(pos: Position, player: PlayerId, unit: UnitType) -> bool {
    pos[player].cards.iter().any(|&card| upgraded(pos, card) == Some(unit))
}

/// The condition of an ability that exhausts its card.
pub fn is_ready(pos: Position, play: &Play) -> bool {
    !pos[play.player].used.contains(&play.card)
}

pub fn exhaust(cx: &mut Cx, play: &Play) {
    cx[play.player].mark_used(play.card);
}
