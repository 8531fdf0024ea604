//! The third edition's official options, each a module.

pub mod council;
mod early_turns;
pub mod exploration;
pub mod fall;
pub mod forces;
pub mod imperial;
pub mod objective_deck;
pub mod objectives;
pub mod race_technologies;

use crate::common::prelude::*;
use crate::common::scoring::Earn;

pub static EXPANSIONS: &[&Module] =
    &[&super::empire::SHATTERED_EMPIRE, &super::shards::SHARDS_OF_THE_THRONE];

/// In the order in which they are installed, so an option comes after any that it amends.
pub static ALL: &[&[&Module]] = &[
    EXPANSIONS,
    objectives::OPTIONS,
    &[
        &objective_deck::LONG_WAR,
        &objective_deck::NO_IMPERIUM_REX,
        &objective_deck::AGE_OF_EMPIRE,
        &HOMEWORLDS,
        &imperial::STAR_IN_THE_CROWN,
        &imperial::ANCIENT_THRONE,
    ],
    council::OPTIONS,
    race_technologies::OPTIONS,
    forces::OPTIONS,
    exploration::OPTIONS,
    // Its step goes in ahead of those that deal the domain counters.
    &[&early_turns::SIMULATED_EARLY_TURNS],
    fall::OPTIONS,
];

pub static HOMEWORLDS: Module = Module {
    name: "homeworlds",
    title: "Homeworlds",
    summary: "Nobody gains a victory point, from any source, without all their home planets.",
    rule: rule("TI3-D14.6a"),
    builds_on: &[&super::MODULE],
    install: |rules| {
        let reason = "You do not hold every planet of your home system";
        rules.forbid::<Earn>(rule("TI3-D14.6a"), reason, |pos, _, it| {
            pos.tracks(Level::Empires) && !crate::common::scoring::holds_home(pos, it.player)
        });
    },
};
