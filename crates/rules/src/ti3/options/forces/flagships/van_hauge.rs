//! The Yin flagship's ground forces, which fight a space battle as fighters.

use crate::common::cargo;
use crate::common::prelude::*;
use crate::common::targets;

pub fn volunteers(pos: Position, player: PlayerId) -> Vec<UnitId> {
    let here = pos.units.at(targets::active_system(pos));
    let troops = here.filter(|unit| (unit.owner, unit.kind) == (player, GROUND_FORCE));
    let (aboard, landed): (Vec<_>, Vec<_>) = troops.partition(|unit| unit.planet().is_none());
    pieces::ids(aboard.into_iter().chain(landed))
}

pub fn draft(cx: &mut Cx, play: &Play) -> Flow {
    let volunteers = volunteers(cx.pos(), play.player);
    let text = "How many ground forces fight as fighters?";
    let sent = cx.choose_number(play.player, play.card, text, (1, count(&volunteers)))?;
    for (id, _) in volunteers.into_iter().zip(0..sent) {
        if let Some(unit) = cx.units.get_mut(id) {
            (unit.kind, unit.berth) = (FIGHTER, Berth::Space);
            unit.marks.set(Marks::DRAFTED);
        }
    }
    cx.log(play.card, msg!("{} sends {} ground force{s} up as fighters", play.player, sent));
    Ok(())
}

pub fn discharge(cx: &mut Cx, play: &Play) -> Flow {
    let player = play.player;
    let drafted: Vec<Unit> =
        cx.units.of(player).filter(|it| it.marks.has(Marks::DRAFTED)).copied().collect();
    let mut homeless = Vec::new();
    for fighter in drafted {
        let (pos, mut troop) = (cx.pos(), Unit { kind: GROUND_FORCE, ..fighter });
        let ship =
            cargo::stow(pos, &troop, &pieces::ids(board::capital_ships(pos, player, troop.system)));
        let is_open = |&it: &PlanetId| {
            pos.owner(it) == Some(player) && pieces::room_on(pos, player, it, GROUND_FORCE) > 0
        };
        let planet = pos.planets_in(troop.system).find(is_open).map(Berth::Planet);
        let berth = if pos.is(slot::ATTACKER, player) { ship.or(planet) } else { planet.or(ship) };
        homeless.extend(berth.is_none().then_some(troop.id));
        troop.berth = berth.unwrap_or(Berth::Space);
        troop.marks.clear(Marks::DRAFTED);
        if let Some(unit) = cx.units.get_mut(troop.id) {
            *unit = troop;
        }
    }
    pieces::destroy(cx, play.card, &homeless);
    Ok(())
}
