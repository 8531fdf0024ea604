//! Space combat (TI4-67).

use custodian_table::Slot;

use super::dice::Shots;
use super::hits::{self, Hits, SUSTAINED};
use super::{opening, retreat, round};
use crate::common::combat::space_battle::SPACE_BATTLE;
use crate::common::combat::{self, CombatEffect, Fought, Procedure, Side, Volley, sides};
use crate::ti4::prelude::*;

/// Whether a card has ended the combat with no winner.
pub const DRAWN: Slot<bool> = Slot::new(110);

pub fn install(rules: &mut Builder) {
    rules.modify::<Fought>(rule("TI4-67"), |_, _, _, it| *it = Procedure::Fourth);
    let step = |name, title, run: fn(&mut Cx) -> Flow| Step::new(name, title, rule("TI4-67"), run);
    rules.sequence(
        SPACE_BATTLE,
        [
            Step::unseen("begin", begin),
            step("opening", "Start of combat", opening::next),
            Step::unseen("start", round::start),
            Step::unseen("round", begin_round),
            Step::new("barrage", "Anti-fighter barrage, in round 1", rule("TI4-10"), barrage),
            step("announce", "Announce retreats, the defender first", retreat::announce),
            step("roll", "Make combat rolls", round::roll),
            step("casualties", "Assign hits", round::casualties),
            Step::unseen("repair", repair),
            step("retreat", "Retreat", retreat::carry_out),
            Step::unseen("after", round::after),
            Step::unseen("next", round::next),
            Step::unseen("end", end).closing(),
            Step::unseen("close", round::close).closing(),
        ],
    );
}

fn begin(cx: &mut Cx) -> Flow {
    let ([attacker, defender], hex) = (sides(cx)?, cx.need(slot::SYSTEM)?);
    cx.log(rule("TI4-67"), msg!("Space combat in {}: {} attacks {}", hex, attacker, defender));
    cx.set(DRAWN, false);
    Ok(())
}

fn begin_round(cx: &mut Cx) -> Flow {
    let (pos, [attacker, defender]) = (cx.pos(), sides(cx)?);
    if cx.need(slot::ROUND)? > 0
        && round::both_remain(pos)
        && is_harmless(pos, attacker, defender)
        && is_harmless(pos, defender, attacker)
    {
        cx.jump("end");
        return retreat::break_stalemate(cx, attacker);
    }
    round::begin(cx).map(drop)
}

/// Whether a player's best roll leaves the victim as it was, round after round (TI4-E1).
fn is_harmless(pos: Position, player: PlayerId, victim: PlayerId) -> bool {
    let able =
        combat::round::salvos(pos, Side::of(pos, player)).into_iter().filter(|it| it.can_hit());
    let best = able.map(|it| combat::Salvo { hits: it.dice, tens: it.dice, ..it });
    let side = Side::of(pos, victim);
    let (profile, mut lasting, mut sturdy, mut fresh) = (side.profile(pos), 0, 0, 0);
    for ship in side.units(pos) {
        let absorbs = combat::hits::absorbs(pos, &Unit { damaged: false, ..ship });
        if profile.has(CombatEffect::Mends(ship.kind)) {
            lasting += absorbs;
        } else if absorbs > 0 {
            sturdy += 1;
            fresh = fresh.max(combat::hits::absorbs(pos, &ship));
        }
    }
    // Two ships can take turns at being damaged and repaired.
    if sturdy > 1 && profile.has(CombatEffect::RepairsOldDamage) {
        lasting += fresh;
    }
    combat::round::worth(pos, player, best) <= lasting
}

fn barrage(cx: &mut Cx) -> Flow {
    let ([attacker, defender], hex) = (sides(cx)?, cx.need(slot::SYSTEM)?);
    let mut scored = Vec::new();
    for (player, victim) in [(attacker, defender), (defender, attacker)] {
        let pos = cx.pos();
        if pos.is(slot::ROUND, 1) && board::has_ship(pos, victim, hex, FIGHTER) {
            let ships = board::fleet(pos, player, hex);
            let shots = Shots::of(pos, (Side::of(pos, player), victim), Volley::Barrage, ships);
            scored.insert(
                0,
                Hits::new(player, victim, Volley::Barrage, shots.roll(cx, rule("TI4-10"))?),
            );
        }
    }
    hits::inflict(cx, &scored);
    Ok(())
}

fn repair(cx: &mut Cx) -> Flow {
    for player in
        sides(cx)?.into_iter().filter(|_| cx.get(slot::SALVOS).is_some()).collect::<Vec<_>>()
    {
        let side = Side::of(cx.pos(), player);
        let profile = side.profile(cx.pos());
        let Some(source) = profile.source(|it| it == CombatEffect::RepairsOldDamage) else {
            continue;
        };
        let prompt = Prompt::pick(
            player,
            custodian_engine::CHOOSE,
            source.clone(),
            "Which unit is repaired?",
        );
        let answer = cx.ask(|pos| {
            let units = side.units(pos);
            let old = units.iter().filter(|unit| unit.damaged && !unit.marks.has(SUSTAINED));
            let old = Lineup::of(pos, old).cheapest_first(pos).tops();
            prompt
                .clone()
                .among(old.clone())
                .between(1, 1)
                .suggesting(Answer::list(old.last().copied()))
        })?;
        pieces::repair(cx, source.clone(), &answer.all());
    }
    hits::clear(cx, SUSTAINED);
    Ok(())
}

fn end(cx: &mut Cx) -> Flow {
    let winner = round::survivor(cx.pos()).filter(|_| !cx.is(DRAWN, true));
    hits::clear(cx, Marks(Marks::DRAFTED.0 | SUSTAINED.0 | hits::DOOMED.0));
    round::end(cx, rule("TI4-67"), cx.need(slot::SYSTEM)?.into(), winner)
}
