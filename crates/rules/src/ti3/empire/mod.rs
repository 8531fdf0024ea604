//! The components of Shattered Empire that need no option.

pub mod action_cards;
pub mod objectives;
pub mod political_cards;
pub mod races;
pub mod technologies;
pub mod tiles;

use crate::common::prelude::*;

pub static SHATTERED_EMPIRE: Module = Module {
    name: "shattered-empire",
    title: "Shattered Empire",
    summary: "The first expansion: 4 races, new systems, technologies and cards, and up to 8 \
              players.",
    rule: rule("TI3-SE"),
    builds_on: &[&super::MODULE],
    install: |rules| {
        rules.players(3..=8);
        rules.modify::<goods::Supply>(rule("TI3-D1.9"), |_, _, _, supply| *supply += 12);
        tiles::install(rules);
        technologies::install(rules);
        races::install(rules);
        political_cards::install(rules);
        objectives::install(rules);
        action_cards::install(rules);
    },
};
