//! The units, as printed on most faction sheets.

use custodian_engine::{Shape, UnitDef, UnitValues};

use super::prelude::*;

const fn unit(
    id: UnitType,
    (name, plural): (&'static str, &'static str),
    class: UnitClass,
    shape: Shape,
    pieces: Option<i32>,
    printed: UnitValues,
) -> UnitDef {
    UnitDef { id, name, plural, class, shape, pieces, counts_as: None, printed }
}

const fn ship(cost: i32, combat: i32, movement: i32, capacity: i32) -> UnitValues {
    UnitValues {
        cost,
        combat,
        dice: 1,
        movement,
        capacity,
        bombards_alone: true,
        ..UnitValues::NONE
    }
}

pub const UNITS: [UnitDef; 10] = [
    unit(
        INFANTRY,
        ("infantry", "infantry"),
        UnitClass::Ground,
        Shape::Trooper,
        None,
        UnitValues { batch: 2, ..ship(1, 8, 0, 0) },
    ),
    unit(
        FIGHTER,
        ("fighter", "fighters"),
        UnitClass::Fighter,
        Shape::Fighter,
        None,
        UnitValues { batch: 2, ..ship(1, 9, 0, 0) },
    ),
    unit(
        DESTROYER,
        ("destroyer", "destroyers"),
        UnitClass::Ship,
        Shape::Destroyer,
        Some(8),
        UnitValues { barrage_dice: 2, ..ship(1, 9, 2, 0) },
    ),
    unit(
        CRUISER,
        ("cruiser", "cruisers"),
        UnitClass::Ship,
        Shape::Cruiser,
        Some(8),
        ship(2, 7, 2, 0),
    ),
    unit(
        CARRIER,
        ("carrier", "carriers"),
        UnitClass::Ship,
        Shape::Carrier,
        Some(4),
        ship(3, 9, 1, 4),
    ),
    unit(
        DREADNOUGHT,
        ("dreadnought", "dreadnoughts"),
        UnitClass::Ship,
        Shape::Dreadnought,
        Some(5),
        UnitValues { sustains_damage: true, bombard_dice: 1, ..ship(4, 5, 1, 1) },
    ),
    unit(
        WAR_SUN,
        ("war sun", "war suns"),
        UnitClass::Ship,
        Shape::WarSun,
        Some(2),
        UnitValues { sustains_damage: true, dice: 3, bombard_dice: 3, ..ship(12, 3, 2, 6) },
    ),
    unit(
        PDS,
        ("PDS", "PDS"),
        UnitClass::Structure,
        Shape::Cannon,
        Some(6),
        UnitValues { combat: 6, cannon_dice: 1, ..UnitValues::NONE },
    ),
    unit(
        SPACE_DOCK,
        ("space dock", "space docks"),
        UnitClass::Structure,
        Shape::Dock,
        Some(3),
        UnitValues { fighter_capacity: 3, ..UnitValues::NONE },
    ),
    unit(
        FLAGSHIP,
        ("flagship", "flagships"),
        UnitClass::Ship,
        Shape::Ark,
        Some(1),
        UnitValues { sustains_damage: true, dice: 2, ..ship(8, 5, 1, 3) },
    ),
];
