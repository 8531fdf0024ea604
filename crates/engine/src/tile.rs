//! System tiles: what is printed on them, and what the tokens that lie on them make of that.

use custodian_language::tr;
use custodian_table::{CardId, Hex, PlanetId, PlayerId, TileId, Token, UnitType};

use crate::{Card, Colour, Position, Query};

#[derive(Clone, Debug)]
pub struct Tile {
    pub id: TileId,
    pub kind: TileKind,
    /// The number that is printed on it.
    pub number: Option<u8>,
    /// Its name, if that is not simply what it shows.
    pub title: Option<&'static str>,
    pub planets: Vec<Planet>,
    pub wormholes: Vec<Wormhole>,
    pub anomaly: Option<Anomaly>,
    /// For a home that is kept off the board, the second home that takes its place there.
    pub gate: Option<TileId>,
    pub copies: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileKind {
    Home,
    Centre,
    /// Dealt to build the galaxy.
    Dealt,
    /// Kept off the board.
    Outlying,
}

/// As a detail of a card, it is what the card's face-up token adds to a system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wormhole {
    Alpha,
    Beta,
    Gamma,
    Delta,
}

impl Wormhole {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Alpha => "alpha",
            Self::Beta => "beta",
            Self::Gamma => "gamma",
            Self::Delta => "delta",
        }
    }
}

/// As a detail of a card, it is what the card's face-up token turns a system into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anomaly {
    AsteroidField,
    Nebula,
    Supernova,
    IonStorm,
    GravityRift,
}

impl Anomaly {
    pub const fn name(self) -> &'static str {
        match self {
            Self::AsteroidField => "Asteroid field",
            Self::Nebula => "Nebula",
            Self::Supernova => "Supernova",
            Self::IonStorm => "Ion storm",
            Self::GravityRift => "Gravity rift",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Planet {
    pub id: PlanetId,
    pub name: &'static str,
    pub resources: i32,
    pub influence: i32,
    pub specialties: &'static [Colour],
    pub refresh: Option<Refresh>,
    /// Whether it is a trade station, which is held from space.
    pub is_station: bool,
    pub nature: Option<Trait>,
}

/// A planet's trait. It does nothing until a card names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    Cultural,
    Hazardous,
    Industrial,
}

impl Trait {
    pub const ALL: [Self; 3] = [Self::Cultural, Self::Hazardous, Self::Industrial];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Cultural => "cultural",
            Self::Hazardous => "hazardous",
            Self::Industrial => "industrial",
        }
    }
}

/// What a planet may be exhausted for, just after it has been readied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refresh {
    Goods(i32),
    Units(i32, UnitType),
    /// Whatever this card says.
    Card(CardId),
}

impl Planet {
    pub const UNKNOWN: Self = Self {
        id: PlanetId(0),
        name: "unknown planet",
        resources: 0,
        influence: 0,
        specialties: &[],
        refresh: None,
        is_station: false,
        nature: None,
    };
}

impl Tile {
    /// A single tile with nothing on it but these planets.
    pub fn new(id: TileId, kind: TileKind, planets: &[Planet]) -> Self {
        let (number, title, wormholes, anomaly, gate) = Default::default();
        let planets = planets.to_vec();
        Self { id, kind, number, title, planets, wormholes, anomaly, gate, copies: 1 }
    }

    /// Its planets' names, or else what it shows.
    pub fn name(&self) -> String {
        let planets: Vec<_> = self.planets.iter().map(|planet| planet.name).collect();
        match (self.title.or(self.anomaly.map(Anomaly::name)), self.wormholes.first()) {
            _ if !planets.is_empty() => planets.join("/"),
            (Some(name), _) => name.into(),
            (None, Some(Wormhole::Alpha)) => "Alpha wormhole".into(),
            (None, Some(Wormhole::Beta)) => "Beta wormhole".into(),
            (None, Some(Wormhole::Gamma)) => "Gamma wormhole".into(),
            (None, Some(Wormhole::Delta)) => "Delta wormhole".into(),
            (None, None) => "Empty space".into(),
        }
    }

    /// Its name in the reader's language.
    pub fn shown_name(&self) -> String {
        tr(&self.name()).into()
    }

    /// Whether it has no planet and no anomaly, and is nobody's home.
    pub fn is_open_space(&self) -> bool {
        self.kind == TileKind::Dealt && self.planets.is_empty() && self.anomaly.is_none()
    }
}

/// The detail of a card that can lie on the map as a token: how the map draws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marker {
    pub glyph: Glyph,
    /// At most two characters.
    pub label: &'static str,
}

/// A detail of any one card of a deck whose tokens can lie face down: their outline when they do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Back(pub Glyph);

/// The outline of a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Disc,
    Warning,
    Gem,
    Building,
    Burr,
    Pennant,
}

/// The anomaly that a system has now.
pub struct AnomalyIn(pub Hex);

/// The wormholes that a system has now, for every player.
pub struct WormholesIn(pub Hex);

impl Query for AnomalyIn {
    type Value = Option<Anomaly>;

    fn subject(&self) -> Option<PlayerId> {
        None
    }
}

impl Query for WormholesIn {
    type Value = Vec<Wormhole>;

    fn subject(&self) -> Option<PlayerId> {
        None
    }
}

impl<'a> Position<'a> {
    pub fn anomaly(self, hex: Hex) -> Option<Anomaly> {
        let added = self.shown_in(hex).find_map(|card| card.detail().copied());
        self.value(&AnomalyIn(hex), added.or_else(|| self.tile(hex)?.anomaly))
    }

    pub fn wormholes(self, hex: Hex) -> Vec<Wormhole> {
        let mut wormholes = self.tile(hex).map(|tile| tile.wormholes.clone()).unwrap_or_default();
        for added in self.shown_in(hex).filter_map(Card::detail) {
            wormholes.extend((!wormholes.contains(added)).then_some(added));
        }
        self.value(&WormholesIn(hex), wormholes)
    }

    /// The cards of the face-up tokens in a system's space.
    fn shown_in(self, hex: Hex) -> impl Iterator<Item = &'a Card> {
        self.table.tokens_at(hex).filter_map(Token::shown).map(|card| self.rules.card(card))
    }

    /// How a token is drawn, unless these rules have no such thing.
    pub fn marker(self, token: &Token) -> Option<Marker> {
        let back = || self.rules.cards_in(token.deck).find_map(Card::detail);
        match token.face {
            Some(card) => self.rules.card(card).detail().copied(),
            None => back().map(|&Back(glyph)| Marker { glyph, label: "?" }),
        }
    }

    /// A player's home system on the board: the gate, if the home itself is kept off it.
    pub fn doorstep(self, player: PlayerId) -> Option<Hex> {
        let home = self.table[player].home?;
        let Some(gate) = self.tile(home).and_then(|tile| tile.gate) else { return Some(home) };
        self.systems.iter().find(|system| system.tile == Some(gate)).map(|system| system.hex)
    }

    /// The player whose home system, or one of whose two, lies at a hex.
    pub fn native(self, hex: Hex) -> Option<PlayerId> {
        let has_gate = self.tile(hex).is_some_and(|tile| tile.kind == TileKind::Home);
        let lives = |&player: &PlayerId| {
            self[player].home == Some(hex) || has_gate && self.doorstep(player) == Some(hex)
        };
        self.player_ids().find(lives)
    }
}
