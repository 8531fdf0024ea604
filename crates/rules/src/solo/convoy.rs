//! What a bot can bring to a system (SOLO-R12), and bringing it.
//!
//! The policy puts a [`Convoy`] together unit by unit, and answers with those units in that order.
//! The rules put it together again in the same way, so nothing comes that could not.

use custodian_table::{Place, Route};

use super::Action;
use crate::common::movement;
use crate::common::paths::Approach;
use crate::ti4::factions::CREUSS;
use crate::ti4::prelude::*;

/// A unit that could move to the system by itself.
#[derive(Clone)]
pub struct Vessel {
    pub ship: Unit,
    /// The places that are still free aboard.
    pub room: i32,
    /// Those that pass all its cargo, the shortest first.
    routes: Vec<Route>,
    /// Whether it needs the wormhole that Hil Colish brings there (SOLO-187).
    follows: bool,
    hold: Vec<Unit>,
}

impl Vessel {
    /// The routes on which it could pick up a unit. It goes out of its way only for infantry.
    fn routes_by(&self, unit: &Unit, target: Hex) -> Vec<Route> {
        let shortest = self.routes.first().map(|route| route.via().len());
        let passes = |route: &&Route| {
            ([self.ship.system, target].contains(&unit.system)
                || route.via().contains(&unit.system))
                && (unit.kind == INFANTRY || Some(route.via().len()) == shortest)
        };
        self.routes.iter().filter(|_| self.room > 0).filter(passes).copied().collect()
    }

    fn course(&self) -> (Hex, Route) {
        (self.ship.system, self.routes.first().copied().unwrap_or_default())
    }
}

#[derive(Clone)]
pub struct Convoy {
    target: Hex,
    is_expansion: bool,
    /// Available, and not yet in the convoy.
    pub waiting: Vec<Vessel>,
    /// The infantry and fighters that are free to be picked up, and not yet aboard.
    pub cargo: Vec<Unit>,
    /// The available units that are in the system already.
    present: Vec<Unit>,
    has_planets: bool,
    /// How many more ships the fleet pool takes there.
    pub slots: i32,
    pub sailing: Vec<Vessel>,
    /// The units, as they have joined.
    pub order: Vec<UnitId>,
}

impl Convoy {
    pub fn new(pos: Position, bot: PlayerId, target: Hex, action: Action) -> Self {
        let is_expansion = action.kind() == Action::Expansion;
        let is_available = |unit: &&Unit| {
            (unit.system == target || !counters::pins(pos, bot, unit.system))
                && !(is_expansion && unit.system == Hex::CENTRE)
        };
        let (present, away): (Vec<Unit>, Vec<Unit>) =
            pos.units.of(bot).filter(is_available).partition(|unit| unit.system == target);
        let has_prize = pos.planets_in(target).any(|planet| pos.owner(planet) != Some(bot));
        let garrison = present.iter().filter(|unit| has_prize && unit.planet().is_some());
        let is_cargo = |unit: &&Unit| [INFANTRY, FIGHTER].contains(&unit.kind);
        let cargo = away.iter().chain(garrison).filter(is_cargo).copied().collect();
        // A Floating Factory is a unit only in an Expansion (SOLO-200).
        let mut ships = away;
        ships.retain(|unit| {
            unit.in_space() && unit.kind != INFANTRY && (is_expansion || unit.kind != SPACE_DOCK)
        });
        Self {
            target,
            is_expansion,
            waiting: vessels(pos, bot, target, ships),
            cargo,
            present,
            has_planets: pos.planets_in(target).next().is_some(),
            slots: limits::headroom(pos, bot, target).ships.unwrap_or(i32::MAX),
            sailing: Vec::new(),
            order: Vec::new(),
        }
    }

    /// Whether a vessel could pick up a unit.
    pub fn passes(&self, vessel: &Vessel, unit: &Unit) -> bool {
        !vessel.routes_by(unit, self.target).is_empty()
    }

    /// Whether a vessel could bring any infantry.
    pub fn has_troops_for(&self, vessel: &Vessel) -> bool {
        self.cargo.iter().any(|unit| unit.kind == INFANTRY && self.passes(vessel, unit))
    }

    pub(super) fn would_move(&self) -> bool {
        self.waiting.iter().any(|vessel| match vessel.ship.kind {
            SPACE_DOCK => true,
            CARRIER if self.is_expansion => self.slots > 0 && self.has_troops_for(vessel),
            _ => self.slots > 0,
        })
    }

    /// Two ships and an infantry, at most 2 fewer ships than the enemy's, and something to do.
    pub(super) fn is_enough_against(&self, enemy_ships: i32) -> bool {
        let is_ship =
            |unit: &&Unit| unit.in_space() && ![INFANTRY, FIGHTER, SPACE_DOCK].contains(&unit.kind);
        let ships =
            count(self.waiting.iter().map(|it| &it.ship).chain(&self.present).filter(is_ship));
        let mut troops = self.present.iter().filter(|unit| unit.kind == INFANTRY);
        let would_land = self.has_planets && troops.clone().any(|unit| unit.planet().is_none());
        ships >= 2
            && enemy_ships <= ships + 2
            && (troops.next().is_some() || self.waiting.iter().any(|it| self.has_troops_for(it)))
            && (would_land || self.would_move())
    }

    /// The flagship whose wormhole others may follow it through.
    pub fn pathfinder(&self, pos: Position) -> Option<UnitId> {
        self.waiting.iter().map(|it| it.ship).find(|it| carries_wormhole(pos, it)).map(|it| it.id)
    }

    /// Adds a vessel, if the fleet pool takes it.
    pub fn add(&mut self, ship: UnitId) -> bool {
        let Some(at) = self.waiting.iter().position(|it| it.ship.id == ship) else { return false };
        let needs = i32::from(self.waiting[at].ship.kind != SPACE_DOCK);
        let has_way =
            !self.waiting[at].follows || self.sailing.iter().any(|it| it.ship.kind == FLAGSHIP);
        if needs > self.slots.max(0) || !has_way {
            return false;
        }
        self.slots -= needs;
        self.sailing.push(self.waiting.remove(at));
        self.cargo.retain(|unit| unit.id != ship);
        self.order.push(ship);
        true
    }

    /// Puts a unit aboard a vessel that passes it: for choice, one that starts beside it.
    pub fn load(&mut self, unit: UnitId) -> bool {
        let Some(&unit) = self.cargo.iter().find(|it| it.id == unit) else { return false };
        let able =
            self.sailing.iter_mut().filter(|it| !it.routes_by(&unit, self.target).is_empty());
        let Some(vessel) = able.min_by_key(|it| it.ship.system != unit.system) else {
            return false;
        };
        vessel.routes = vessel.routes_by(&unit, self.target);
        vessel.room -= 1;
        vessel.hold.push(unit);
        self.cargo.retain(|it| it.id != unit.id);
        self.waiting.retain(|it| it.ship.id != unit.id);
        self.order.push(unit.id);
        true
    }

    /// Every unit that might join.
    pub(super) fn units(&self) -> Vec<UnitId> {
        let mut units = pieces::ids(self.waiting.iter().map(|it| &it.ship).chain(&self.cargo));
        units.arrange();
        units.dedup();
        units
    }

    /// Moves the units of an answer, and says whether any ship came.
    pub(super) fn sail(mut self, cx: &mut Cx, cited: &Citation, answer: &Answer) -> bool {
        for unit in answer.all() {
            _ = self.load(unit) || self.add(unit);
        }
        let pos = cx.pos();
        self.sailing.arrange_by(|it| (it.follows, !carries_wormhole(pos, &it.ship), it.course().0));
        for flotilla in self.sailing.chunk_by(|a, b| a.course() == b.course()) {
            fly(cx, cited, flotilla, self.target);
        }
        !self.sailing.is_empty()
    }
}

fn carries_wormhole(pos: Position, ship: &Unit) -> bool {
    ship.kind == FLAGSHIP && pos[ship.owner].race == Some(CREUSS)
}

fn vessels(pos: Position, bot: PlayerId, target: Hex, mut ships: Vec<Unit>) -> Vec<Vessel> {
    let mut vessels = Vec::new();
    let mut enlist = |pos: Position, follows: bool| {
        let approach = Approach::new(pos, bot, target);
        ships.retain(|&ship| {
            let values = unit_values(pos, bot, ship.kind);
            let routes = (values.movement > 0).then(|| movement::routes(pos, &ship, &approach));
            let Some(Ok(routes)) = routes else { return true };
            vessels.push(Vessel { ship, room: values.capacity, routes, follows, hold: Vec::new() });
            false
        });
        vessels.iter().map(|it| it.ship).find(|ship| carries_wormhole(pos, ship))
    };
    if let Some(flagship) = enlist(pos, false) {
        let mut table = pos.table.clone();
        table.units.shift(flagship.id, target, Berth::Space);
        enlist(Position { table: &table, ..pos }, true);
    }
    vessels
}

/// Ships that take one route, with what they carry.
fn fly(cx: &mut Cx, cited: &Citation, flotilla: &[Vessel], target: Hex) {
    let Some(leader) = flotilla.first() else { return };
    let (bot, (origin, route)) = (leader.ship.owner, leader.course());
    let ships = Arg::units(flotilla.iter().map(|it| it.ship.kind));
    let mut line = msg!("{} moves {} from {} to {}", bot, ships, origin, target);
    if !route.via().is_empty() {
        line = msg!("{} {}", line, route);
    }
    let place = |unit: &Unit| unit.planet().map_or(Place::Space(unit.system), Place::Planet);
    let mut cargo: Vec<Unit> = flotilla.iter().flat_map(|it| it.hold.clone()).collect();
    cargo.arrange_by(|unit| (place(unit) != Place::Space(origin), place(unit), unit.kind));
    for (at, load) in cargo.chunk_by(|a, b| place(a) == place(b)).enumerate() {
        let (units, from) = (Arg::units(load.iter().map(|unit| unit.kind)), place(&load[0]));
        let load = if from == Place::Space(origin) {
            msg!("{}", units)
        } else {
            msg!("{} from {}", units, from)
        };
        line = if at == 0 {
            msg!("{}, carrying {}", line, load)
        } else {
            msg!("{}, and {}", line, load)
        };
    }
    cx.log(cited.clone(), line);
    for unit in flotilla.iter().map(|it| &it.ship).chain(&cargo) {
        cx.units.shift(unit.id, target, Berth::Space);
        cx.units.mark(unit.id, Marks::MOVED);
    }
}
