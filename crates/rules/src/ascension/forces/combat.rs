//! Space battles and bombardment.

use crate::common::combat::bombardment::{IsHostile, Shielded};
use crate::common::combat::retreat::PaysOnLeaving;
use crate::common::combat::space_battle::SPACE_BATTLE;
use crate::common::combat::{CombatEffect, Fought, Procedure, Side, opening};
use crate::common::prelude::*;

pub fn install(rules: &mut Builder) {
    let opening = Step::new("opening", "Pre-combat effects", rule("SA4-035"), opening::together);
    rules.replace_step(SPACE_BATTLE, opening);
    rules.modify::<Fought>(rule("SA4-035"), |_, _, _, it| *it = Procedure::Together);
    rules.modify::<PaysOnLeaving>(rule("SA4-042"), |_, _, _, late| *late = true);
    rules.modify::<Side>(rule("SA4-052"), |_, by, _, it| it.add(by, CombatEffect::DamageCostsDice));
    rules.modify::<IsHostile>(rule("SA4-048"), |_, _, _, hostile| *hostile = true);
    rules.modify::<Side>(rule("SA4-044"), |pos, by, side, it| {
        if side.attacking && side.planet.is_some() && !board::is_home(pos, side.system) {
            it.add(by, CombatEffect::Depopulates);
        }
    });
}

pub fn install_later(rules: &mut Builder) {
    rules.modify::<Shielded>(rule("SAL-069"), |_, _, _, shielded| *shielded = false);
    rules.modify::<Side>(rule("SAL-070"), |pos, by, side, it| {
        let planet = side.planet.filter(|_| !side.attacking);
        let shields = planet.map_or(0, |it| count(board::stationed(pos, side.player, it, PDS)));
        if shields > 0 {
            it.add(by, CombatEffect::AbsorbsBombardment(shields));
        }
    });
}
