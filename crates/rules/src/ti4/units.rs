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

pub const fn ship(cost: i32, combat: i32, movement: i32, capacity: i32) -> UnitValues {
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

/// Fighters or infantry, which come two for 1 resource.
pub const fn pair(combat: i32, movement: i32) -> UnitValues {
    UnitValues { batch: 2, ..ship(1, combat, movement, 0) }
}

pub const fn sturdy(values: UnitValues) -> UnitValues {
    UnitValues { sustains_damage: true, ..values }
}

pub const fn barrage(on: i32, dice: i32, values: UnitValues) -> UnitValues {
    UnitValues { barrage_on: Some(on), barrage_dice: dice, ..values }
}

pub const fn bombardment(on: i32, dice: i32, values: UnitValues) -> UnitValues {
    UnitValues { bombard_on: Some(on), bombard_dice: dice, ..values }
}

pub const fn space_cannon(on: i32, dice: i32, values: UnitValues) -> UnitValues {
    UnitValues { cannon_on: Some(on), cannon_dice: dice, ..values }
}

pub const fn dreadnought(combat: i32, movement: i32, capacity: i32) -> UnitValues {
    bombardment(combat, 1, sturdy(ship(4, combat, movement, capacity)))
}

pub const fn war_sun(cost: i32, movement: i32) -> UnitValues {
    let hull = UnitValues { dice: 3, breaks_shields: true, ..ship(cost, 3, movement, 6) };
    bombardment(3, 3, sturdy(hull))
}

pub const fn flagship(combat: i32, dice: i32, movement: i32, capacity: i32) -> UnitValues {
    sturdy(UnitValues { dice, ..ship(8, combat, movement, capacity) })
}

pub const fn pds(on: i32) -> UnitValues {
    space_cannon(on, 1, UnitValues { shields: true, ..UnitValues::NONE })
}

pub const DOCK: UnitValues = UnitValues { fighter_capacity: 3, ..UnitValues::NONE };

pub const UNITS: [UnitDef; 10] = [
    unit(INFANTRY, ("infantry", "infantry"), UnitClass::Ground, Shape::Trooper, None, pair(8, 0)),
    unit(FIGHTER, ("fighter", "fighters"), UnitClass::Fighter, Shape::Fighter, None, pair(9, 0)),
    unit(
        DESTROYER,
        ("destroyer", "destroyers"),
        UnitClass::Ship,
        Shape::Destroyer,
        Some(8),
        barrage(9, 2, ship(1, 9, 2, 0)),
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
        dreadnought(5, 1, 1),
    ),
    unit(WAR_SUN, ("war sun", "war suns"), UnitClass::Ship, Shape::WarSun, Some(2), war_sun(12, 2)),
    unit(PDS, ("PDS", "PDS"), UnitClass::Structure, Shape::Cannon, Some(6), pds(6)),
    unit(
        SPACE_DOCK,
        ("space dock", "space docks"),
        UnitClass::Structure,
        Shape::Dock,
        Some(3),
        DOCK,
    ),
    unit(
        FLAGSHIP,
        ("flagship", "flagships"),
        UnitClass::Ship,
        Shape::Ark,
        Some(1),
        flagship(5, 2, 1, 3),
    ),
];
