//! The patch's changes to movement, combat, units, technologies, races and action cards.

mod action_cards;
pub mod border_mines;
mod combat;
pub mod counters;
mod mines;
mod race_technologies;
mod races;
mod rifts;
mod shards;
mod shock_troops;
mod shuttles;
mod technologies;
mod transit_diodes;
mod units;

use super::{Chapter, LATER_EDITION};
use crate::common::prelude::*;

pub const CHAPTER: Chapter = Chapter { shared, version_4, later };

pub static OPTIONS: &[&Module] = &[];

fn shared(rules: &mut Builder) {
    counters::install(rules);
    units::install(rules);
    combat::install(rules);
    shock_troops::install(rules);
    technologies::install(rules);
    races::install(rules);
    race_technologies::install(rules);
    action_cards::install(rules);
}

fn version_4(rules: &mut Builder) {
    mines::install(rules);
    technologies::install_version_4(rules);
    races::install_version_4(rules);
}

fn later(rules: &mut Builder) {
    border_mines::install(rules);
    combat::install_later(rules);
    shock_troops::install_later(rules);
    technologies::install_later(rules);
    races::install_later(rules);
    shards::install(rules);
}

/// Changes a card as version 4.0 prints it. The later edition's own text is not known.
fn revise_as_in_version_4(rules: &mut Builder, id: CardId, revise: fn(Card) -> Card) {
    let stands_in = rules.has(&LATER_EDITION);
    rules.revise_card(id, |card| {
        if stands_in { revise(card).standing_in("Shattered Ascension 4.0") } else { revise(card) }
    });
}

/// Whence the cards come that only a newer version prints.
const NEWER_TREE: &str = "The technology tree of Shattered Ascension 4.2";
