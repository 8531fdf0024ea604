//! Where each ship should go.

use custodian_table::{Cannon, Order, Stance, Zone};

use super::{Field, Ship};
use crate::common::combat::invasion;
use crate::common::prelude::*;
use crate::tacs::combat::{battle, tables};

/// The zones that a ship may go to, and the first system to which it may retreat.
fn options(prompt: &Prompt, ship: &Ship) -> (Vec<Zone>, Option<Hex>) {
    let (mut zones, mut refuge) = (Vec::new(), None);
    for order in prompt.allowed().filter_map(|candidate| candidate.item.get::<Order>()) {
        match order {
            _ if order.unit() != ship.unit.callsign() => {}
            Order::Move(_, zone) => zones.push(zone),
            Order::Retreat(_, hex) => refuge = refuge.or(Some(hex)),
            _ => {}
        }
    }
    (zones, refuge)
}

fn nearest_to(goal: Zone, zones: &[Zone]) -> Option<Zone> {
    zones.iter().copied().min_by_key(|zone| zone.distance(goal))
}

/// Into a battle as far forward as the rules allow. Otherwise next to the planet with whatever is
/// to land or bombard, and the rest where they are.
pub fn deploy(field: &Field, prompt: &Prompt) -> Answer {
    let Field { pos, player, hex, .. } = *field;
    let is_active = pos.is(slot::ACTOR, player) && pos.is(slot::SYSTEM, hex);
    let has_troops = field.own.iter().any(|ship| ship.troops > 0);
    let is_open = |planet| {
        is_active && (pos.owner(planet) == Some(player) || !board::has_garrison(pos, planet, PDS))
    };
    let may_land = pos.planets_in(hex).any(is_open);
    let is_held =
        pos.planets_in(hex).any(|it| invasion::defenders(pos, player, it).next().is_some());
    let order = |ship: &Ship| {
        let (zones, _) = options(prompt, ship);
        let is_laden = pos.units.aboard(ship.unit.id).next().is_some()
            || pos.rules.unit(ship.unit.kind).class == UnitClass::Rover;
        let goal = match field.plan.stance {
            Stance::StandOff if zones.contains(&Zone::A3) => Zone::A3,
            _ if prompt.rule == rule("reported-moves") => Zone::A2,
            _ if zones.contains(&Zone::A3) => approach(field, ship),
            _ if may_land && (is_laden || is_held && has_troops && ship.siege() > 0.0) => {
                field.innermost
            }
            _ => ship.zone(),
        };
        Some(Order::Move(ship.unit.callsign(), nearest_to(goal, &zones)?))
    };
    Answer::list(field.own.iter().filter_map(order))
}

/// The zone of the nearest enemy, or without one the planet.
fn approach(field: &Field, ship: &Ship) -> Zone {
    let enemies: Vec<Zone> = field.enemies.iter().map(Ship::zone).collect();
    let is_besieging = battle::besieged(field.pos, field.player, field.hex).is_some();
    // With only a Deep Space Cannon to fear, anywhere beyond the A zones is safe.
    nearest_to(ship.zone(), &enemies).unwrap_or(if is_besieging {
        field.innermost
    } else {
        Zone::D1
    })
}

pub fn manoeuvre(field: &Field, prompt: &Prompt) -> Answer {
    let wants_out = field.wants_out();
    let Field { pos, player, .. } = *field;
    let is_refuge = |to| pos.has_counter(player, to) || pos[player].pools[Pool::Strategy] > 0;
    let has_refuge = prompt
        .candidates
        .iter()
        .any(|it| matches!(it.item, Item::Order(Order::Retreat(_, to)) if is_refuge(to)));
    let line = line(field, prompt);
    let order = |ship: &Ship| {
        let (callsign, (zones, refuge)) = (ship.unit.callsign(), options(prompt, ship));
        if let Some(refuge) = refuge.filter(|_| wants_out || zones.is_empty()) {
            return Some(Order::Retreat(callsign, refuge));
        }
        let has_way_out = has_refuge && field.enemies.iter().all(|it| it.zone() >= ship.zone());
        let zone = if wants_out && has_way_out {
            zones.first().copied()
        } else {
            line.filter(|line| zones.contains(line)).or_else(|| best_zone(field, ship, &zones))
        };
        Some(Order::Move(callsign, zone?)).filter(|_| zone != Some(ship.zone()))
    };
    prompt.fill(field.own.iter().filter_map(order).map(|order| (order.into(), 1)))
}

/// The zone of the heaviest ship, if the attacker's others stay with it. The defender moves
/// second, and would otherwise slip past them and fall on it.
fn line(field: &Field, prompt: &Prompt) -> Option<Zone> {
    let keeps_together =
        field.is_attacking() && field.plan.stance == Stance::Balanced && !field.enemies.is_empty();
    let heavy =
        field.own.iter().filter(|it| keeps_together && it.cannons[Cannon::Heavy as usize] > 0);
    let anchor = heavy.max_by_key(|ship| ship.hit_points)?;
    best_zone(field, anchor, &options(prompt, anchor).0)
}

/// In resources, what one ship could do in a round to some others, at so many zones from each.
fn harm(gun: &Ship, targets: &mut dyn Iterator<Item = (&Ship, i32)>) -> f32 {
    let mut best = [0.0f32; 5];
    for (target, distance) in targets {
        for cannon in Cannon::ALL.into_iter().filter(|&it| tables::range(it) >= distance) {
            let harm = gun.bite(cannon, target) * target.worth / target.hull.hit_points as f32;
            best[cannon as usize] = best[cannon as usize].max(harm);
        }
    }
    best.iter().sum()
}

fn best_zone(field: &Field, ship: &Ship, zones: &[Zone]) -> Option<Zone> {
    let (stance, goal) = (field.plan.stance, approach(field, ship));
    let gain =
        |zone: Zone| harm(ship, &mut field.enemies.iter().map(|it| (it, it.zone().distance(zone))));
    // The enemy's fire is shared among the whole fleet.
    let risk = |zone: Zone| {
        let from = |gun: &Ship| harm(gun, &mut [(ship, gun.zone().distance(zone))].into_iter());
        field.enemies.iter().map(from).sum::<f32>() / field.own.len() as f32
    };
    let caution = match stance {
        Stance::Hold => return None,
        Stance::Charge => return nearest_to(goal, zones),
        _ if field.enemies.is_empty() => return nearest_to(goal, zones),
        Stance::StandOff => 4.0,
        Stance::Balanced if ship.troops > 0 => 2.0,
        Stance::Balanced => 0.5,
    };
    let mut best: Option<(f32, Zone)> = None;
    for &zone in zones.iter().filter(|&&zone| stance == Stance::StandOff || gain(zone) > 0.0) {
        let score = gain(zone) - caution * risk(zone) - 0.001 * zone.distance(ship.zone()) as f32;
        if best.is_none_or(|(highest, _)| score > highest) {
            best = Some((score, zone));
        }
    }
    // A defender with nothing in reach waits, until the fight has begun or has passed it by.
    let is_engaged = |enemy: &Ship| {
        field.own.iter().any(|it| {
            enemy.zone() >= it.zone()
                || enemy.zone().distance(it.zone()) <= 2 && enemy.siege() > 0.0
        })
    };
    let closes = field.is_attacking() || field.enemies.iter().any(is_engaged);
    best.map(|(_, zone)| zone).or_else(|| nearest_to(goal, zones).filter(|_| closes))
}
