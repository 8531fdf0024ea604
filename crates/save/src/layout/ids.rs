//! Ids and other small values.

use custodian_table::{
    Agreement, Answer, CardId, DeckId, Key, Marks, PlanetId, PlayerId, Pools, RaceId, SeatId,
    SlotId, Stream, TileId, UnitId, UnitType,
};

use crate::bits::{Reader, Writer};
use crate::error::Read;
use crate::pack::{Pack, narrow};

/// Packs each id in the width that its usual values need.
macro_rules! ids {
    ($($name:ident: $width:literal),*) => {$(
        impl Pack for $name {
            fn write(&self, to: &mut Writer) {
                to.short(self.0.into(), $width);
            }

            fn read(from: &mut Reader) -> Read<Self> {
                narrow(from.short($width)?).map(Self)
            }
        }
    )*};
}

ids!(CardId: 10, DeckId: 4, RaceId: 4, TileId: 7, PlanetId: 7, UnitType: 3, SeatId: 3, UnitId: 8);
ids!(SlotId: 5, Marks: 3);

macro_rules! wrappers {
    ($($name:ident),*) => {$(
        impl Pack for $name {
            fn write(&self, to: &mut Writer) {
                self.0.write(to);
            }

            fn read(from: &mut Reader) -> Read<Self> {
                Pack::read(from).map(Self)
            }
        }
    )*};
}

wrappers!(Pools, Agreement, Answer);

impl Pack for PlayerId {
    fn write(&self, to: &mut Writer) {
        to.short(self.0.into(), 3);
    }

    /// Notes the id, so that no field that holds one can escape the check against the players.
    fn read(from: &mut Reader) -> Read<Self> {
        let player = Self(narrow(from.short(3)?)?);
        from.players_named = from.players_named.max(player.index() + 1);
        Ok(player)
    }
}

impl Pack for Key {
    fn write(&self, to: &mut Writer) {
        to.fixed(self.bits().into(), Self::BITS);
    }

    fn read(from: &mut Reader) -> Read<Self> {
        narrow(from.fixed(Self::BITS)?).map(Self::from_bits)
    }
}

impl Pack for Stream {
    fn write(&self, to: &mut Writer) {
        to.fixed(self.0, u64::BITS);
    }

    fn read(from: &mut Reader) -> Read<Self> {
        from.fixed(u64::BITS).map(Self)
    }
}
