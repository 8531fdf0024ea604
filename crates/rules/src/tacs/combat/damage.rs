//! Hit points: damage, the cannons that it costs, and repairs.

use custodian_table::{Callsign, Cannon, Slot};

use super::shot::Gun;
use super::{die, hull, roster, tables};
use crate::common::combat::hits::{Blow, Blows};
use crate::common::combat::{CombatEffect, Side};
use crate::common::prelude::*;

/// About the owner, in a space battle.
pub const SHIP_DESTROYED: Window = Window::new("ship-destroyed", "A ship has been destroyed");

/// In [`SHIP_DESTROYED`] and `SHIP_DAMAGED`: the ship, and in the latter its damage.
pub const STRUCK: Slot<Callsign> = Slot::new(241);
pub const AMOUNT: Slot<i32> = Slot::new(242);
/// In [`SHIP_DESTROYED`]: the ship as a [`Gun`], and then how many cannons of each class it had.
pub(super) const WRECK: Slot<Item> = Slot::new(243);

pub(super) fn install(rules: &mut Builder) {
    rules.modify::<Blows>(rule("TACS-011"), |_, _, _, hit| {
        let heavy: Blow = |cx, cited, ship| blow(cx, cited, ship, Cannon::Heavy);
        *hit = Some(heavy);
    });
}

/// Takes hit points off a ship or PDS. It keeps its cannons until the round ends (TACS-094).
pub fn inflict(cx: &mut Cx, cited: impl Into<Citation>, unit: UnitId, amount: i32) {
    let Some(&unit) = cx.units.get(unit) else { return };
    let (left, in_battle) =
        (hull::hit_points(cx.pos(), &unit) - amount, roster::in_battle(cx.pos()));
    if left < 1 {
        return destroy(cx, cited, unit.id);
    }
    cx.log(cited, msg!("{} has {} hit point{s} left", roster::name(&unit), left));
    if let Some(unit) = cx.units.get_mut(unit.id) {
        unit.state.damage = unit.state.damage.saturating_add(u16::try_from(amount).unwrap_or(0));
        unit.state.scarred |= in_battle;
        unit.damaged = true;
    }
    if unit.in_space() {
        let window = window::SHIP_DAMAGED.about(unit.owner);
        cx.open(window.with(STRUCK, unit.callsign()).with(AMOUNT, amount));
    }
}

/// Destroys a ship or PDS whatever its hit points, with its cargo (TACS-251).
pub fn destroy(cx: &mut Cx, cited: impl Into<Citation>, unit: UnitId) {
    let (pos, cited) = (cx.pos(), cited.into());
    let Some(&unit) = pos.units.get(unit) else { return };
    let wreck = Gun::of(pos, &unit).items().into_iter().chain(items(hull::working(pos, &unit)));
    let window = SHIP_DESTROYED.about(unit.owner).with(STRUCK, unit.callsign());
    let is_a_casualty = unit.in_space() && roster::in_battle(pos);
    let avenges = |effect| matches!(effect, CombatEffect::Revenge { .. });
    if is_a_casualty && Side::of(pos, unit.owner).profile(pos).source(avenges).is_some() {
        cx.push(slot::MOURNERS, unit.owner);
    }
    cx.log(cited.clone(), msg!("{} is destroyed", roster::name(&unit)));
    pieces::destroy(cx, cited, &[unit.id]);
    if is_a_casualty {
        cx.open(window.with_all(WRECK, wreck));
    }
}

/// A hit from outside the cannon rules: one damage roll, whose attrition applies at once.
pub fn blow(cx: &mut Cx, cited: impl Into<Citation>, ship: UnitId, like: Cannon) -> Flow {
    let Some(&unit) = cx.units.get(ship) else { return Ok(()) };
    let (cited, title) = (cited.into(), msg!("A hit on {}", roster::name(&unit)));
    let faces = tables::DAMAGE[like as usize];
    let amount = die::between(cx, unit.owner, cited.clone(), title.clone(), faces)?;
    cx.log(cited.clone(), msg!("{}: {} damage", title, amount));
    inflict(cx, cited, ship, amount);
    wear(cx, ship)
}

/// Takes cannons off a ship until its hit points support the rest (TACS-092, TACS-093).
pub(super) fn wear(cx: &mut Cx, ship: UnitId) -> Flow {
    while let Some(&unit) = cx.units.get(ship) {
        let cannons = hull::listed(hull::working(cx.pos(), &unit));
        let is_whole = count(&cannons) <= hull::supported(cx.pos(), &unit);
        let Some(&lightest) = cannons.first().filter(|_| !is_whole) else { break };
        let is_foregone = cannons.last() == Some(&lightest)
            || unit.kind == DESTROYER && lightest == Cannon::VeryLight;
        let mut lost = lightest;
        if !is_foregone {
            let title = msg!("Which cannon does {} lose?", roster::name(&unit));
            let names = cannons.iter().map(|cannon| cannon.name().into()).collect();
            let drawn = die::lot(cx, unit.owner, rule("TACS-092"), title, names)?;
            lost = cannons.get(drawn).copied().unwrap_or(lightest);
        }
        let line = msg!("{} loses 1 {} cannon", roster::name(&unit), Message::from(lost.name()));
        cx.log(rule("TACS-092"), line);
        cx.units.get_mut(ship).into_iter().for_each(|ship| ship.state.lost.push(lost));
        if cx.units.get(ship) == Some(&unit) {
            break;
        }
    }
    Ok(())
}

/// Gives back up to half the full hit points, and the cannons that they support, the last lost
/// first (TACS-174).
pub fn mend_half(cx: &mut Cx, cited: impl Into<Citation>, unit: UnitId) {
    let Some(mut unit) = cx.units.get(unit).copied().filter(|unit| unit.damaged) else { return };
    let pos = cx.pos();
    let half = u16::try_from(hull::of(pos, &unit).hit_points / 2).unwrap_or(0);
    unit.state.damage = unit.state.damage.saturating_sub(half);
    unit.damaged = unit.state.damage > 0;
    while hull::working(pos, &unit).iter().sum::<i32>() < hull::supported(pos, &unit)
        && unit.state.lost.pop().is_some()
    {}
    let left = hull::hit_points(pos, &unit);
    cx.log(cited, msg!("{} is repaired to {} hit point{s}", roster::name(&unit), left));
    cx.units.get_mut(unit.id).into_iter().for_each(|mended| *mended = unit);
}
