//! An entry, in our own words, for every rule, card, unit, race and tile.
//!
//! Rules are written in the files under `text/`. Entries for components are made from the compiled
//! [`Ruleset`], so their numbers are the ones that the engine plays by. Ids are permanent, and are
//! matched without regard to case.

mod article;
mod book;
mod cards;
mod changes;
mod components;
mod entry;
mod search;

use custodian_engine::Ruleset;
use custodian_table::{Citation, Item};

use book::Book;
pub use changes::{Change, changes};
pub use entry::{Entry, Fact};
pub use search::Index;

/// The entry that a citation leads to under these rules. If a module has replaced the cited rule,
/// that is the replacement.
pub fn entry(rules: &Ruleset, citation: &Citation) -> Option<Entry> {
    match citation {
        Citation::Card(card) => about(rules, (*card).into()),
        Citation::Rule(id) => {
            Book::of(rules).entry(id).or_else(|| about(rules, components::find(rules, id)?))
        }
    }
}

/// The entry of a card, type of unit, race or tile, or of a planet's tile.
pub fn about(rules: &Ruleset, item: Item) -> Option<Entry> {
    components::entry(rules, item).map(|entry| Entry { is_component: true, ..entry })
}

/// Every entry in force: the rules by topic, then the components.
pub fn entries(rules: &Ruleset) -> Vec<Entry> {
    let mut entries = Book::of(rules).entries();
    entries.extend(components::all(rules).filter_map(|item| about(rules, item)));
    entries
}

/// What an id cites, if it leads to an entry. The inverse of [`id`].
pub fn citation(rules: &Ruleset, id: &str) -> Option<Citation> {
    let id = id.trim();
    if let Some(spelt) = Book::of(rules).spelling(id) {
        return Some(custodian_table::rule(spelt));
    }
    Some(match components::find(rules, id)? {
        Item::Card(card) => card.into(),
        item => Citation::Rule(components::id(rules, item)?.into()),
    })
}

/// The permanent id of what is cited. A rule's may be one of its entry's [`Entry::aliases`].
pub fn id(rules: &Ruleset, citation: &Citation) -> String {
    match citation {
        Citation::Rule(id) => Book::of(rules).renumbered(id).into(),
        Citation::Card(card) => cards::id(rules, rules.card(*card)),
    }
}
