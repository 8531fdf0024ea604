//! The political cards that stand in for the later edition's own, whose texts are not known.

mod fortunes;
mod frontiers;

use super::NEWER_EDITION;
use crate::common::prelude::*;

pub fn later(rules: &mut Builder) {
    for card in fortunes::cards().into_iter().chain(frontiers::cards()) {
        rules.card(card.standing_in(NEWER_EDITION));
    }
    frontiers::install(rules);
}
