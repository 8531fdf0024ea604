//! The patch's changes to leaders and Distant Suns, and its options for exploring.

mod captives;
mod counters;
mod leaders;
mod open_domains;
mod probes;
pub mod rifts;
mod sabotage;

pub use captives::roll_fate_of_captive;
pub use counters::stock as store_wealth;
use custodian_engine::Deck;
use custodian_table::DeckId;

use super::Chapter;
use crate::common::prelude::*;
use crate::ti3::options::exploration::distant_suns::DISTANT_SUNS;
use crate::ti3::options::forces::leaders::LEADERS;

/// The patch's rules that are played like cards, and its tokens.
pub const PATCH_RULE: DeckId = DeckId(30);

pub const CHAPTER: Chapter = Chapter {
    shared: |rules| {
        rules.deck(Deck { id: PATCH_RULE, slug: "patch", name: "patch rule", precedence: 4 });
        rifts::install(rules);
        if rules.has(&LEADERS) {
            leaders::install(rules);
        }
        if rules.has(&DISTANT_SUNS) {
            probes::install(rules);
            counters::install(rules);
        }
    },
    version_4: |rules| {
        if rules.has(&LEADERS) {
            leaders::install_version_4(rules);
        }
    },
    later: |rules| {
        if rules.has(&LEADERS) {
            leaders::install_later(rules);
            captives::install(rules);
        }
        if rules.has(&DISTANT_SUNS) {
            counters::install_later(rules);
        }
    },
};

pub static OPTIONS: &[&Module] = &[
    &rifts::DIMENSION_RIFTS,
    &rifts::RIFTS_ON_MAPS,
    &open_domains::OPEN_DOMAINS,
    &open_domains::ANCIENT_EMPIRE,
    &open_domains::NO_SETTLERS,
];

pub fn patch_rule(id: CardId, name: &'static str, summary: &'static str) -> Card {
    Card::new(id, PATCH_RULE, name, summary)
}
