//! What each ship is made of, and what damage leaves of it.

use custodian_table::Cannon;

use super::tables::{Armour, DAMAGE, Size};
use crate::common::prelude::*;

query! {
    /// A player's hull for one type of ship or for a PDS. `record` is that of the one ship.
    Specs { player, kind: UnitType, record: u32 } -> Hull
}

/// So many cannons of each class, the lightest first.
pub type Battery = [i32; 5];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hull {
    /// In zones a round.
    pub speed: i32,
    pub size: Size,
    pub armour: Armour,
    pub hit_points: i32,
    pub cannons: Battery,
    /// The least and the most that each class of cannon deals.
    pub damage: [(i32, i32); 5],
    /// The lightest cannon that may bombard.
    pub bombards_with: Cannon,
    /// Whether each Heavy cannon may be aimed as an Assault cannon.
    pub heavy_as_assault: bool,
    /// Whether it may be the one ship of its side that fires a cannon twice in a round.
    pub fires_twice: bool,
    /// The most hit points at which the printed ship has 1 cannon, 2 cannons, and so on.
    attrition: &'static [i32],
}

const fn hull(
    speed: i32,
    size: Size,
    armour: Armour,
    cannons: Battery,
    attrition: &'static [i32],
) -> Hull {
    Hull {
        speed,
        size,
        armour,
        hit_points: attrition[attrition.len() - 1],
        cannons,
        damage: DAMAGE,
        bombards_with: Cannon::Heavy,
        heavy_as_assault: false,
        fires_twice: false,
        attrition,
    }
}

/// TACS-039 to 044, 086 to 091 and 102. The rules know no flagship or mercenary, so a flagship has
/// a dreadnought's hull and a mercenary a cruiser's.
const fn printed(kind: UnitType) -> Hull {
    match kind {
        FIGHTER => hull(3, Size::VerySmall, Armour::Light, [0, 1, 0, 0, 0], &[1]),
        DESTROYER => hull(2, Size::Small, Armour::Light, [1, 1, 0, 0, 0], &[2, 3]),
        CARRIER => hull(1, Size::Large, Armour::Medium, [0, 2, 1, 0, 0], &[3, 6, 10]),
        DREADNOUGHT | FLAGSHIP => {
            hull(1, Size::Large, Armour::Heavy, [0, 1, 2, 2, 0], &[3, 6, 8, 10, 12])
        }
        WAR_SUN => {
            hull(1, Size::VeryLarge, Armour::Heavy, [1, 1, 3, 3, 0], &[3, 6, 9, 12, 14, 16, 18, 20])
        }
        PDS => hull(0, Size::Large, Armour::Heavy, [0, 0, 0, 1, 0], &[25]),
        _ => hull(2, Size::Medium, Armour::Medium, [0, 1, 1, 0, 0], &[3, 6]),
    }
}

pub fn specs(pos: Position, player: PlayerId, kind: UnitType, record: u32) -> Hull {
    pos.value(&Specs { player, kind, record }, printed(kind))
}

pub fn of(pos: Position, unit: &Unit) -> Hull {
    specs(pos, unit.owner, unit.kind, unit.state.record)
}

/// Whether a unit has a hull: a ship in space, or a PDS on a planet.
pub fn has_one(pos: Position, unit: &Unit) -> bool {
    match unit.berth {
        Berth::Space => matches!(board::class(pos, unit), UnitClass::Ship | UnitClass::Fighter),
        Berth::Planet(_) => unit.kind == PDS,
        Berth::Aboard(_) => false,
    }
}

/// A ship outlives the loss of whatever gave it more hit points.
pub fn hit_points(pos: Position, unit: &Unit) -> i32 {
    (of(pos, unit).hit_points - i32::from(unit.state.damage)).max(1)
}

pub fn working(pos: Position, unit: &Unit) -> Battery {
    let mut cannons = of(pos, unit).cannons;
    for lost in unit.state.lost.list() {
        cannons[lost as usize] = (cannons[lost as usize] - 1).max(0);
    }
    cannons
}

/// Each cannon of a battery, the lightest first.
pub fn listed(battery: Battery) -> Vec<Cannon> {
    let mut cannons = Vec::new();
    for (cannon, count) in Cannon::ALL.into_iter().zip(battery) {
        (0..count).for_each(|_| cannons.push(cannon));
    }
    cannons
}

/// How many cannons a ship's hit points support (TACS-086 to 091, TACS-095).
pub fn supported(pos: Position, unit: &Unit) -> i32 {
    let (hull, printed, left) = (of(pos, unit), printed(unit.kind), hit_points(pos, unit));
    let full: i32 = hull.cannons.iter().sum();
    if (full, hull.hit_points) == (printed.cannons.iter().sum(), printed.hit_points) {
        return 1 + count(hull.attrition.iter().filter(|&&most| most < left));
    }
    (full * left + hull.hit_points - 1) / hull.hit_points.max(1)
}
