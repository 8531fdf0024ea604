//! What ships carry.
//!
//! Ground forces and PDS are aboard one ship, and are lost with it. Fighters may change ships at
//! will (TI3-D6.4), so they stay in space and only need room somewhere in their system. Where
//! cargo is [`Pooled`], so do ground forces.

use custodian_engine::UnitValues;
use custodian_table::Route;

use super::combat::invasion;
use super::prelude::*;
use super::{counters, limits};

/// More room than anything could fill.
pub const BOUNDLESS: i32 = 99;

query! {
    /// Whether a player's ships may load where enemy ships are, and from ships that stay behind.
    LoadsFreely { player } -> bool
}

query! {
    /// Picking up one unit.
    Load { player, unit: Unit }
}

query! {
    /// Whether all of a player's cargo lies in space, and belongs to a ship only while it moves.
    Pooled { player } -> bool
}

pub fn is_pooled(pos: Position, player: PlayerId) -> bool {
    pos.value(&Pooled { player }, false)
}

/// A player's ground forces that lie in a system's space, aboard no one ship.
pub fn loose_troops(pos: Position<'_>, player: PlayerId, hex: Hex) -> impl Iterator<Item = &Unit> {
    let own = pos.table.units.at(hex).filter(move |it| it.owner == player && it.in_space());
    own.filter(move |unit| is_troop(pos, unit))
}

/// Whether a unit carries any number of ground forces.
pub fn has_boundless_hold(values: UnitValues) -> bool {
    values.troop_capacity >= BOUNDLESS
}

/// Free room aboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Room {
    pub any: i32,
    /// For ground forces only.
    pub troops: i32,
}

impl std::iter::Sum for Room {
    fn sum<I: Iterator<Item = Self>>(rooms: I) -> Self {
        // An overloaded ship takes nothing from the room on others.
        rooms.fold(Self::default(), |a, b| Self {
            any: a.any + b.any.max(0),
            troops: a.troops + b.troops,
        })
    }
}

impl Room {
    pub fn all(self) -> i32 {
        self.any + self.troops
    }
}

fn is_troop(pos: Position, unit: &Unit) -> bool {
    board::is_a(pos, unit, GROUND_FORCE)
}

/// No ship carries a space dock, nor any structure where cargo is pooled.
pub fn is_immovable(pos: Position, unit: &Unit) -> bool {
    unit.kind == SPACE_DOCK || unit.kind == PDS && is_pooled(pos, unit.owner)
}

fn is_passenger(pos: Position, unit: &Unit) -> bool {
    board::class(pos, unit) == UnitClass::Passenger
}

/// The room on a ship that its ground forces and PDS leave.
pub fn room(pos: Position, ship: &Unit) -> Room {
    let values = unit_values(pos, ship.owner, ship.kind);
    let aboard = pos.units.aboard(ship.id).filter(|unit| !is_passenger(pos, unit));
    let troops = count(aboard.clone().filter(|unit| is_troop(pos, unit)));
    let berthed = troops.min(values.troop_capacity);
    Room {
        any: values.capacity - (count(aboard) - berthed),
        troops: values.troop_capacity - berthed,
    }
}

/// What is aboard a ship beyond its capacity, which a lost technology may have lowered.
pub fn overload(pos: Position, ship: &Unit) -> Vec<UnitId> {
    let aboard = pos.units.aboard(ship.id).filter(|it| !is_passenger(pos, it));
    pieces::first(-room(pos, ship).any, aboard)
}

/// How many fighters some units can support.
pub fn fighter_room<'a>(pos: Position, units: impl IntoIterator<Item = &'a Unit>) -> i32 {
    let supports = |unit: &Unit| match board::class(pos, unit) {
        UnitClass::Ship => room(pos, unit).any.max(0),
        UnitClass::Structure => {
            let values = unit_values(pos, unit.owner, unit.kind);
            values.fighter_capacity + values.capacity
        }
        _ => 0,
    };
    units.into_iter().map(supports).sum()
}

/// Whether a player's ships may pick anything up in a system (TI3-D6.4).
pub fn check_pickup(pos: Position, player: PlayerId, hex: Hex) -> Result<(), Block> {
    let free = !counters::pins(pos, player, hex) || pos.is(slot::SYSTEM, hex);
    require(free, rule("TI3-018"), "Your command counter is in its system")?;
    let clear =
        board::enemy_fleet(pos, player, hex).is_none() || pos.value(&LoadsFreely { player }, false);
    require(clear, rule("TI3-D6.4"), "Enemy ships are in its system")
}

/// A player's units in a system that ships bound for `destination` could carry.
fn waiting(
    pos: Position<'_>,
    player: PlayerId,
    hex: Hex,
    destination: Hex,
) -> impl Iterator<Item = &Unit> {
    let is_left_behind = move |unit: &Unit| {
        let ship = unit.carrier().and_then(|ship| pos.units.get(ship));
        hex != destination
            && ship.is_some_and(|ship| !ship.marks.has(Marks::ORDERED))
            && pos.value(&LoadsFreely { player }, false)
    };
    pos.table.units.at(hex).filter(move |unit| {
        unit.owner == player
            && !unit.marks.has(Marks::ORDERED)
            && match pos.rules.unit(unit.kind).class {
                UnitClass::Fighter => hex != destination,
                UnitClass::Ship | UnitClass::Rover => false,
                _ if is_immovable(pos, unit) => false,
                _ if unit.in_space() => hex != destination,
                _ => unit.planet().is_some() || is_left_behind(unit),
            }
    })
}

fn along(origin: Hex, route: Route, destination: Hex) -> Vec<Hex> {
    let last = (origin != destination).then_some(destination);
    [origin].into_iter().chain(route.via().iter().copied()).chain(last).collect()
}

fn fits(pos: Position, unit: &Unit, room: Room) -> bool {
    room.any > 0 || (room.troops > 0 && is_troop(pos, unit))
}

/// Whether a ship takes passengers, which mercenaries and space docks do not.
fn has_cabin(pos: Position, ship: &Unit) -> bool {
    matches!(pos.rules.unit(ship.kind).class, UnitClass::Ship | UnitClass::Fighter)
}

/// Ships that end their move where they began still carry the pooled cargo that is there.
fn unspoken_for(pos: Position, ship: &Unit, room: Room, destination: Hex) -> Room {
    if ship.system != destination || !is_pooled(pos, ship.owner) {
        return room;
    }
    let left = limits::headroom(pos, ship.owner, destination).troops;
    Room { any: room.any.min(left).max(0), ..room }
}

/// The systems on a route in which a ship could pick something up.
pub fn stops(pos: Position, ship: &Unit, route: Route, destination: Hex) -> Vec<Hex> {
    let room = unspoken_for(pos, ship, room(pos, ship), destination);
    let has_cabin = has_cabin(pos, ship);
    let boards =
        |unit: &Unit| if is_passenger(pos, unit) { has_cabin } else { fits(pos, unit, room) };
    let mut stops = along(ship.system, route, destination);
    stops.retain(|&hex| {
        waiting(pos, ship.owner, hex, destination).any(|unit| {
            unit.carrier() != Some(ship.id)
                && boards(unit)
                && pos.permits(&Load { player: ship.owner, unit: *unit }).is_ok()
        }) && check_pickup(pos, ship.owner, hex).is_ok()
    });
    stops
}

/// Ships that fly together, and what they pass.
struct Convoy<'a> {
    player: PlayerId,
    ships: &'a [UnitId],
    origin: Hex,
    route: Route,
    destination: Hex,
}

impl Convoy<'_> {
    fn vessels<'a>(&'a self, pos: Position<'a>) -> impl Iterator<Item = &'a Unit> {
        self.ships.iter().filter_map(move |&id| pos.table.units.get(id))
    }

    fn cargo(&self, pos: Position) -> Lineup {
        let systems = along(self.origin, self.route, self.destination).into_iter();
        let waiting = systems.flat_map(|hex| waiting(pos, self.player, hex, self.destination));
        let has_cabin = self.vessels(pos).any(|ship| has_cabin(pos, ship));
        let mut cargo =
            Lineup::of(pos, waiting.filter(|unit| has_cabin || !is_passenger(pos, unit)));
        cargo.0.arrange_by(|stack| stack.top.carrier().is_some());
        cargo
    }

    fn prompt(&self, pos: Position) -> Prompt {
        let room: Room = self.vessels(pos).map(|ship| room(pos, ship)).sum();
        let leader = self.vessels(pos).next();
        let room = leader.map_or(room, |ship| unspoken_for(pos, ship, room, self.destination));
        let (any, all) = (room.any, room.all());
        let cargo = self.cargo(pos);
        let candidates = cargo.0.iter().map(|stack| {
            Lineup::candidate(stack)
                .checked(check_pickup(pos, self.player, stack.top.system))
                .checked(pos.permits(&Load { player: self.player, unit: stack.top }))
        });
        let full = Block::new(rule("TI3-017"), msg!("The ships have room for {} more", all));
        let troops_only = Block::new(rule("TI3-017"), "The other room is for ground forces only");
        let not_troops = cargo.weights(|it| (!is_troop(pos, it) && !is_passenger(pos, it)).into());
        let text = msg!("Load {} from {}", pieces::listed(pos, self.ships), self.origin);
        let mut limits = [
            Limit::at_most(all, full).weighing(cargo.weights(|it| (!is_passenger(pos, it)).into())),
            Limit::at_most(any, troops_only).weighing(not_troops),
        ];
        // Where any number of ground forces fit, only the rest of the cargo is worth a meter.
        if self.vessels(pos).any(|ship| has_boundless_hold(unit_values(pos, ship.owner, ship.kind)))
        {
            limits.reverse();
        }
        let [metered, other] = limits;
        Prompt::allocate(self.player, question::LOAD, rule("TI3-017"), text)
            .offering(candidates)
            .within(metered.shown_as("Capacity"))
            .within(other)
            .suggesting_up_to(self.usual_load(pos, &cargo))
    }

    /// Fighters that would be stranded, then the troops that the planets ahead call for, then
    /// other fighters if there will be a battle.
    fn usual_load(&self, pos: Position, cargo: &Lineup) -> Vec<(Item, i32)> {
        let stacks = |kind: UnitType| cargo.0.iter().filter(move |stack| stack.top.kind == kind);
        let staying = pos
            .units
            .at(self.origin)
            .filter(|unit| unit.owner == self.player && !self.ships.contains(&unit.id));
        let supported = fighter_room(pos, staying);
        let stranded = stacks(FIGHTER).filter(|stack| stack.top.system == self.origin);
        let mut wishes: Vec<_> =
            stranded.map(|stack| (stack.top.id.into(), stack.count() - supported)).collect();
        let ahead =
            pos.planets_in(self.destination).filter(|&it| pos.owner(it) != Some(self.player));
        let mut wanted: i32 =
            ahead.map(|it| 2 + 2 * count(invasion::defenders(pos, self.player, it))).sum();
        for stack in [MECHANIZED, GROUND_FORCE, SHOCK_TROOP].into_iter().flat_map(stacks) {
            let guard = i32::from(
                stack.top.kind == GROUND_FORCE
                    && stack.top.planet().is_some()
                    && pos[self.player].home == Some(stack.top.system),
            );
            let is_stranded = stack.top.in_space() && stack.top.system == self.origin;
            let taken =
                if is_stranded { stack.count() } else { (stack.count() - guard).min(wanted) };
            wishes.push((stack.top.id.into(), taken));
            wanted = (wanted - taken).max(0);
        }
        if board::enemy_fleet(pos, self.player, self.destination).is_some() {
            wishes.extend(stacks(FIGHTER).map(|stack| (stack.top.id.into(), stack.count())));
        }
        wishes
    }
}

/// Asks what some ships pick up on their way. Fighters go straight to the destination.
pub fn load(cx: &mut Cx, ships: &[UnitId], route: Route, destination: Hex) -> Flow {
    let Some(&leader) = ships.first().and_then(|&id| cx.units.get(id)) else { return Ok(()) };
    let convoy = Convoy { player: leader.owner, ships, origin: leader.system, route, destination };
    let answer = cx.ask(|pos| convoy.prompt(pos))?;
    let loaded = convoy.cargo(cx.pos()).picked(&answer);
    if loaded.is_empty() {
        return Ok(());
    }
    let line = msg!("{} loads {}", leader.owner, pieces::listed(cx.pos(), &loaded));
    cx.log(rule("TI3-017"), line);
    let mut units: Vec<Unit> = loaded.iter().filter_map(|&id| cx.units.get(id).copied()).collect();
    units.arrange_by(|unit| is_troop(cx.pos(), unit));
    let escorts = pieces::ids(units.iter().filter(|unit| unit.in_space()));
    for unit in units {
        let berth = match board::class(cx.pos(), &unit) {
            UnitClass::Fighter => Some(Berth::Space),
            UnitClass::Passenger => seat(cx, &unit, &[ships, &escorts].concat())?,
            _ => stow(cx.pos(), &unit, ships),
        };
        if let Some(berth) = berth {
            cx.units.shift(unit.id, destination, berth);
        }
    }
    Ok(())
}

/// Asks which ship a passenger boards, and suggests the dearest.
fn seat(cx: &mut Cx, passenger: &Unit, ships: &[UnitId]) -> Flow<Option<Berth>> {
    let text = msg!("Which ship does your {} board?", passenger.kind);
    let prompt = Prompt::pick(passenger.owner, custodian_engine::CHOOSE, rule("TI3-017"), text);
    let answer = cx.ask(|pos| {
        let ships = ships.iter().filter_map(|&id| pos.units.get(id));
        let lineup = Lineup::of(pos, ships.filter(|ship| has_cabin(pos, ship)));
        let ships = lineup.cheapest_first(pos).tops();
        let prompt = prompt.clone().among(ships.iter().copied()).between(1, 1);
        prompt.suggesting(Answer::list(ships.last().copied()))
    })?;
    Ok(answer.first().map(Berth::Aboard))
}

/// Room for troops alone is used first, and then the emptiest ship, to spread the risk (TI3-C05).
/// For pooled cargo, the limits see to the room.
pub fn stow(pos: Position, unit: &Unit, ships: &[UnitId]) -> Option<Berth> {
    if is_pooled(pos, unit.owner) {
        return Some(Berth::Space);
    }
    let rooms = ships.iter().filter_map(|&id| Some((id, room(pos, pos.units.get(id)?))));
    let is_troop = is_troop(pos, unit);
    let fitting = rooms.filter(|&(_, room)| fits(pos, unit, room));
    let (ship, _) = fitting.max_by_key(|(_, room)| (is_troop && room.troops > 0, room.any))?;
    Some(Berth::Aboard(ship))
}
