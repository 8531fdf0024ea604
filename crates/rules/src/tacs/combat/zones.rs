//! The line of zones in each system.

use custodian_table::{Slot, Zone};

use crate::common::prelude::*;

/// The active system's innermost zone, which is fixed as ships enter it (TACS-161).
const INNERMOST: Slot<i32> = Slot::new(230);

query! {
    /// The zone next to a player's planets.
    Innermost { player } -> Zone
}

fn deepest(pos: Position, hex: Hex) -> Zone {
    let owners = pos.planets_in(hex).filter_map(|planet| pos.owner(planet));
    owners.map(|player| pos.value(&Innermost { player }, Zone::D3)).max().unwrap_or(Zone::D3)
}

pub fn numbered(place: i32) -> Option<Zone> {
    Zone::ALL.get(usize::try_from(place).ok()?).copied()
}

/// The zone from which ships land and bombard.
pub fn innermost(pos: Position, hex: Hex) -> Zone {
    let is_active = pos.get_all(slot::SYSTEM) == [hex];
    pos.get(INNERMOST).filter(|_| is_active).and_then(numbered).unwrap_or_else(|| deepest(pos, hex))
}

/// A system's zones, the outermost first.
pub fn of(pos: Position, hex: Hex) -> &'static [Zone] {
    &Zone::ALL[..=innermost(pos, hex) as usize]
}

/// Keeps a system's zones as they are now until the present sequence ends.
pub fn fix(cx: &mut Cx, hex: Hex) {
    let zone = innermost(cx.pos(), hex);
    cx.set(INNERMOST, zone as i32);
    confine(cx, hex, Zone::A3);
}

/// Brings the ships that are outside a zone, or in one that has vanished, to the nearest in bounds.
pub fn confine(cx: &mut Cx, hex: Hex, outermost: Zone) {
    let innermost = innermost(cx.pos(), hex);
    let bounded = |zone: Zone| zone.max(outermost).min(innermost);
    let strays = cx.units.at(hex).filter(|unit| unit.state.zone != bounded(unit.state.zone));
    for ship in strays.copied().collect::<Vec<_>>() {
        put(cx, ship.id, bounded(ship.state.zone));
    }
}

pub fn put(cx: &mut Cx, ship: UnitId, zone: Zone) {
    if let Some(ship) = cx.units.get_mut(ship) {
        ship.state.zone = zone;
    }
}
