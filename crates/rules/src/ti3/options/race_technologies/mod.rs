//! The technologies that belong to one race.

use crate::ti3::prelude::*;

pub static OPTIONS: &[&Module] = &[];
