//! The 103 action cards, by when they are played and what they touch.

mod combat;
mod council;
mod economy;
mod espionage;
mod forces;
mod movement;
mod research;
mod strategy;

pub use combat::{before_battle, star_of_death};
pub use espionage::BorrowsSuspended;

pub use crate::common::cards::{action, action_card as card};
use crate::common::prelude::*;

pub const SABOTAGE: CardId = CardId(273);

pub fn cards() -> Vec<Card> {
    let groups = [
        combat::cards,
        council::cards,
        economy::cards,
        espionage::cards,
        forces::cards,
        movement::cards,
        research::cards,
        strategy::cards,
    ];
    groups.into_iter().flat_map(|cards| cards()).collect()
}

pub fn in_strategy_phase() -> Ability {
    Ability::play(window::STRATEGY_PHASE)
}
