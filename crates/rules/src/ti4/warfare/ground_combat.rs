//! Ground combat (TI4-38).

use super::{bombardment, invasion, round, space_cannon};
use crate::common::combat::{CombatEffect, Side, sides};
use crate::ti4::prelude::*;

pub const GROUND_COMBAT: Sequence =
    Sequence::new("ground-combat", "Ground combat").needing(Level::Board);

pub fn install(rules: &mut Builder) {
    rules.sequence(
        GROUND_COMBAT,
        [
            Step::unseen("begin", begin),
            Step::unseen("start", round::start),
            Step::unseen("round", begin_round),
            Step::new("roll", "Make combat rolls", rule("TI4-38"), round::roll),
            Step::new("casualties", "Assign hits", rule("TI4-38"), round::casualties),
            Step::unseen("harrow", bombardment::harrow),
            Step::unseen("after", round::after),
            Step::unseen("next", round::next),
            Step::unseen("end", end).closing(),
            Step::unseen("close", round::close).closing(),
        ],
    );
}

pub fn call(attacker: PlayerId, defender: PlayerId, planet: PlanetId) -> Frame {
    let call = round::between(GROUND_COMBAT.by(attacker), attacker, defender);
    call.with(slot::PLANET, planet).with(slot::ROUND, 0)
}

fn begin(cx: &mut Cx) -> Flow {
    let ([attacker, defender], planet) = (sides(cx)?, cx.need(slot::PLANET)?);
    cx.log(rule("TI4-38"), msg!("Ground combat on {}: {} attacks {}", planet, attacker, defender));
    Ok(())
}

fn begin_round(cx: &mut Cx) -> Flow {
    let [attacker, defender] = sides(cx)?;
    let side = Side::of(cx.pos(), defender);
    if round::begin(cx)?
        && space_cannon::exhausts(
            cx,
            side,
            CombatEffect::Jams,
            "the invaders roll no dice in this round",
        )?
    {
        cx.set(round::JAMMED, attacker);
    }
    Ok(())
}

/// Fighters go back to space first, so that they alone win nothing (TI4-E24).
fn end(cx: &mut Cx) -> Flow {
    let (attacker, planet) = (cx.need(slot::ATTACKER)?, cx.need(slot::PLANET)?);
    invasion::take_off(cx, attacker, planet, FIGHTER);
    round::end(cx, rule("TI4-38"), planet.into(), round::survivor(cx.pos()))
}
