//! Options that add objectives.

use crate::ti3::prelude::*;

pub static OPTIONS: &[&Module] = &[];
