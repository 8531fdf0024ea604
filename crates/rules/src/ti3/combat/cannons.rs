//! PDS fire at ships.

use super::{Side, Volley, dice};
use crate::ti3::limits;
use crate::ti3::prelude::*;

query! {
    /// How many systems away a player's PDS reach. Wormholes do not count.
    CannonRange { player } -> u16
}

pub fn reaches(pos: Position, player: PlayerId, from: Hex, target: Hex) -> bool {
    from.distance(target) <= pos.value(&CannonRange { player }, 0)
}

/// A player's PDS that have yet to fire, and reach a system.
pub fn in_range(pos: Position<'_>, player: PlayerId, hex: Hex) -> impl Iterator<Item = &Unit> {
    board::owned(pos, player, PDS).filter(move |pds| {
        pds.planet().is_some()
            && !pds.marks.has(Marks::FIRED)
            && reaches(pos, player, pds.system, hex)
    })
}

/// Whose ships a player may fire at in the active player's system (TI3-D7.2).
fn target(pos: Position, player: PlayerId, active: PlayerId, hex: Hex) -> Option<PlayerId> {
    if player == active {
        return board::enemy_fleet(pos, player, hex);
    }
    Some(active)
        .filter(|_| board::is_enemy(pos, player, active) && board::has_fleet(pos, active, hex))
}

/// The opponents fire clockwise, and the active player last.
pub fn fire_all(cx: &mut Cx) -> Flow {
    let (active, systems) = (cx.actor()?, cx.get_all(slot::SYSTEM));
    let shots = |pos: Position, player: PlayerId| {
        let mut systems = systems.clone();
        systems.retain(|&hex| in_range(pos, player, hex).next().is_some());
        systems
            .into_iter()
            .filter_map(|hex| Some((hex, target(pos, player, active, hex)?)))
            .collect()
    };
    let gunners = |pos: Position| {
        let order = pos.clockwise_after(active).into_iter().chain([active]);
        order.filter(|&player| shots(pos, player) != Vec::new()).collect()
    };
    let Some(player) = cx.next_of(gunners) else { return Ok(()) };
    let shots: Vec<(Hex, PlayerId)> = shots(cx.pos(), player);
    for (at, &(hex, victim)) in shots.iter().enumerate() {
        fire(cx, player, victim, hex, at + 1 < shots.len())?;
    }
    cx.call(limits::ENFORCE.call());
    Ok(())
}

/// With another target to come, the player may hold some PDS back for it (TI3-093).
fn fire(cx: &mut Cx, player: PlayerId, victim: PlayerId, hex: Hex, may_split: bool) -> Flow {
    let ready = |pos: Position| Lineup::of(pos, in_range(pos, player, hex));
    let mut firing = pieces::ids(in_range(cx.pos(), player, hex));
    let text = msg!("Fire {} PDS at the ships of {} in {}?", count(&firing), victim, hex);
    let offer = yes_or_no(player, question::FIRE, rule("TI3-026"), text, Ok(()));
    if firing.is_empty()
        || !said_yes(&cx.ask(|_| offer.clone().suggesting(Answer::one(Word::YES)))?)
    {
        return Ok(());
    }
    if may_split {
        let text = msg!("Which PDS fire at {}? The rest may fire at the other system", hex);
        let prompt = Prompt::pick(player, custodian_engine::CHOOSE, rule("TI3-093"), text);
        let answer = cx.ask(|pos| {
            let prompt = prompt.clone().offering(ready(pos).candidates()).between(1, i32::MAX);
            prompt.suggesting_up_to(ready(pos).all())
        })?;
        firing = ready(cx.pos()).picked(&answer);
    }
    firing.iter().for_each(|&pds| cx.units.mark(pds, Marks::FIRED));
    fire_shots(cx, player, victim, hex, count(firing))
}

/// Fires some PDS shots at a fleet.
pub fn fire_shots(
    cx: &mut Cx,
    player: PlayerId,
    victim: PlayerId,
    system: Hex,
    shots: i32,
) -> Flow {
    let side = Side { player, system, planet: None, attacking: false };
    dice::shoot(cx, side, victim, Volley::Cannon, &[(PDS, shots)])
}
