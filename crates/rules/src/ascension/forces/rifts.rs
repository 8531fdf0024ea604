//! Gravity rifts in the later edition, which fling ships onward or hold them fast.

use crate::common::combat::space_battle;
use crate::common::movement::{self, Crosses, Leg, MOVEMENT, Peril, Slings};
use crate::common::prelude::*;
use crate::common::{counters, limits};

/// The highest roll with which a ship ends its move in a rift.
const HELD: i32 = 3;

pub fn install(rules: &mut Builder) {
    rules.modify::<Crosses>(rule("SAL-341"), |_, _, it, unharmed| {
        *unharmed |= it.anomaly == Anomaly::GravityRift
    });
    rules.modify::<Slings>(rule("SAL-340"), |pos, _, _, rifts| rifts.extend(all(pos)));
    rules.modify::<Leg>(rule("SAL-341"), |pos, _, leg, perils| {
        if leg.passes && is_rift(pos, leg.from) {
            perils.insert(0, Peril { rule: rule("SAL-341"), is_fatal: false, catches: hold });
        }
    });
    rules.insert_after(MOVEMENT, "fly", Step::unseen("rifts", settle));
}

fn is_rift(pos: Position, hex: Hex) -> bool {
    pos.anomaly(hex) == Some(Anomaly::GravityRift)
}

fn all(pos: Position<'_>) -> impl Iterator<Item = Hex> {
    pos.table.hexes().filter(move |&hex| is_rift(pos, hex))
}

/// Fighters that cannot fly alone go with the ships that have room for them.
fn hold(cx: &mut Cx, fleet: &[UnitId], leg: Leg) -> Flow<Vec<UnitId>> {
    let flies = |ship: &&Unit| unit_values(cx.pos(), ship.owner, ship.kind).movement > 0;
    let ships = pieces::ids(fleet.iter().filter_map(|&id| cx.units.get(id)).filter(flies));
    let title = msg!("Crossing {}, a ship stops on 1-{}", leg.from, HELD);
    let held = movement::roll_for_each(cx, (rule("SAL-341"), title), &ships, &|face| face <= HELD)?;
    if !held.is_empty() {
        cx.log(
            rule("SAL-341"),
            msg!(
                "{} ends a move in {} with {}",
                leg.player,
                leg.from,
                pieces::listed(cx.pos(), &held)
            ),
        );
    }
    Ok(held)
}

/// Each rift in which ships have stopped is activated, and fought for.
fn settle(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    let stops = |pos: Position| {
        let has_caught = |&hex: &Hex| {
            pos.units.at(hex).any(|it| it.owner == player && it.marks.has(Marks::MOVED))
        };
        all(pos).filter(|&hex| !pos.is(slot::SYSTEM, hex)).filter(has_caught).collect()
    };
    let Some(rift) = cx.next_of(stops) else { return Ok(()) };
    if !cx.has_counter(player, rift) && counters::in_reinforcements(cx.pos(), player) > 0 {
        cx.set_counter(player, rift, true);
        cx.log(rule("SAL-341"), msg!("{} places a command counter in {}", player, rift));
    }
    if let Some(enemy) = board::enemy_fleet(cx.pos(), player, rift)
        && board::has_fleet(cx.pos(), player, rift)
    {
        cx.call(space_battle::call(player, enemy).with(slot::SYSTEM, rift));
        cx.call(limits::ENFORCE.call());
    }
    Ok(())
}
