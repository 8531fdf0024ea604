//! Options that add units, or new ways to fight.

pub mod flagships;
pub mod leaders;
mod mechanized;
pub mod mercenaries;
pub mod sabotage_runs;
pub mod shock_troops;
mod tactical_retreats;

pub use flagships::FLAGSHIPS;
pub use mechanized::MECHANIZED_UNITS;
pub use mercenaries::MERCENARIES;

use crate::common::prelude::*;

pub static OPTIONS: &[&Module] = &[
    &leaders::LEADERS,
    &sabotage_runs::SABOTAGE_RUNS,
    &shock_troops::SHOCK_TROOPS,
    &tactical_retreats::TACTICAL_RETREATS,
    &FLAGSHIPS,
    &MECHANIZED_UNITS,
    &MERCENARIES,
];
