//! Shock troops: ground forces that have earned a promotion.

use custodian_engine::{Shape, UnitDef, UnitValues};

use crate::common::combat::invasion::{self, Captures, INVASION};
use crate::common::combat::neutral::SKIRMISH;
use crate::common::combat::{CombatEffect, Salvo, Side};
use crate::common::limits::ENFORCE;
use crate::common::prelude::*;
use crate::ti3::empire::SHATTERED_EMPIRE;

/// How many there are, for all players together.
const TOKENS: i32 = 12;

pub static SHOCK_TROOPS: Module = Module {
    name: "shock-troops",
    title: "Shock Troops",
    summary: "A ground force that rolls a 10 becomes a veteran, which hits on 5 and captures \
              structures.",
    rule: rule("TI3-125"),
    builds_on: &[&SHATTERED_EMPIRE],
    install,
};

fn install(rules: &mut Builder) {
    rules.unit(UnitDef {
        id: SHOCK_TROOP,
        name: "shock troop",
        plural: "shock troops",
        class: UnitClass::Ground,
        shape: Shape::Veteran,
        pieces: None,
        counts_as: Some(GROUND_FORCE),
        printed: UnitValues { combat: 5, dice: 1, ..UnitValues::NONE },
    });
    rules.modify::<pieces::Stock>(rule("TI3-125"), |pos, _, it, stock| {
        if it.kind == SHOCK_TROOP {
            *stock = Some(TOKENS - count(pos.units.iter().filter(|unit| unit.kind == SHOCK_TROOP)));
        }
    });
    rules.modify::<Side>(rule("TI3-074"), |_, by, side, profile| {
        if side.planet.is_some() {
            profile.add(by, CombatEffect::Promotes(SHOCK_TROOP));
            profile.add(by, CombatEffect::FallsFirst(SHOCK_TROOP));
        }
    });
    rules.modify::<Captures>(rule("TI3-077"), |pos, _, it, captures| {
        *captures |=
            invasion::forces(pos, it.player, it.planet).any(|unit| unit.kind == SHOCK_TROOP);
    });
    let revert = || Step::unseen("revert", revert).needing(Level::Board);
    rules.insert_after(ENFORCE, "enforce", revert());
    rules.insert_after(INVASION, "convert", revert());
    for combat in [INVASION, SKIRMISH] {
        rules.insert_after(combat, "casualties", Step::unseen("promote", promote));
    }
}

pub fn retrain(cx: &mut Cx, units: &[UnitId], kind: UnitType) {
    cx.units.change_all(|unit| unit.kind = if units.contains(&unit.id) { kind } else { unit.kind });
}

/// One ground force is left as it is, since the last would revert at once.
fn promote(cx: &mut Cx) -> Flow {
    let Some(planet) = cx.get(slot::PLANET) else { return Ok(()) };
    for Salvo { player, tens, .. } in
        Salvo::all(cx).into_iter().filter(|it| it.kind == GROUND_FORCE)
    {
        if !Side::of(cx.pos(), player).profile(cx.pos()).has(CombatEffect::Promotes(SHOCK_TROOP)) {
            continue;
        }
        let regulars = |pos: Position| {
            pieces::ids(
                pos.units.on(planet).filter(|it| (it.owner, it.kind) == (player, GROUND_FORCE)),
            )
        };
        let most = tens.min(count(regulars(cx.pos())) - 1).min(pieces::spare(
            cx.pos(),
            player,
            SHOCK_TROOP,
        ));
        let text = "How many ground forces become shock troops?";
        let promoted = cx.choose_number(player, rule("TI3-074"), text, (0, most))?;
        if promoted > 0 {
            let chosen: Vec<_> =
                regulars(cx.pos()).into_iter().zip(0..promoted).map(|(it, _)| it).collect();
            retrain(cx, &chosen, SHOCK_TROOP);
            cx.log(rule("TI3-074"), msg!("{} promotes {} ground force{s}", player, promoted));
        }
    }
    revert(cx)
}

/// Where shock troops have no ground force with them, one of them becomes that ground force.
fn revert(cx: &mut Cx) -> Flow {
    let post = |unit: &Unit| (unit.owner, unit.system, unit.planet());
    loop {
        let is_alone = |veteran: &&Unit| {
            veteran.kind == SHOCK_TROOP
                && !invasion::is_held_back(cx.pos(), veteran)
                && !cx.units.iter().any(|it| it.kind == GROUND_FORCE && post(it) == post(veteran))
        };
        let Some(&veteran) = cx.units.iter().find(is_alone) else { return Ok(()) };
        retrain(cx, &[veteran.id], GROUND_FORCE);
        let line =
            msg!("A shock troop of {} in {} becomes a ground force", veteran.owner, veteran.system);
        cx.log(rule("TI3-125"), line);
    }
}
