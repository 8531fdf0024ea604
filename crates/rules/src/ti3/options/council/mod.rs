//! Options that change the strategy cards and the council.

use crate::ti3::prelude::*;

pub static OPTIONS: &[&Module] = &[];
