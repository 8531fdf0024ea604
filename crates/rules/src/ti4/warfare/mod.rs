//! The tactical action: movement, combat and invasion, with the cards and abilities that change them.

use super::prelude::*;

pub fn install(_rules: &mut Builder) {}
