//! The components of Shards of the Throne that need no option.

pub mod action_cards;
pub mod political_cards;
pub mod races;
pub mod technologies;
pub mod tiles;

use crate::common::prelude::*;

pub static SHARDS_OF_THE_THRONE: Module = Module {
    name: "shards-of-the-throne",
    title: "Shards of the Throne",
    summary: "The second expansion: 3 races, new systems, technologies and cards.",
    rule: rule("TI3-SOTT"),
    builds_on: &[&super::MODULE],
    install: |rules| {
        rules.modify::<goods::Supply>(rule("TI3-D1.9"), |_, _, _, supply| *supply += 36);
        tiles::install(rules);
        technologies::install(rules);
        races::install(rules);
        political_cards::install(rules);
        action_cards::install(rules);
    },
};
