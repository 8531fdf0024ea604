//! The tiles of Shattered Empire. A planet's pair of numbers is its resources and its influence.

pub mod refresh;
mod stations;

use custodian_engine::Colour::{Blue, Green, Red, Yellow};
use custodian_engine::TileKind::{Dealt, Home};
use custodian_engine::{Planet, Refresh, Tile};

use crate::common::combat::cannons::Fire;
use crate::common::combat::{CombatEffect, Side};
use crate::common::prelude::*;
use crate::ti3::base::tiles::{self, ASTEROID_FIELD, EMPTY, NEBULA, SUPERNOVA, planet, tile};

pub fn install(rules: &mut Builder) {
    let more = [(EMPTY, 10), (ASTEROID_FIELD, 3), (NEBULA, 2), (SUPERNOVA, 2)];
    let more = more.into_iter().filter_map(|(id, copies)| tiles::with_copies(id, copies));
    more.chain(printed()).for_each(|tile| rules.tile(tile));
    ion_storms(rules);
    refresh::install(rules);
    stations::install(rules);
}

fn ion_storms(rules: &mut Builder) {
    const RULE: Citation = rule("TI3-D6.11");
    rules.forbid::<Fire>(RULE, "No PDS can fire into an ion storm", |pos, _, it| {
        pos.anomaly(it.system) == Some(Anomaly::IonStorm)
    });
    rules.modify::<Side>(RULE, |pos, by, side, profile| {
        if side.planet.is_none() && pos.anomaly(side.system) == Some(Anomaly::IonStorm) {
            profile.add(by, CombatEffect::NoDice(FIGHTER));
        }
    });
}

const fn station(planet: Planet) -> Planet {
    Planet { refresh: Some(Refresh::Goods(2)), is_station: true, ..planet }
}

const fn yielding(kind: UnitType, planet: Planet) -> Planet {
    Planet { refresh: Some(Refresh::Units(2, kind)), ..planet }
}

fn printed() -> Vec<Tile> {
    vec![
        tile(38, Home, &[planet(52, "Lisis II", (1, 0), &[]), planet(53, "Ragh", (2, 1), &[])]),
        tile(39, Home, &[planet(54, "Muaat", (4, 1), &[])]),
        tile(40, Home, &[planet(55, "Winnu", (3, 4), &[Yellow])]),
        tile(41, Home, &[planet(56, "Darien", (2, 4), &[])]),
        tile(
            47,
            Dealt,
            &[
                planet(57, "Abaddon", (1, 0), &[Red]),
                planet(58, "Ashtroth", (2, 0), &[]),
                planet(59, "Loki", (1, 2), &[]),
            ],
        ),
        tile(
            48,
            Dealt,
            &[planet(60, "Arcturus", (1, 1), &[]), station(planet(61, "Sumerian", (2, 2), &[]))],
        ),
        tile(
            49,
            Dealt,
            &[planet(62, "Bellatrix", (0, 1), &[Red]), station(planet(63, "Tsion", (2, 2), &[]))],
        ),
        tile(50, Dealt, &[planet(64, "Capha", (3, 0), &[])]),
        tile(51, Dealt, &[planet(65, "El'Nath", (2, 0), &[Blue])]),
        tile(52, Dealt, &[planet(66, "Garbozia", (2, 1), &[Green])]),
        tile(53, Dealt, &[yielding(SHOCK_TROOP, planet(67, "Hope's End", (3, 0), &[]))]),
        tile(54, Dealt, &[planet(68, "Lesab", (2, 1), &[Green])]),
        tile(55, Dealt, &[planet(69, "Lisis", (2, 2), &[]), planet(70, "Velnor", (2, 0), &[Red])]),
        tile(56, Dealt, &[yielding(FIGHTER, planet(71, "Mirage", (1, 2), &[]))]),
        tile(57, Dealt, &[planet(72, "Perimeter", (2, 2), &[])]),
        tile(58, Dealt, &[yielding(GROUND_FORCE, planet(73, "Primor", (2, 1), &[]))]),
        tile(
            59,
            Dealt,
            &[
                planet(74, "Rigel I", (0, 1), &[Green]),
                planet(75, "Rigel II", (1, 2), &[]),
                planet(76, "Rigel III", (1, 1), &[Blue]),
            ],
        ),
        tile(
            60,
            Dealt,
            &[planet(77, "Vega Major", (2, 1), &[]), planet(78, "Vega Minor", (1, 2), &[Blue])],
        ),
        Tile { anomaly: Some(Anomaly::IonStorm), copies: 2, ..tile(61, Dealt, &[]) },
    ]
}
