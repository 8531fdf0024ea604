//! Where a ship can go: its range, the terrain, and the enemy ships in its way.

use custodian_table::Route;

use crate::common::paths::{Approach, Jump};
use crate::common::prelude::*;
use crate::common::tactical_action::ActivatesAnywhere;
use crate::common::{counters, limits};

query! {
    /// How far a ship may move in this action.
    Range { player, kind: UnitType, origin: Hex, ship: Unit } -> i32
}

query! {
    /// Whether a ship from `origin` may pass the enemy ships in `system`.
    PassesEnemies { player, origin: Hex, system: Hex, ship: Unit } -> bool
}

query! {
    /// Whether a player's ships go through and out of an anomaly as if it were not there.
    Crosses { player, anomaly: Anomaly } -> bool
}

query! {
    /// Whether a player may activate an anomaly, and end a move in it.
    Stops { player, anomaly: Anomaly } -> bool
}

query! {
    /// Moving into a system, to stay or to pass through.
    Enter { player, system: Hex }
}

query! {
    /// Moving one ship in this action.
    Depart { player, ship: Unit }
}

query! {
    /// The systems that give 1 more movement to a ship that does not fly straight through them.
    Slings { player } -> Vec<Hex>
}

query! {
    /// The systems that give 1 more movement to any ship that crosses them.
    Boosts { player } -> Vec<Hex>
}

query! {
    /// Whether a ship that begins in a nebula moves 1, whatever is added to its [`Range`].
    Stalls { player } -> bool
}

query! {
    /// Whether a player's fighters keep other players' ships from passing.
    FightersBlock { player } -> bool
}

const fn cited(anomaly: Anomaly) -> Citation {
    match anomaly {
        Anomaly::AsteroidField => rule("TI3-D6.8"),
        Anomaly::Supernova => rule("TI3-D6.9"),
        Anomaly::Nebula => rule("TI3-D6.10"),
        Anomaly::IonStorm => rule("TI3-D6.11"),
        Anomaly::GravityRift => rule("TI3-D6.12"),
    }
}

/// Whether a system is one in which anybody's ships may end a move.
pub fn check_entry(pos: Position, hex: Hex) -> Result<(), Block> {
    let (anomaly, reason) = match pos.anomaly(hex) {
        Some(it @ Anomaly::AsteroidField) => (it, "No ship may stop in an asteroid field"),
        Some(it @ Anomaly::Supernova) => (it, "No ship may enter a supernova"),
        _ => return Ok(()),
    };
    Err(Block::new(cited(anomaly), reason))
}

/// As [`check_entry`], for one player.
fn check_stop(pos: Position, player: PlayerId, system: Hex) -> Result<(), Block> {
    match pos.anomaly(system) {
        Some(anomaly) if !pos.value(&Stops { player, anomaly }, false) => check_entry(pos, system),
        _ => Ok(()),
    }
}

/// Whether a player may activate a system or retreat to it, as far as the system itself goes.
pub fn check_arrival(pos: Position, player: PlayerId, system: Hex) -> Result<(), Block> {
    check_stop(pos, player, system)?;
    // One who is there already may still want to produce or land.
    pos.permits(&Enter { player, system })
        .or_else(|block| board::has_units(pos, player, system).then_some(()).ok_or(block))
}

/// Whether a system has this anomaly, and it bears on a player's ships.
pub fn is_hindered(pos: Position, player: PlayerId, hex: Hex, anomaly: Anomaly) -> bool {
    pos.anomaly(hex) == Some(anomaly) && !pos.value(&Crosses { player, anomaly }, false)
}

/// Whether a system lets a player's ships through, enemy ships apart.
pub fn check_terrain(pos: Position, player: PlayerId, system: Hex) -> Result<(), Block> {
    if let Some(anomaly) = pos.anomaly(system).filter(|&it| it != Anomaly::GravityRift) {
        let crosses = !is_hindered(pos, player, system, anomaly);
        require(crosses, cited(anomaly), msg!("It cannot cross {}", system))?;
    }
    pos.permits(&Enter { player, system })
}

/// As a rule, fighters stand in the way only if they can move by themselves.
fn check_crossing(pos: Position, ship: Unit, hex: Hex) -> Result<(), Block> {
    let (player, origin) = (ship.owner, ship.system);
    check_terrain(pos, player, hex)?;
    let bars = |ship: &Unit| {
        board::is_enemy(pos, player, ship.owner)
            && (board::class(pos, ship) == UnitClass::Ship || {
                let player = ship.owner;
                pos.value(&FightersBlock { player }, limits::fighters_fly(pos, player))
            })
    };
    let clear = !board::ships(pos, hex).any(bars)
        || pos.value(&PassesEnemies { player, origin, system: hex, ship }, false);
    require(clear, rule("TI3-016"), msg!("Enemy ships in {} are in the way", hex))
}

fn check_route(pos: Position, ship: &Unit, route: Route, destination: Hex) -> Result<(), Block> {
    let (player, kind, mut from) = (ship.owner, Some(ship.kind), ship.system);
    for &to in route.via() {
        paths::check_jump(pos, &Jump { player, from, to, kind })?;
        check_crossing(pos, *ship, to)?;
        from = to;
    }
    if from == destination {
        return Ok(());
    }
    paths::check_jump(pos, &Jump { player, from, to: destination, kind })?;
    if pos.value(&ActivatesAnywhere { player }, false) {
        check_stop(pos, player, destination)?;
    }
    pos.permits(&Enter { player, system: destination })
}

/// How far a ship may move now.
pub fn range(pos: Position, ship: &Unit) -> i32 {
    let (player, kind, origin) = (ship.owner, ship.kind, ship.system);
    match unit_values(pos, player, kind).movement {
        0 => 0,
        _ if is_hindered(pos, player, origin, Anomaly::Nebula)
            && pos.value(&Stalls { player }, true) =>
        {
            1
        }
        movement => pos.value(&Range { player, kind, origin, ship: *ship }, movement),
    }
}

/// The routes by which a ship may reach a system, shortest first, or what keeps it from there.
pub fn routes(pos: Position, ship: &Unit, approach: &Approach) -> Result<Vec<Route>, Block> {
    routes_within(pos, ship, approach, range(pos, ship))
}

/// Whether a range, with what the ship gains on the way, lasts for a route.
fn lasts(mut range: i32, path: &[Hex], slings: &[Hex], boosts: &[Hex]) -> bool {
    range -= 1;
    for leg in path.windows(3) {
        if let [from, through, to] = *leg {
            let is_straight = through
                .neighbours()
                .into_iter()
                .zip(through.neighbours().into_iter().cycle().skip(3))
                .any(|ends| ends == (from, to));
            let gains = slings.contains(&through) && !is_straight || boosts.contains(&through);
            range += i32::from(gains) - 1;
            if range < 0 {
                return false;
            }
        }
    }
    true
}

/// As [`routes`], if the ship had this range.
pub fn routes_within(
    pos: Position,
    ship: &Unit,
    approach: &Approach,
    range: i32,
) -> Result<Vec<Route>, Block> {
    let (origin, destination) = (ship.system, approach.destination);
    let free = origin == destination || !counters::pins(pos, ship.owner, origin);
    require(free, rule("TI3-D6.2"), "Your command counter is in its system")?;
    pos.permits(&Depart { player: ship.owner, ship: *ship })?;
    let distance = approach.distance(origin);
    let slings = pos.value(&Slings { player: ship.owner }, Vec::new());
    let boosts = pos.value(&Boosts { player: ship.owner }, Vec::new());
    let gains = if range > 0 { count(&slings) + count(&boosts) } else { 0 };
    let mut routes = approach.routes(origin, range + gains);
    if gains > 0 {
        routes.retain(|route| {
            lasts(range, &[&[origin], route.via(), &[destination]].concat(), &slings, &boosts)
        });
    }
    if routes.is_empty() && distance.is_none_or(|distance| distance > range) {
        let cut_off = || Block::new(rule("TI3-015"), "No path leads from its system to that one");
        let distance = distance.ok_or_else(cut_off)?;
        let slowed = distance <= unit_values(pos, ship.owner, ship.kind).movement;
        require(!slowed, rule("TI3-D6.10"), "A ship that leaves a nebula moves only 1")?;
        let reason = msg!("It moves {} and is {} system{s} away", range, distance);
        return Err(Block::new(rule("TI3-015"), reason));
    }
    let mut refusal = None;
    routes.retain(|&route| match check_route(pos, ship, route, destination) {
        Ok(()) => true,
        Err(block) => {
            refusal.get_or_insert(block);
            false
        }
    });
    refusal.filter(|_| routes.is_empty()).map_or(Ok(routes), Err)
}
