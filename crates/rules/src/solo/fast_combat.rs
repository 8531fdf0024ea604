//! Fast combat: one die each settles a fight between the two bots.

use super::deliberation::{self, ONE_TO_TEN};
use super::{is_bot, plan, skip_next_step};
use crate::common::combat::cannons::Fire;
use crate::common::combat::invasion::{Bombard, INVASION, forces};
use crate::common::combat::space_battle::SPACE_BATTLE;
use crate::common::combat::{Volley, sides};
use crate::ti4::prelude::*;
use crate::ti4::warfare::ground_combat::GROUND_COMBAT;
use crate::ti4::warfare::hits::{self, Hits};

pub static MODULE: Module = Module {
    name: "fast-combat",
    title: "Fast combat",
    summary: "One die each settles a fight between the two bots.",
    rule: rule("SOLO-086"),
    builds_on: &[&super::MODULE],
    install,
};

fn install(rules: &mut Builder) {
    rules.forbid::<Fire>(rule("SOLO-086"), "No cannon fires in a fast combat", |pos, _, it| {
        let is_other_bot = |unit: &Unit| is_bot(unit.owner) && !pos.is(slot::ACTOR, unit.owner);
        is_bot(it.player) && plan(pos).is_some() && pos.units.at(it.system).any(is_other_bot)
    });
    rules.forbid::<Bombard>(rule("SOLO-086"), "Nobody bombards in a fast combat", |pos, _, it| {
        is_bot(it.player) && pos.owner(it.planet).is_some_and(is_bot)
    });
    rules.insert_before(INVASION, "defence", Step::unseen("fast", silence_defences));
    rules.insert_after(SPACE_BATTLE, "begin", Step::unseen("fast", clash_in_space));
    rules.insert_after(GROUND_COMBAT, "begin", Step::unseen("fast", clash_on_the_ground));
}

/// A bot invades only one defended planet, whose PDS then count towards its strength.
fn silence_defences(cx: &mut Cx) -> Flow {
    if plan(cx.pos()).and_then(|plan| cx.owner(plan.focus?)).is_some_and(is_bot) {
        skip_next_step(cx);
    }
    Ok(())
}

/// Each side's die and strength. Gives the attacker's lead, which may be none or less.
fn contest(cx: &mut Cx, cited: &Citation, strengths: [(PlayerId, i32); 2]) -> Flow<i32> {
    let mut lead = 0;
    for ((bot, strength), sign) in strengths.into_iter().zip([1, -1]) {
        let total = strength + deliberation::roll(cx, cited.clone(), bot, ONE_TO_TEN)?;
        cx.log(
            cited.clone(),
            msg!("{} has a strength of {}, and {} with its die", bot, strength, total),
        );
        lead += sign * total;
    }
    cx.jump("end");
    Ok(lead)
}

fn clash_in_space(cx: &mut Cx) -> Flow {
    let (bots, hex) = (sides(cx)?, cx.need(slot::SYSTEM)?);
    if !bots.into_iter().all(is_bot) {
        return Ok(());
    }
    let worth = |ship: &Unit| match ship.kind {
        WAR_SUN | FLAGSHIP => 3,
        DREADNOUGHT => 2,
        _ => 1,
    };
    let strengths = bots.map(|bot| (bot, board::fleet(cx.pos(), bot, hex).map(worth).sum()));
    let lead = contest(cx, &rule("SOLO-088"), strengths)?;
    let [attacker, defender] = strengths;
    for ((loser, strength), (foe, _), deficit) in
        [(attacker, defender, -lead), (defender, attacker, lead)]
    {
        if deficit >= 0 {
            let fleet = pieces::ids(board::fleet(cx.pos(), loser, hex));
            pieces::lift(cx, rule("SOLO-088"), &fleet);
        }
        if deficit > 0 {
            hits::inflict(cx, &[Hits::new(loser, foe, Volley::SpaceBattle, strength / 2)]);
        }
    }
    Ok(())
}

fn clash_on_the_ground(cx: &mut Cx) -> Flow {
    let (bots @ [attacker, defender], planet) = (sides(cx)?, cx.need(slot::PLANET)?);
    if !bots.into_iter().all(is_bot) {
        return Ok(());
    }
    let (pos, hex) = (cx.pos(), cx.need(slot::SYSTEM)?);
    let troops = |bot| 2 * count(board::stationed(pos, bot, planet, INFANTRY));
    let suns = count(board::fleet(pos, attacker, hex).filter(|ship| ship.kind == WAR_SUN));
    let guns = count(board::stationed(pos, defender, planet, PDS));
    let strengths =
        [(attacker, troops(attacker) + 5 * suns), (defender, troops(defender) + 3 * guns)];
    let lead = contest(cx, &rule("SOLO-091"), strengths)?;
    for (bot, lead) in [(attacker, lead), (defender, -lead)] {
        let all = count(forces(cx.pos(), bot, planet));
        let lost =
            pieces::first(if lead > 0 { all / 2 } else { all }, forces(cx.pos(), bot, planet));
        pieces::lift(cx, rule("SOLO-092"), &lost);
    }
    Ok(())
}
