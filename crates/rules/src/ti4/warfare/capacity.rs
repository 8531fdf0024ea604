//! The limits that hold outside combat: the fleet pool, capacity, and who holds a planet.
//!
//! What is over a limit is removed and not destroyed (TI4-R01).

use super::elimination;
use crate::common::cargo;
use crate::common::combat::invasion::{self, INVASION};
use crate::common::combat::space_battle::SPACE_BATTLE;
use crate::common::limits::{ENFORCE, Headroom};
use crate::common::reported_action::REPORTED_ACTION;
use crate::ti4::prelude::*;

pub fn install(rules: &mut Builder) {
    rules.replace_step(ENFORCE, Step::unseen("enforce", enforce).needing(Level::Board));
}

/// Puts what an edit has stowed aboard one ship into the space area with the rest (TI4-16).
pub fn unload(cx: &mut Cx) {
    if cx.units.iter().any(|unit| unit.carrier().is_some()) {
        cx.units.change_all(|unit| unit.berth = unit.planet().map_or(Berth::Space, Berth::Planet));
    }
}

fn is_within(pos: Position, sequence: Sequence) -> bool {
    pos.frames.iter().any(|frame| frame.has_begun() && frame.sequence == sequence.key)
}

fn enforce(cx: &mut Cx) -> Flow {
    unload(cx);
    if is_within(cx.pos(), SPACE_BATTLE) {
        return Ok(());
    }
    let blockaded = pieces::ids(cx.units.iter().filter(|it| limits::is_defenceless(cx.pos(), it)));
    pieces::destroy(cx, rule("TI4-68"), &blockaded);
    if let Some((player, hex, room)) = limits::next_crowded(cx.pos()) {
        cx.repeat();
        if limits::is_enforced(cx, player, hex)? {
            thin_out(cx, player, hex, room)?;
        }
        return Ok(());
    }
    if !is_within(cx.pos(), INVASION) && !is_within(cx.pos(), REPORTED_ACTION) {
        settle_control(cx);
    }
    for player in cx.clockwise_from(cx.speaker) {
        hand::enforce_limit(cx, player)?;
        if elimination::is_due(cx.pos(), player) {
            elimination::carry_out(cx, player);
        }
    }
    Ok(())
}

/// A planet passes to the only player who has ground forces on it (TI4-24).
fn settle_control(cx: &mut Cx) {
    let mut strangers = Vec::new();
    for unit in cx.units.iter().filter(|unit| unit.kind == INFANTRY) {
        strangers.extend(
            unit.planet().filter(|&it| cx.owner(it) != Some(unit.owner)).map(|it| (unit.owner, it)),
        );
    }
    for (player, planet) in strangers {
        if invasion::has_won(cx.pos(), player, planet) {
            planets::take(cx, rule("TI4-24"), player, planet, planets::Gained::ByCard);
        }
    }
}

/// Infantry that nothing could carry go first, then ships, and then what has lost its room.
fn thin_out(cx: &mut Cx, player: PlayerId, hex: Hex, room: Headroom) -> Flow {
    let over_the_pool = -room.ships.unwrap_or(0);
    let (cited, lost) = if room.troops < 0 {
        (rule("TI4-16"), pieces::first(-room.troops, cargo::loose_troops(cx.pos(), player, hex)))
    } else if over_the_pool > 0 {
        (rule("TI4-34"), choose_ships(cx, player, hex, over_the_pool)?)
    } else {
        let text = msg!("{} is over your capacity. Remove {} unit{s}", hex, -room.fighters);
        let lost = choose_losses(cx, player, rule("TI4-16"), text, -room.fighters, |pos| {
            let fighters = board::fleet(pos, player, hex).filter(|it| it.kind == FIGHTER);
            fighters.chain(cargo::loose_troops(pos, player, hex)).copied().collect()
        })?;
        (rule("TI4-16"), lost)
    };
    pieces::lift(cx, cited, &lost);
    Ok(())
}

/// Fighters count against the fleet pool only while they fly with no room. Infantry that would
/// make room for them may then go in their place.
fn choose_ships(cx: &mut Cx, player: PlayerId, hex: Hex, excess: i32) -> Flow<Vec<UnitId>> {
    let text = msg!("{} is over your fleet pool. Remove {} unit{s}", hex, excess);
    choose_losses(cx, player, rule("TI4-34"), text, excess, |pos| {
        let own = pos.units.at(hex).filter(|unit| unit.owner == player);
        let afloat = own.clone().filter(|unit| unit.in_space() && unit.kind != SPACE_DOCK);
        let is_cargo = |unit: &&Unit| matches!(unit.kind, FIGHTER | INFANTRY);
        let overflows = limits::fighters_fly(pos, player)
            && count(afloat.clone().filter(is_cargo)) > cargo::fighter_room(pos, own);
        afloat.filter(|unit| overflows || !is_cargo(unit)).copied().collect()
    })
}
