//! The values that no source gives, and that we had to invent. A group may change each at set-up.

use std::ops::RangeInclusive;

use custodian_table::{Key, RulesChoice, Table};

use super::combat::COMBAT;
use crate::ti3::prelude::*;

/// One invented value.
pub struct Invented {
    /// Permanent and kebab-case.
    pub name: &'static str,
    pub title: &'static str,
    pub usual: i32,
    pub range: Range,
    /// The rule whose ruling tells why it had to be invented.
    pub rule: &'static str,
    /// The module without which it plays no part.
    pub module: &'static Module,
}

/// What an invented value may be.
pub enum Range {
    Numbers(RangeInclusive<i32>),
    /// A place in a list of names.
    Names(&'static [&'static str]),
}

impl Invented {
    /// Its value in a game.
    pub fn get(&self, table: &Table) -> i32 {
        self.under(&table.rules)
    }

    pub fn under(&self, _choice: &RulesChoice) -> i32 {
        self.usual
    }

    pub fn key(&self) -> Key {
        Key::of(self.name)
    }
}

const fn number(
    name: &'static str,
    title: &'static str,
    usual: i32,
    range: RangeInclusive<i32>,
    rule: &'static str,
) -> Invented {
    Invented { name, title, usual, range: Range::Numbers(range), rule, module: &COMBAT }
}

pub static STALEMATE_ROUNDS: Invented =
    number("stalemate-rounds", "Rounds without a die that end a battle", 10, 1..=30, "TACS-248");

const fn armor(name: &'static str, title: &'static str, usual: i32) -> Invented {
    number(name, title, usual, 0..=10, "TACS-157")
}

static ARMOR: [Invented; 6] = [
    armor("armor-fighter", "Enhanced Armor: hit points for a fighter", 0),
    armor("armor-destroyer", "Enhanced Armor: hit points for a destroyer", 1),
    armor("armor-cruiser", "Enhanced Armor: hit points for a cruiser", 2),
    armor("armor-carrier", "Enhanced Armor: hit points for a carrier", 3),
    armor("armor-dreadnought", "Enhanced Armor: hit points for a dreadnought", 3),
    armor("armor-war-sun", "Enhanced Armor: hit points for a war sun", 5),
];

/// The hit points that Enhanced Armor adds to a type of ship.
pub fn enhanced_armor(table: &Table, kind: UnitType) -> i32 {
    let kinds = [FIGHTER, DESTROYER, CRUISER, CARRIER, DREADNOUGHT, WAR_SUN];
    kinds.iter().zip(&ARMOR).find(|(it, _)| **it == kind).map_or(0, |(_, value)| value.get(table))
}

pub static ALL: &[&[Invented]] = &[std::slice::from_ref(&STALEMATE_ROUNDS), &ARMOR];
