//! Units, as stacks of alike ones with consecutive ids.
//!
//! Each stack says only how it differs from the one before. A checkpoint's units are numbered by
//! place, each ship followed by its cargo, so there it is seldom more than a type and a count.

use custodian_table::{Berth, Hex, Marks, PlanetId, PlayerId, Unit, UnitId, UnitState, Units};

use crate::bits::{Reader, Writer};
use crate::error::{Read, require};
use crate::pack::{Pack, choice, narrow, record};

const MOST_UNITS: usize = 2_000;

/// What has happened to a unit. Most have the default, which takes one bit.
#[derive(Clone, Copy, Default, PartialEq)]
struct Condition {
    damaged: bool,
    marks: Marks,
}

record!(Condition { damaged, marks });

/// A [`Berth`], with a short form for cargo that follows its ship.
#[derive(Clone, Copy)]
enum Mooring {
    Space,
    Planet(PlanetId),
    AboardLastShip,
    Aboard(UnitId),
}

choice!(Mooring, 2 bits { 0 => Space, 1 => Planet(planet), 2 => AboardLastShip, 3 => Aboard(ship) });

/// What the next stack is taken to have, unless it says otherwise.
struct Expected {
    id: u16,
    fleet: (Hex, PlayerId),
    berth: Berth,
    last_ship: UnitId,
    /// Whether any unit has a state of its own.
    individual: bool,
}

impl Expected {
    const FIRST: Self = Self {
        id: 0,
        fleet: (Hex::CENTRE, PlayerId(0)),
        berth: Berth::Space,
        last_ship: UnitId(0),
        individual: false,
    };

    fn follow(&mut self, unit: &Unit) {
        (self.id, self.fleet, self.berth) =
            (unit.id.0.saturating_add(1), (unit.system, unit.owner), unit.berth);
        if unit.in_space() {
            self.last_ship = unit.id;
        }
    }

    fn write(&self, top: &Unit, count: usize, to: &mut Writer) {
        let &Unit { id, owner, kind, system, berth, damaged, marks, state } = top;
        let skipped = id.0.saturating_sub(self.id);
        if to.flag(skipped > 0 || (system, owner) != self.fleet) {
            (skipped, (system, owner)).write(to);
        }
        let mooring = match berth {
            Berth::Space => Mooring::Space,
            Berth::Planet(planet) => Mooring::Planet(planet),
            Berth::Aboard(ship) if ship == self.last_ship => Mooring::AboardLastShip,
            Berth::Aboard(ship) => Mooring::Aboard(ship),
        };
        (berth != self.berth).then_some(mooring).write(to);
        kind.write(to);
        Some(Condition { damaged, marks }).filter(|it| *it != Condition::default()).write(to);
        if self.individual {
            Some(state).filter(|it| *it != UnitState::default()).write(to);
        }
        to.count(count - 1);
    }

    /// The first unit of a stack, and how many more there are.
    fn read(&self, from: &mut Reader) -> Read<(Unit, usize)> {
        let (skipped, (system, owner)) = Option::read(from)?.unwrap_or((0u16, self.fleet));
        let id = UnitId(narrow(u32::from(self.id) + u32::from(skipped))?);
        let berth = match Option::read(from)? {
            None => self.berth,
            Some(Mooring::Space) => Berth::Space,
            Some(Mooring::Planet(planet)) => Berth::Planet(planet),
            Some(Mooring::AboardLastShip) => Berth::Aboard(self.last_ship),
            Some(Mooring::Aboard(ship)) => Berth::Aboard(ship),
        };
        let kind = Pack::read(from)?;
        let Condition { damaged, marks } = Option::read(from)?.unwrap_or_default();
        let state = if self.individual { Option::read(from)? } else { None }.unwrap_or_default();
        Ok((Unit { id, owner, kind, system, berth, damaged, marks, state }, from.count()?))
    }
}

impl Pack for Units {
    fn write(&self, to: &mut Writer) {
        let follows = |a: &Unit, b: &Unit| *b == Unit { id: UnitId(a.id.0.wrapping_add(1)), ..*a };
        let stacks = self.iter().as_slice().chunk_by(follows);
        let individual = to.flag(self.iter().any(|unit| unit.state != UnitState::default()));
        to.count(stacks.clone().count());
        let mut expected = Expected { individual, ..Expected::FIRST };
        for stack in stacks {
            expected.write(&stack[0], stack.len(), to);
            stack.iter().for_each(|unit| expected.follow(unit));
        }
    }

    fn read(from: &mut Reader) -> Read<Self> {
        let mut units = Vec::new();
        let mut expected = Expected { individual: from.flag()?, ..Expected::FIRST };
        for _ in 0..from.count()? {
            let (top, more) = expected.read(from)?;
            require(more < MOST_UNITS.saturating_sub(top.id.index()), "it has too many units")?;
            for id in (top.id.0..).take(more + 1) {
                let unit = Unit { id: UnitId(id), ..top };
                expected.follow(&unit);
                units.push(unit);
            }
        }
        Ok(units.into_iter().collect())
    }
}
