//! Withdrawals and retreats.

use crate::ti3::prelude::*;
use crate::ti3::{counters, movement};

query! {
    /// Announcing a withdrawal or retreat.
    Retreat { player }
}

/// The neighbouring systems that a fleet could enter, leaving counters aside.
fn exits(pos: Position, player: PlayerId, hex: Hex) -> Vec<Hex> {
    let mut exits = paths::exits(pos, player, hex);
    exits.retain(|&to| {
        movement::check_entry(pos, to).is_ok() && board::enemy_fleet(pos, player, to).is_none()
    });
    exits
}

/// Where an ordinary retreat may go (TI3-043).
pub fn refuges(pos: Position, player: PlayerId, hex: Hex) -> Vec<Hex> {
    let mut refuges = exits(pos, player, hex);
    refuges.retain(|&to| pos.has_counter(player, to));
    refuges
}

/// Where a retreat that activates its destination may go.
pub fn fresh_refuges(pos: Position, player: PlayerId, hex: Hex) -> Vec<Hex> {
    let mut refuges = exits(pos, player, hex);
    refuges.retain(|&to| !pos.has_counter(player, to) && !board::has_enemy_units(pos, player, to));
    refuges
}

pub fn check(pos: Position, player: PlayerId, hex: Hex) -> Result<(), Block> {
    pos.permits(&Retreat { player })?;
    let reason = "No adjacent system holds your command counter and is free of enemy ships";
    require(!refuges(pos, player, hex).is_empty(), rule("TI3-043"), reason)
}

/// Moves a whole fleet with its cargo.
pub fn fall_back(cx: &mut Cx, rule: impl Into<Citation>, player: PlayerId, from: Hex, to: Hex) {
    for ship in pieces::ids(board::fleet(cx.pos(), player, from)) {
        cx.units.shift(ship, to, Berth::Space);
    }
    cx.log(rule, msg!("{} falls back from {} to {}", player, from, to));
}

pub(super) fn carry_out(cx: &mut Cx, player: PlayerId, hex: Hex) -> Flow {
    let text = "Where does your fleet go?";
    if let Some(to) = cx.choose(player, rule("TI3-043"), text, |pos| refuges(pos, player, hex))? {
        fall_back(cx, rule("TI3-042"), player, hex, to);
    }
    Ok(())
}

/// In a stalemate the attacker pays for a tactical retreat, or loses the fleet (TI3-R13).
pub(super) fn break_stalemate(cx: &mut Cx, attacker: PlayerId, hex: Hex) -> Flow {
    const GIVE_UP: Word = Word("give up the fleet");
    cx.log(rule("TI3-047"), msg!("Neither side can hit the other"));
    let answer = cx.ask(|pos| {
        let text = "Stalemate. Retreat for 1 strategy counter, or give up the fleet";
        let affordable = pos[attacker].pools[Pool::Strategy] > 0;
        Prompt::pick(attacker, custodian_engine::CHOOSE, rule("TI3-047"), text)
            .among(fresh_refuges(pos, attacker, hex).into_iter().filter(|_| affordable))
            .or_words([GIVE_UP])
    })?;
    if let Some(to) = answer.first() {
        counters::spend(cx, attacker, Pool::Strategy, 1);
        cx.set_counter(attacker, to, true);
        fall_back(cx, rule("TI3-047"), attacker, hex, to);
    } else {
        let fleet = pieces::ids(board::fleet(cx.pos(), attacker, hex));
        pieces::destroy(cx, rule("TI3-047"), &fleet);
    }
    Ok(())
}
