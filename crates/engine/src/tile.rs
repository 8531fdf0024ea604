//! System tiles, and what is printed on them.

use custodian_table::{PlanetId, TileId};

use crate::Colour;

#[derive(Clone, Debug)]
pub struct Tile {
    pub id: TileId,
    pub kind: TileKind,
    pub planets: Vec<Planet>,
    pub wormholes: Vec<Wormhole>,
    pub anomaly: Option<Anomaly>,
    pub copies: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileKind {
    Home,
    Centre,
    /// Dealt to build the galaxy.
    Dealt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wormhole {
    Alpha,
    Beta,
}

impl Wormhole {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Alpha => "alpha",
            Self::Beta => "beta",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anomaly {
    AsteroidField,
    Nebula,
    Supernova,
}

#[derive(Clone, Copy, Debug)]
pub struct Planet {
    pub id: PlanetId,
    pub name: &'static str,
    pub resources: i32,
    pub influence: i32,
    pub specialties: &'static [Colour],
}

impl Tile {
    /// Its planets' names, or else what it shows.
    pub fn name(&self) -> String {
        let planets: Vec<_> = self.planets.iter().map(|planet| planet.name).collect();
        match (self.anomaly, self.wormholes.first()) {
            _ if !planets.is_empty() => planets.join("/"),
            (Some(Anomaly::AsteroidField), _) => "Asteroid field".into(),
            (Some(Anomaly::Nebula), _) => "Nebula".into(),
            (Some(Anomaly::Supernova), _) => "Supernova".into(),
            (None, Some(Wormhole::Alpha)) => "Alpha wormhole".into(),
            (None, Some(Wormhole::Beta)) => "Beta wormhole".into(),
            (None, None) => "Empty space".into(),
        }
    }
}
