//! The agenda phase, the agendas, and the cards and abilities that bear on them.

mod action_cards;
pub mod agendas;
pub mod ballot;
pub mod intrigue;
pub mod phase;
pub mod prediction;

use super::prelude::*;

pub fn install(rules: &mut Builder) {
    phase::install(rules);
    ballot::install(rules);
    for cards in [agendas::cards, action_cards::cards, intrigue::cards] {
        cards().into_iter().for_each(|card| rules.card(card));
    }
}
