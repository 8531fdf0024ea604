//! The Creuss flagship, which takes a delta wormhole along.

use custodian_engine::Wormhole;

use super::{can_reach, flagship, hull, ship};
use crate::common::paths::{Fly, Links};
use crate::common::prelude::*;
use crate::ti3::shards::races::CREUSS;

/// Where its wormhole is: with it, or where it is bound for while it has yet to get there.
fn gate(pos: Position, player: PlayerId) -> Option<Hex> {
    let ship = ship(pos, player)?;
    let bound_for = pos.get(slot::SYSTEM).filter(|_| ship.marks.has(Marks::ORDERED));
    Some(bound_for.unwrap_or(ship.system))
}

fn is_delta(pos: Position, hex: Hex) -> bool {
    pos.wormholes(hex).contains(&Wormhole::Delta)
}

/// Whether only the flagship's wormhole joins two systems.
fn joins(pos: Position, player: PlayerId, one: Hex, other: Hex) -> bool {
    let leads = |from: Hex, to: Hex| {
        gate(pos, player) == Some(from) && !is_delta(pos, from) && is_delta(pos, to)
    };
    leads(one, other) || leads(other, one)
}

/// Whether it could move to the active system, and other ships could come through it there.
fn could_lead(pos: Position, play: &Play) -> bool {
    let (player, [hex]) = (play.player, &pos.get_all(slot::SYSTEM)[..]) else { return false };
    let waits = |unit: &Unit| {
        unit.in_space()
            && unit.kind != FLAGSHIP
            && is_delta(pos, unit.system)
            && !pos.has_counter(player, unit.system)
    };
    pos.units.of(player).any(waits)
        && ship(pos, player).is_some_and(|it| it.system != *hex && can_reach(pos, it, *hex))
}

pub fn card() -> Card {
    let summary = "For your other ships, its system has a delta wormhole. When it moves, the \
                   wormhole is at its destination.";
    flagship(685, CREUSS, "Hil Colish", hull([10, 4, 1, 1, 3]), summary)
        .ruling(
            "To bring ships through it as it moves, you commit it to that move as you activate \
             the system.",
        )
        .modify::<Links>(While::Held, |pos, _, it, links| {
            if gate(pos, it.player).is_none() {
                return;
            }
            let ends = pos
                .hexes()
                .filter(|&hex| !links.contains(&hex) && joins(pos, it.player, it.system, hex));
            links.extend(ends.collect::<Vec<_>>());
        })
        .forbid::<Fly>(While::Held, "It cannot use its own wormhole", |pos, _, it| {
            it.kind == Some(FLAGSHIP) && joins(pos, it.player, it.from, it.to)
        })
        .ability(Ability::may(While::Held, window::ACTIVATED).when_mine().when(could_lead).does(
            |cx, play| {
                if let Some(&flagship) = ship(cx.pos(), play.player) {
                    cx.units.mark(flagship.id, Marks::ORDERED);
                }
                Ok(())
            },
        ))
}
