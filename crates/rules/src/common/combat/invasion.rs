//! Invasion, one planet at a time.

pub use super::bombardment::{Bombard, bombers, check_bombard};
use super::profile::number_in;
use super::{
    CombatEffect, Salvo, Side, Volley, bombardment, cannons, dice, hits, round, salvo, sides,
};
use crate::common::hostility;
use crate::common::limits;
use crate::common::planets::{self, Gained};
use crate::common::prelude::*;

pub const INVASION: Sequence = Sequence::new("invasion", "Invasion").needing(Level::Board);

query! {
    /// Whether a player who takes a planet by force keeps its structures.
    Captures { player, planet: PlanetId } -> bool
}

query! {
    /// The same for one type of structure.
    CapturesOne { player, planet: PlanetId, kind: UnitType } -> bool
}

pub fn install(rules: &mut Builder) {
    rules.sequence(
        INVASION,
        [
            Step::unseen("declare", declare),
            Step::unseen("begin", begin),
            Step::new("bombard", "Bombardment", rule("TI3-D9.2"), bombardment::bombard),
            Step::new("defence", "PDS fire", rule("TI3-069"), defence),
            Step::unseen("convert", convert),
            Step::unseen("round", begin_round),
            Step::new("roll", "Roll dice", rule("TI3-070"), round::roll),
            Step::new("casualties", "Remove casualties", rule("TI3-070"), round::casualties),
            Step::unseen("avenge", round::avenge),
            Step::unseen("recover", |cx| {
                cx.jump("round");
                round::recover(cx)
            }),
            Step::new("outcome", "Outcome", rule("TI3-075"), outcome).closing(),
        ],
    );
}

/// A player's units that fight for a planet.
pub fn forces(
    pos: Position<'_>,
    player: PlayerId,
    planet: PlanetId,
) -> impl Iterator<Item = &Unit> {
    let on_planet = pos.table.units.on(planet).filter(move |unit| unit.owner == player);
    on_planet.filter(move |unit| {
        matches!(board::class(pos, unit), UnitClass::Ground | UnitClass::Fighter)
            && !is_held_back(pos, unit)
    })
}

/// Troops that have been singled out stay out of the fight, and fall with a failed invasion.
pub fn is_held_back(pos: Position, unit: &Unit) -> bool {
    unit.marks.has(Marks::NAMED) && claims(pos, unit.kind)
}

/// Whether a unit can take a planet, which fighters and mercenaries cannot.
pub fn claims(pos: Position, kind: UnitType) -> bool {
    pos.rules.unit(kind).class == UnitClass::Ground
}

/// Whom a player must beat to have a planet: its owner, or whoever has troops on a neutral one.
fn holder(pos: Position, player: PlayerId, planet: PlanetId) -> Option<PlayerId> {
    pos.owner(planet).or_else(|| pos.units.on(planet).map(|it| it.owner).find(|&it| it != player))
}

/// The troops that a player must beat to have a planet.
pub fn defenders(
    pos: Position<'_>,
    player: PlayerId,
    planet: PlanetId,
) -> impl Iterator<Item = &Unit> {
    let holder = holder(pos, player, planet).filter(|&holder| holder != player);
    holder.into_iter().flat_map(move |holder| forces(pos, holder, planet))
}

pub fn is_invading(pos: Position, player: PlayerId, planet: PlanetId) -> bool {
    let has_quarrel = |unit: &Unit| claims(pos, unit.kind) || holder(pos, player, planet).is_some();
    pos.owner(planet) != Some(player) && forces(pos, player, planet).any(has_quarrel)
}

/// Whether a player has troops on a planet that nobody defends any longer.
pub fn has_won(pos: Position, player: PlayerId, planet: PlanetId) -> bool {
    is_invading(pos, player, planet)
        && forces(pos, player, planet).any(|unit| claims(pos, unit.kind))
        && defenders(pos, player, planet).next().is_none()
}

/// The planets of the active system that are being invaded or could be bombarded.
pub(super) fn targets(pos: Position, player: PlayerId, hex: Hex) -> Vec<PlanetId> {
    let shelled = |planet| bombardment::is_open_to(pos, player, hex, planet);
    let open = pos.planets_in(hex).filter(|&planet| !pos.is(slot::DONE, planet.into()));
    open.filter(|&planet| is_invading(pos, player, planet) || shelled(planet)).collect()
}

/// The step of the tactical action. The attacker orders the planets that have defenders.
pub fn next_planet(cx: &mut Cx) -> Flow {
    let (player, hex) = (cx.actor()?, cx.need(slot::SYSTEM)?);
    let next = match targets(cx.pos(), player, hex)[..] {
        [] => None,
        [only] => Some(only),
        ref all => match all.iter().find(|&&it| defenders(cx.pos(), player, it).next().is_none()) {
            Some(&undefended) => Some(undefended),
            None => {
                cx.choose(player, rule("TI3-R25"), "Which planet is next?", |_| all.to_vec())?
            }
        },
    };
    let Some(planet) = next else {
        for planet in cx.pos().planets_in(hex).collect::<Vec<_>>() {
            abandon(cx, player, planet);
        }
        return Ok(());
    };
    cx.push(slot::DONE, planet.into());
    let call = INVASION.by(player).with(slot::PLANET, planet).with(slot::ATTACKER, player);
    let call = call.with_all(slot::DEFENDER, holder(cx.pos(), player, planet)).with(slot::ROUND, 0);
    cx.call(call.with(slot::FALLEN, 0).with_all(slot::MOURNERS, []).with_all(wreck::TOLL, []));
    cx.call(limits::ENFORCE.call());
    cx.repeat();
    Ok(())
}

/// Destroys what a player has left on a planet without taking it, troops apart (TI3-072).
fn abandon(cx: &mut Cx, player: PlayerId, planet: PlanetId) {
    let pos = cx.pos();
    let is_stranded = |unit: &&Unit| {
        unit.owner == player
            && (is_held_back(pos, unit)
                || matches!(board::class(pos, unit), UnitClass::Structure | UnitClass::Passenger))
    };
    if pos.owner(planet) != Some(player) {
        let stranded = pieces::ids(pos.units.on(planet).filter(is_stranded));
        pieces::destroy(cx, rule("TI3-072"), &stranded);
    }
}

fn declare(cx: &mut Cx) -> Flow {
    let (attacker, planet) = (cx.need(slot::ATTACKER)?, cx.need(slot::PLANET)?);
    if let Some(defender) =
        cx.get(slot::DEFENDER).filter(|_| is_invading(cx.pos(), attacker, planet))
    {
        cx.open(window::INVADED.about(defender));
    }
    Ok(())
}

fn begin(cx: &mut Cx) -> Flow {
    let (attacker, planet) = (cx.need(slot::ATTACKER)?, cx.need(slot::PLANET)?);
    match cx.get(slot::DEFENDER) {
        Some(defender) if is_invading(cx.pos(), attacker, planet) => {
            cx.log(rule("TI3-058"), msg!("{} invades {}, held by {}", attacker, planet, defender));
            hostility::end_by_attack(cx, rule("TI3-D9.1"), attacker, defender);
            cx.set(slot::BY_LANDING, true);
        }
        Some(_) => {}
        None => cx.jump("outcome"),
    }
    cx.call(window::BEFORE_INVASION.about(attacker));
    Ok(())
}

fn defence(cx: &mut Cx) -> Flow {
    let ([attacker, defender], planet) = (sides(cx)?, cx.need(slot::PLANET)?);
    if Side::of(cx.pos(), attacker).profile(cx.pos()).has(CombatEffect::SilencesCannons)
        || hits::exposed(cx.pos(), attacker, Volley::Defence).is_empty()
    {
        return Ok(());
    }
    let guns = [(PDS, cannons::defending(cx.pos(), planet))];
    dice::shoot(cx, Side::of(cx.pos(), defender), attacker, Volley::Defence, &guns)
}

fn convert(cx: &mut Cx) -> Flow {
    let ([attacker, defender], planet) = (sides(cx)?, cx.need(slot::PLANET)?);
    for (source, effect) in Side::of(cx.pos(), attacker).profile(cx.pos()).0 {
        let flock =
            |pos: Position| pieces::ids(board::stationed(pos, defender, planet, GROUND_FORCE));
        if let CombatEffect::Converts { dice, needs } = effect
            && is_invading(cx.pos(), attacker, planet)
            && !flock(cx.pos()).is_empty()
        {
            let dice = Salvo::new(attacker, GROUND_FORCE, needs, dice);
            let won = salvo::test(cx, &source, "Conversion", dice)?;
            let converts: Vec<_> =
                flock(cx.pos()).into_iter().zip(0..won).map(|(it, _)| it).collect();
            if !converts.is_empty() {
                cx.units.remove(&converts);
                let won = pieces::put(cx, attacker, count(converts), GROUND_FORCE, planet.into());
                cx.log(
                    source,
                    msg!("{} converts {} ground force{s} of {}", attacker, won, defender),
                );
            }
        }
    }
    Ok(())
}

fn begin_round(cx: &mut Cx) -> Flow {
    cx.expire(Until::CombatRoundEnds);
    cx.set_all(slot::SALVOS, []);
    let (sides @ [attacker, _], planet) = (sides(cx)?, cx.need(slot::PLANET)?);
    let (pos, round) = (cx.pos(), cx.need(slot::ROUND)? + 1);
    if sides.iter().any(|&player| forces(pos, player, planet).next().is_none()) {
        cx.jump("outcome");
    } else if round > 2 && round::is_stalemate(pos, sides) {
        let invaders = pieces::ids(forces(pos, attacker, planet));
        pieces::destroy(cx, rule("TI3-047"), &invaders);
        cx.jump("outcome");
    } else {
        cx.set(slot::ROUND, round);
        cx.call(window::BEFORE_ROUND.open());
    }
    Ok(())
}

/// Destroys one player's units in the invasion under way, and counts the fallen.
pub fn kill(cx: &mut Cx, rule: impl Into<Citation>, owner: PlayerId, units: &[UnitId]) -> Flow {
    let lost = pieces::destroy(cx, rule, units);
    let mut fallen = count(lost.iter().filter(|it| board::is_a(cx.pos(), it, GROUND_FORCE)));
    let homes = |pos: Position| {
        board::home_planets(pos, owner)
            .filter(|&it| pos.owner(it) == Some(owner))
            .collect::<Vec<_>>()
    };
    let profile = Side::of(cx.pos(), owner).profile(cx.pos());
    if let Some((source, needs)) = profile.amounts(number_in!(Regenerates)).next()
        && !homes(cx.pos()).is_empty()
    {
        let saved = roll_for_each(cx, source, owner, fallen, needs)?;
        let text = "To which home planet do your ground forces return?";
        if saved > 0
            && let Some(home) = cx.choose(owner, source.clone(), text, homes)?
        {
            pieces::place(cx, source.clone(), owner, (saved, GROUND_FORCE), home);
            fallen -= saved;
        }
    }
    let before = cx.get(slot::FALLEN).unwrap_or(0);
    cx.set(slot::FALLEN, before + fallen);
    Ok(())
}

fn roll_for_each(
    cx: &mut Cx,
    source: &Citation,
    player: PlayerId,
    dice: i32,
    needs: i32,
) -> Flow<i32> {
    salvo::test(
        cx,
        source,
        "A roll for each of the fallen",
        Salvo::new(player, GROUND_FORCE, needs, dice),
    )
}

fn outcome(cx: &mut Cx) -> Flow {
    let (attacker, planet) = (cx.need(slot::ATTACKER)?, cx.need(slot::PLANET)?);
    let (hex, invaded) = (cx.need(slot::SYSTEM)?, cx.is(slot::BY_LANDING, true));
    cx.expire(Until::CombatEnds);
    for fighter in pieces::ids(board::stationed(cx.pos(), attacker, planet, FIGHTER)) {
        cx.units.shift(fighter, hex, Berth::Space);
    }
    let defender = cx.get(slot::DEFENDER).filter(|_| invaded);
    let is_defended = defenders(cx.pos(), attacker, planet).next().is_some();
    let winner = if has_won(cx.pos(), attacker, planet) {
        conquer(cx, attacker, planet);
        Some(attacker)
    } else if is_invading(cx.pos(), attacker, planet) && !is_defended {
        // Mercenaries can win a planet from its owner, but not keep it (TI3-D16.5).
        planets::turn_neutral(cx, rule("TI3-D16.5"), planet);
        None
    } else {
        if let Some(defender) = defender {
            cx.log(rule("TI3-075"), msg!("{} holds {}", defender, planet));
        }
        defender.filter(|_| is_defended)
    };
    abandon(cx, attacker, planet);
    if defender.is_some() {
        cx.open(window::AFTER_COMBAT.about(attacker).with_all(slot::WINNER, winner));
    }
    let Some(winner) = winner else { return Ok(()) };
    let profile = Side::of(cx.pos(), winner).profile(cx.pos());
    if let Some((source, needs)) = profile.amounts(number_in!(Animates)).next() {
        let risen = roll_for_each(cx, source, winner, cx.need(slot::FALLEN)?, needs)?;
        pieces::place(cx, source.clone(), winner, (risen, GROUND_FORCE), planet);
    }
    Ok(())
}

/// Takes a planet. Captured structures are replaced by the invader's own, while pieces last.
pub fn conquer(cx: &mut Cx, player: PlayerId, planet: PlanetId) {
    let pos = cx.pos();
    let captures = pos.value(&Captures { player, planet }, false);
    let spoils = [PDS, SPACE_DOCK].map(|kind| {
        let is_kept = pos.value(&CapturesOne { player, planet, kind }, captures);
        (count(board::garrison(pos, planet, kind).filter(|_| is_kept)), kind)
    });
    planets::take(cx, rule("TI3-075"), player, planet, Gained::ByLanding);
    for spoil in spoils {
        pieces::place(cx, rule("TI3-076"), player, spoil, planet);
    }
}
