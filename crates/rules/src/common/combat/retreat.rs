//! Withdrawals and retreats.

use crate::common::prelude::*;
use crate::common::{counters, movement};

query! {
    /// Announcing a withdrawal or retreat.
    Retreat { player }
}

query! {
    /// Leaving a space battle, by any means.
    Flee { player }
}

query! {
    /// Whether a defender may pay to activate a system and retreat there.
    Tactical { player } -> bool
}

query! {
    /// Whether a tactical retreat is chosen and paid for only as the ships leave.
    PaysOnLeaving { player } -> bool
}

query! {
    /// Whether a player's docks in space fall back with the fleet.
    TowsDocks { player } -> bool
}

query! {
    /// Whether a system would take in a player's retreating ships.
    Shelters { player, system: Hex } -> bool
}

/// The neighbouring systems that a fleet could enter, leaving counters aside.
fn exits(pos: Position, player: PlayerId, hex: Hex) -> Vec<Hex> {
    let mut exits = paths::exits(pos, player, hex);
    let is_free = pos.permits(&Flee { player }).is_ok();
    exits.retain(|&to| {
        is_free
            && movement::check_arrival(pos, player, to).is_ok()
            && board::enemy_fleet(pos, player, to).is_none()
    });
    exits
}

/// Where an ordinary retreat may go (TI3-043).
pub fn refuges(pos: Position, player: PlayerId, hex: Hex) -> Vec<Hex> {
    let mut refuges = exits(pos, player, hex);
    refuges
        .retain(|&system| pos.value(&Shelters { player, system }, pos.has_counter(player, system)));
    refuges
}

/// Where a retreat that activates its destination may go.
pub fn fresh_refuges(pos: Position, player: PlayerId, hex: Hex) -> Vec<Hex> {
    let mut refuges = exits(pos, player, hex);
    refuges.retain(|&to| !pos.has_counter(player, to) && !board::has_enemy_units(pos, player, to));
    refuges
}

/// Where a retreat may go for a counter from the strategy pool.
fn paid_refuges(pos: Position, player: PlayerId, hex: Hex) -> Vec<Hex> {
    let affordable = pos[player].pools[Pool::Strategy] > 0;
    if affordable { fresh_refuges(pos, player, hex) } else { Vec::new() }
}

/// Where a player may retreat, for nothing or by a tactical retreat.
pub fn all_refuges(pos: Position, player: PlayerId, hex: Hex) -> Vec<Hex> {
    let mut all = refuges(pos, player, hex);
    if !pos.is(slot::ATTACKER, player) && pos.value(&Tactical { player }, false) {
        all.extend(paid_refuges(pos, player, hex));
    }
    all
}

pub fn check(pos: Position, player: PlayerId, hex: Hex) -> Result<(), Block> {
    pos.permits(&Retreat { player })?;
    pos.permits(&Flee { player })?;
    let reason = "No adjacent system holds your command counter and is free of enemy ships";
    require(!all_refuges(pos, player, hex).is_empty(), rule("TI3-043"), reason)
}

/// Asks whether a player will leave after this round. A tactical retreat is paid for at once, or
/// else as [`PaysOnLeaving`] says.
pub(super) fn announce(cx: &mut Cx, player: PlayerId, hex: Hex) -> Flow {
    let word = Message::from(if cx.is(slot::ATTACKER, player) { "withdrawal" } else { "retreat" });
    let text = msg!("Announce a {}? You still fight this round", word.clone());
    let offer = |pos: Position| {
        yes_or_no(player, question::RETREAT, rule("TI3-038"), text.clone(), check(pos, player, hex))
    };
    if !said_yes(&cx.ask(offer)?) {
        return Ok(());
    }
    cx.log(rule("TI3-038"), msg!("{} announces a {}", player, word));
    cx.set(slot::RETREATING, player);
    if !cx.pos().value(&PaysOnLeaving { player }, false)
        && all_refuges(cx.pos(), player, hex) != refuges(cx.pos(), player, hex)
    {
        let refuge = choose_refuge(cx, player, |pos| all_refuges(pos, player, hex))?;
        refuge.into_iter().for_each(|to| secure(cx, rule("TI3-039"), player, to));
        cx.set_all(slot::REFUGE, refuge);
    }
    Ok(())
}

fn choose_refuge(
    cx: &mut Cx,
    player: PlayerId,
    among: impl Fn(Position) -> Vec<Hex>,
) -> Flow<Option<Hex>> {
    let text = "Where does your fleet go?";
    let prompt = Prompt::pick(player, custodian_engine::CHOOSE, rule("TI3-043"), text);
    let answer = cx.ask(|pos| {
        let candidate = |to: Hex| {
            let note = (!pos.has_counter(player, to)).then(|| msg!("costs 1 strategy counter"));
            Candidate { note, ..Candidate::new(to) }
        };
        prompt.clone().offering(among(pos).into_iter().map(candidate)).between(1, 1)
    })?;
    Ok(answer.first())
}

/// Activates a refuge from the strategy pool, unless it is activated already.
pub fn secure(cx: &mut Cx, rule: Citation, player: PlayerId, to: Hex) {
    if !cx.has_counter(player, to) {
        counters::spend(cx, player, Pool::Strategy, 1);
        cx.set_counter(player, to, true);
        cx.log(rule, msg!("{} spends a strategy counter to activate {}", player, to));
    }
}

/// Retreats at once to one of [`all_refuges`].
pub fn escape(
    cx: &mut Cx,
    rule: impl Into<Citation>,
    player: PlayerId,
    from: Hex,
    to: Hex,
) -> Flow {
    let rule = rule.into();
    secure(cx, rule.clone(), player, to);
    fall_back(cx, rule, player, from, to)
}

/// Moves a whole fleet with its cargo.
pub fn fall_back(
    cx: &mut Cx,
    rule: impl Into<Citation>,
    player: PlayerId,
    from: Hex,
    to: Hex,
) -> Flow {
    cx.log(rule, msg!("{} falls back from {} to {}", player, from, to));
    let tows = cx.pos().value(&TowsDocks { player }, false);
    let docks = board::owned(cx.pos(), player, SPACE_DOCK)
        .filter(|dock| tows && dock.system == from && dock.in_space());
    movement::displace(cx, &pieces::ids(board::fleet(cx.pos(), player, from).chain(docks)), to)
}

pub(super) fn carry_out(cx: &mut Cx, player: PlayerId, hex: Hex) -> Flow {
    let chosen = cx.get(slot::REFUGE);
    let open = |pos: Position| match chosen {
        Some(to) => vec![to],
        None if pos.value(&PaysOnLeaving { player }, false) => all_refuges(pos, player, hex),
        None => refuges(pos, player, hex),
    };
    if let Some(to) = choose_refuge(cx, player, open)? {
        escape(cx, rule("TI3-042"), player, hex, to)?;
    }
    Ok(())
}

/// In a stalemate the attacker pays for a tactical retreat, or loses the fleet (TI3-R13).
pub(super) fn break_stalemate(cx: &mut Cx, attacker: PlayerId, hex: Hex) -> Flow {
    const GIVE_UP: Word = Word("give up the fleet");
    cx.log(rule("TI3-047"), msg!("Neither side can destroy the other"));
    let answer = cx.ask(|pos| {
        let text = "Stalemate. Retreat for 1 strategy counter, or give up the fleet";
        Prompt::pick(attacker, custodian_engine::CHOOSE, rule("TI3-047"), text)
            .among(paid_refuges(pos, attacker, hex))
            .or_words([GIVE_UP])
    })?;
    if let Some(to) = answer.first() {
        escape(cx, rule("TI3-047"), attacker, hex, to)?;
    } else {
        let fleet = pieces::ids(board::fleet(cx.pos(), attacker, hex));
        pieces::destroy(cx, rule("TI3-047"), &fleet);
    }
    Ok(())
}
