//! Options that add units, or new ways to fight.

mod mechanized;
mod tactical_retreats;

pub use mechanized::MECHANIZED_UNITS;

use crate::ti3::prelude::*;

pub static OPTIONS: &[&Module] = &[&tactical_retreats::TACTICAL_RETREATS, &MECHANIZED_UNITS];
