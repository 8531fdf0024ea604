//! The vocabulary that the fourth edition's rules and cards are written in.

pub use crate::common::cards::action_card;
pub use crate::common::prelude::*;
pub use crate::common::{counters, hand, limits, planets, scoring, targets};

pub const INFANTRY: UnitType = GROUND_FORCE;
