//! The combat system: zones, cannons, hit points and promotions.

use crate::ti3::prelude::*;

pub static COMBAT: Module = Module {
    name: "tacs-combat",
    title: "TACS combat",
    summary: "Ships manoeuvre through zones, aim each cannon and have hit points. Ground forces \
              pick their targets and earn promotions.",
    rule: rule("TACS-046"),
    builds_on: &[&crate::ti3::MODULE],
    install: |rules| rules.amends_all(),
};
