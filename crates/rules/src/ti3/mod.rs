//! The third edition: what it adds to the common game, and a folder for each box of components.

pub mod base;
pub mod empire;
pub mod options;
pub mod shards;
mod status_phase;
pub mod trade;
pub mod transfer_action;

use crate::common::prelude::*;

pub static MODULE: Module = Module {
    name: "ti3",
    title: "Third edition",
    summary: "The base game of the third edition.",
    rule: rule("TI3-001"),
    builds_on: &[&crate::common::MODULE],
    install,
};

fn install(rules: &mut Builder) {
    rules.modify::<goods::Supply>(rule("TI3-D1.9"), |_, _, _, supply| *supply = 40);
    for install in [transfer_action::install, trade::install, status_phase::install, base::install]
    {
        install(rules);
    }
}
