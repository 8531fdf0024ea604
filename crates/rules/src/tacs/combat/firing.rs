//! Firing: class by class, and each shot finished before the next (TACS-061, TACS-065).

use custodian_table::{Kind, Slot};

use super::die::{self, DIE, DIE_ROLLED, Purpose, SHOT};
use super::shot::{AIMED, Shot};
use super::{battle, damage, roster, tables};
use crate::common::combat::{CombatEffect, Salvo, Side, salvo};
use crate::common::prelude::*;

/// Fires the shots at ships and PDS that the calling frame has in [`AIMED`].
const SALVO: Sequence = Sequence::unseen("salvo").needing(Level::Board);
const ONE_SHOT: Sequence = Sequence::unseen("shot").needing(Level::Board);

/// The class of cannon that is firing.
const CLASS: Slot<i32> = Slot::new(234);
/// Whether the hit has an odd margin.
const ODD: Slot<bool> = Slot::new(245);
/// Pairs of a player and a type of ship, for each limited reroll that this salvo has used.
const REROLLED: Slot<Item> = Slot::new(246);

pub(super) fn install(rules: &mut Builder) {
    rules.sequence(SALVO, [Step::unseen("next", next)]);
    rules.sequence(
        ONE_SHOT,
        [
            Step::unseen("accuracy", accuracy),
            Step::unseen("potency", potency),
            Step::unseen("odd-margin", odd_margin),
            Step::unseen("glance", |cx| {
                if !die::rolled(cx)?.succeeds {
                    cx.leave();
                }
                Ok(())
            }),
            Step::unseen("damage", deal_damage),
        ],
    );
}

pub(super) fn salvo() -> Frame {
    SALVO.call().with(CLASS, -1).with_all(REROLLED, [])
}

fn target(cx: &Cx, shot: Shot) -> Option<Unit> {
    roster::find(cx.pos(), shot.target).filter(|unit| unit.in_space() || unit.kind == PDS)
}

/// Who blocks whom is fixed as a class begins (TACS-060).
fn next(cx: &mut Cx) -> Flow {
    let mut shots = Shot::all_in(cx.pos(), AIMED);
    let Some(at) = shots.iter().position(|shot| !shot.is_at_troops(cx.pos())) else {
        return Ok(());
    };
    let shot = shots[at];
    if !cx.is(CLASS, shot.cannon as i32) {
        cx.set(CLASS, shot.cannon as i32);
        shots.retain(|&it| {
            let is_blocked = it.cannon == shot.cannon
                && target(cx, it).is_some_and(|target| it.is_blocked(cx.pos(), &target));
            if is_blocked {
                let cited = if it.is_from_a_ship() { rule("TACS-060") } else { rule("TACS-105") };
                cx.log_detail(cited, msg!("{}: blocked, and wasted", it.title()));
            }
            !is_blocked
        });
    } else if target(cx, shots.remove(at)).is_some() {
        let call = ONE_SHOT.by(shot.player()).with_all(SHOT, shot.items()).with_all(DIE, []);
        let by_pds = !shot.is_from_a_ship();
        cx.call(if by_pds { call.with(wreck::BY_CANNON, true) } else { call });
        battle::break_silence(cx);
    } else {
        cx.log_detail(rule("TACS-063"), msg!("{}: the target is gone", shot.title()));
    }
    Shot::store(cx, AIMED, &shots);
    cx.repeat();
    Ok(())
}

/// The present shot and its target. If that is gone, the shot ends.
fn present(cx: &mut Cx) -> Flow<Option<(Shot, Unit)>> {
    let shot = die::shot(cx.pos())?;
    let target = target(cx, shot);
    if target.is_none() {
        cx.leave();
    }
    Ok(target.map(|target| (shot, target)))
}

fn accuracy(cx: &mut Cx) -> Flow {
    let Some((shot, target)) = present(cx)? else { return Ok(()) };
    if target.kind == PDS {
        cx.jump("damage");
        return Ok(());
    }
    let needs = shot.hits_on(cx.pos(), &target);
    if !die::throw(cx, rule("TACS-065"), Purpose::Accuracy, needs)?
        && let Some(source) = shot.second_chance(cx.pos()).or_else(|| spend_reroll(cx, shot))
    {
        die::reroll(cx, source)?;
    }
    cx.open(DIE_ROLLED.about(shot.player()));
    Ok(())
}

/// Uses one of the rerolls of which a side has so many in each round.
fn spend_reroll(cx: &mut Cx, shot: Shot) -> Option<Citation> {
    let user = [shot.player().into(), shot.gun.callsign.kind.into()];
    let used = count(cx.get_all(REROLLED).chunks(2).filter(|&pair| pair == user));
    let has_one = |effect| match effect {
        CombatEffect::Rerolls(kind, most) => kind == shot.gun.callsign.kind && most > used,
        _ => false,
    };
    let source = Side::of(cx.pos(), shot.player()).profile(cx.pos()).source(has_one)?.clone();
    user.into_iter().for_each(|item| cx.push(REROLLED, item));
    Some(source)
}

fn potency(cx: &mut Cx) -> Flow {
    let Some((shot, mut target)) = present(cx)? else { return Ok(()) };
    let die = die::rolled(cx)?;
    if die.face == Kind::DIE_FACES {
        cx.log_detail(rule("TACS-079"), msg!("A natural 10 needs no potency roll"));
        cx.jump("damage");
        return Ok(());
    }
    let mut margin = die.face - shot.needs(cx.pos(), &target).accuracy;
    if !die.succeeds {
        let Some(victim) = stray(cx, shot, &target, die.face)? else {
            cx.leave();
            return Ok(());
        };
        (target, margin) = (victim, 0);
        Shot::store(cx, SHOT, &[Shot { target: victim.callsign(), ..shot }]);
    }
    cx.set(ODD, margin % 2 == 1);
    let needs = shot.needs(cx.pos(), &target).potency - margin / 2;
    die::throw(cx, rule("TACS-078"), Purpose::Potency, needs)?;
    cx.open(DIE_ROLLED.about(shot.player()));
    Ok(())
}

/// The ship of its own side that a miss hits, if any.
fn stray(cx: &mut Cx, shot: Shot, target: &Unit, face: i32) -> Flow<Option<Unit>> {
    let (highest, cited, own) = shot.strays(cx.pos(), target);
    if face > highest || own.is_empty() {
        return Ok(None);
    }
    let names = own.iter().map(|ship| ship.callsign().label()).collect();
    let title = msg!("Which ship does the stray shot hit?");
    let victim = own.get(die::lot(cx, shot.player(), cited.clone(), title, names)?).copied();
    if let Some(victim) = &victim {
        cx.log(cited, msg!("{} strays, and hits {}", shot.title(), victim.callsign()));
    }
    Ok(victim)
}

/// An odd margin is worth half a face: a roll that is 1 short gets a second die (TACS-078).
fn odd_margin(cx: &mut Cx) -> Flow {
    let die = die::rolled(cx)?;
    if cx.is(ODD, true) && die.face == die.needs - 1 {
        cx.log_detail(rule("TACS-078"), msg!("1 short with an odd margin: a second die decides"));
        die::throw(cx, rule("TACS-078"), Purpose::Potency, tables::ODD_MARGIN)?;
        cx.open(DIE_ROLLED.about(die.gun.owner));
    }
    Ok(())
}

fn deal_damage(cx: &mut Cx) -> Flow {
    let Some((shot, target)) = present(cx)? else { return Ok(()) };
    if let Some(needs) = unit_values(cx.pos(), target.owner, target.kind).evasion {
        let (cited, die) = (rule("TI3-D16.5"), Salvo::new(target.owner, target.kind, needs, 1));
        if salvo::test(cx, &cited, "Evasion", die)? > 0 {
            cx.log(cited, msg!("{} evades the shot", shot.target));
            return Ok(());
        }
    }
    let faces = shot.gun.hull(cx.pos()).damage[shot.cannon as usize];
    let title = msg!("{}: damage", shot.title());
    let amount = die::between(cx, shot.player(), rule("TACS-080"), title, faces)?;
    cx.log(rule("TACS-080"), msg!("{}: {} damage", shot.title(), amount));
    damage::inflict(cx, rule("TACS-085"), target.id, amount);
    Ok(())
}
