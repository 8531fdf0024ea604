//! Moving ships into the active system, or between the two systems of a transfer.
//!
//! The player first says which ships come. They then fly one flotilla at a time, each along an
//! explicit route, which is asked for only if the choice changes what can be picked up.

use custodian_table::Route;

use super::prelude::*;
use super::{cargo, limits};
use crate::common::paths::Approach;

const MOVEMENT: Sequence = Sequence::unseen("movement").needing(Level::Board);

query! {
    /// How far a ship may move in this action.
    Range { player, kind: UnitType } -> i32
}

query! {
    /// Whether ships from `origin` may pass the enemy ships in `system`.
    PassesEnemies { player, origin: Hex, system: Hex } -> bool
}

query! {
    /// Whether a player's ships may cross an anomaly.
    Crosses { player, anomaly: Anomaly } -> bool
}

pub fn install(rules: &mut Builder) {
    rules.sequence(MOVEMENT, [Step::unseen("order", order), Step::unseen("fly", fly)]);
}

pub fn begin(cx: &mut Cx) -> Flow {
    cx.call(MOVEMENT.call());
    Ok(())
}

fn anomaly(pos: Position, hex: Hex) -> Option<Anomaly> {
    pos.tile(hex)?.anomaly
}

/// Whether ships may end a move in a system.
pub fn check_entry(pos: Position, hex: Hex) -> Result<(), Block> {
    match anomaly(pos, hex) {
        Some(Anomaly::AsteroidField) => {
            Err(Block::new(rule("TI3-D6.8"), "No ship may stop in an asteroid field"))
        }
        Some(Anomaly::Supernova) => {
            Err(Block::new(rule("TI3-D6.9"), "No ship may enter a supernova"))
        }
        Some(Anomaly::Nebula) | None => Ok(()),
    }
}

/// Whether the anomaly in a system, if it has one, lets a player's ships through.
pub fn check_terrain(pos: Position, player: PlayerId, hex: Hex) -> Result<(), Block> {
    let Some(anomaly) = anomaly(pos, hex) else { return Ok(()) };
    let cited = match anomaly {
        Anomaly::AsteroidField => rule("TI3-D6.8"),
        Anomaly::Supernova => rule("TI3-D6.9"),
        Anomaly::Nebula => rule("TI3-D6.10"),
    };
    let crosses = pos.value(&Crosses { player, anomaly }, false);
    require(crosses, cited, msg!("It cannot cross {}", hex))
}

/// Fighters stand in the way only if they can move by themselves.
fn check_crossing(pos: Position, player: PlayerId, origin: Hex, hex: Hex) -> Result<(), Block> {
    check_terrain(pos, player, hex)?;
    let bars = |ship: &Unit| {
        board::is_enemy(pos, player, ship.owner)
            && (board::class(pos, ship) == UnitClass::Ship || limits::fighters_fly(pos, ship.owner))
    };
    let clear = !board::ships(pos, hex).any(bars)
        || pos.value(&PassesEnemies { player, origin, system: hex }, false);
    require(clear, rule("TI3-016"), msg!("Enemy ships in {} are in the way", hex))
}

fn check_route(pos: Position, ship: &Unit, route: Route, destination: Hex) -> Result<(), Block> {
    let mut at = ship.system;
    for &next in route.via() {
        paths::check_link(pos, ship.owner, at, next)?;
        check_crossing(pos, ship.owner, ship.system, next)?;
        at = next;
    }
    if at == destination { Ok(()) } else { paths::check_link(pos, ship.owner, at, destination) }
}

/// How far a ship may move now.
pub fn range(pos: Position, ship: &Unit) -> i32 {
    let (player, kind) = (ship.owner, ship.kind);
    match unit_values(pos, player, kind).movement {
        0 => 0,
        _ if anomaly(pos, ship.system) == Some(Anomaly::Nebula) => 1,
        movement => pos.value(&Range { player, kind }, movement),
    }
}

/// The routes by which a ship may reach a system, shortest first, or what keeps it from there.
pub fn routes(pos: Position, ship: &Unit, approach: &Approach) -> Result<Vec<Route>, Block> {
    let (origin, destination) = (ship.system, approach.destination);
    let free = origin == destination || !pos.has_counter(ship.owner, origin);
    require(free, rule("TI3-D6.2"), "Your command counter is in its system")?;
    let (range, distance) = (range(pos, ship), approach.distance(origin).unwrap_or(i32::MAX));
    if distance > range {
        let slowed = distance <= unit_values(pos, ship.owner, ship.kind).movement;
        require(!slowed, rule("TI3-D6.10"), "A ship that leaves a nebula moves only 1")?;
        let reason = msg!("It moves {} and is {} system{s} away", range, distance);
        return Err(Block::new(rule("TI3-015"), reason));
    }
    let mut refusal = None;
    let mut routes = approach.routes(origin, range);
    routes.retain(|&route| match check_route(pos, ship, route, destination) {
        Ok(()) => true,
        Err(block) => {
            refusal.get_or_insert(block);
            false
        }
    });
    refusal.filter(|_| routes.is_empty()).map_or(Ok(routes), Err)
}

/// Where the ships of the present action may go.
enum Voyage {
    To(Approach),
    Between(Hex, Hex),
}

impl Voyage {
    fn of(pos: Position, player: PlayerId) -> Self {
        match pos.get_all(slot::SYSTEM)[..] {
            [one, other] => Self::Between(one, other),
            _ => Self::To(Approach::new(pos, player, pos.get(slot::SYSTEM).unwrap_or_default())),
        }
    }

    fn destination(&self, origin: Hex) -> Hex {
        match *self {
            Self::To(ref approach) => approach.destination,
            Self::Between(one, other) if origin == one => other,
            Self::Between(one, _) => one,
        }
    }

    fn routes(&self, pos: Position, ship: &Unit) -> Result<Vec<Route>, Block> {
        match *self {
            Self::To(ref approach) => routes(pos, ship, approach),
            Self::Between(one, other) => {
                let inside = [one, other].contains(&ship.system);
                require(inside, rule("TI3-091"), "It is in neither system of the transfer")?;
                Ok(vec![Route::default()])
            }
        }
    }

    /// The routes that differ in what they let a ship pick up, each with those systems.
    fn errands(&self, pos: Position, ship: &Unit) -> Vec<(Route, Vec<Hex>)> {
        let destination = self.destination(ship.system);
        let mut errands: Vec<(Route, Vec<Hex>)> = Vec::new();
        for route in self.routes(pos, ship).unwrap_or_default() {
            let stops = cargo::stops(pos, ship, route, destination);
            let within = |some: &[Hex], all: &[Hex]| some.iter().all(|hex| all.contains(hex));
            if !errands.iter().any(|(_, known)| within(&stops, known)) {
                errands.retain(|(_, known)| !within(known, &stops));
                errands.push((route, stops));
            }
        }
        errands
    }
}

/// A ship that is in the active system already is offered only if it has something to fetch.
fn movers(pos: Position, player: PlayerId, voyage: &Voyage) -> Lineup {
    let movers = pos.units.of(player).filter(|ship| {
        ship.in_space()
            && unit_values(pos, player, ship.kind).movement > 0
            && (ship.system != voyage.destination(ship.system)
                || voyage.errands(pos, ship).iter().any(|(_, stops)| !stops.is_empty()))
    });
    Lineup::of(pos, movers)
}

fn orders(pos: Position, player: PlayerId) -> Prompt {
    let (voyage, systems) = (Voyage::of(pos, player), pos.get_all(slot::SYSTEM));
    let movers = movers(pos, player, &voyage);
    let text = match systems[..] {
        [one, other] => msg!("Which ships cross between {} and {}?", one, other),
        _ => msg!("Which ships move to {}?", Arg::list(systems.iter().copied())),
    };
    let candidates = movers.0.iter().map(|stack| {
        let stays = stack.top.system == voyage.destination(stack.top.system);
        let note = stays.then(|| msg!("is there already, and can load"));
        let verdict = voyage.routes(pos, &stack.top).map(drop);
        Candidate { note, ..Lineup::candidate(stack) }.checked(verdict)
    });
    let prompt = Prompt::allocate(player, question::MOVE_SHIPS, rule("TI3-015"), text);
    let supply = systems.iter().flat_map(|&hex| supply_limits(pos, player, &voyage, &movers, hex));
    supply.fold(prompt.offering(candidates), Prompt::within)
}

/// No move may leave a system over the fleet supply (TI3-R06), against which fighters that fly
/// alone count unless they find room.
fn supply_limits(
    pos: Position,
    player: PlayerId,
    voyage: &Voyage,
    movers: &Lineup,
    hex: Hex,
) -> Vec<Limit> {
    let Some(supply) = limits::fleet_limit(pos, player, hex) else { return Vec::new() };
    let limit = |burden: &dyn Fn(&Unit) -> i32| {
        let present = pos.units.at(hex).filter(|unit| unit.owner == player);
        let room = (supply - present.map(burden).sum::<i32>()).max(0);
        let arrives = |ship: &Unit| {
            i32::from(voyage.destination(ship.system) == hex) - i32::from(ship.system == hex)
        };
        let reason = msg!("Your fleet supply allows {} ship{s} in {}", supply, hex);
        Limit::at_most(room, Block::new(rule("TI3-019"), reason))
            .weighing(movers.weights(|ship| arrives(ship) * burden(ship)))
    };
    let ships = limit(&|unit| (board::class(pos, unit) == UnitClass::Ship).into());
    let with_fighters = limits::fighters_fly(pos, player)
        .then(|| limit(&|unit| i32::from(unit.in_space()) - cargo::fighter_room(pos, [unit])));
    [ships.shown_as(msg!("Fleet supply in {}", hex))].into_iter().chain(with_fighters).collect()
}

fn order(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    let answer = cx.ask(|pos| orders(pos, player))?;
    if answer.is_empty() {
        cx.leave();
        return Ok(());
    }
    for ship in movers(cx.pos(), player, &Voyage::of(cx.pos(), player)).picked(&answer) {
        cx.units.mark(ship, Marks::ORDERED);
    }
    Ok(())
}

fn fly(cx: &mut Cx) -> Flow {
    let (pos, player) = (cx.pos(), cx.actor()?);
    let ordered = || pos.table.units.of(player).filter(|ship| ship.marks.has(Marks::ORDERED));
    let Some(&leader) = ordered().max_by_key(|ship| cargo::room(pos, ship).all()) else {
        cx.call(limits::ENFORCE.call());
        if cx.is(slot::MOVED, true) {
            cx.call(window::SHIPS_MOVED.about(player));
        }
        return Ok(());
    };
    let voyage = Voyage::of(pos, player);
    let (origin, destination) = (leader.system, voyage.destination(leader.system));
    let errands = voyage.errands(pos, &leader);
    // Ships fly together when they have one and the same route to take.
    let follows = |ship: &&Unit| match &errands[..] {
        [(route, _)] if ship.system == origin => {
            voyage.routes(pos, ship).is_ok_and(|routes| routes.contains(route))
                && (range(pos, ship) <= range(pos, &leader) || cargo::room(pos, ship).all() == 0)
        }
        _ => false,
    };
    let flotilla = pieces::ids(ordered().filter(|ship| ship.id == leader.id || follows(ship)));
    let routes: Vec<Route> = errands.into_iter().map(|(route, _)| route).collect();
    let route = match routes[..] {
        [] => Route::default(),
        [only] => only,
        _ => {
            let text = msg!("Which way does your {} fly?", pos.lasting_name(leader.id.into()));
            let prompt = Prompt::pick(player, question::ROUTE, rule("TI3-017"), text).among(routes);
            cx.ask(|_| prompt.clone())?.first().unwrap_or_default()
        }
    };
    if origin != destination || !route.via().is_empty() {
        let ships = pieces::listed(cx.pos(), &flotilla);
        let line = msg!("{} moves {} from {} to {}", player, ships, origin, destination);
        let line = if route.via().is_empty() { line } else { msg!("{} {}", line, route) };
        cx.log(rule("TI3-015"), line);
        cx.set(slot::MOVED, true);
    }
    cargo::load(cx, &flotilla, route, destination)?;
    for ship in flotilla {
        cx.units.shift(ship, destination, Berth::Space);
        if let Some(ship) = cx.units.get_mut(ship) {
            ship.marks.clear(Marks::ORDERED);
        }
    }
    cx.repeat();
    Ok(())
}
