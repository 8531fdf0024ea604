//! Tactical retreats. The battle knows how to make one, as a stalemate always calls for it.

use crate::common::combat::retreat::Tactical;
use crate::common::prelude::*;
use crate::ti3::empire::SHATTERED_EMPIRE;

pub static TACTICAL_RETREATS: Module = Module {
    name: "tactical-retreats",
    title: "Tactical Retreats",
    summary: "A defender may spend a strategy counter to retreat to an unactivated system.",
    rule: rule("TI3-129"),
    builds_on: &[&SHATTERED_EMPIRE],
    install: |rules| rules.modify::<Tactical>(rule("TI3-129"), |_, _, _, allowed| *allowed = true),
};
