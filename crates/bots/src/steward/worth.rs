//! What things are worth, in resources, and who stands how well.
//!
//! Only the four basic operations and square roots are used on these numbers, as they give the same result on
//! every platform.

use custodian_engine::{Position, UnitClass};
use custodian_rules::deck;
use custodian_rules::sheet::production::Producer;
use custodian_rules::sheet::{self, Profile};
use custodian_table::{Phase, PlanetId, PlayerId, Pool, UnitType};

use super::{deals, forces, objectives, production, strategy};

pub const POINT: f32 = 14.0;
pub const COUNTER: f32 = 2.4;
const VICTORY: f32 = 1000.0;
const TECHNOLOGY: f32 = 6.5;
/// One that cannot be bought.
const STRUCTURE: f32 = 2.5;
pub const ACTION_CARD: f32 = 0.4;
/// A law that names a player usually favours that player.
const OFFICE: f32 = 1.5;
/// A rival's loss is not quite as good as a gain, so what harms everyone alike is opposed.
const RIVALRY: f32 = 0.85;
/// This many resources a round keep a fleet in being. Any more are worth half as much.
const UPKEEP: f32 = 6.0;

/// The first of the things that are worth most.
pub fn best<T>(rated: impl IntoIterator<Item = (T, f32)>) -> Option<(T, f32)> {
    rated.into_iter().reduce(|best, next| if next.1 > best.1 { next } else { best })
}

/// Some things, those that are worth most first.
pub fn ranked<T>(things: impl IntoIterator<Item = T>, worth: impl Fn(&T) -> f32) -> Vec<T> {
    // The lists are short, and a full sort for each type would weigh on the download.
    let mut rated: Vec<(f32, T)> = Vec::new();
    for thing in things {
        let worth = worth(&thing);
        rated.insert(rated.partition_point(|(other, _)| *other >= worth), (worth, thing));
    }
    rated.into_iter().map(|(_, thing)| thing).collect()
}

/// Each point is worth more than the one before, so the leader is the one to stop.
pub fn points(score: i32) -> f32 {
    POINT * score as f32 * (1.0 + score as f32 / 20.0)
}

/// Holding a planet for the rounds to come.
pub fn planet(pos: Position, planet: PlanetId) -> f32 {
    let values = sheet::planet_values(pos, planet);
    let specialties = pos.rules.planet(planet).specialties.len() as f32;
    2.0 + 2.0 * values.resources as f32 + values.influence as f32 + specialties
}

/// The printed price of one unit.
pub fn price(pos: Position, kind: UnitType) -> f32 {
    let printed = pos.rules.unit(kind).printed;
    match (printed.cost, pos.rules.unit(kind).class) {
        (0, UnitClass::Structure) => STRUCTURE,
        (cost, _) => cost as f32 / printed.batch.max(1) as f32,
    }
}

/// How far a player is ahead of the average opponent.
pub fn standing(pos: Position, me: PlayerId) -> f32 {
    if let Some(outcome) = &pos.outcome {
        return if outcome.winners.contains(&me) { VICTORY } else { -VICTORY };
    }
    let others = pos.player_ids().filter(|&other| other != me);
    let theirs: f32 = others.map(|other| estate(pos, other)).sum();
    let rivals = pos.players.len().saturating_sub(1).max(1) as f32;
    estate(pos, me) + objectives::prospects(pos, me) - RIVALRY * theirs / rivals
}

/// All that a player has in the open.
pub fn estate(pos: Position, player: PlayerId) -> f32 {
    let (sheet, producers) = (&pos[player], production::producers(pos, player));
    let profile = forces::profile(pos, player);
    let offices = sheet::laws(pos).filter(|law| law.owner == Some(player)).count();
    points(sheet.score())
        + strategy::promise(pos, player)
        + pos.planets_of(player).map(|it| planet(pos, it)).sum::<f32>()
        + pos.rules.units().map(|unit| arms(pos, player, unit.id, &profile)).sum::<f32>()
        + production::industry(pos, player, &producers)
        + cash(pos, player, &producers)
        + sheet::trade_income(pos, player) as f32
        + deals::COMMODITY * sheet.commodities as f32
        + COUNTER * sheet.pools.total() as f32
        + TECHNOLOGY * pos.cards_of(player, deck::TECHNOLOGY).count() as f32
        + ACTION_CARD * sheet.hand_size(deck::ACTION) as f32
        + OFFICE * offices as f32
}

/// A player's units of one type, at their price, with whatever improves on their printed values.
fn arms(pos: Position, player: PlayerId, kind: UnitType, profile: &Profile) -> f32 {
    let units = pos.units.of(player).filter(|unit| unit.kind == kind);
    if units.clone().next().is_none() {
        return 0.0;
    }
    let (def, values) = (pos.rules.unit(kind), sheet::unit_values(pos, player, kind));
    let aim = (def.printed.combat - values.combat + forces::bonus(pos, kind, profile))
        * values.dice.min(1);
    let speed = values.movement - def.printed.movement;
    let haste = if values.capacity > 0 { 0.5 } else { 0.15 };
    let each = price(pos, kind) * (1.0 + 0.15 * aim as f32 + haste * speed as f32)
        + 0.4 * values.troop_capacity as f32;
    let condition = units.map(|unit| {
        let pinned = def.class == UnitClass::Ship && sheet::pins(pos, player, unit.system);
        1.0 - if unit.damaged { 0.15 } else { 0.0 } - if pinned { 0.1 } else { 0.0 }
    });
    each * condition.sum::<f32>()
}

/// Trade goods keep. Ready planets are worth little once there is nothing left to spend them on.
fn cash(pos: Position, player: PlayerId, producers: &[Producer]) -> f32 {
    let sheet = &pos[player];
    let ready = pos.ready_planets(player).map(|planet| sheet::planet_values(pos, planet));
    let (resources, influence) = ready.fold((0.0, 0.0), |(resources, influence), values| {
        (resources + values.resources as f32, influence + values.influence as f32)
    });
    let is_open = |producer: &Producer| !pos.has_counter(player, producer.system);
    let can_build = pos.phase != Phase::Action
        || (!sheet.passed && sheet.pools[Pool::Command] > 0 && producers.iter().any(is_open));
    let usable = if can_build { (resources + f32::min(resources, UPKEEP)) / 2.0 } else { 0.0 };
    sheet.goods as f32 + 0.8 * usable + 0.1 * resources + 0.15 * influence
}
