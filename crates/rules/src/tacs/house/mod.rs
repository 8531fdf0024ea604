//! The house rules that come with the combat system.

use super::combat::COMBAT;
use crate::ti3::empire::SHATTERED_EMPIRE;
use crate::ti3::options::council::variant::VARIANT_STRATEGY_CARDS;
use crate::ti3::prelude::*;

pub static HOUSE: Module = Module {
    name: "tacs-house",
    title: "the TACS house rules",
    summary: "Drafted single-planet systems, unlimited pieces and a new technology tree.",
    rule: rule("TACS-001"),
    builds_on: &[&SHATTERED_EMPIRE, &VARIANT_STRATEGY_CARDS, &COMBAT],
    install: |rules| rules.amends_all(),
};
