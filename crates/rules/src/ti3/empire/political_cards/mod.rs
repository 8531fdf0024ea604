//! The political cards of Shattered Empire, by what they are about.
//!
//! Its Open the Trade Routes is a corrected reprint, whose text the base game's card has already.

mod commerce;
mod fleets;
mod frontier;
mod government;
pub mod honours;
mod peace;
mod science;

use crate::common::prelude::*;
use crate::ti3::options::exploration::space_mines::SPACE_MINES;

pub fn install(rules: &mut Builder) {
    let groups = [
        commerce::cards,
        fleets::cards,
        frontier::cards,
        government::cards,
        honours::cards,
        peace::cards,
        science::cards,
    ];
    groups.into_iter().flat_map(|cards| cards()).for_each(|card| rules.card(card));
    if rules.has(&SPACE_MINES) {
        rules.card(frontier::defend_the_jewel());
    }
    fleets::install(rules);
    government::install(rules);
}
