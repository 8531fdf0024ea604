//! The vocabulary that the fourth edition's rules and cards are written in.

pub use crate::common::prelude::*;
pub use crate::common::{counters, hand, limits, planets, scoring, targets};

pub const INFANTRY: UnitType = GROUND_FORCE;

pub fn action_card(id: u16, name: &'static str, summary: &'static str) -> Card {
    Card::new(CardId(id), deck::ACTION, name, summary)
}
