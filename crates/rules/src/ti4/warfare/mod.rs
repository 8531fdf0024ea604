//! The tactical action: movement, combat and invasion, with the cards and abilities that change them.

pub mod abilities;
mod action_cards;
pub mod bombardment;
mod capacity;
pub mod dice;
mod elimination;
mod flagships;
pub mod ground_combat;
pub mod hits;
mod invasion;
mod laws;
mod movement;
mod notes;
mod objectives;
mod opening;
mod reported_action;
pub mod retreat;
mod round;
pub mod space_cannon;
mod space_combat;
mod tactical_action;
mod technologies;
pub mod upgrades;

use super::prelude::*;

/// About the attacker, in space or on the ground.
pub const COMBAT_BEGINS: Window = Window::new("combat-begins", "As a combat begins");

pub fn install(rules: &mut Builder) {
    for install in [
        tactical_action::install,
        reported_action::install,
        movement::install,
        capacity::install,
        space_cannon::install,
        hits::install,
        space_combat::install,
        retreat::install,
        invasion::install,
        bombardment::install,
        ground_combat::install,
        upgrades::install,
    ] {
        install(rules);
    }
    for cards in [
        flagships::cards,
        technologies::cards,
        abilities::cards,
        notes::cards,
        action_cards::cards,
        objectives::cards,
        laws::cards,
    ] {
        cards().into_iter().for_each(|card| rules.card(card));
    }
}
