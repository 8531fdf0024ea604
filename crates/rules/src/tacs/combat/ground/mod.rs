//! Invasion combat in which each ground force has a target of its own, and earns promotions.

mod aims;
pub mod exchange;
pub mod promotions;
mod training;
mod tree;

use custodian_engine::Honours;

pub use self::training::{MILITARY_ACADEMY, double_promotion};
use self::tree::Promotion::{ImmunityA, ImmunityB, OccupierA, OccupierB};
pub use self::tree::{Promotion, Record};
use super::landing::{Shell, Wounds};
use crate::common::combat::invasion::{self, CapturesOne, INVASION};
use crate::common::combat::sides;
use crate::common::prelude::*;
use crate::common::tactical_action::TACTICAL_ACTION;

/// After bombardment and PDS fire, if both sides still have troops.
pub const BEFORE_TROOPS_MEET: Window =
    Window::new("before-troops-meet", "Before an invasion combat");

pub fn install(rules: &mut Builder) {
    tree::install(rules);
    exchange::install(rules);
    training::install(rules);
    rules.replace_step(INVASION, Step::unseen("convert", training::convert));
    rules.insert_before(INVASION, "round", Step::unseen("meet", meet));
    let round = Step::new("roll", "Aim, roll and promote", rule("TACS-138"), |cx| {
        cx.call(exchange::call(None));
        Ok(())
    });
    rules.replace_step(INVASION, round);
    rules.remove_step(INVASION, "casualties");
    rules.insert_before(TACTICAL_ACTION, "end", Step::unseen("heal", heal).closing());
    rules.modify::<CapturesOne>(rule("TACS-152"), |pos, _, it, captures| {
        let occupier = if it.kind == PDS { OccupierA } else { OccupierB };
        let mut troops = invasion::forces(pos, it.player, it.planet);
        *captures |= troops.any(|unit| promotions::has(pos, unit, occupier));
    });
    rules.forbid::<Shell>(rule("TACS-154"), "It has Immunity A", |pos, _, it| {
        !it.by_pds && promotions::has(pos, &it.troop, ImmunityA)
    });
    rules.forbid::<Shell>(rule("TACS-155"), "It has Immunity B", |pos, _, it| {
        it.by_pds && promotions::has(pos, &it.troop, ImmunityB)
    });
    rules.modify::<Wounds>(rule("TACS-151"), |_, _, _, wound| *wound = Some(shelled));
    rules.modify::<Honours>(rule("TACS-140"), |pos, _, it, names| {
        if promotions::can_be_promoted(pos, &it.unit) {
            names.extend(Record(it.unit.state.record).names(&pos.table.rules));
        }
    });
}

fn shelled(cx: &mut Cx, cited: Citation, troop: UnitId) -> Flow {
    let Some(owner) = cx.units.get(troop).map(|unit| unit.owner) else { return Ok(()) };
    exchange::hit(cx, cited, owner, &[troop]).map(drop)
}

fn meet(cx: &mut Cx) -> Flow {
    if sides(cx)?.iter().all(|&player| !aims::troops(cx.pos(), player).is_empty()) {
        cx.open(BEFORE_TROOPS_MEET.open());
    }
    Ok(())
}

/// A Resister's first hit lasts for one activation.
fn heal(cx: &mut Cx) -> Flow {
    let is_hurt = |unit: &&Unit| unit.damaged && promotions::can_be_promoted(cx.pos(), unit);
    for id in pieces::ids(cx.units.iter().filter(is_hurt)) {
        cx.units.get_mut(id).into_iter().for_each(Unit::repair);
    }
    Ok(())
}
