//! The 51 system tiles. A planet's pair of numbers is its resources and its influence.

use custodian_engine::Anomaly::{AsteroidField, GravityRift, Nebula, Supernova};
use custodian_engine::Colour::{self, Blue, Green, Red, Yellow};
use custodian_engine::TileKind::{self, Centre, Dealt, Home};
use custodian_engine::Trait::{self, Cultural, Hazardous, Industrial};
use custodian_engine::Wormhole::{Alpha, Beta, Delta};
use custodian_engine::{Planet, Tile};
use custodian_table::{PlanetId, TileId};

/// The tile that bears a number.
pub const fn numbered(number: u8) -> TileId {
    TileId(200 + number as u16)
}

const fn planet(id: u16, name: &'static str, (resources, influence): (i32, i32)) -> Planet {
    Planet { id: PlanetId(id), name, resources, influence, ..Planet::UNKNOWN }
}

const fn colony(
    id: u16,
    name: &'static str,
    values: (i32, i32),
    nature: Trait,
    specialties: &'static [Colour],
) -> Planet {
    Planet { specialties, nature: Some(nature), ..planet(id, name, values) }
}

fn tile(number: u8, kind: TileKind, planets: &[Planet]) -> Tile {
    Tile { number: Some(number), ..Tile::new(numbered(number), kind, planets) }
}

pub fn tiles() -> Vec<Tile> {
    vec![
        tile(1, Home, &[planet(100, "Jord", (4, 2))]),
        tile(2, Home, &[planet(101, "Moll Primus", (4, 1))]),
        tile(3, Home, &[planet(102, "Darien", (4, 4))]),
        tile(4, Home, &[planet(103, "Muaat", (4, 1))]),
        tile(5, Home, &[planet(104, "Nestphar", (3, 2))]),
        tile(6, Home, &[planet(105, "[0.0.0]", (5, 0))]),
        tile(7, Home, &[planet(106, "Winnu", (3, 4))]),
        tile(8, Home, &[planet(107, "Mordai II", (4, 0))]),
        tile(9, Home, &[planet(108, "Druaa", (3, 1)), planet(109, "Maaluuk", (0, 2))]),
        tile(10, Home, &[planet(110, "Arc Prime", (4, 0)), planet(111, "Wren Terra", (2, 1))]),
        tile(11, Home, &[planet(112, "Lisis II", (1, 0)), planet(113, "Ragh", (2, 1))]),
        tile(12, Home, &[planet(114, "Jol", (1, 2)), planet(115, "Nar", (2, 3))]),
        tile(13, Home, &[planet(116, "Quinarra", (3, 1)), planet(117, "Tren'lak", (1, 0))]),
        tile(14, Home, &[planet(118, "Archon Ren", (2, 3)), planet(119, "Archon Tau", (1, 1))]),
        tile(15, Home, &[planet(120, "Retillion", (2, 3)), planet(121, "Shalloq", (1, 2))]),
        tile(
            16,
            Home,
            &[
                planet(122, "Arretze", (2, 0)),
                planet(123, "Hercant", (1, 1)),
                planet(124, "Kamdorn", (0, 1)),
            ],
        ),
        Tile { wormholes: vec![Delta], title: Some("Creuss Gate"), ..tile(17, Home, &[]) },
        tile(18, Centre, &[planet(125, "Mecatol Rex", (1, 6))]),
        tile(19, Dealt, &[colony(126, "Wellon", (1, 2), Industrial, &[Yellow])]),
        tile(20, Dealt, &[colony(127, "Vefut II", (2, 2), Hazardous, &[])]),
        tile(21, Dealt, &[colony(128, "Thibah", (1, 1), Industrial, &[Blue])]),
        tile(22, Dealt, &[colony(129, "Tar'mann", (1, 1), Industrial, &[Green])]),
        tile(23, Dealt, &[colony(130, "Saudor", (2, 2), Industrial, &[])]),
        tile(24, Dealt, &[colony(131, "Mehar Xull", (1, 3), Hazardous, &[Red])]),
        Tile {
            wormholes: vec![Beta],
            ..tile(25, Dealt, &[colony(132, "Quann", (2, 1), Cultural, &[])])
        },
        Tile {
            wormholes: vec![Alpha],
            ..tile(26, Dealt, &[colony(133, "Lodor", (3, 1), Cultural, &[])])
        },
        tile(
            27,
            Dealt,
            &[
                colony(134, "New Albion", (1, 1), Industrial, &[Green]),
                colony(135, "Starpoint", (3, 1), Hazardous, &[]),
            ],
        ),
        tile(
            28,
            Dealt,
            &[
                colony(136, "Tequ'ran", (2, 0), Hazardous, &[]),
                colony(137, "Torkan", (0, 3), Cultural, &[]),
            ],
        ),
        tile(
            29,
            Dealt,
            &[
                colony(138, "Qucen'n", (1, 2), Industrial, &[]),
                colony(139, "Rarron", (0, 3), Cultural, &[]),
            ],
        ),
        tile(
            30,
            Dealt,
            &[
                colony(140, "Mellon", (0, 2), Cultural, &[]),
                colony(141, "Zohbat", (3, 1), Hazardous, &[]),
            ],
        ),
        tile(
            31,
            Dealt,
            &[
                colony(142, "Lazar", (1, 0), Industrial, &[Yellow]),
                colony(143, "Sakulag", (2, 1), Hazardous, &[]),
            ],
        ),
        tile(
            32,
            Dealt,
            &[
                colony(144, "Dal Bootha", (0, 2), Cultural, &[]),
                colony(145, "Xxehan", (1, 1), Cultural, &[]),
            ],
        ),
        tile(
            33,
            Dealt,
            &[
                colony(146, "Corneeq", (1, 2), Cultural, &[]),
                colony(147, "Resculon", (2, 0), Cultural, &[]),
            ],
        ),
        tile(
            34,
            Dealt,
            &[
                colony(148, "Centauri", (1, 3), Cultural, &[]),
                colony(149, "Gral", (1, 1), Industrial, &[Blue]),
            ],
        ),
        tile(
            35,
            Dealt,
            &[
                colony(150, "Bereg", (3, 1), Hazardous, &[]),
                colony(151, "Lirta IV", (2, 3), Hazardous, &[]),
            ],
        ),
        tile(
            36,
            Dealt,
            &[
                colony(152, "Arnor", (2, 1), Industrial, &[]),
                colony(153, "Lor", (1, 2), Industrial, &[]),
            ],
        ),
        tile(
            37,
            Dealt,
            &[
                colony(154, "Arinam", (1, 2), Industrial, &[]),
                colony(155, "Meer", (0, 4), Hazardous, &[Red]),
            ],
        ),
        tile(
            38,
            Dealt,
            &[
                colony(156, "Abyz", (3, 0), Hazardous, &[]),
                colony(157, "Fria", (2, 0), Hazardous, &[]),
            ],
        ),
        Tile { wormholes: vec![Alpha], ..tile(39, Dealt, &[]) },
        Tile { wormholes: vec![Beta], ..tile(40, Dealt, &[]) },
        Tile { anomaly: Some(GravityRift), ..tile(41, Dealt, &[]) },
        Tile { anomaly: Some(Nebula), ..tile(42, Dealt, &[]) },
        Tile { anomaly: Some(Supernova), ..tile(43, Dealt, &[]) },
        Tile { anomaly: Some(AsteroidField), ..tile(44, Dealt, &[]) },
        Tile { anomaly: Some(AsteroidField), ..tile(45, Dealt, &[]) },
        tile(46, Dealt, &[]),
        tile(47, Dealt, &[]),
        tile(48, Dealt, &[]),
        tile(49, Dealt, &[]),
        tile(50, Dealt, &[]),
        Tile {
            wormholes: vec![Delta],
            gate: Some(numbered(17)),
            ..tile(51, Home, &[planet(158, "Creuss", (4, 2))])
        },
    ]
}
