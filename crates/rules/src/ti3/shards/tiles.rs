//! The tiles of Shards of the Throne. A planet's pair of numbers is its resources and its influence.

use custodian_engine::Colour::{Blue, Green, Red, Yellow};
use custodian_engine::Tile;
use custodian_engine::TileKind::{Dealt, Home};
use custodian_engine::Wormhole::Delta;
use custodian_table::TileId;

use crate::common::prelude::*;
use crate::ti3::base::tiles::{self, ASTEROID_FIELD, EMPTY, planet, tile};
use crate::ti3::empire::SHATTERED_EMPIRE;

pub fn install(rules: &mut Builder) {
    rules.amends(&SHATTERED_EMPIRE);
    let (empty, asteroids) = if rules.has(&SHATTERED_EMPIRE) { (12, 4) } else { (8, 3) };
    let more = [tiles::with_copies(EMPTY, empty), tiles::with_copies(ASTEROID_FIELD, asteroids)];
    more.into_iter().flatten().chain(printed()).for_each(|tile| rules.tile(tile));
}

pub fn printed() -> Vec<Tile> {
    vec![
        tile(42, Home, &[planet(79, "Nestphar", (3, 2), &[Green])]),
        Tile {
            wormholes: vec![Delta],
            gate: Some(TileId(46)),
            ..tile(43, Home, &[planet(80, "Creuss", (4, 2), &[])])
        },
        tile(44, Home, &[planet(81, "Mordai II", (4, 0), &[])]),
        Tile { wormholes: vec![Delta], title: Some("Creuss gate"), ..tile(46, Home, &[]) },
        tile(62, Dealt, &[planet(82, "Faunus", (1, 3), &[Green, Green])]),
        tile(
            63,
            Dealt,
            &[planet(83, "Hercalor", (1, 0), &[Yellow]), planet(84, "Tiamat", (1, 2), &[Yellow])],
        ),
        tile(64, Dealt, &[planet(85, "Industrex", (2, 0), &[Red, Red])]),
        tile(65, Dealt, &[planet(86, "Sem-Lore", (3, 2), &[Yellow])]),
        tile(66, Dealt, &[planet(87, "Tempesta", (1, 1), &[Blue, Blue])]),
        Tile {
            anomaly: Some(Anomaly::GravityRift),
            ..tile(67, Dealt, &[planet(88, "Cormund", (2, 0), &[])])
        },
        Tile {
            anomaly: Some(Anomaly::Nebula),
            ..tile(68, Dealt, &[planet(89, "Everra", (3, 1), &[])])
        },
        Tile { anomaly: Some(Anomaly::GravityRift), ..tile(69, Dealt, &[]) },
    ]
}
