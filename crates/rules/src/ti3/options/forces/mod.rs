//! Options that add units, or new ways to fight.

mod mechanized;

pub use mechanized::MECHANIZED_UNITS;

use crate::ti3::prelude::*;

pub static OPTIONS: &[&Module] = &[&MECHANIZED_UNITS];
