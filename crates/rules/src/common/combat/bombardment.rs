//! Bombarding a planet.

use super::invasion::{defenders, is_invading, targets};
use super::profile::number_in;
use super::{CombatEffect, Side, Volley, cannons, dice, hits, sides};
use crate::common::hostility;
use crate::common::planets;
use crate::common::prelude::*;

/// A hit that found no troops.
const OVERKILL: Sequence = Sequence::unseen("overkill").needing(Level::Board);

query! {
    /// Bombarding a planet.
    Bombard { player, planet: PlanetId }
}

query! {
    /// Whether a planet's PDS keep a player's lesser ships from bombarding it.
    Shielded { player, planet: PlanetId } -> bool
}

query! {
    /// Whether a bombardment is an attack even without a landing.
    IsHostile { player } -> bool
}

pub fn install(rules: &mut Builder) {
    rules.sequence(OVERKILL, [Step::unseen("depopulate", depopulate)]);
}

fn bomber(player: PlayerId, system: Hex, planet: PlanetId) -> Side {
    Side { player, system, planet: Some(planet), attacking: true }
}

/// Whether one ship may bombard a planet.
pub fn check_bombard(pos: Position, ship: &Unit, planet: PlanetId) -> Result<(), Block> {
    let player = ship.owner;
    require(!ship.marks.has(Marks::FIRED), rule("TI3-D9.2"), "It has bombarded already")?;
    pos.permits(&Bombard { player, planet })?;
    let supported = bombards_alone(pos, ship) || is_invading(pos, player, planet);
    require(supported, rule("TI3-066"), "It bombards only a planet that you are invading")?;
    let pierces = |effect| match effect {
        CombatEffect::IgnoresShield => ship.kind == DREADNOUGHT,
        _ => effect == CombatEffect::PiercesShield(ship.kind),
    };
    let open = ship.kind == WAR_SUN
        || !pos.value(&Shielded { player, planet }, cannons::defending(pos, planet) > 0)
        || bomber(player, ship.system, planet).profile(pos).source(pierces).is_some();
    require(open, rule("TI3-D7.3"), "A PDS shields the planet")
}

/// Whether a ship needs no landing to bombard.
pub fn bombards_alone(pos: Position, ship: &Unit) -> bool {
    unit_values(pos, ship.owner, ship.kind).bombards_alone
}

/// A player's ships in a system that have bombardment dice.
pub fn bombers(pos: Position<'_>, player: PlayerId, hex: Hex) -> impl Iterator<Item = &Unit> {
    board::fleet(pos, player, hex)
        .filter(move |ship| unit_values(pos, player, ship.kind).bombard_dice > 0)
}

fn has_troops_to_hit(pos: Position, planet: PlanetId) -> bool {
    let garrison = pos.units.on(planet).filter(|unit| Some(unit.owner) == pos.owner(planet));
    garrison.into_iter().any(|unit| hits::is_soft_target(pos, unit))
}

/// Whether a hit could do anything to a planet. One that is about to be taken unopposed gains
/// nothing by turning neutral first, unless that silences its PDS.
pub fn is_worthwhile(pos: Position, player: PlayerId, hex: Hex, planet: PlanetId) -> bool {
    has_troops_to_hit(pos, planet)
        || bomber(player, hex, planet).profile(pos).has(CombatEffect::Depopulates)
            && defenders(pos, player, planet).next().is_none()
            && (!is_invading(pos, player, planet) || cannons::defending(pos, planet) > 0)
}

/// Whether a player could bombard a planet without landing on it.
pub(super) fn is_open_to(pos: Position, player: PlayerId, hex: Hex, planet: PlanetId) -> bool {
    pos.owner(planet).is_some_and(|owner| board::is_enemy(pos, player, owner))
        && bombers(pos, player, hex)
            .any(|ship| bombards_alone(pos, ship) && !ship.marks.has(Marks::FIRED))
        && is_worthwhile(pos, player, hex, planet)
}

/// Every ship fires unasked when it has nothing else to fire at and troops are going in.
pub(super) fn bombard(cx: &mut Cx) -> Flow {
    let ([attacker, defender], planet) = (sides(cx)?, cx.need(slot::PLANET)?);
    let hex = cx.need(slot::SYSTEM)?;
    let invading = is_invading(cx.pos(), attacker, planet);
    if !invading {
        cx.jump("outcome");
    }
    if !is_worthwhile(cx.pos(), attacker, hex, planet) {
        return Ok(());
    }
    let lineup = |pos: Position| Lineup::of(pos, bombers(pos, attacker, hex));
    let prompt = |pos: Position| {
        let (lineup, text) = (lineup(pos), msg!("Which ships bombard {}?", planet));
        let checked = |it| Lineup::candidate(it).checked(check_bombard(pos, &it.top, planet));
        Prompt::allocate(attacker, question::BOMBARD, rule("TI3-D9.2"), text)
            .offering(lineup.0.iter().map(checked))
            .suggesting_up_to(lineup.all())
    };
    let answer = match invading && targets(cx.pos(), attacker, hex).is_empty() {
        true => prompt(cx.pos()).suggestion.unwrap_or_default(),
        false => cx.ask(prompt)?,
    };
    let ships = lineup(cx.pos()).picked(&answer);
    let guns =
        dice::guns(cx.pos(), ships.iter().filter_map(|&id| cx.units.get(id)), Volley::Bombardment);
    if !invading && !ships.is_empty() && cx.pos().value(&IsHostile { player: attacker }, false) {
        hostility::end_by_attack(cx, rule("TI3-D9.1"), attacker, defender);
    }
    ships.into_iter().for_each(|ship| cx.units.mark(ship, Marks::FIRED));
    dice::shoot(cx, Side::of(cx.pos(), attacker), defender, Volley::Bombardment, &guns)
}

/// Brings some hits down on the planet under bombardment.
pub(super) fn land(cx: &mut Cx, mut hits: i32) -> Flow {
    let [attacker, defender] = sides(cx)?;
    let defences = Side::of(cx.pos(), defender).profile(cx.pos());
    for (source, most) in defences.amounts(number_in!(AbsorbsBombardment)) {
        let absorbed = most.min(hits);
        if absorbed > 0 {
            cx.log(source.clone(), msg!("The defences absorb {} hit{s}", absorbed));
            hits -= absorbed;
        }
    }
    hits::take_hits_from(cx, attacker, defender, Volley::Bombardment, hits);
    if hits > count(hits::exposed(cx.pos(), defender, Volley::Bombardment)) {
        cx.call(OVERKILL.by(attacker));
    }
    Ok(())
}

fn depopulate(cx: &mut Cx) -> Flow {
    let (player, planet) = (cx.actor()?, cx.need(slot::PLANET)?);
    let (pos, profile) = (cx.pos(), Side::of(cx.pos(), player).profile(cx.pos()));
    let Some(source) = profile.source(|it| it == CombatEffect::Depopulates) else { return Ok(()) };
    let silences = cannons::defending(pos, planet) > 0;
    if defenders(pos, player, planet).next().is_some()
        || is_invading(pos, player, planet) && !silences
    {
        return Ok(());
    }
    let text = msg!(
        "A hit finds no troops on {}. Turn it neutral, and destroy all that is on it?",
        planet
    );
    let offer = yes_or_no(player, custodian_engine::CONFIRM, source.clone(), text, Ok(()));
    if said_yes(&cx.ask(|_| offer.clone().suggesting(Answer::one(Word::YES)))?) {
        planets::turn_neutral(cx, source.clone(), planet);
    }
    Ok(())
}
