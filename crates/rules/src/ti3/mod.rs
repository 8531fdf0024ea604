//! The third edition. Each file is one part of the rulebook; `base` holds the box's components.

pub mod action_phase;
pub mod agenda;
pub mod base;
pub mod bookkeeping;
pub mod cargo;
pub mod combat;
pub mod counters;
pub mod deeds;
pub mod empire;
pub mod galaxy;
pub mod hand;
pub mod landing;
pub mod limits;
pub mod movement;
pub mod need;
pub mod options;
pub mod planets;
pub mod prelude;
pub mod production;
pub mod reported_action;
pub mod research;
pub mod rotation;
pub mod round;
pub mod scoring;
pub mod setup;
pub mod shards;
pub mod slot;
pub mod status_phase;
pub mod strategic_action;
pub mod strategy_phase;
pub mod tactical_action;
pub mod trade;
pub mod transfer_action;
pub mod victory;
pub mod voting;
pub mod window;

use prelude::*;

pub static MODULE: Module = Module {
    name: "ti3",
    title: "Third edition",
    summary: "The base game of the third edition.",
    rule: rule("TI3-001"),
    builds_on: &[],
    install,
};

fn install(rules: &mut Builder) {
    rules.players(3..=6);
    rules.modify::<goods::Supply>(rule("TI3-D1.9"), |_, _, _, supply| *supply = 40);
    for install in [
        setup::install,
        galaxy::install,
        round::install,
        strategy_phase::install,
        action_phase::install,
        strategic_action::install,
        tactical_action::install,
        transfer_action::install,
        reported_action::install,
        movement::install,
        combat::install,
        production::install,
        limits::install,
        research::install,
        trade::install,
        agenda::install,
        status_phase::install,
        base::install,
    ] {
        install(rules);
    }
}
