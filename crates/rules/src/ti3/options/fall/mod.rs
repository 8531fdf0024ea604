//! Fall of the Empire, a scenario with its own map, agendas and ways to win.

use crate::ti3::prelude::*;

pub static OPTIONS: &[&Module] = &[];
