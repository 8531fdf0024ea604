//! The third edition's official options, each a module.

pub mod imperial;
pub mod objective_deck;

use super::prelude::*;
use super::scoring::Earn;

pub static HOMEWORLDS: Module = Module {
    name: "homeworlds",
    title: "Homeworlds",
    summary: "Nobody gains a victory point, from any source, without all their home planets.",
    rule: rule("TI3-D14.6a"),
    builds_on: &[&super::MODULE],
    install: |rules| {
        let reason = "You do not hold every planet of your home system";
        rules.forbid::<Earn>(rule("TI3-D14.6a"), reason, |pos, _, it| {
            pos.tracks(Level::Empires) && !super::scoring::holds_home(pos, it.player)
        });
    },
};
