//! What the editions share: the round, its actions and the council, over pieces, paths and payment.
//!
//! Each file is one part of the game. Where the editions differ it asks a query, or leaves them to
//! lay out its steps. It cites the third edition's rules and uses its words; another edition's
//! rulebook and vocabulary put its own in their place.

pub mod action_phase;
pub mod agenda;
pub mod board;
pub mod bookkeeping;
pub mod cards;
pub mod cargo;
pub mod combat;
pub mod counters;
pub mod deck;
pub mod decree;
pub mod deeds;
pub mod effects;
pub mod galaxy;
pub mod goods;
pub mod hand;
pub mod hostility;
pub mod landing;
pub mod limits;
pub mod lineup;
pub mod measure;
pub mod movement;
pub mod need;
pub mod paths;
pub mod payment;
pub mod pieces;
pub mod planets;
pub mod prelude;
pub mod production;
pub mod reported_action;
pub mod research;
pub mod rotation;
pub mod round;
pub mod scoring;
pub mod setup;
pub mod slot;
pub mod status_phase;
pub mod strategic_action;
pub mod strategy_phase;
pub mod tactical_action;
pub mod targets;
pub mod unit;
pub mod victory;
pub mod voting;
pub mod window;
pub mod wreck;

use prelude::*;

pub static MODULE: Module = Module {
    name: "common",
    title: "Every edition",
    summary: "What the editions share.",
    rule: rule("TI3-001"),
    builds_on: &[],
    install,
};

fn install(rules: &mut Builder) {
    rules.players(3..=6);
    for install in [
        setup::install,
        galaxy::install,
        round::install,
        strategy_phase::install,
        action_phase::install,
        strategic_action::install,
        tactical_action::install,
        reported_action::install,
        movement::install,
        combat::install,
        production::install,
        limits::install,
        research::install,
        agenda::install,
    ] {
        install(rules);
    }
}
