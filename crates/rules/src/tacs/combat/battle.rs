//! The space battle: when it begins, the steps of a round, and when it ends.

use custodian_table::{Slot, Zone};

use super::shot::{AIMED, EXPOSED};
use super::{advice, damage, firing, landing, manoeuvre, roster, targeting, zones};
use crate::common::combat::space_battle::{self, SPACE_BATTLE};
use crate::common::combat::{
    CombatEffect, Side, Volley, cannons, opening, retreat, round, sides, take_hits_from,
};
use crate::common::limits::ENFORCE;
use crate::common::prelude::*;
use crate::common::tactical_action::TACTICAL_ACTION;
use crate::tacs::invented;
use crate::ti3::trade;

/// After any battle, even one against PDS alone.
pub const BATTLE_OVER: Window = Window::new("battle-over", "After a battle");

/// How many rounds in a row, this one included, have seen no die.
const QUIET: Slot<i32> = Slot::new(238);
/// Whether the defender had ships as the battle began.
const CONTESTED: Slot<bool> = Slot::new(244);

pub(super) fn install(rules: &mut Builder) {
    let battle = Step::new("battle", "Space battle", rule("TACS-246"), engage)
        .about::<Side>()
        .about::<super::hull::Specs>()
        .about::<retreat::Retreat>()
        .around(&[window::ATTACKED, window::BEFORE_BATTLE, window::BEFORE_ROUND]);
    rules.replace_step(TACTICAL_ACTION, battle);
    rules.sequence(
        SPACE_BATTLE,
        [
            Step::unseen("begin", begin),
            Step::unseen("opening", opening::next),
            Step::unseen("round", begin_round),
            Step::new("move", "Move or retreat", rule("TACS-047"), manoeuvre::both_sides),
            Step::new("aim", "Aim, and declare landings", rule("TACS-051"), targeting::each_side),
            Step::new("fire", "Fire, the lightest cannons first", rule("TACS-061"), fire),
            Step::new("invade", "Landings and invasion", rule("TACS-252"), landing::invade),
            Step::unseen("resume", landing::resume),
            Step::new("attrition", "Lose cannons", rule("TACS-094"), attrition),
            Step::unseen("avenge", round::avenge),
            Step::unseen("recover", round::recover),
            Step::new("go-on", "Go on or end", rule("TACS-247"), end_round),
            Step::unseen("end", end).closing(),
            Step::unseen("disband", disband).closing(),
        ],
    );
    // Capacity and fleet supply are checked only as the battle ends (TACS-251).
    let defer = Step::unseen("defer", |cx| {
        if roster::in_battle(cx.pos()) {
            cx.jump("victory");
        }
        Ok(())
    });
    rules.insert_before(ENFORCE, "enforce", defer);
}

/// The owner of an enemy PDS on one of a system's planets.
pub(super) fn besieged(pos: Position, player: PlayerId, hex: Hex) -> Option<PlayerId> {
    let batteries = pos.units.at(hex).filter(|unit| unit.kind == PDS && unit.planet().is_some());
    batteries.map(|pds| pds.owner).find(|&owner| board::is_enemy(pos, player, owner))
}

/// Against whom the active player's ships must fight (TACS-246).
pub(super) fn defender(pos: Position, player: PlayerId, hex: Hex) -> Option<PlayerId> {
    let mut fleet = board::fleet(pos, player, hex).peekable();
    fleet.peek()?;
    let has_moved = fleet.any(|ship| ship.marks.has(Marks::MOVED));
    let reaches = |&gunner: &PlayerId| {
        has_moved
            && !roster::batteries(pos, gunner, hex).is_empty()
            && pos.permits(&cannons::Fire { player: gunner, system: hex }).is_ok()
    };
    board::enemy_fleet(pos, player, hex)
        .or_else(|| besieged(pos, player, hex))
        .or_else(|| board::opponents(pos, player).into_iter().find(reaches))
}

fn engage(cx: &mut Cx) -> Flow {
    let (player, hex) = (cx.actor()?, cx.need(slot::SYSTEM)?);
    match defender(cx.pos(), player, hex) {
        Some(defender) => cx.call(space_battle::call(player, defender)),
        None => roster::disband(cx),
    }
    cx.call(ENFORCE.call());
    Ok(())
}

/// A fight against PDS alone is no space battle for cards, objectives or trade agreements.
fn begin(cx: &mut Cx) -> Flow {
    let ([attacker, defender], hex) = (sides(cx)?, cx.need(slot::SYSTEM)?);
    let is_contested = board::has_fleet(cx.pos(), defender, hex);
    zones::fix(cx, hex);
    roster::enlist(cx, hex);
    cx.set(CONTESTED, is_contested);
    cx.set(QUIET, 0);
    if is_contested {
        cx.log(
            rule("TACS-246"),
            msg!("Space battle in {}: {} attacks {}", hex, attacker, defender),
        );
        trade::end_by_attack(cx, rule("TI3-033"), attacker, defender);
        cx.call(window::BEFORE_BATTLE.about(attacker));
    } else {
        cx.log(
            rule("TACS-246"),
            msg!("Battle in {}: {} faces the PDS of {}", hex, attacker, defender),
        );
    }
    Ok(())
}

fn begin_round(cx: &mut Cx) -> Flow {
    let (sides @ [attacker, _], hex) = (sides(cx)?, cx.need(slot::SYSTEM)?);
    if defender(cx.pos(), attacker, hex).is_none() {
        cx.jump("end");
        return Ok(());
    }
    let (round, quiet) = (cx.need(slot::ROUND)? + 1, cx.need(QUIET)? + 1);
    cx.log(rule("TACS-046"), msg!("Round {} of the battle in {}", round, hex));
    sides.into_iter().for_each(|player| round::mend(cx, player));
    cx.set(slot::ROUND, round);
    cx.set(QUIET, quiet);
    cx.set_all(AIMED, []);
    cx.set_all(EXPOSED, []);
    cx.set_all(landing::WAVE, []);
    cx.call(window::BEFORE_ROUND.open());
    Ok(())
}

/// Notes that a die is rolled in this round.
pub(super) fn break_silence(cx: &mut Cx) {
    cx.set(QUIET, 0);
}

fn fire(cx: &mut Cx) -> Flow {
    cx.call(firing::salvo());
    for (player, victim) in [sides(cx)?].into_iter().flat_map(|[a, b]| [(a, b), (b, a)]) {
        let extra =
            |effect| if let CombatEffect::ExtraHits(hits) = effect { Some(hits) } else { None };
        let hits = Side::of(cx.pos(), player).profile(cx.pos()).total(extra);
        take_hits_from(cx, player, victim, Volley::Reprisal, hits);
    }
    Ok(())
}

fn attrition(cx: &mut Cx) -> Flow {
    let (own, theirs) = roster::sides(cx.pos(), cx.need(slot::ATTACKER)?, cx.need(slot::SYSTEM)?);
    own.iter().chain(&theirs).try_for_each(|ship| damage::wear(cx, ship.id))
}

fn end_round(cx: &mut Cx) -> Flow {
    let ([attacker, defender], hex) = (sides(cx)?, cx.need(slot::SYSTEM)?);
    cx.expire(Until::CombatRoundEnds);
    let nearest = |player| board::fleet(cx.pos(), player, hex).map(|ship| ship.state.zone).max();
    let (Some(attacking), defending) = (nearest(attacker), nearest(defender)) else {
        return Ok(());
    };
    let quiet = cx.need(QUIET)?;
    if quiet >= invented::STALEMATE_ROUNDS.get(cx) {
        cx.log(rule("TACS-248"), msg!("No die has been rolled for {} round{s}", quiet));
        let farther = defending.map(|zone| if zone < attacking { defender } else { attacker });
        return farther.map_or(Ok(()), |player| manoeuvre::rout(cx, player, hex));
    }
    let offer = |pos: Position| {
        let verdict =
            require(besieged(pos, attacker, hex).is_some(), rule("TACS-247"), "No enemy is left");
        let text = "Only a PDS is left. Fight another round?";
        advice::suggest(
            pos,
            yes_or_no(attacker, question::PRESS_ON, rule("TACS-247"), text, verdict),
        )
    };
    if defending.is_some() || said_yes(&cx.ask(offer)?) {
        cx.jump("round");
    }
    Ok(())
}

fn end(cx: &mut Cx) -> Flow {
    let (attacker, hex) = (cx.need(slot::ATTACKER)?, cx.need(slot::SYSTEM)?);
    let has_loser = cx.is(CONTESTED, true) && !space_battle::both_remain(cx)?;
    let winner = board::ships(cx.pos(), hex).next().map(|ship| ship.owner).filter(|_| has_loser);
    let line = match winner {
        Some(player) => msg!("{} wins the space battle in {}", player, hex),
        None if has_loser => msg!("No ship is left in {}", hex),
        None => msg!("The battle in {} is over", hex),
    };
    cx.log(rule("TACS-247"), line);
    cx.expire(Until::CombatEnds);
    cx.open(BATTLE_OVER.open());
    if cx.is(CONTESTED, true) {
        cx.open(window::AFTER_COMBAT.about(attacker).with_all(slot::WINNER, winner));
    }
    Ok(())
}

fn disband(cx: &mut Cx) -> Flow {
    zones::confine(cx, cx.need(slot::SYSTEM)?, Zone::D1);
    roster::discharge(cx);
    Ok(())
}
