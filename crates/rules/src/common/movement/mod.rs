//! Moving ships into the active system, or between the two systems of a transfer.
//!
//! The player first says which ships come. They then fly one flotilla at a time, each along an
//! explicit route, which is asked for only if the choice changes what can be picked up. Other things
//! being equal, it avoids gravity rifts.

mod hazards;
mod reach;
mod supply;

use custodian_table::{Route, Slot};
use hazards::Passage;
pub use hazards::{Awaiting, JUMPED, Leg, Peril, Pull, Rift, displace, roll_for_each};
pub use reach::*;
use supply::supply_limits;

use super::prelude::*;
use super::{cargo, limits};
use crate::common::paths::Approach;

pub const MOVEMENT: Sequence = Sequence::unseen("movement").needing(Level::Board);

/// The systems that ships have left in this movement.
pub const ORIGINS: Slot<Hex> = Slot::new(61);

/// Whether a ship has had the [`SpareMove`] of this action.
pub const BOOSTED: Slot<bool> = Slot::new(103);
/// Marks a movement of some ships ahead of the rest, which ends nothing.
pub const VANGUARD: Slot<bool> = Slot::new(104);

query! {
    /// The card that lets any one of a player's ships move 1 further in each action.
    SpareMove { player } -> Option<CardId>
}

query! {
    /// The type of ship that flies alone and last, as the others may need it where it is.
    Rearguard { player } -> Option<UnitType>
}

/// The card of a [`SpareMove`] that is still to be had.
pub fn spare_move(pos: Position, player: PlayerId) -> Option<CardId> {
    pos.value(&SpareMove { player }, None).filter(|_| !pos.is(BOOSTED, true))
}

/// As [`routes`], for the ship that takes the [`SpareMove`], if there is one.
pub fn boosted_routes(
    pos: Position,
    ship: &Unit,
    approach: &Approach,
) -> Result<Vec<Route>, Block> {
    let range = range(pos, ship);
    let spare = i32::from(range > 0 && spare_move(pos, ship.owner).is_some());
    routes_within(pos, ship, approach, range + spare)
}

pub fn install(rules: &mut Builder) {
    rules.sequence(MOVEMENT, [Step::unseen("order", order), Step::unseen("fly", fly)]);
}

pub fn begin(cx: &mut Cx) -> Flow {
    cx.call(MOVEMENT.call());
    Ok(())
}

/// Whether the ships of an action are being ordered or flown.
pub fn is_under_way(pos: Position) -> bool {
    pos.frames.last().is_some_and(|frame| frame.sequence == MOVEMENT.key)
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

    /// Its routes with the [`SpareMove`], or without.
    fn routes_if(&self, pos: Position, ship: &Unit, boosted: bool) -> Result<Vec<Route>, Block> {
        match self {
            Self::To(approach) if boosted => boosted_routes(pos, ship, approach),
            _ => self.routes(pos, ship),
        }
    }

    /// The routes that no other beats, both in what a ship can pick up and in safety.
    fn errands(&self, pos: Position, ship: &Unit, boosted: bool) -> Vec<Errand> {
        let destination = self.destination(ship.system);
        let mut errands: Vec<Errand> = Vec::new();
        for route in self.routes_if(pos, ship, boosted).unwrap_or_default() {
            let stops = cargo::stops(pos, ship, route, destination);
            let errand = Errand { route, stops, risks: risks(pos, ship, route, destination) };
            if !errands.iter().any(|known| known.is_as_good_as(&errand)) {
                errands.retain(|known| !errand.is_as_good_as(known));
                errands.push(errand);
            }
        }
        errands
    }
}

/// A route, with the systems in which a ship could load and the rolls that it must survive.
struct Errand {
    route: Route,
    stops: Vec<Hex>,
    risks: i32,
}

impl Errand {
    fn is_as_good_as(&self, other: &Self) -> bool {
        self.risks <= other.risks && other.stops.iter().all(|hex| self.stops.contains(hex))
    }
}

/// How often a ship must roll on a route.
fn risks(pos: Position, ship: &Unit, route: Route, destination: Hex) -> i32 {
    count(hazards::rifts(pos, ship, route, destination))
        + hazards::perils(pos, ship, route, destination)
}

fn warning(pos: Position, ship: &Unit, route: Route, destination: Hex) -> Option<&'static str> {
    match hazards::rifts(pos, ship, route, destination)[..] {
        [] => (hazards::perils(pos, ship, route, destination) > 0)
            .then_some("must roll for a hazard on the way"),
        _ => Some("must roll for a gravity rift"),
    }
}

/// A ship that is in the active system already is offered only if it has something to fetch, or
/// if it can take off from a planet there.
fn movers(pos: Position, player: PlayerId, voyage: &Voyage) -> Lineup {
    let movers = pos.units.of(player).filter(|ship| {
        let takes_off =
            ship.planet().is_some() && pos.rules.unit(ship.kind).class == UnitClass::Rover;
        (ship.in_space() || takes_off)
            && unit_values(pos, player, ship.kind).movement > 0
            && (takes_off
                || ship.system != voyage.destination(ship.system)
                || voyage.errands(pos, ship, true).iter().any(|it| !it.stops.is_empty()))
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
    let spare = spare_move(pos, player);
    let needs_spare = |ship: &Unit| spare.filter(|_| voyage.routes(pos, ship).is_err());
    let candidates = movers.0.iter().map(|stack| {
        let stays = stack.top.system == voyage.destination(stack.top.system);
        let (ship, routes) = (&stack.top, voyage.routes_if(pos, &stack.top, true));
        let warnings = routes
            .iter()
            .flatten()
            .map(|&route| warning(pos, ship, route, voyage.destination(ship.system)));
        let risky = warnings.reduce(Option::and).flatten();
        let note = stays
            .then_some(if ship.in_space() { "is there already, and can load" } else { "takes off" })
            .or(risky);
        let boost = needs_spare(ship).filter(|_| routes.is_ok()).map(|it| msg!("needs {}", it));
        Candidate { note: note.map(Message::from).or(boost), ..Lineup::candidate(stack) }
            .checked(routes.map(drop))
    });
    let prompt = Prompt::allocate(player, question::MOVE_SHIPS, rule("TI3-015"), text);
    let supply = systems.iter().flat_map(|&hex| supply_limits(pos, player, &voyage, &movers, hex));
    let one_only = spare.map(|card| {
        Limit::at_most(1, Block::new(card, "Only one ship moves 1 further"))
            .weighing(movers.weights(|ship| needs_spare(ship).is_some().into()))
    });
    supply.chain(one_only).fold(prompt.offering(candidates), Prompt::within)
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

/// Asks which way a ship flies, if that matters. The safest is suggested.
fn choose_route(cx: &mut Cx, ship: &Unit, errands: &[Errand], destination: Hex) -> Flow<Route> {
    let Some(safest) = errands.iter().min_by_key(|it| it.risks) else {
        return Ok(Route::default());
    };
    if errands.len() == 1 {
        return Ok(safest.route);
    }
    let candidate = |it: &Errand| Candidate {
        note: warning(cx.pos(), ship, it.route, destination).map(Message::from),
        ..Candidate::new(it.route)
    };
    let text = msg!("Which way does your {} fly?", cx.pos().lasting_name(ship.id.into()));
    let mut prompt = Prompt::pick(ship.owner, question::ROUTE, rule("TI3-017"), text)
        .offering(errands.iter().map(candidate));
    if errands.iter().any(|it| it.risks > safest.risks) {
        prompt = prompt.suggesting(Answer::one(safest.route));
    }
    Ok(cx.ask(|_| prompt.clone())?.first().unwrap_or_default())
}

/// Ships that start together face a peril together. Those that could go round it may.
fn rally(
    cx: &mut Cx,
    voyage: &Voyage,
    leader: &Unit,
    route: Route,
    flotilla: &mut Vec<UnitId>,
) -> Flow {
    let (pos, destination) = (cx.pos(), voyage.destination(leader.system));
    let (dared, mut free) = (risks(pos, leader, route, destination), Vec::new());
    for ship in pos.units.at(leader.system).filter(|it| it.marks.has(Marks::ORDERED)) {
        let routes = voyage.routes(pos, ship).unwrap_or_default();
        if routes.contains(&route) && !flotilla.contains(&ship.id) {
            let has_way_round = routes.iter().any(|&it| risks(pos, ship, it, destination) < dared);
            if has_way_round { free.push(ship.id) } else { flotilla.push(ship.id) }
        }
    }
    let text = msg!(
        "Send {} with your {}, and not by a safer way?",
        pieces::listed(pos, &free),
        leader.kind
    );
    if !free.is_empty() && cx.confirm(leader.owner, rule("TI3-015"), text)? {
        flotilla.extend(free);
    }
    Ok(())
}

fn arrive(cx: &mut Cx, player: PlayerId) -> Flow {
    if !cx.is(VANGUARD, true) {
        cx.call(limits::ENFORCE.call());
        if cx.is(slot::MOVED, true) {
            cx.call(window::SHIPS_MOVED.about(player));
        }
    }
    Ok(())
}

fn fly(cx: &mut Cx) -> Flow {
    let (pos, player) = (cx.pos(), cx.actor()?);
    let ordered = || pos.table.units.of(player).filter(|ship| ship.marks.has(Marks::ORDERED));
    let rearguard = pos.value(&Rearguard { player }, None);
    let rank = |ship: &&Unit| (Some(ship.kind) != rearguard, cargo::room(pos, ship).all());
    let Some(&leader) = ordered().max_by_key(rank) else { return arrive(cx, player) };
    let voyage = Voyage::of(pos, player);
    let (origin, destination) = (leader.system, voyage.destination(leader.system));
    // The spare move is kept for a ship that cannot come without it.
    let falls_short = |ship: &Unit| voyage.routes(pos, ship).is_err();
    let spare = spare_move(pos, player);
    let spare = spare.filter(|_| falls_short(&leader) || !ordered().any(falls_short));
    let errands = voyage.errands(pos, &leader, spare.is_some());
    // Pooled cargo shares the fate of its own ship, so each ship that takes a risk loads alone.
    let is_laden = |ship: &Unit| cargo::is_pooled(pos, player) && cargo::room(pos, ship).all() > 0;
    // Ships fly together when they have one and the same route to take.
    let follows = |ship: &&Unit| match &errands[..] {
        [only] if only.risks > 0 && (is_laden(ship) || is_laden(&leader)) => false,
        [only] if ship.system == origin && Some(ship.kind) != rearguard => {
            voyage.routes(pos, ship).is_ok_and(|routes| routes.contains(&only.route))
                && (range(pos, ship) <= range(pos, &leader)
                    || cargo::room(pos, ship).all() == 0 && only.risks == 0)
        }
        _ => false,
    };
    let mut flotilla = pieces::ids(ordered().filter(|ship| ship.id == leader.id || follows(ship)));
    let route = choose_route(cx, &leader, &errands, destination)?;
    let is_plain = || voyage.routes(cx.pos(), &leader).is_ok_and(|it| it.contains(&route));
    if let Some(card) = spare.filter(|_| !is_plain()) {
        cx.set(BOOSTED, true);
        cx.log_detail(card, msg!("{} uses {}", player, card));
    }
    if hazards::perils(cx.pos(), &leader, route, destination) > 0 {
        rally(cx, &voyage, &leader, route, &mut flotilla)?;
    }
    let before: Vec<Unit> = cx.units.of(player).copied().collect();
    let leaves = origin != destination || !route.via().is_empty();
    if leaves {
        let ships = pieces::listed(cx.pos(), &flotilla);
        let line = msg!("{} moves {} from {} to {}", player, ships, origin, destination);
        let line = if route.via().is_empty() { line } else { msg!("{} {}", line, route) };
        cx.log(rule("TI3-015"), line);
        cx.set(slot::MOVED, true);
        cx.push(ORIGINS, origin);
    }
    cargo::load(cx, &flotilla, route, destination)?;
    for &ship in &flotilla {
        cx.units.shift(ship, destination, Berth::Space);
        if let Some(ship) = cx.units.get_mut(ship) {
            ship.marks.clear(Marks::ORDERED);
        }
    }
    if leaves {
        Passage { leader, ships: flotilla, route, destination, before }.endure(cx)?;
    }
    cx.repeat();
    Ok(())
}
