//! What produces: how much it can make, and where that goes.

use super::{
    Capacity, Combined, Deliveries, Make, Output, PlanetOutput, Produce, WorksOnTheMove,
    WorksWhenNew,
};
use crate::common::cargo::{self, Room};
use crate::common::limits;
use crate::common::pieces::Place;
use crate::common::prelude::*;
use crate::common::setup::stands_on_planets;

/// One space dock, a planet without one, or all of a player's other units of one type in a system,
/// which order together. With neither a type nor a planet, it is all of them [`Combined`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Producer {
    pub player: PlayerId,
    pub system: Hex,
    /// `None` for a planet.
    pub kind: Option<UnitType>,
    /// The planet that it is, or that a dock stands on.
    pub planet: Option<PlanetId>,
    /// How many units a card lets it make, where nothing of its own does the work.
    pub grant: Option<i32>,
}

impl Producer {
    pub fn of(unit: &Unit) -> Self {
        Self {
            kind: Some(unit.kind),
            planet: unit.planet(),
            ..Self::whole(unit.owner, unit.system)
        }
    }

    pub const fn whole(player: PlayerId, system: Hex) -> Self {
        Self { player, system, kind: None, planet: None, grant: None }
    }

    /// Those that may work now, each of which gives one order.
    pub fn all(pos: Position, player: PlayerId, system: Hex) -> Vec<Self> {
        let separate = Self::separate(pos, player, system);
        match separate[..] {
            [] => separate,
            [only] if only.is_dock() => separate,
            _ if pos.value(&Combined { player }, false) => vec![Self::whole(player, system)],
            _ => separate,
        }
    }

    /// Docks come last, so that nothing produces as soon as it is made.
    pub fn separate(pos: Position, player: PlayerId, system: Hex) -> Vec<Self> {
        let whole = Self::whole(player, system);
        let others = pos.rules.units().filter(|unit| unit.id != SPACE_DOCK);
        let others = others.map(|unit| Self { kind: Some(unit.id), ..whole });
        let docks = board::owned(pos, player, SPACE_DOCK)
            .filter(|dock| dock.system == system && check_unit(pos, dock, SPACE_DOCK).is_ok());
        let docks: Vec<Self> = docks.map(Self::of).collect();
        let bare =
            pos.planets_in(system).filter(|&it| docks.iter().all(|dock| dock.planet != Some(it)));
        let planets = bare.map(|planet| Self { planet: Some(planet), ..whole });
        let mut all: Vec<Self> = planets.chain(others).filter(|it| it.capacity(pos) > 0).collect();
        all.extend(docks);
        all
    }

    /// The producers that it combines, if it does.
    pub fn parts(self, pos: Position) -> Option<Vec<Self>> {
        (self == Self::whole(self.player, self.system))
            .then(|| Self::separate(pos, self.player, self.system))
    }

    /// Whether it can make a type of unit at all.
    fn check_type(self, pos: Position, kind: UnitType) -> Result<(), Block> {
        self.kind
            .map_or(Ok(()), |producer| pos.permits(&Make { player: self.player, producer, kind }))
    }

    /// How many of one type it can make. What a dock cannot make, its planet may.
    pub(super) fn capacity_for(self, pos: Position, kind: UnitType) -> Result<i32, Block> {
        if let Some(parts) = self.parts(pos) {
            let each = parts.iter().map(|part| part.capacity_for(pos, kind));
            return each
                .reduce(|sum, part| sum.map(|sum| sum + part.clone().unwrap_or(0)).or(part))
                .unwrap_or(Ok(0));
        }
        match (self.check_type(pos, kind), self.planet_output(pos)) {
            (Ok(()), _) => Ok(self.capacity(pos)),
            (Err(block), 0) => Err(block),
            (Err(_), planets_own) => Ok(planets_own),
        }
    }

    /// Its planet, or else its system.
    pub fn site(self) -> Item {
        self.planet.map_or(self.system.into(), Item::Planet)
    }

    pub fn is_dock(self) -> bool {
        self.kind == Some(SPACE_DOCK)
    }

    /// "at Jord", or "with the ground forces in Jord".
    pub fn name(self, pos: Position) -> Message {
        let Some(kind) = self.kind.filter(|_| !self.is_dock()) else {
            return msg!("at {}", self.site());
        };
        let unit = pos.rules.unit(kind);
        let name = if count(self.members(pos)) == 1 { unit.name } else { unit.plural };
        msg!("with the {} in {}", Message::from(name), self.system)
    }

    fn members(self, pos: Position<'_>) -> impl Iterator<Item = &Unit> {
        self.kind.into_iter().flat_map(move |kind| board::owned(pos, self.player, kind)).filter(
            move |unit| {
                unit.system == self.system && (!self.is_dock() || unit.planet() == self.planet)
            },
        )
    }

    fn workers(self, pos: Position<'_>) -> impl Iterator<Item = &Unit> {
        self.members(pos)
            .filter(move |unit| check_unit(pos, unit, self.kind.unwrap_or(unit.kind)).is_ok())
    }

    /// Whether it may produce at all.
    pub fn check(self, pos: Position) -> Result<(), Block> {
        let verdicts =
            self.members(pos).map(|unit| check_unit(pos, unit, self.kind.unwrap_or(unit.kind)));
        verdicts.reduce(Result::or).unwrap_or(Ok(()))
    }

    /// What one of its units may make. None can lend that to another (TI3-D18.2).
    pub fn output(self, pos: Position) -> i32 {
        let (player, planets_own) = (self.player, self.planet_output(pos));
        if let Some(parts) = self.parts(pos) {
            return parts.iter().map(|part| part.capacity(pos)).sum();
        }
        let Some(kind) = self.kind else { return self.grant.unwrap_or(planets_own) };
        let own = match self.planet {
            Some(planet) => planet_values(pos, planet).resources + 2 + planets_own,
            None => pos.value(&Output { player, kind }, 0),
        };
        if self.is_dock() { pos.value(&Capacity { player, site: self.site() }, own) } else { own }
    }

    /// What its planet may make by itself.
    pub(super) fn planet_output(self, pos: Position) -> i32 {
        let held = self.planet.filter(|&planet| pos.owner(planet) == Some(self.player));
        held.map_or(0, |planet| pos.value(&PlanetOutput { player: self.player, planet }, 0))
    }

    /// How many units it may make at once.
    pub fn capacity(self, pos: Position) -> i32 {
        match self.output(pos) {
            output if output == 0 || self.is_dock() || self.kind.is_none() => output,
            output => output * count(self.workers(pos)),
        }
    }

    /// Where a unit may be placed and how many fit, the nearest place first. Space stands for the
    /// holds of the ships there, if the unit cannot fly.
    pub(super) fn places(self, pos: Position, kind: UnitType) -> Vec<(Place, i32)> {
        let Self { player, system, .. } = self;
        let elsewhere = match self.is_dock() {
            true => pos.value(&Deliveries { player, system }, Vec::new()),
            false => Vec::new(),
        };
        let spare = pieces::obtainable(pos, player, kind, system);
        if !stands_on_planets(pos, kind) {
            return [system].into_iter().chain(elsewhere).map(|it| (it.into(), spare)).collect();
        }
        let mut parts = self.parts(pos).unwrap_or_default();
        parts.retain(|part| part.check_type(pos, kind).is_ok());
        let (output, workers) = (
            self.output(pos),
            parts.iter().chain([&self]).flat_map(|it| it.workers(pos)).collect::<Vec<_>>(),
        );
        let reach = |planet: Option<PlanetId>| {
            let itself = i32::from(
                self.kind.is_none()
                    && self.planet.map_or(self.grant.is_some(), |it| planet == Some(it)),
            );
            output
                * (itself
                    + count(workers.iter().filter(|it| [None, planet].contains(&it.planet()))))
        };
        let near = pos.planets_in(system).map(|planet| (planet, reach(Some(planet))));
        let far = elsewhere.into_iter().flat_map(|hex| pos.planets_in(hex)).map(|it| (it, spare));
        let planets = near.chain(far).filter(|&(planet, _)| pos.owner(planet) == Some(player));
        let mut places: Vec<_> = planets
            .map(|(it, most)| (it.into(), most.min(pieces::room_on(pos, player, it, kind))))
            .collect();
        let holds = self.holds(pos);
        let room = if kind == GROUND_FORCE { holds.all() } else { holds.any };
        places.push((Place::Space(system), reach(None).min(room)));
        places.retain(|&(_, room)| room > 0);
        places
    }

    /// Whether all that it makes must fly or be carried, for want of a planet.
    pub(super) fn is_adrift(self, pos: Position) -> bool {
        !self.places(pos, GROUND_FORCE).iter().any(|(place, _)| matches!(place, Place::Planet(_)))
    }

    fn vessels(self, pos: Position<'_>) -> impl Iterator<Item = &Unit> {
        pos.table
            .units
            .at(self.system)
            .filter(move |unit| unit.owner == self.player && unit.in_space())
    }

    /// The free room aboard its owner's ships in its system.
    pub(super) fn holds(self, pos: Position) -> Room {
        if cargo::is_pooled(pos, self.player) {
            let room = limits::headroom(pos, self.player, self.system);
            return Room { any: room.troops.min(room.fighters).max(0), troops: 0 };
        }
        self.vessels(pos).map(|it| cargo::room(pos, it)).sum()
    }

    /// Puts an order on the board. Away from a planet, ships come first for their holds, and
    /// ground forces last, as they fit where nothing else does.
    pub(super) fn deliver(self, cx: &mut Cx, order: &Answer) -> Flow {
        let rank = |pos: Position, kind| match self.planet {
            Some(_) => 0,
            None => i32::from(stands_on_planets(pos, kind)) + i32::from(kind == GROUND_FORCE),
        };
        for turn in 0..3 {
            for &(item, amount) in &order.0 {
                if let Some(kind) = item.get().filter(|&kind| rank(cx.pos(), kind) == turn) {
                    self.place(cx, kind, amount)?;
                }
            }
        }
        Ok(())
    }

    fn place(self, cx: &mut Cx, kind: UnitType, amount: i32) -> Flow {
        pieces::free_up(cx, self.player, (amount, kind), self.system)?;
        let text = msg!("Where do you place {}?", Arg::Units(vec![(kind, amount)]));
        let is_cargo = stands_on_planets(cx.pos(), kind);
        let answer = cx.ask(|pos| {
            let places = self.places(pos, kind);
            let candidate = |&(place, room): &(Place, i32)| match place {
                Place::Space(_) if is_cargo => {
                    Candidate::new(place).up_to(room).noting("aboard your ships")
                }
                _ => Candidate::new(place).up_to(room),
            };
            Prompt::pick(self.player, custodian_engine::CHOOSE, rule("TI3-D10.1"), text.clone())
                .offering(places.iter().map(candidate))
                .between(amount, amount)
                .suggesting_up_to(places.iter().map(|&(place, _)| (place.into(), amount)))
        })?;
        for (place, _) in self.places(cx.pos(), kind) {
            match place {
                Place::Space(_) if is_cargo => self.embark(cx, kind, answer.amount(place)),
                _ => _ = pieces::put(cx, self.player, answer.amount(place), kind, place),
            }
        }
        Ok(())
    }

    /// Puts new units aboard its owner's ships. What finds no room is lost.
    pub fn embark(self, cx: &mut Cx, kind: UnitType, amount: i32) {
        let ships = pieces::ids(self.vessels(cx.pos()));
        for _ in 0..amount {
            let id = cx.units.add(self.player, kind, self.system, Berth::Space);
            match cx.units.get(id).and_then(|unit| cargo::stow(cx.pos(), unit, &ships)) {
                Some(berth) => cx.units.shift(id, self.system, berth),
                None => _ = pieces::destroy(cx, rule("TI3-D6.5"), &[id]),
            }
        }
    }
}

/// Whether one unit may produce, as the type that it counts as.
fn check_unit(pos: Position, unit: &Unit, kind: UnitType) -> Result<(), Block> {
    let new = kind == SPACE_DOCK
        && unit.marks.has(Marks::NEW)
        && !pos.value(&WorksWhenNew { player: unit.owner }, false);
    require(!new, rule("TI3-084"), "A new space dock produces nothing until the next round")?;
    let is_settled = !unit.marks.has(Marks::MOVED)
        || pos.value(&WorksOnTheMove { player: unit.owner, unit: *unit }, false);
    require(is_settled, rule("TI3-080"), "It has moved in this action")?;
    pos.permits(&Produce { player: unit.owner, kind, site: Producer::of(unit).site() })
}
