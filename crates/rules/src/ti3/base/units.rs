//! The units, as printed on the race sheets with their errata.

use custodian_engine::{Shape, UnitDef, UnitValues};

use crate::common::prelude::*;

const fn ship(cost: i32, combat: i32, movement: i32) -> UnitValues {
    UnitValues { cost, combat, dice: 1, movement, ..UnitValues::NONE }
}

pub const UNITS: [UnitDef; 9] = [
    UnitDef {
        id: GROUND_FORCE,
        name: "ground force",
        plural: "ground forces",
        class: UnitClass::Ground,
        shape: Shape::Trooper,
        pieces: None,
        counts_as: None,
        printed: UnitValues { cost: 1, batch: 2, combat: 8, dice: 1, ..UnitValues::NONE },
    },
    UnitDef {
        id: FIGHTER,
        name: "fighter",
        plural: "fighters",
        class: UnitClass::Fighter,
        shape: Shape::Fighter,
        pieces: None,
        counts_as: None,
        printed: UnitValues { batch: 2, ..ship(1, 9, 0) },
    },
    UnitDef {
        id: DESTROYER,
        name: "destroyer",
        plural: "destroyers",
        class: UnitClass::Ship,
        shape: Shape::Destroyer,
        pieces: Some(8),
        counts_as: None,
        printed: UnitValues { barrage_dice: 2, ..ship(1, 9, 2) },
    },
    UnitDef {
        id: CRUISER,
        name: "cruiser",
        plural: "cruisers",
        class: UnitClass::Ship,
        shape: Shape::Cruiser,
        pieces: Some(8),
        counts_as: None,
        printed: ship(2, 7, 2),
    },
    UnitDef {
        id: CARRIER,
        name: "carrier",
        plural: "carriers",
        class: UnitClass::Ship,
        shape: Shape::Carrier,
        pieces: Some(4),
        counts_as: None,
        printed: UnitValues { capacity: 6, ..ship(3, 9, 1) },
    },
    UnitDef {
        id: DREADNOUGHT,
        name: "dreadnought",
        plural: "dreadnoughts",
        class: UnitClass::Ship,
        shape: Shape::Dreadnought,
        pieces: Some(5),
        counts_as: None,
        printed: UnitValues { sustains_damage: true, bombard_dice: 1, ..ship(5, 5, 1) },
    },
    UnitDef {
        id: WAR_SUN,
        name: "war sun",
        plural: "war suns",
        class: UnitClass::Ship,
        shape: Shape::WarSun,
        pieces: Some(2),
        counts_as: None,
        printed: UnitValues {
            dice: 3,
            capacity: 6,
            sustains_damage: true,
            bombard_dice: 3,
            bombards_alone: true,
            ..ship(12, 3, 2)
        },
    },
    UnitDef {
        id: PDS,
        name: "PDS",
        plural: "PDS",
        class: UnitClass::Structure,
        shape: Shape::Cannon,
        pieces: Some(6),
        counts_as: None,
        printed: UnitValues { cost: 2, combat: 6, dice: 1, cannon_dice: 1, ..UnitValues::NONE },
    },
    UnitDef {
        id: SPACE_DOCK,
        name: "space dock",
        plural: "space docks",
        class: UnitClass::Structure,
        shape: Shape::Dock,
        pieces: Some(3),
        counts_as: None,
        printed: UnitValues { cost: 4, fighter_capacity: 3, ..UnitValues::NONE },
    },
];
