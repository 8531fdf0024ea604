//! The combat system: zones, cannons, hit points and promotions.

pub mod advice;
pub mod battle;
mod cards;
pub mod damage;
pub mod deployment;
pub mod die;
mod firing;
pub mod ground;
pub mod hull;
pub mod landing;
pub mod manoeuvre;
pub mod roster;
pub mod shot;
pub mod stage;
pub mod tables;
pub mod targeting;
pub mod technologies;
pub mod view;
pub mod zones;

use crate::common::combat::{Fought, Procedure};
use crate::common::prelude::*;

pub static COMBAT: Module = Module {
    name: "tacs-combat",
    title: "TACS combat",
    summary: "Ships manoeuvre through zones, aim each cannon and have hit points. Ground forces \
              pick their targets and earn promotions.",
    rule: rule("TACS-046"),
    builds_on: &[&crate::ti3::MODULE],
    install,
};

fn install(rules: &mut Builder) {
    rules.amends_all();
    rules.modify::<Fought>(rule("TACS-046"), |_, _, _, it| *it = Procedure::ShipByShip);
    for install in [
        battle::install,
        deployment::install,
        manoeuvre::install,
        firing::install,
        damage::install,
        landing::install,
        technologies::install,
        ground::install,
        cards::install,
    ] {
        install(rules);
    }
}
