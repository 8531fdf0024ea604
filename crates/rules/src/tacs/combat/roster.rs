//! The numbers by which the units in a fight are told apart (TACS-045).
//!
//! Each player's units of one type count from 1. Between fights they have no numbers, so that
//! alike ones stay a stack in prompts and in saves.

use custodian_table::Callsign;

use crate::common::combat::cannons;
use crate::common::combat::space_battle::SPACE_BATTLE;
use crate::common::prelude::*;

pub fn in_battle(pos: Position) -> bool {
    pos.frames.iter().any(|frame| frame.has_begun() && frame.sequence == SPACE_BATTLE.key)
}

/// Numbers each of some units that has no number yet.
pub fn number(cx: &mut Cx, units: &[UnitId]) {
    for &id in units {
        let Some(&unit) = cx.units.get(id).filter(|unit| unit.state.number == 0) else { continue };
        let peers = cx.units.of(unit.owner).filter(|peer| peer.kind == unit.kind);
        let last = peers.map(|peer| peer.state.number).max().unwrap_or(0);
        if let Some(unit) = cx.units.get_mut(id) {
            unit.state.number = last.saturating_add(1);
        }
    }
}

/// Numbers the ships of a system, whatever can fight on its planets, and the PDS that reach it.
pub fn enlist(cx: &mut Cx, hex: Hex) {
    let pos = cx.pos();
    let fights = |unit: &&Unit| {
        let class = board::class(pos, unit);
        unit.carrier().is_none() && !matches!(class, UnitClass::Structure | UnitClass::Passenger)
    };
    let mut units = pieces::ids(pos.units.at(hex).filter(fights));
    for player in pos.player_ids() {
        units.extend(pieces::ids(&batteries(pos, player, hex)));
    }
    number(cx, &units);
}

/// Takes every number away, unless a battle goes on.
pub fn disband(cx: &mut Cx) {
    if !in_battle(cx.pos()) {
        discharge(cx);
    }
}

pub(super) fn discharge(cx: &mut Cx) {
    if cx.units.iter().any(|unit| unit.state.number > 0 || unit.state.scarred) {
        cx.units.change_all(|unit| (unit.state.number, unit.state.scarred) = (0, false));
    }
}

/// A player's PDS that reach a system, those in it first.
pub fn batteries(pos: Position, player: PlayerId, hex: Hex) -> Vec<Unit> {
    let in_range = cannons::in_range(pos, player, hex).filter(|unit| unit.kind == PDS);
    let mut batteries: Vec<Unit> = in_range.copied().collect();
    batteries.arrange_by(|pds| pds.system != hex);
    batteries
}

/// The numbered ships of a system, by owner, type and number.
pub fn ships(pos: Position, hex: Hex) -> Vec<Unit> {
    let numbered = board::ships(pos, hex).filter(|ship| ship.state.number > 0);
    let mut ships: Vec<Unit> = numbered.copied().collect();
    ships.arrange_by(Unit::callsign);
    ships
}

/// Those of [`ships`] that are one player's, and the others.
pub fn sides(pos: Position, player: PlayerId, hex: Hex) -> (Vec<Unit>, Vec<Unit>) {
    ships(pos, hex).into_iter().partition(|ship| ship.owner == player)
}

pub fn find(pos: Position, callsign: Callsign) -> Option<Unit> {
    pos.units.called(callsign).copied()
}

/// "Sol cruiser 2", or "Sol cruiser" outside a fight.
pub fn name(unit: &Unit) -> Message {
    match unit.state.number {
        0 => msg!("{} {}", unit.owner, unit.kind),
        _ => msg!("{}", unit.callsign()),
    }
}
