//! The printed components of a game, cards and tiles apart.

use custodian_language::tr;
use custodian_table::{CardId, DeckId, RaceId, TileId, UnitType};

#[derive(Clone, Copy, Debug)]
pub struct Deck {
    pub id: DeckId,
    /// Permanent; it begins the rulebook id of each of the deck's cards.
    pub slug: &'static str,
    /// In the singular: "action card".
    pub name: &'static str,
    /// Modifiers from decks with a lower number apply first.
    pub precedence: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct Race {
    pub id: RaceId,
    /// As players say it: "Sol".
    pub name: &'static str,
    /// As printed: "The Federation of Sol".
    pub title: &'static str,
    pub home: TileId,
    pub units: &'static [(i32, UnitType)],
    pub technologies: &'static [CardId],
    pub commerce: Commerce,
}

/// What a race has to trade with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Commerce {
    /// The values of its trade contracts.
    Contracts(&'static [i32]),
    /// The most commodities that it may hold.
    Commodities(i32),
}

impl Race {
    pub const fn contracts(&self) -> &'static [i32] {
        if let Commerce::Contracts(values) = self.commerce { values } else { &[] }
    }

    pub const fn commodities(&self) -> i32 {
        if let Commerce::Commodities(most) = self.commerce { most } else { 0 }
    }
}

/// A branch of technology.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Red,
    Green,
    Blue,
    Yellow,
    /// Outside the four branches, and so not among [`Colour::ALL`].
    Colourless,
}

impl Colour {
    pub const ALL: [Self; 4] = [Self::Red, Self::Green, Self::Blue, Self::Yellow];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Green => "green",
            Self::Blue => "blue",
            Self::Yellow => "yellow",
            Self::Colourless => "colourless",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct UnitDef {
    pub id: UnitType,
    pub name: &'static str,
    pub plural: &'static str,
    pub class: UnitClass,
    pub shape: Shape,
    /// How many pieces each player has. `None` is unlimited.
    pub pieces: Option<i32>,
    /// The type that it is too, for every rule that names that type.
    pub counts_as: Option<UnitType>,
    pub printed: UnitValues,
}

impl UnitDef {
    /// "2 carriers", in the reader's language.
    pub fn counted(&self, count: i32) -> String {
        format!("{count} {}", tr(if count == 1 { self.name } else { self.plural }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitClass {
    /// Any ship but a fighter.
    Ship,
    Fighter,
    Ground,
    Structure,
    /// Rides on any ship without taking room, and never fights.
    Passenger,
    /// A ship while it is in space, and a ground unit while it is on a planet.
    Rover,
}

/// The silhouette that stands for a unit on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Trooper,
    Fighter,
    Destroyer,
    Cruiser,
    Carrier,
    Dreadnought,
    WarSun,
    Cannon,
    Dock,
    Veteran,
    Walker,
    Ark,
    Blade,
    Star,
    Anchor,
    Flask,
    Scroll,
    Mask,
}

/// A unit's numbers. Those in force are computed from the printed ones each time, never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnitValues {
    pub cost: i32,
    /// How many units one `cost` buys.
    pub batch: i32,
    /// The lowest roll that hits.
    pub combat: i32,
    pub dice: i32,
    pub movement: i32,
    /// Room for any cargo.
    pub capacity: i32,
    /// Room for ground forces only.
    pub troop_capacity: i32,
    /// Room for fighters only.
    pub fighter_capacity: i32,
    pub sustains_damage: bool,
    /// Whether a second hit, too, only damages it.
    pub sustains_twice: bool,
    /// How much of a production limit it takes.
    pub bulk: i32,
    pub barrage_dice: i32,
    pub bombard_dice: i32,
    /// Whether it may bombard a planet on which no troops land.
    pub bombards_alone: bool,
    /// The shots that it has as a PDS would.
    pub cannon_dice: i32,
    /// The lowest roll that hits in a barrage, if that is not its `combat`.
    pub barrage_on: Option<i32>,
    /// The same in a bombardment.
    pub bombard_on: Option<i32>,
    /// The same for its cannon.
    pub cannon_on: Option<i32>,
    /// Whether it has a planetary shield that is apart from any cannon.
    pub shields: bool,
    /// Whether it switches off such shields of other players in its system.
    pub breaks_shields: bool,
    /// Its `combat` and `dice` on a planet, if they differ.
    pub on_ground: Option<(i32, i32)>,
    /// The lowest roll with which it ignores a hit.
    pub evasion: Option<i32>,
}

impl UnitValues {
    pub const NONE: Self = Self {
        cost: 0,
        batch: 1,
        combat: 0,
        dice: 0,
        movement: 0,
        capacity: 0,
        troop_capacity: 0,
        fighter_capacity: 0,
        sustains_damage: false,
        sustains_twice: false,
        bulk: 1,
        bombards_alone: false,
        barrage_dice: 0,
        bombard_dice: 0,
        cannon_dice: 0,
        barrage_on: None,
        bombard_on: None,
        cannon_on: None,
        shields: false,
        breaks_shields: false,
        on_ground: None,
        evasion: None,
    };

    /// How often it can be damaged without being destroyed.
    pub const fn sustains(&self) -> i32 {
        self.sustains_damage as i32 + self.sustains_twice as i32
    }
}
