//! Shock troops: promotion after a won invasion, and commandos.
//!
//! Troops that have fought are marked as having fired, and commandos as singled out.

use custodian_engine::CHOOSE;
use custodian_table::{Kind, Slot};

use crate::common::combat::invasion::{self, Captures, INVASION};
use crate::common::combat::neutral::SKIRMISH;
use crate::common::combat::{CombatEffect, Side};
use crate::common::planets::HANDOVER;
use crate::common::prelude::*;
use crate::common::production::PRODUCTION;
use crate::ti3::options::exploration::facilities::facility_on;
use crate::ti3::options::forces::shock_troops::{SHOCK_TROOPS, retrain};

/// Whether a commando has captured the facility of the planet that is changing hands.
const KEEPS_FACILITY: Slot<bool> = Slot::new(131);

query! {
    /// How many ground forces a won invasion promotes.
    Promotions { player } -> i32
}

pub fn install(rules: &mut Builder) {
    if !rules.has(&SHOCK_TROOPS) {
        return;
    }
    rules.modify::<Side>(rule("SA4-056"), |_, _, _, profile| {
        profile.0.retain(|(_, effect)| !matches!(effect, CombatEffect::Promotes(_)))
    });
    for combat in [INVASION, SKIRMISH] {
        rules.insert_after(combat, "roll", Step::unseen("blood", blood));
    }
    rules.insert_after(PRODUCTION, "prepare", Step::unseen("promote", promote));
    rules.insert_after(INVASION, "revert", Step::unseen("commandos", name_commandos));
    rules.insert_after(HANDOVER, "lost", Step::unseen("commandos", capture));
    rules.modify::<Captures>(rule("SA4-059"), |pos, _, _, captures| {
        *captures |= pos.is(KEEPS_FACILITY, true)
    });
}

pub fn install_later(rules: &mut Builder) {
    rules.revise_unit(SHOCK_TROOP, |it| it.cost = 3);
}

fn regulars(
    pos: Position<'_>,
    player: PlayerId,
    planet: PlanetId,
) -> impl Iterator<Item = &Unit> + Clone {
    board::stationed(pos, player, planet, GROUND_FORCE).filter(|it| it.kind == GROUND_FORCE)
}

fn blood(cx: &mut Cx) -> Flow {
    if let Some(planet) = cx.get(slot::PLANET) {
        for troop in pieces::ids(regulars(cx.pos(), cx.need(slot::ATTACKER)?, planet)) {
            cx.units.mark(troop, Marks::FIRED);
        }
    }
    Ok(())
}

/// One ground force is left as it is, since the last would revert at once.
fn promote(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    let won = cx.planets_of(player).filter(|_| cx.is(slot::NEW_DOCKS, true));
    for planet in won.collect::<Vec<_>>() {
        let (pos, troops) = (cx.pos(), regulars(cx.pos(), player, planet));
        let veterans = pieces::ids(troops.clone().filter(|it| it.marks.has(Marks::FIRED)));
        if veterans.is_empty() {
            continue;
        }
        let earned = pos
            .value(&Promotions { player }, 1)
            .min(count(troops) - 1)
            .min(pieces::spare(pos, player, SHOCK_TROOP));
        let promoted: Vec<UnitId> = veterans.iter().zip(0..earned).map(|(&id, _)| id).collect();
        cx.units.change_all(|unit| {
            if veterans.contains(&unit.id) {
                unit.marks.clear(Marks::FIRED)
            }
        });
        if !promoted.is_empty() {
            retrain(cx, &promoted, SHOCK_TROOP);
            cx.log(
                rule("SA4-057"),
                msg!("{} promotes {} ground force{s} on {}", player, count(promoted), planet),
            );
        }
    }
    Ok(())
}

/// One commando is suggested for each building.
fn name_commandos(cx: &mut Cx) -> Flow {
    let (pos, player, planet) = (cx.pos(), cx.need(slot::ATTACKER)?, cx.need(slot::PLANET)?);
    let troops =
        pieces::ids(invasion::forces(pos, player, planet).filter(|it| it.kind == SHOCK_TROOP));
    if troops.is_empty() || invasion::defenders(pos, player, planet).next().is_none() {
        return Ok(());
    }
    let structures =
        [PDS, SPACE_DOCK].into_iter().flat_map(|kind| board::garrison(pos, planet, kind));
    let usual = count(&troops).min(count(structures) + count(facility_on(pos, planet)));
    let text = msg!("How many shock troops on {} stay out of the fight, as commandos?", planet);
    let prompt = Prompt::new(
        Kind::Number { least: 0, most: count(&troops) },
        player,
        CHOOSE,
        rule("SA4-058"),
        text,
    );
    let named = cx.ask(|_| prompt.clone().suggesting(Answer::one(usual)))?.first().unwrap_or(0);
    if named > 0 {
        troops.into_iter().zip(0..named).for_each(|(troop, _)| cx.units.mark(troop, Marks::NAMED));
        cx.log(rule("SA4-058"), msg!("{} names {} commando{s}", player, named));
    }
    Ok(())
}

/// The buildings have been destroyed by now, and the facility is about to be.
fn capture(cx: &mut Cx) -> Flow {
    let (pos, planet) = (cx.pos(), cx.need(slot::PLANET)?);
    let Some(player) = cx.get(slot::SUBJECT).filter(|_| cx.is(slot::BY_LANDING, true)) else {
        return Ok(());
    };
    let commandos = count(pos.units.on(planet).filter(|it| invasion::is_held_back(pos, it)));
    if commandos == 0 || pos.value(&Captures { player, planet }, false) {
        return Ok(());
    }
    let ruins =
        |kind| cx.get_all(slot::UNITS).into_iter().filter(move |&it| it == kind).map(Item::from);
    let facility = facility_on(pos, planet).map(Item::from);
    let spoils: Vec<Item> = ruins(SPACE_DOCK).chain(ruins(PDS)).chain(facility).collect();
    let prompt = Prompt::pick(player, CHOOSE, rule("SA4-059"), "What do your commandos capture?")
        .among(spoils.iter().copied())
        .between(commandos, commandos)
        .suggesting_up_to(spoils.iter().map(|&it| (it, 1)));
    let answer = cx.ask(|_| prompt.clone())?;
    for kind in [SPACE_DOCK, PDS] {
        pieces::place(cx, rule("SA4-059"), player, (answer.amount(kind), kind), planet);
    }
    cx.set(KEEPS_FACILITY, facility.is_some_and(|it| answer.amount(it) > 0));
    Ok(())
}
