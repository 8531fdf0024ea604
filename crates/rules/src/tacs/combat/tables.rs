//! The numbers of the combat system. A roll succeeds when it equals or beats its value.

use custodian_table::{Cannon, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    VerySmall,
    Small,
    Medium,
    Large,
    VeryLarge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Armour {
    Light,
    Medium,
    Heavy,
}

/// By cannon, the least and the most damage (TACS-080 to 084).
pub const DAMAGE: [(i32, i32); 5] = [(1, 1), (1, 3), (2, 6), (4, 10), (7, 15)];

/// By cannon and size (TACS-066 to 071). A Very Light cannon fires only at fighters.
const ACCURACY: [[i32; 5]; 5] =
    [[5; 5], [6, 4, 3, 2, 1], [8, 6, 5, 3, 2], [9, 8, 6, 4, 3], [10, 9, 8, 5, 4]];

/// By cannon and armour (TACS-073 to 077).
const POTENCY: [[i32; 3]; 5] = [[6; 3], [5, 6, 7], [3, 5, 6], [2, 3, 5], [1, 2, 3]];

/// The accuracy of a fighter at a fighter (TACS-070).
pub const DOGFIGHT: i32 = 5;

/// What the second potency die needs, with an odd margin (TACS-078).
pub const ODD_MARGIN: i32 = 6;

/// What a PDS needs against a landing ground force (TACS-127).
pub const PDS_AT_TROOPS: i32 = 6;

/// In zones (TACS-053 to 056).
pub const fn range(cannon: Cannon) -> i32 {
    [0, 0, 1, 2, 3][cannon as usize]
}

pub const fn accuracy(cannon: Cannon, size: Size) -> i32 {
    ACCURACY[cannon as usize][size as usize]
}

pub const fn potency(cannon: Cannon, armour: Armour) -> i32 {
    POTENCY[cannon as usize][armour as usize]
}

/// Into a zone of the PDS's own system, or without one by Deep Space Cannon (TACS-108 to 110).
pub fn pds_accuracy(zone: Option<Zone>, size: Size) -> i32 {
    zone.map_or(10, |zone| if zone >= Zone::D1 { 8 } else { 9 }) - size as i32
}

/// As [`pds_accuracy`] (TACS-111 to 118).
pub fn pds_potency(zone: Option<Zone>, armour: Armour) -> i32 {
    zone.map_or(6, |zone| [6, 5, 4, 3, 3, 2, 1, 1][zone as usize]) + armour as i32
}

/// What a cannon needs against a ground force (TACS-137).
pub const fn bombardment(cannon: Cannon) -> i32 {
    match cannon {
        Cannon::Assault => 4,
        Cannon::Heavy => 5,
        _ => 7,
    }
}

/// In twentieths, the chance that a hit does damage (TACS-078).
pub fn penetration(potency: i32, margin: i32) -> i32 {
    (2 * (11 - potency) + margin).clamp(0, 20)
}
