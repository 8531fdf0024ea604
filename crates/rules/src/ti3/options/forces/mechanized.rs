//! Mechanized units. They are troops but not ground forces, so whatever names those passes them by.

use custodian_engine::{Shape, UnitDef, UnitValues};

use crate::common::prelude::*;
use crate::ti3::shards::SHARDS_OF_THE_THRONE;

pub static MECHANIZED_UNITS: Module = Module {
    name: "mechanized-units",
    title: "Mechanized Units",
    summary: "Armoured ground units that roll 2 dice, survive a hit and ignore bombardment.",
    rule: rule("TI3-139"),
    builds_on: &[&SHARDS_OF_THE_THRONE],
    install: |rules| {
        rules.unit(UnitDef {
            id: MECHANIZED,
            name: "mechanized unit",
            plural: "mechanized units",
            class: UnitClass::Ground,
            shape: Shape::Walker,
            pieces: Some(4),
            counts_as: None,
            printed: UnitValues {
                cost: 2,
                combat: 6,
                dice: 2,
                sustains_damage: true,
                ..UnitValues::NONE
            },
        });
    },
};
