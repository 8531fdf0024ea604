//! The action cards of Shattered Empire. Two are new printings, which keep their numbers.

mod affairs;
mod combat;

use crate::common::prelude::*;

pub fn install(rules: &mut Builder) {
    combat::install(rules);
    affairs::cards().into_iter().for_each(|card| rules.card(card));
}
