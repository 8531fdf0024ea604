//! The map. Systems and planets lie in order, so each is written as a step from the one before.

use custodian_table::{Hex, PlayerId, Route, TileId};

use crate::bits::{Reader, Writer, unzigzag, zigzag};
use crate::check::FARTHEST_RING;
use crate::error::{OUT_OF_RANGE, Read, require};
use crate::pack::{Pack, narrow, record, write_list};

const COORDINATE_BITS: u32 = 3;

impl Pack for Hex {
    fn write(&self, to: &mut Writer) {
        to.short(zigzag(self.q.into()), COORDINATE_BITS);
        to.short(zigzag(self.r.into()), COORDINATE_BITS);
    }

    fn read(from: &mut Reader) -> Read<Self> {
        let mut coordinate = || narrow(unzigzag(from.short(COORDINATE_BITS)?));
        on_the_map(Self::new(coordinate()?, coordinate()?))
    }
}

fn on_the_map(hex: Hex) -> Read<Hex> {
    require(hex.distance(Hex::CENTRE) <= FARTHEST_RING, "a system lies far off the map")?;
    Ok(hex)
}

impl Pack for Route {
    fn write(&self, to: &mut Writer) {
        write_list(self.via(), to);
    }

    fn read(from: &mut Reader) -> Read<Self> {
        Vec::read(from)?.into_iter().try_fold(Self::default(), Self::through).ok_or(OUT_OF_RANGE)
    }
}

/// A system without its place.
struct Contents {
    tile: Option<TileId>,
    counters: Vec<PlayerId>,
}

record!(Contents { tile, counters });

pub mod systems {
    use custodian_table::System;

    use super::*;

    pub fn write(systems: &[System], to: &mut Writer) {
        to.count(systems.len());
        let mut last = Hex::CENTRE;
        for System { hex, tile, counters } in systems.iter().cloned() {
            Some(hex).filter(|&hex| hex != below(last)).write(to);
            Contents { tile, counters }.write(to);
            last = hex;
        }
    }

    pub fn read(from: &mut Reader) -> Read<Vec<System>> {
        let mut hex = Hex::CENTRE;
        let count = from.count()?;
        let system = |_| {
            hex = on_the_map(Option::read(from)?.unwrap_or(below(hex)))?;
            let Contents { tile, counters } = Pack::read(from)?;
            Ok(System { hex, tile, counters })
        };
        (0..count).map(system).collect()
    }

    fn below(hex: Hex) -> Hex {
        Hex::new(hex.q, hex.r.saturating_add(1))
    }
}

/// A holding without its planet.
struct Tenure {
    owner: PlayerId,
    exhausted: bool,
    gained_this_round: bool,
}

record!(Tenure { owner, exhausted, gained_this_round });

pub mod holdings {
    use custodian_table::{Holding, PlanetId};

    use super::*;

    pub fn write(holdings: &[Holding], to: &mut Writer) {
        to.count(holdings.len());
        let mut next = 0;
        for &Holding { planet, owner, exhausted, gained_this_round } in holdings {
            planet.0.wrapping_sub(next).write(to);
            Tenure { owner, exhausted, gained_this_round }.write(to);
            next = planet.0.wrapping_add(1);
        }
    }

    pub fn read(from: &mut Reader) -> Read<Vec<Holding>> {
        let mut next = 0;
        let count = from.count()?;
        let holding = |_| {
            let planet = PlanetId(u16::read(from)?.wrapping_add(next));
            let Tenure { owner, exhausted, gained_this_round } = Pack::read(from)?;
            next = planet.0.wrapping_add(1);
            Ok(Holding { planet, owner, exhausted, gained_this_round })
        };
        (0..count).map(holding).collect()
    }
}
