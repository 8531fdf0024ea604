//! Options that add units, or new ways to fight.

use crate::ti3::prelude::*;

pub static OPTIONS: &[&Module] = &[];
