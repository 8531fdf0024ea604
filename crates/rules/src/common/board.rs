//! Reading the board: who and what is where.

use custodian_engine::{Position, Query, UnitClass, UnitValues, query};
use custodian_table::{Hex, PlanetId, PlayerId, Unit, UnitType};

use super::unit::SPACE_DOCK;

query! {
    /// A player's numbers for one type of unit.
    Values { player, kind: UnitType } -> UnitValues
}

query! {
    /// Whether another player is an opponent.
    Hostile { player, other: PlayerId } -> bool
}

query! {
    /// Whether the gate to a player's home system is a home system too.
    GateIsHome { player } -> bool
}

/// What a planet yields.
pub struct PlanetValues(pub PlanetId);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Yield {
    pub resources: i32,
    pub influence: i32,
}

impl Query for PlanetValues {
    type Value = Yield;

    fn subject(&self) -> Option<PlayerId> {
        None
    }
}

pub fn unit_values(pos: Position, player: PlayerId, kind: UnitType) -> UnitValues {
    pos.value(&Values { player, kind }, pos.rules.unit(kind).printed)
}

pub fn planet_values(pos: Position, planet: PlanetId) -> Yield {
    let printed = pos.rules.planet(planet);
    let printed = Yield { resources: printed.resources, influence: printed.influence };
    pos.value(&PlanetValues(planet), printed)
}

/// How many things there are, as the rules count.
pub fn count<T>(things: impl IntoIterator<Item = T>) -> i32 {
    things.into_iter().fold(0, |count, _| count.saturating_add(1))
}

pub fn is_enemy(pos: Position, player: PlayerId, other: PlayerId) -> bool {
    player != other && pos.value(&Hostile { player, other }, true)
}

/// A player's opponents, clockwise.
pub fn opponents(pos: Position, player: PlayerId) -> Vec<PlayerId> {
    let mut others = pos.clockwise_after(player);
    others.retain(|&other| is_enemy(pos, player, other));
    others
}

/// What a unit is where it now stands.
pub fn class(pos: Position, unit: &Unit) -> UnitClass {
    match pos.rules.unit(unit.kind).class {
        UnitClass::Rover if unit.in_space() => UnitClass::Ship,
        UnitClass::Rover => UnitClass::Ground,
        class => class,
    }
}

/// Whether a unit is of a type, or counts as it.
pub fn is_a(pos: Position, unit: &Unit, kind: UnitType) -> bool {
    unit.kind == kind || pos.rules.unit(unit.kind).counts_as == Some(kind)
}

/// Every ship in a system, fighters included.
pub fn ships(pos: Position<'_>, hex: Hex) -> impl Iterator<Item = &Unit> + Clone {
    let flies =
        move |unit: &&Unit| matches!(class(pos, unit), UnitClass::Ship | UnitClass::Fighter);
    pos.table.units.at(hex).filter(|unit| unit.in_space()).filter(flies)
}

/// A player's ships in a system, fighters included.
pub fn fleet(pos: Position<'_>, player: PlayerId, hex: Hex) -> impl Iterator<Item = &Unit> + Clone {
    ships(pos, hex).filter(move |ship| ship.owner == player)
}

/// A player's ships in a system, fighters apart.
pub fn capital_ships(
    pos: Position<'_>,
    player: PlayerId,
    hex: Hex,
) -> impl Iterator<Item = &Unit> + Clone {
    fleet(pos, player, hex).filter(move |ship| class(pos, ship) == UnitClass::Ship)
}

pub fn has_fleet(pos: Position, player: PlayerId, hex: Hex) -> bool {
    fleet(pos, player, hex).next().is_some()
}

pub fn has_ship(pos: Position, player: PlayerId, hex: Hex, kind: UnitType) -> bool {
    fleet(pos, player, hex).any(|ship| ship.kind == kind)
}

/// The other player who has ships in a system. Even allies never share one's space.
pub fn enemy_fleet(pos: Position, player: PlayerId, hex: Hex) -> Option<PlayerId> {
    ships(pos, hex).map(|ship| ship.owner).find(|&owner| owner != player)
}

pub fn has_units(pos: Position, player: PlayerId, hex: Hex) -> bool {
    pos.units.at(hex).any(|unit| unit.owner == player)
}

pub fn has_enemy_units(pos: Position, player: PlayerId, hex: Hex) -> bool {
    pos.units.at(hex).any(|unit| unit.owner != player)
}

/// A player's units of one type, wherever they are.
pub fn owned(
    pos: Position<'_>,
    player: PlayerId,
    kind: UnitType,
) -> impl Iterator<Item = &Unit> + Clone {
    pos.table.units.of(player).filter(move |unit| is_a(pos, unit, kind))
}

/// A player's units of one type on a planet.
pub fn stationed(
    pos: Position<'_>,
    player: PlayerId,
    planet: PlanetId,
    kind: UnitType,
) -> impl Iterator<Item = &Unit> + Clone {
    pos.table.units.on(planet).filter(move |unit| unit.owner == player && is_a(pos, unit, kind))
}

/// The units of one type that a planet's owner has on it.
pub fn garrison(
    pos: Position<'_>,
    planet: PlanetId,
    kind: UnitType,
) -> impl Iterator<Item = &Unit> + Clone {
    let owner = pos.owner(planet);
    pos.table
        .units
        .on(planet)
        .filter(move |unit| Some(unit.owner) == owner && is_a(pos, unit, kind))
}

pub fn has_garrison(pos: Position, planet: PlanetId, kind: UnitType) -> bool {
    garrison(pos, planet, kind).next().is_some()
}

/// The systems that touch one. Wormholes do not count.
pub fn adjacent(pos: Position<'_>, hex: Hex) -> impl Iterator<Item = Hex> + Clone {
    hex.neighbours().into_iter().filter(move |&next| pos.table.system(next).is_some())
}

pub fn is_home(pos: Position, hex: Hex) -> bool {
    pos.native(hex).is_some_and(|player| {
        pos[player].home == Some(hex) || pos.value(&GateIsHome { player }, true)
    })
}

pub fn is_home_planet(pos: Position, planet: PlanetId) -> bool {
    pos.system_of(planet).is_some_and(|hex| is_home(pos, hex))
}

pub fn home_planets(pos: Position<'_>, player: PlayerId) -> impl Iterator<Item = PlanetId> + Clone {
    pos.table[player].home.into_iter().flat_map(move |hex| pos.planets_in(hex))
}

/// A player's planets outside the player's own home system.
pub fn colonies(pos: Position<'_>, player: PlayerId) -> impl Iterator<Item = PlanetId> + Clone {
    let home = home_planets(pos, player);
    pos.table.planets_of(player).filter(move |&planet| !home.clone().any(|own| own == planet))
}

pub fn owns_planet_in(pos: Position, player: PlayerId, hex: Hex) -> bool {
    pos.planets_in(hex).any(|planet| pos.owner(planet) == Some(player))
}

pub fn has_foreign_planet(pos: Position, player: PlayerId, hex: Hex) -> bool {
    pos.planets_in(hex).any(|planet| pos.owner(planet).is_some_and(|owner| owner != player))
}

/// Whether a player has a unit or a planet in a system.
pub fn is_present(pos: Position, player: PlayerId, hex: Hex) -> bool {
    has_units(pos, player, hex) || owns_planet_in(pos, player, hex)
}

pub fn has_dock(pos: Position, player: PlayerId, hex: Hex) -> bool {
    owned(pos, player, SPACE_DOCK).any(|dock| dock.system == hex)
}

pub fn has_wormhole(pos: Position, hex: Hex) -> bool {
    !pos.wormholes(hex).is_empty()
}

/// Marks a token whose wormhole counts for no objective.
pub struct Fleeting;

/// As [`has_wormhole`], for an objective.
pub fn has_lasting_wormhole(pos: Position, hex: Hex) -> bool {
    let tokens = pos.tokens_at(hex).filter_map(|token| token.shown());
    let fleeting = tokens.filter(|&card| pos.rules.card(card).detail::<Fleeting>().is_some());
    let is_printed = pos.tile(hex).is_some_and(|tile| !tile.wormholes.is_empty());
    pos.wormholes(hex).len() > fleeting.count() || is_printed && has_wormhole(pos, hex)
}
