//! Space cannon, at ships and at landing troops (TI4-66).

use super::dice::Shots;
use super::hits::{self, Hits};
use crate::common::combat::cannons::{self, Fire, Sightlines};
use crate::common::combat::{CombatEffect, Salvo, Side, Volley, invasion};
use crate::ti4::adjacency;
use crate::ti4::prelude::*;

pub fn install(rules: &mut Builder) {
    // A ban on moving through wormholes does not stop cannons (TI4-E11).
    rules.modify::<Sightlines>(rule("TI4-89"), |pos, _, it, beside| {
        *beside = adjacency::adjoining(pos, it.player, it.system);
    });
}

/// What a player could fire at the ships in the system that another player, or the same, activated.
pub fn at_ships(pos: Position, player: PlayerId, active: PlayerId, system: Hex) -> Option<Shots> {
    let victim = match player == active {
        true => board::enemy_fleet(pos, player, system)?,
        false => board::has_fleet(pos, active, system).then_some(active)?,
    };
    pos.permits(&Fire { player, system }).ok()?;
    let side = Side { player, system, planet: None, attacking: player == active };
    let mut shots =
        Shots::of(pos, (side, victim), Volley::Cannon, cannons::in_range(pos, player, system));
    for (_, effect) in side.profile(pos).0 {
        if let CombatEffect::Battery { needs, dice } = effect {
            shots.salvos.push(Salvo::new(player, SPACE_DOCK, needs, dice));
        }
    }
    (shots.dice() > 0).then(|| shots.with_extra_shot(pos))
}

/// How many dice a player could roll at the ships in a system that `active` has activated.
pub fn dice(pos: Position, player: PlayerId, active: PlayerId, system: Hex) -> i32 {
    at_ships(pos, player, active, system).map_or(0, |shots| shots.dice())
}

/// Asks a question to which the usual answer is yes.
pub(super) fn agrees(
    cx: &mut Cx,
    player: PlayerId,
    question: Question,
    cited: Citation,
    text: Message,
) -> Flow<bool> {
    let offer = yes_or_no(player, question, cited, text, Ok(())).suggesting(Answer::one(Word::YES));
    Ok(said_yes(&cx.ask(|_| offer.clone())?))
}

/// Asks whether a player exhausts the card that gives an effect, and does so.
pub(super) fn exhausts(
    cx: &mut Cx,
    side: Side,
    effect: CombatEffect,
    purpose: &'static str,
) -> Flow<bool> {
    let profile = side.profile(cx.pos());
    let Some(&Citation::Card(card)) = profile.source(|it| it == effect) else { return Ok(false) };
    let text = msg!("Exhaust {}, so that {}?", card, Message::from(purpose));
    let is_used = agrees(cx, side.player, custodian_engine::CONFIRM, card.into(), text)?;
    if is_used {
        cx[side.player].mark_used(card);
        cx.log(card, msg!("{} uses {}", side.player, card));
    }
    Ok(is_used)
}

/// The active player fires first, and then the others clockwise.
pub fn offense(cx: &mut Cx) -> Flow {
    let (active, hex) = (cx.actor()?, cx.need(slot::SYSTEM)?);
    let gunners = |pos: Position| {
        let mut players = pos.clockwise_from(active);
        players.retain(|&player| dice(pos, player, active, hex) > 0);
        players
    };
    let Some(player) = cx.next_of(gunners) else {
        cx.call(limits::ENFORCE.call());
        return Ok(());
    };
    let Some(shots) = at_ships(cx.pos(), player, active, hex) else { return Ok(()) };
    let (side, victim) = (shots.side, shots.victim);
    let text =
        msg!("Fire {} space cannon shot{s} at the ships of {} in {}?", shots.dice(), victim, hex);
    let has_played_a_card = shots.salvos.iter().any(|salvo| salvo.kind == SPACE_DOCK);
    if !has_played_a_card && !agrees(cx, player, question::FIRE, rule("TI4-66"), text)? {
        return Ok(());
    }
    let is_screened = board::has_ship(cx.pos(), victim, hex, FIGHTER)
        && board::capital_ships(cx.pos(), victim, hex).next().is_some();
    let aims = is_screened
        && exhausts(cx, side, CombatEffect::AimsCannons, "the hits pass over fighters")?;
    cx.open(window::CANNONS_FIRE.about(player).with(slot::VICTIM, victim));
    let count = shots.roll(cx, rule("TI4-66"))?;
    let hits = Hits::new(player, victim, Volley::Cannon, count);
    hits::inflict(cx, &[Hits { aimed: if aims { count } else { 0 }, ..hits }]);
    Ok(())
}

/// Each invaded planet's cannons fire at the troops that have landed on it.
pub fn defense(cx: &mut Cx) -> Flow {
    let (victim, system) = (cx.actor()?, cx.need(slot::SYSTEM)?);
    let invaded = |pos: Position| super::invasion::invaded(pos, victim, system);
    let Some(planet) = cx.next_of(invaded) else { return Ok(()) };
    let (pos, Some(player)) = (cx.pos(), cx.owner(planet)) else { return Ok(()) };
    let side = Side { player, system, planet: Some(planet), attacking: false };
    let guns = pos.units.on(planet).filter(|unit| unit.owner == player && unit.kind == PDS);
    let shots = Shots::of(pos, (side, victim), Volley::Defence, guns).with_extra_shot(pos);
    let theirs = Side { player: victim, attacking: true, ..side }.profile(pos);
    let text = msg!(
        "Fire {} space cannon shot{s} at the troops of {} on {}?",
        shots.dice(),
        victim,
        planet
    );
    if shots.dice() > 0
        && invasion::is_invading(pos, victim, planet)
        && !theirs.has(CombatEffect::SilencesCannons)
        && agrees(cx, player, question::FIRE, rule("TI4-66"), text)?
    {
        let hits = Hits::new(player, victim, Volley::Defence, shots.roll(cx, rule("TI4-66"))?);
        hits::inflict(cx, &[Hits { planet: Some(planet), ..hits }]);
    }
    Ok(())
}
