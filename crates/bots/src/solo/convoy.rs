//! Which ships and cargo a bot brings (SOLO-R16, SOLO-R18 and SOLO-R20).

use custodian_engine::Position;
use custodian_rules::sheet::{self, count};
use custodian_rules::solo::{self, Action, Convoy, Vessel};
use custodian_rules::unit::{CARRIER, FIGHTER, GROUND_FORCE as INFANTRY, SPACE_DOCK};
use custodian_table::{Answer, Arrange, Hex, Unit, UnitId, UnitType};

use super::mind::{Mind, price};

/// What an Expansion brings (SOLO-101).
const SETTLERS: i32 = 2;

pub fn muster(mind: &mut Mind) -> Option<Answer> {
    let (pos, plan) = (mind.pos, solo::plan(mind.pos)?);
    let mut convoy = Convoy::new(pos, mind.bot, plan.target?, plan.action);
    mind.stream.shuffle(&mut convoy.waiting);
    mind.stream.shuffle(&mut convoy.cargo);
    convoy.waiting.arrange_by(|vessel| (-price(pos, &vessel.ship), vessel.ship.damaged));
    let (attacks, expands) = (plan.attacks(pos, mind.bot), plan.action.kind() == Action::Expansion);
    if let Some(flagship) = convoy.pathfinder(pos).filter(|_| attacks || expands) {
        mind.because("SOLO-188", "Its flagship goes first, so that others can follow its wormhole");
        convoy.add(flagship);
    }
    if expands {
        mind.because(
            "SOLO-101",
            "Up to 2 infantry, and every ship but carriers that are not needed",
        );
        expand(pos, &mut convoy);
    } else if attacks {
        mind.because("SOLO-138", "As many units as it can, with infantry and fighters in turn");
        attack(&mut convoy);
    }
    if convoy.slots < 1 && !convoy.waiting.is_empty() && (attacks || expands) {
        mind.because("SOLO-102", "Its fleet pool is full, so the dearer ships go");
    }
    if plan.action.kind() == Action::Production {
        call_idle_carriers(mind, &mut convoy, plan.target?);
    }
    Some(Answer::list(convoy.order))
}

/// The waiting vessels that pass a test, the dearest first.
fn waiting(convoy: &Convoy, test: &dyn Fn(&Vessel) -> bool) -> Vec<UnitId> {
    convoy.waiting.iter().filter(|vessel| test(vessel)).map(|vessel| vessel.ship.id).collect()
}

fn add_all(convoy: &mut Convoy, test: &dyn Fn(UnitType) -> bool) {
    for ship in waiting(convoy, &|vessel| test(vessel.ship.kind)) {
        convoy.add(ship);
    }
}

/// Loads one unit of a type: first from the space that ships are leaving, where it might be
/// stranded, and then from wherever there are the most.
fn load_one(convoy: &mut Convoy, kind: UnitType, from: Option<Hex>) -> bool {
    let mut units = convoy.cargo.clone();
    units.retain(|unit| unit.kind == kind && from.is_none_or(|hex| hex == unit.system));
    let company = |unit: &Unit| {
        let beside = |other: &&Unit| {
            (other.kind, other.system, other.berth) == (kind, unit.system, unit.berth)
        };
        count(convoy.cargo.iter().filter(beside))
    };
    units.arrange_by(|unit| (!is_deserted(convoy, unit), -company(unit)));
    units.iter().any(|unit| convoy.load(unit.id))
}

fn is_deserted(convoy: &Convoy, unit: &Unit) -> bool {
    unit.in_space() && convoy.sailing.iter().any(|vessel| vessel.ship.system == unit.system)
}

/// Brings infantry on the fewest ships, and says how many.
fn embark(convoy: &mut Convoy, from: Option<Hex>) -> i32 {
    for aboard in 0..SETTLERS {
        if load_one(convoy, INFANTRY, from) {
            continue;
        }
        let is_wanted =
            |unit: &&Unit| unit.kind == INFANTRY && from.is_none_or(|hex| hex == unit.system);
        let mut ships = convoy.waiting.clone();
        ships
            .retain(|ship| convoy.cargo.iter().filter(is_wanted).any(|it| convoy.passes(ship, it)));
        ships.arrange_by(|ship| -ship.room.min(SETTLERS - aboard));
        if !(ships.iter().any(|it| convoy.add(it.ship.id)) && load_one(convoy, INFANTRY, from)) {
            return aboard;
        }
    }
    SETTLERS
}

fn expand(pos: Position, convoy: &mut Convoy) {
    add_all(convoy, &|kind| kind == SPACE_DOCK);
    let troops = || convoy.cargo.iter().filter(|unit| unit.kind == INFANTRY);
    let mut sources: Vec<Hex> = troops().map(|unit| unit.system).collect();
    sources.arrange_by(|&hex| -count(troops().filter(|unit| unit.system == hex)));
    let source =
        sources.into_iter().find(|&hex| embark(&mut convoy.clone(), Some(hex)) == SETTLERS);
    embark(convoy, source);
    add_all(convoy, &|kind| kind != CARRIER && kind != FIGHTER);
    for unit in convoy.cargo.clone() {
        if unit.kind == INFANTRY && is_stranded(pos, convoy, &unit) {
            convoy.load(unit.id);
        }
    }
    while load_one(convoy, FIGHTER, None) {}
    add_all(convoy, &|kind| kind == FIGHTER);
}

/// Whether the ships that stay in a unit's system could not hold the infantry there.
fn is_stranded(pos: Position, convoy: &Convoy, unit: &Unit) -> bool {
    let own = pos.units.at(unit.system).filter(|it| it.owner == unit.owner && it.in_space());
    let staying = own.filter(|it| !convoy.order.contains(&it.id));
    let room = |it: &Unit| {
        sheet::unit_values(pos, it.owner, it.kind).capacity - i32::from(it.kind == INFANTRY)
    };
    is_deserted(convoy, unit) && staying.map(room).sum::<i32>() < 0
}

/// Loads infantry and fighters in turn, and says how many went aboard.
fn fill(convoy: &mut Convoy) -> usize {
    let before = convoy.order.len();
    while load_one(convoy, INFANTRY, None) | load_one(convoy, FIGHTER, None) {}
    convoy.order.len() - before
}

fn attack(convoy: &mut Convoy) {
    if !convoy.sailing.iter().any(|vessel| convoy.has_troops_for(vessel)) {
        let transports = waiting(convoy, &|vessel| convoy.has_troops_for(vessel));
        transports.into_iter().any(|ship| convoy.add(ship));
    }
    for vessel in convoy.waiting.clone().into_iter().filter(|it| it.ship.kind != FIGHTER) {
        let mut with_it = convoy.clone();
        with_it.add(vessel.ship.id);
        // A carrier that would carry nothing more ranks as if it cost nothing (SOLO-139).
        if vessel.ship.kind != CARRIER || fill(&mut with_it) > fill(&mut convoy.clone()) {
            convoy.add(vessel.ship.id);
        }
    }
    add_all(convoy, &|kind| kind == CARRIER);
    fill(convoy);
    add_all(convoy, &|kind| kind == FIGHTER);
}

fn call_idle_carriers(mind: &mut Mind, convoy: &mut Convoy, target: Hex) {
    let (pos, bot) = (mind.pos, mind.bot);
    let beside = sheet::exits(pos, bot, target);
    let is_cargo = |unit: &Unit| unit.owner == bot && [INFANTRY, FIGHTER].contains(&unit.kind);
    let idle = waiting(convoy, &|Vessel { ship, .. }| {
        ship.kind == CARRIER
            && beside.contains(&ship.system)
            && !pos.units.at(ship.system).any(is_cargo)
    });
    if count(idle.into_iter().filter(|&ship| convoy.add(ship))) > 0 {
        mind.because("SOLO-112", "Carriers next door with nothing to carry come in");
    }
}
