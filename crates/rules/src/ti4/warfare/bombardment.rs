//! Bombardment (TI4-15), and the planetary shield that stops it (TI4-56).

use super::dice::Shots;
use super::hits::{self, Hits};
use crate::common::combat::bombardment::{Shielded, bombers, check_bombard};
use crate::common::combat::{CombatEffect, Side, Volley, foe};
use crate::ti4::prelude::*;

pub fn install(rules: &mut Builder) {
    rules.modify::<Shielded>(rule("TI4-56"), |pos, _, it, shielded| {
        *shielded = has_shield(pos, it.planet);
    });
}

/// Whether a planet's owner has a planetary shield on it that no rival ship has switched off.
pub fn has_shield(pos: Position, planet: PlanetId) -> bool {
    let values = |unit: &Unit| unit_values(pos, unit.owner, unit.kind);
    board::garrison(pos, planet, PDS).any(|unit| {
        let mut ships = board::ships(pos, unit.system);
        values(unit).shields
            && !ships.any(|ship| ship.owner != unit.owner && values(ship).breaks_shields)
    })
}

/// The planets in a system that have another player's ground forces, if the player has bombers.
pub fn targets(pos: Position, player: PlayerId, hex: Hex) -> Vec<PlanetId> {
    let is_held = |&planet: &PlanetId| {
        pos.owner(planet) != Some(player) && board::has_garrison(pos, planet, INFANTRY)
    };
    let armed = bombers(pos, player, hex).next().is_some();
    pos.planets_in(hex).filter(|_| armed).filter(is_held).collect()
}

/// Every ship is given its planet before any die is rolled.
pub fn bombard(cx: &mut Cx) -> Flow {
    let (player, hex) = (cx.actor()?, cx.need(slot::SYSTEM)?);
    let mut orders: Vec<(PlanetId, Vec<UnitId>)> = Vec::new();
    for planet in targets(cx.pos(), player, hex) {
        let is_free = |ship: &&Unit| orders.iter().all(|(_, ships)| !ships.contains(&ship.id));
        let lineup = |pos: Position| Lineup::of(pos, bombers(pos, player, hex).filter(is_free));
        let answer = cx.ask(|pos| {
            let (lineup, text) = (lineup(pos), msg!("Which ships bombard {}?", planet));
            let checked = |it| Lineup::candidate(it).checked(check_bombard(pos, &it.top, planet));
            Prompt::allocate(player, question::BOMBARD, rule("TI4-15"), text)
                .offering(lineup.0.iter().map(checked))
                .suggesting_up_to(lineup.all())
        })?;
        let ships = lineup(cx.pos()).picked(&answer);
        orders.extend((!ships.is_empty()).then_some((planet, ships)));
    }
    let side = |planet| Side { player, system: hex, planet: Some(planet), attacking: true };
    let favoured = match Side::of(cx.pos(), player)
        .profile(cx.pos())
        .source(|it| it == CombatEffect::ExtraShot)
    {
        Some(source) => {
            let planets = |_: Position| orders.iter().map(|(planet, _)| *planet).collect();
            cx.choose(
                player,
                source.clone(),
                "Against which planet is the extra die rolled?",
                planets,
            )?
        }
        None => None,
    };
    for (planet, ships) in &orders {
        fire(cx, side(*planet), rule("TI4-15"), ships, favoured == Some(*planet))?;
    }
    Ok(())
}

fn fire(cx: &mut Cx, side: Side, cited: Citation, ships: &[UnitId], has_extra: bool) -> Flow {
    let (pos, Some(victim)) = (cx.pos(), side.planet.and_then(|it| cx.owner(it))) else {
        return Ok(());
    };
    let ships = ships.iter().filter_map(|&id| pos.units.get(id));
    let shots = Shots::of(pos, (side, victim), Volley::Bombardment, ships);
    let count = if has_extra { shots.with_extra_shot(pos) } else { shots }.roll(cx, cited)?;
    let hits = Hits::new(side.player, victim, Volley::Bombardment, count);
    hits::inflict(cx, &[Hits { planet: side.planet, ..hits }]);
    Ok(())
}

/// After a round of ground combat, the attacker's ships may bombard the defenders again.
pub fn harrow(cx: &mut Cx) -> Flow {
    let (pos, player, planet) = (cx.pos(), cx.need(slot::ATTACKER)?, cx.need(slot::PLANET)?);
    let side = Side::of(pos, player);
    let is_held = foe(pos, player).is_some_and(|it| !Side::of(pos, it).units(pos).is_empty());
    let able =
        bombers(pos, player, side.system).filter(|ship| check_bombard(pos, ship, planet).is_ok());
    let ships = pieces::ids(able);
    match side.profile(pos).source(|it| it == CombatEffect::Harrows) {
        Some(source) if is_held => fire(cx, side, source.clone(), &ships, true),
        _ => Ok(()),
    }
}
