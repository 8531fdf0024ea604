//! Options that put something on the map.

use crate::ti3::prelude::*;

pub static OPTIONS: &[&Module] = &[];
