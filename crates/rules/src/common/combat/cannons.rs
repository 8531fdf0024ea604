//! PDS fire at ships.

use super::{CombatEffect, Salvo, Side, Volley, dice};
use crate::common::limits;
use crate::common::prelude::*;

/// No cannon reaches further, which spares asking about most units.
const FARTHEST: u16 = 1;

query! {
    /// How many systems away the cannons of a type of unit reach.
    CannonRange { player, kind: UnitType } -> u16
}

query! {
    /// Firing cannons at the ships in a system.
    Fire { player, system: Hex }
}

query! {
    /// What is added to the roll of one cannon at one fleet, besides the side's own bonuses.
    Aim { player, gun: Unit, victim: PlayerId, system: Hex } -> i32
}

query! {
    /// Firing from one system into another.
    LineOfFire { player, from: Hex, to: Hex }
}

query! {
    /// The further systems that count as touching one, for a player's cannons.
    Sightlines { player, system: Hex } -> Vec<Hex>
}

fn is_clear(pos: Position, player: PlayerId, from: Hex, to: Hex) -> bool {
    from == to || pos.permits(&LineOfFire { player, from, to }).is_ok()
}

/// Whether a PDS in one system would reach another.
pub fn reaches(pos: Position, player: PlayerId, from: Hex, target: Hex) -> bool {
    from.distance(target) <= pos.value(&CannonRange { player, kind: PDS }, 0)
        && is_clear(pos, player, from, target)
}

/// The type that a unit fires as, if it has a cannon ready for use: on a planet, always a PDS.
fn fires_as(pos: Position, unit: &Unit) -> Option<UnitType> {
    match unit.berth {
        _ if shots(pos, unit) == 0 => None,
        Berth::Planet(_) => Some(PDS),
        Berth::Space if pos.rules.unit(unit.kind).class == UnitClass::Ship => Some(unit.kind),
        _ => None,
    }
}

fn shots(pos: Position, unit: &Unit) -> i32 {
    unit_values(pos, unit.owner, unit.kind).cannon_dice
}

/// A player's cannons that have yet to fire, and reach a system.
pub fn in_range(pos: Position<'_>, player: PlayerId, hex: Hex) -> impl Iterator<Item = &Unit> {
    let beside = pos.value(&Sightlines { player, system: hex }, Vec::new());
    pos.table.units.of(player).filter(move |unit| {
        let distance = if beside.contains(&unit.system) { 1 } else { unit.system.distance(hex) };
        let reaches = |kind| distance <= pos.value(&CannonRange { player, kind }, 0);
        distance <= FARTHEST
            && !unit.marks.has(Marks::FIRED)
            && fires_as(pos, unit).is_some_and(reaches)
            && is_clear(pos, player, unit.system, hex)
    })
}

/// The shots with which a planet's owner defends it. Any at all make a shield.
pub fn defending(pos: Position, planet: PlanetId) -> i32 {
    let own = pos.units.on(planet).filter(|unit| Some(unit.owner) == pos.owner(planet));
    own.map(|unit| shots(pos, unit)).sum()
}

/// Whose ships a player may fire at in the active player's system (TI3-D7.2).
pub fn target(pos: Position, player: PlayerId, active: PlayerId, hex: Hex) -> Option<PlayerId> {
    pos.permits(&Fire { player, system: hex }).ok()?;
    if player == active {
        return board::enemy_fleet(pos, player, hex);
    }
    Some(active)
        .filter(|_| board::is_enemy(pos, player, active) && board::has_fleet(pos, active, hex))
}

/// The opponents fire clockwise, and the active player last.
pub fn fire_all(cx: &mut Cx) -> Flow {
    let (active, systems) = (cx.actor()?, cx.get_all(slot::SYSTEM));
    let aims = |pos: Position, player: PlayerId| {
        let mut systems = systems.clone();
        systems.retain(|&hex| in_range(pos, player, hex).next().is_some());
        systems
            .into_iter()
            .filter_map(|hex| Some((hex, target(pos, player, active, hex)?)))
            .collect()
    };
    let gunners = |pos: Position| {
        let order = pos.clockwise_after(active).into_iter().chain([active]);
        order.filter(|&player| aims(pos, player) != Vec::new()).collect()
    };
    let Some(player) = cx.next_of(gunners) else { return Ok(()) };
    let aims: Vec<(Hex, PlayerId)> = aims(cx.pos(), player);
    for (at, &(hex, victim)) in aims.iter().enumerate() {
        fire(cx, player, victim, hex, at + 1 < aims.len())?;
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
    let side = Side { player, system: hex, planet: None, attacking: false };
    let salvos = aim(cx.pos(), side, victim, &firing);
    firing.iter().for_each(|&gun| cx.units.mark(gun, Marks::FIRED));
    cx.open(window::CANNONS_FIRE.about(player).with(slot::VICTIM, victim));
    dice::fire(cx, side, victim, Volley::Cannon, salvos)
}

/// The dice of some cannons, those that need the same roll together.
pub fn aim(pos: Position, side: Side, victim: PlayerId, guns: &[UnitId]) -> Vec<Salvo> {
    let (Side { player, system, .. }, mut salvos) = (side, Vec::<Salvo>::new());
    for &gun in guns.iter().filter_map(|&id| pos.units.get(id)) {
        let kind = fires_as(pos, &gun).unwrap_or(PDS);
        let edge = pos.value(&Aim { player, gun, victim, system }, 0);
        let needs = dice::needs(pos, side, kind, Volley::Cannon) - edge;
        let distant =
            gun.system != system && side.profile(pos).has(CombatEffect::RerollsNearMisses(kind));
        match salvos.iter_mut().find(|it| (it.kind, it.needs, it.distant) == (kind, needs, distant))
        {
            Some(salvo) => salvo.dice += shots(pos, &gun),
            None => {
                salvos.push(Salvo { distant, ..Salvo::new(player, kind, needs, shots(pos, &gun)) })
            }
        }
    }
    salvos.arrange_by(|salvo| (salvo.kind, salvo.needs, salvo.distant));
    salvos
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
