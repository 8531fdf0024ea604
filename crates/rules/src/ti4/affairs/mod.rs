//! Objectives, and the action cards that are played outside battles and councils.

pub mod espionage;
pub mod feat;
pub mod initiatives;
pub mod objectives;
mod raids;

use super::prelude::*;
use crate::common::cards::action;

pub fn install(rules: &mut Builder) {
    rules.modify::<hand::DrawsAtOnce>(rule("TI4-2"), |_, _, _, at_once| *at_once = true);
    objectives::install(rules);
    feat::install(rules);
    for cards in [espionage::cards, initiatives::cards, raids::cards] {
        cards().into_iter().for_each(|card| rules.card(card));
    }
}
