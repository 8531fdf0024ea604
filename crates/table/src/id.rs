//! Ids. Those of content are written into saves, so a number is never changed or reused.

macro_rules! id {
    ($(#[$doc:meta])* $name:ident($int:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub $int);

        impl $name {
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}

id!(
    /// A card or anything that acts like one: a technology, a race ability, an objective.
    /// Copies of a card share one id.
    CardId(u16)
);
id!(
    /// A family of cards.
    DeckId(u8)
);
id!(RaceId(u8));
id!(
    /// A system tile. Identical tiles share one id.
    TileId(u16)
);
id!(PlanetId(u16));
id!(UnitType(u8));
id!(
    /// A race in play, which owns things. Players are numbered from 0, and sit clockwise in that
    /// order unless they have taken other chairs.
    PlayerId(u8)
);
id!(
    /// A person or bot, who sees and answers for one or more players.
    SeatId(u8)
);
id!(
    /// One piece on the board. It holds only until the next checkpoint renumbers the pieces.
    UnitId(u16)
);

impl CardId {
    /// No card: the source of points that were entered by hand.
    pub const NONE: Self = Self(0);
}

/// The short permanent form of a name: of a sequence, step, window, question, word or option.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(u32);

impl Key {
    /// Enough that the few hundred names of a ruleset differ, which compiling it checks.
    pub const BITS: u32 = 20;

    /// FNV-1a, folded. Saves depend on this function staying as it is.
    pub const fn of(name: &str) -> Self {
        let bytes = name.as_bytes();
        let mut hash: u32 = 0x811c_9dc5;
        let mut at = 0;
        while at < bytes.len() {
            hash = (hash ^ bytes[at] as u32).wrapping_mul(0x0100_0193);
            at += 1;
        }
        Self::from_bits(hash ^ (hash >> Self::BITS))
    }

    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & ((1 << Self::BITS) - 1))
    }

    pub const fn bits(self) -> u32 {
        self.0
    }
}
