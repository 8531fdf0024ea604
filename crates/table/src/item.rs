//! Items: the things that answers, frames, effects and messages can name.

use crate::{
    Callsign, CardId, Hex, Key, Order, PlanetId, PlayerId, Pool, RaceId, Route, TileId, UnitId,
    UnitType,
};

/// Anything that can be chosen or remembered, named by its permanent id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Item {
    /// A fixed choice, such as "pass": the key of a [`Word`].
    Word(Key),
    Number(i32),
    Player(PlayerId),
    Race(RaceId),
    Card(CardId),
    Tile(TileId),
    System(Hex),
    Planet(PlanetId),
    Pool(Pool),
    Route(Route),
    /// A type of unit, wherever it is.
    UnitType(UnitType),
    /// A type of unit, bound for a planet.
    Landing(UnitType, PlanetId),
    /// The stack of alike units that begins with this one.
    Unit(UnitId),
    /// Damage to the stack that begins with this unit.
    Damage(UnitId),
    /// One numbered unit.
    Callsign(Callsign),
    Order(Order),
}

/// A fixed choice. Its text is both its permanent name and its message id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word(pub &'static str);

impl Word {
    pub const YES: Self = Self("yes");
    pub const NO: Self = Self("no");
    /// Declines whatever is offered.
    pub const PASS: Self = Self("pass");
    /// Answers a roll or draw: this one is left to the generator.
    pub const AT_RANDOM: Self = Self("at random");
    /// Answers a combat roll without its faces, followed by a number.
    pub const HITS: Self = Self("hits");

    pub const fn item(self) -> Item {
        Item::Word(Key::of(self.0))
    }
}

impl From<Word> for Item {
    fn from(word: Word) -> Self {
        word.item()
    }
}

impl PartialEq<Word> for Item {
    fn eq(&self, word: &Word) -> bool {
        *self == word.item()
    }
}

/// A type that some items hold.
pub trait FromItem: Sized {
    fn from_item(item: Item) -> Option<Self>;
}

impl Item {
    /// What the item holds, if it is a `T`.
    pub fn get<T: FromItem>(self) -> Option<T> {
        T::from_item(self)
    }
}

/// Collects ids as items.
pub fn items<T: Into<Item>>(ids: impl IntoIterator<Item = T>) -> Vec<Item> {
    ids.into_iter().map(Into::into).collect()
}

impl FromItem for Item {
    fn from_item(item: Item) -> Option<Self> {
        Some(item)
    }
}

macro_rules! held_by {
    ($($variant:ident($held:ty)),*) => {$(
        impl From<$held> for Item {
            fn from(held: $held) -> Self {
                Self::$variant(held)
            }
        }

        impl FromItem for $held {
            fn from_item(item: Item) -> Option<Self> {
                match item {
                    Item::$variant(held) => Some(held),
                    _ => None,
                }
            }
        }
    )*};
}

held_by!(
    Word(Key),
    Number(i32),
    Player(PlayerId),
    Race(RaceId),
    Card(CardId),
    Tile(TileId),
    System(Hex),
    Planet(PlanetId),
    Pool(Pool),
    Route(Route),
    UnitType(UnitType),
    Unit(UnitId),
    Callsign(Callsign),
    Order(Order)
);

impl From<bool> for Item {
    fn from(flag: bool) -> Self {
        Self::Number(flag.into())
    }
}

impl FromItem for bool {
    fn from_item(item: Item) -> Option<Self> {
        item.get::<i32>().map(|number| number != 0)
    }
}
