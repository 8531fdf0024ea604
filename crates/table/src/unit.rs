//! The pieces on the board. Each has its own identity and state; alike ones form stacks.

use crate::Arrange;
use crate::{Callsign, Hex, PlanetId, PlayerId, UnitId, UnitState, UnitType, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    pub id: UnitId,
    pub owner: PlayerId,
    pub kind: UnitType,
    pub system: Hex,
    pub berth: Berth,
    pub damaged: bool,
    pub marks: Marks,
    pub state: UnitState,
}

/// Where in its system a unit is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Berth {
    Space,
    Planet(PlanetId),
    /// Carried by a ship, and lost with it.
    Aboard(UnitId),
}

/// What has happened to a unit lately, as a set of flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Marks(pub u8);

impl Marks {
    /// Has moved in this action.
    pub const MOVED: Self = Self(1);
    /// Has fired or bombarded in this action.
    pub const FIRED: Self = Self(2);
    /// Was placed this round.
    pub const NEW: Self = Self(4);
    /// Has been singled out by a card for this action.
    pub const NAMED: Self = Self(8);
    /// Has been ordered to move, and has yet to.
    pub const ORDERED: Self = Self(16);
    /// Is over a limit, and players have chosen to leave it there for this round.
    pub const TOLERATED: Self = Self(32);
    /// Is a ground force that fights as a fighter.
    pub const DRAFTED: Self = Self(64);
    /// Has been damaged a second time.
    pub const CRIPPLED: Self = Self(128);

    pub fn has(self, mark: Self) -> bool {
        self.0 & mark.0 != 0
    }

    pub fn set(&mut self, mark: Self) {
        self.0 |= mark.0;
    }

    pub fn clear(&mut self, mark: Self) {
        self.0 &= !mark.0;
    }
}

/// What a unit is, wherever it is.
type Bearing = (UnitType, UnitState, bool, Marks);

impl Unit {
    /// How often it has been damaged.
    pub fn wounds(&self) -> i32 {
        i32::from(self.damaged) + i32::from(self.damaged && self.marks.has(Marks::CRIPPLED))
    }

    pub fn wound(&mut self) {
        if self.damaged {
            self.marks.set(Marks::CRIPPLED);
        }
        self.damaged = true;
    }

    pub fn repair(&mut self) {
        self.marks.clear(Marks::CRIPPLED);
        self.damaged = false;
        (self.state.damage, self.state.lost) = Default::default();
    }

    /// It names no unit while this one has no number.
    pub fn callsign(&self) -> Callsign {
        Callsign { owner: self.owner, kind: self.kind, number: self.state.number }
    }

    pub fn in_space(&self) -> bool {
        self.berth == Berth::Space
    }

    pub fn planet(&self) -> Option<PlanetId> {
        match self.berth {
            Berth::Planet(planet) => Some(planet),
            _ => None,
        }
    }

    pub fn carrier(&self) -> Option<UnitId> {
        match self.berth {
            Berth::Aboard(carrier) => Some(carrier),
            _ => None,
        }
    }

    fn likeness(&self) -> (Hex, PlayerId, Berth, Bearing) {
        (self.system, self.owner, self.berth, self.bearing())
    }

    fn bearing(&self) -> Bearing {
        (self.kind, self.state, self.damaged, self.marks)
    }

    /// Nobody is asked to choose between a unit that has just come and one that was there, nor
    /// between unnumbered ships in different zones.
    fn stacks_with(&self, other: &Self) -> bool {
        let moved = |unit: &Self| Self {
            marks: Marks(unit.marks.0 | Marks::MOVED.0),
            state: UnitState { zone: Zone::default(), ..unit.state },
            ..*unit
        };
        moved(self).likeness() == moved(other).likeness()
    }
}

/// Units that nothing tells apart, cargo included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stack {
    /// The first unit, which stands for them all in prompts.
    pub top: Unit,
    pub ids: Vec<UnitId>,
}

impl Stack {
    pub fn count(&self) -> i32 {
        i32::try_from(self.ids.len()).unwrap_or(i32::MAX)
    }
}

/// Every unit on the board.
#[derive(Clone, Debug, Default)]
pub struct Units {
    /// In order of id.
    list: Vec<Unit>,
    changed: bool,
}

impl PartialEq for Units {
    fn eq(&self, other: &Self) -> bool {
        self.list == other.list
    }
}

impl Eq for Units {}

impl FromIterator<Unit> for Units {
    /// Keeps the units' ids, which must differ.
    fn from_iter<I: IntoIterator<Item = Unit>>(units: I) -> Self {
        let mut list: Vec<Unit> = units.into_iter().collect();
        list.arrange_by(|unit| unit.id);
        Self { list, changed: true }
    }
}

impl Units {
    pub fn iter(&self) -> std::slice::Iter<'_, Unit> {
        self.list.iter()
    }

    pub fn of(&self, owner: PlayerId) -> impl Iterator<Item = &Unit> + Clone {
        self.iter().filter(move |unit| unit.owner == owner)
    }

    pub fn at(&self, system: Hex) -> impl Iterator<Item = &Unit> + Clone {
        self.iter().filter(move |unit| unit.system == system)
    }

    pub fn on(&self, planet: PlanetId) -> impl Iterator<Item = &Unit> + Clone {
        self.iter().filter(move |unit| unit.berth == Berth::Planet(planet))
    }

    pub fn aboard(&self, carrier: UnitId) -> impl Iterator<Item = &Unit> + Clone {
        self.iter().filter(move |unit| unit.berth == Berth::Aboard(carrier))
    }

    pub fn get(&self, id: UnitId) -> Option<&Unit> {
        self.list.get(self.place_of(id)?)
    }

    pub fn called(&self, callsign: Callsign) -> Option<&Unit> {
        self.iter().find(|unit| callsign.number > 0 && unit.callsign() == callsign)
    }

    pub fn get_mut(&mut self, id: UnitId) -> Option<&mut Unit> {
        let place = self.place_of(id)?;
        self.changed = true;
        self.list.get_mut(place)
    }

    pub fn add(&mut self, owner: PlayerId, kind: UnitType, system: Hex, berth: Berth) -> UnitId {
        let id = UnitId(self.list.last().map_or(0, |last| last.id.0.saturating_add(1)));
        let (marks, state) = Default::default();
        self.list.push(Unit { id, owner, kind, system, berth, damaged: false, marks, state });
        self.changed = true;
        id
    }

    /// Removes units with their cargo, and returns all that went.
    pub fn remove(&mut self, ids: &[UnitId]) -> Vec<Unit> {
        self.changed = true;
        let goes = |unit: &mut Unit| {
            ids.contains(&unit.id) || unit.carrier().is_some_and(|ship| ids.contains(&ship))
        };
        self.list.extract_if(.., goes).collect()
    }

    /// Puts a unit somewhere else. Its cargo goes along. In another system it has no number or zone yet.
    pub fn shift(&mut self, id: UnitId, system: Hex, berth: Berth) {
        self.change_all(|unit| {
            if unit.system != system && (unit.id == id || unit.carrier() == Some(id)) {
                (unit.state.number, unit.state.zone) = Default::default();
            }
            if unit.id == id {
                (unit.system, unit.berth) = (system, berth);
            } else if unit.carrier() == Some(id) {
                unit.system = system;
            }
        });
    }

    pub fn mark(&mut self, id: UnitId, mark: Marks) {
        if let Some(unit) = self.get_mut(id) {
            unit.marks.set(mark);
        }
    }

    pub fn change_all(&mut self, change: impl FnMut(&mut Unit)) {
        self.changed = true;
        self.list.iter_mut().for_each(change);
    }

    /// Gathers some of the units into stacks, in the order given.
    pub fn stacks<'a>(&self, units: impl IntoIterator<Item = &'a Unit>) -> Vec<Stack> {
        let mut stacks: Vec<(Stack, Vec<(UnitType, u32)>)> = Vec::new();
        for unit in units {
            let cargo = self.cargo_types(unit);
            let alike = |(stack, carried): &&mut (Stack, Vec<_>)| {
                stack.top.stacks_with(unit) && *carried == cargo
            };
            match stacks.iter_mut().find(alike) {
                Some((stack, _)) => stack.ids.push(unit.id),
                None => stacks.push((Stack { top: *unit, ids: vec![unit.id] }, cargo)),
            }
        }
        stacks.into_iter().map(|(stack, _)| stack).collect()
    }

    /// Whether [`Units::renumber`] might change anything.
    pub fn needs_renumbering(&self) -> bool {
        self.changed
    }

    /// Numbers the units from 0 in an order that depends on what lies where and not on how it came
    /// there, each ship followed by its cargo. A save can then hold stacks, and no ids.
    pub fn renumber(&mut self) {
        let (mut cargo, mut free): (Vec<Unit>, Vec<Unit>) =
            self.list.iter().partition(|unit| unit.carrier().is_some());
        cargo.arrange_by(|unit| (unit.berth, unit.bearing()));
        let carried = |ship: UnitId| {
            let hold = cargo.iter().filter(move |unit| unit.carrier() == Some(ship));
            hold.map(Unit::bearing)
        };
        free.sort_by(|a, b| {
            a.likeness().cmp(&b.likeness()).then_with(|| carried(a.id).cmp(carried(b.id)))
        });
        *self = Self::default();
        for ship in free {
            let id = self.push(ship);
            for unit in cargo.iter().filter(|unit| unit.carrier() == Some(ship.id)) {
                self.push(Unit { berth: Berth::Aboard(id), ..*unit });
            }
        }
    }

    fn push(&mut self, unit: Unit) -> UnitId {
        let id = UnitId(u16::try_from(self.list.len()).unwrap_or(u16::MAX));
        self.list.push(Unit { id, ..unit });
        id
    }

    fn cargo_types(&self, unit: &Unit) -> Vec<(UnitType, u32)> {
        if !unit.in_space() {
            return Vec::new();
        }
        let mut types: Vec<_> = self.aboard(unit.id).map(|it| (it.kind, it.state.record)).collect();
        types.arrange();
        types
    }

    fn place_of(&self, id: UnitId) -> Option<usize> {
        self.list.binary_search_by_key(&id, |unit| unit.id).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OWNER: PlayerId = PlayerId(0);
    const SHIP: UnitType = UnitType(4);
    const TROOP: UnitType = UnitType(0);

    fn two_ships(loaded: usize) -> Units {
        let mut units = Units::default();
        let ships = [(); 2].map(|()| units.add(OWNER, SHIP, Hex::CENTRE, Berth::Space));
        units.add(OWNER, TROOP, Hex::CENTRE, Berth::Aboard(ships[loaded]));
        units
    }

    #[test]
    fn numbering_does_not_depend_on_history() {
        let (mut first, mut second) = (two_ships(0), two_ships(1));
        assert_ne!(first, second);
        first.renumber();
        second.renumber();
        assert_eq!(first, second);
    }

    #[test]
    fn cargo_tells_ships_apart_and_is_lost_with_them() {
        let mut units = two_ships(0);
        assert_eq!(units.stacks(units.iter().filter(|unit| unit.in_space())).len(), 2);
        assert_eq!(units.remove(&[UnitId(0)]).len(), 2);
        assert_eq!(units.iter().count(), 1);
    }
}
