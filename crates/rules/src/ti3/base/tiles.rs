//! The system tiles. A planet's pair of numbers is its resources and its influence.

use custodian_engine::Anomaly::{AsteroidField, Nebula, Supernova};
use custodian_engine::Colour::{self, Blue, Green, Red};
use custodian_engine::TileKind::{self, Centre, Dealt, Home};
use custodian_engine::Wormhole::{Alpha, Beta};
use custodian_engine::{Planet, Tile};
use custodian_table::{PlanetId, TileId};

pub const EMPTY: u16 = 32;
pub const ASTEROID_FIELD: u16 = 35;
pub const NEBULA: u16 = 36;
pub const SUPERNOVA: u16 = 37;

pub const fn planet(
    id: u16,
    name: &'static str,
    (resources, influence): (i32, i32),
    specialties: &'static [Colour],
) -> Planet {
    Planet { id: PlanetId(id), name, resources, influence, specialties, ..Planet::UNKNOWN }
}

pub fn tile(id: u16, kind: TileKind, planets: &[Planet]) -> Tile {
    Tile::new(TileId(id), kind, planets)
}

/// One of the base game's tiles, with as many copies as there are once other boxes add theirs.
pub fn with_copies(id: u16, copies: u8) -> Option<Tile> {
    tiles().into_iter().find(|tile| tile.id == TileId(id)).map(|tile| Tile { copies, ..tile })
}

pub fn tiles() -> Vec<Tile> {
    vec![
        tile(1, Home, &[planet(1, "Arc Prime", (4, 0), &[]), planet(2, "Wren Terra", (2, 1), &[])]),
        tile(
            2,
            Home,
            &[
                planet(3, "Arretze", (2, 0), &[]),
                planet(4, "Hercant", (1, 1), &[]),
                planet(5, "Kamdorn", (0, 1), &[]),
            ],
        ),
        tile(3, Home, &[planet(6, "Jord", (4, 2), &[])]),
        tile(4, Home, &[planet(7, "[0.0.0]", (5, 0), &[])]),
        tile(5, Home, &[planet(8, "Moll Primus", (4, 1), &[])]),
        tile(6, Home, &[planet(9, "Druaa", (3, 1), &[]), planet(10, "Maaluuk", (0, 2), &[])]),
        tile(7, Home, &[planet(11, "Quinarra", (3, 1), &[]), planet(12, "Tren'lak", (1, 0), &[])]),
        tile(8, Home, &[planet(13, "Jol", (1, 2), &[]), planet(14, "Nar", (2, 3), &[])]),
        tile(
            9,
            Home,
            &[planet(15, "Archon Ren", (2, 3), &[]), planet(16, "Archon Tau", (1, 1), &[])],
        ),
        tile(10, Home, &[planet(17, "Retillion", (2, 3), &[]), planet(18, "Shalloq", (1, 2), &[])]),
        tile(11, Centre, &[planet(19, "Mecatol Rex", (1, 6), &[])]),
        tile(12, Dealt, &[planet(20, "Abyz", (3, 0), &[]), planet(21, "Fria", (2, 0), &[Blue])]),
        tile(13, Dealt, &[planet(22, "Arinam", (1, 2), &[Blue]), planet(23, "Meer", (0, 4), &[])]),
        tile(14, Dealt, &[planet(24, "Arnor", (2, 1), &[]), planet(25, "Lor", (1, 2), &[Red])]),
        tile(
            15,
            Dealt,
            &[planet(26, "Bereg", (3, 1), &[Red]), planet(27, "Lirta IV", (2, 3), &[Green])],
        ),
        tile(
            16,
            Dealt,
            &[planet(28, "Centauri", (1, 3), &[]), planet(29, "Gral", (1, 1), &[Blue])],
        ),
        tile(
            17,
            Dealt,
            &[planet(30, "Coorneeq", (1, 2), &[Red]), planet(31, "Resculon", (2, 0), &[])],
        ),
        tile(
            18,
            Dealt,
            &[planet(32, "Dal Bootha", (0, 2), &[Red]), planet(33, "Xxehan", (1, 1), &[Green])],
        ),
        tile(19, Dealt, &[planet(34, "Lazar", (1, 0), &[]), planet(35, "Sakulag", (2, 1), &[])]),
        Tile {
            wormholes: vec![Alpha],
            ..tile(20, Dealt, &[planet(36, "Lodor", (3, 1), &[Green])])
        },
        tile(21, Dealt, &[planet(37, "Mehar Xull", (1, 3), &[Blue])]),
        tile(
            22,
            Dealt,
            &[planet(38, "Mellon", (0, 2), &[]), planet(39, "Zohbat", (3, 1), &[Blue])],
        ),
        tile(
            23,
            Dealt,
            &[planet(40, "New Albion", (1, 1), &[Green]), planet(41, "Starpoint", (3, 1), &[])],
        ),
        Tile { wormholes: vec![Beta], ..tile(24, Dealt, &[planet(42, "Quann", (2, 1), &[Green])]) },
        tile(
            25,
            Dealt,
            &[planet(43, "Qucen'n", (1, 2), &[]), planet(44, "Rarron", (0, 3), &[Green])],
        ),
        tile(26, Dealt, &[planet(45, "Saudor", (2, 2), &[])]),
        tile(27, Dealt, &[planet(46, "Tar'Mann", (1, 1), &[])]),
        tile(
            28,
            Dealt,
            &[planet(47, "Tequ'Ran", (2, 0), &[Red]), planet(48, "Torkan", (0, 3), &[Blue])],
        ),
        tile(29, Dealt, &[planet(49, "Thibah", (1, 1), &[])]),
        tile(30, Dealt, &[planet(50, "Vefut II", (2, 0), &[Red])]),
        tile(31, Dealt, &[planet(51, "Wellon", (1, 2), &[])]),
        Tile { copies: 6, ..tile(EMPTY, Dealt, &[]) },
        Tile { wormholes: vec![Alpha], ..tile(33, Dealt, &[]) },
        Tile { wormholes: vec![Beta], ..tile(34, Dealt, &[]) },
        Tile { anomaly: Some(AsteroidField), copies: 2, ..tile(ASTEROID_FIELD, Dealt, &[]) },
        Tile { anomaly: Some(Nebula), ..tile(NEBULA, Dealt, &[]) },
        Tile { anomaly: Some(Supernova), ..tile(SUPERNOVA, Dealt, &[]) },
    ]
}
