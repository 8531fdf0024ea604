//! The house rules that come with the combat system.

mod artifacts;
mod cards;
mod draft;
mod races;
mod technologies;
mod tiles;

use super::combat::COMBAT;
use crate::common::prelude::*;
use crate::ti3::base::objectives::IMPERIUM_REX;
use crate::ti3::empire::SHATTERED_EMPIRE;
use crate::ti3::options::council::variant::VARIANT_STRATEGY_CARDS;
use crate::ti3::options::objective_deck;
use crate::ti3::options::objectives::variant;

pub static HOUSE: Module = Module {
    name: "tacs-house",
    title: "the TACS house rules",
    summary: "Drafted single-planet systems, unlimited pieces and a new technology tree.",
    rule: rule("TACS-001"),
    builds_on: &[&SHATTERED_EMPIRE, &VARIANT_STRATEGY_CARDS, &COMBAT],
    install,
};

fn install(rules: &mut Builder) {
    rules.amends_all();
    rules.modify::<pieces::Stock>(rule("TACS-018"), |_, _, _, stock| *stock = None);
    rules.modify::<goods::Supply>(rule("TACS-019"), |_, _, _, supply| *supply = i32::MAX);
    // Both sets of objectives are pooled, and a stage II card stands in for Imperium Rex (TACS-015).
    variant::add_cards(rules);
    rules.remove_card(IMPERIUM_REX);
    objective_deck::end_with_the_deck(rules);
    for install in [
        tiles::install,
        draft::install,
        artifacts::install,
        technologies::install,
        races::install,
        cards::install,
    ] {
        install(rules);
    }
}
