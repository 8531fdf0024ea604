//! Mindstorm: everybody proposes an agenda, and several are voted on at once and in secret.

use crate::ti3::options::council::variant::VARIANT_STRATEGY_CARDS;
use crate::ti3::prelude::*;

pub static MINDSTORM: Module = Module {
    name: "mindstorm",
    title: "Mindstorm",
    summary: "Everybody keeps a proposed agenda face up. The Assembly puts several to one secret \
              ballot, and players split their votes among them.",
    rule: rule("TACS-021"),
    builds_on: &[&VARIANT_STRATEGY_CARDS],
    install: |rules| rules.amends_all(),
};
