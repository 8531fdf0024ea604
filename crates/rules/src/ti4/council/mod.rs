//! The agenda phase, the agendas, and the cards and abilities that bear on them.

use super::prelude::*;

pub fn install(_rules: &mut Builder) {}
