//! The invasion of a system's planets (TI4-44).

use custodian_table::Slot;

use super::{bombardment, ground_combat, space_cannon};
use crate::common::cargo;
use crate::common::combat::invasion::{INVASION, conquer, defenders, has_won, is_invading};
use crate::common::landing::{self, Invade, Land, LandsAlone};
use crate::ti4::custodians::{self, CUSTODIANS};
use crate::ti4::prelude::*;

/// About the active player, before any bombardment.
pub const BEGINS: Window = Window::new("invasion-begins", "As an invasion begins");
/// About the active player, for each planet of another that troops have landed on.
pub const COMMITTED: Window = Window::new("committed", "Troops have landed on a planet");

/// The planet whose custodians token has just been lifted.
const LIFTED: Slot<PlanetId> = Slot::new(111);
/// The planets whose ground combat is over.
const FOUGHT_OVER: Slot<PlanetId> = Slot::new(112);

pub fn install(rules: &mut Builder) {
    rules.modify::<LandsAlone>(rule("TI4-E24"), |_, _, _, alone| *alone = true);
    rules.forbid::<Invade>(rule("TI4-26"), "The custodians token is on it", |pos, _, it| {
        planets::mecatol_rex(pos) == Some(it.planet) && custodians::are_present(pos)
    });
    let step = |name, title, run: fn(&mut Cx) -> Flow| Step::new(name, title, rule("TI4-44"), run);
    rules.sequence(
        INVASION,
        [
            Step::unseen("begin", |cx| {
                cx.open(BEGINS.about(cx.actor()?));
                Ok(())
            }),
            Step::new("bombard", "Bombardment", rule("TI4-15"), bombardment::bombard),
            Step::new("custodians", "Lift the custodians token", rule("TI4-26"), custodians),
            step("land", "Commit ground forces", commit),
            Step::unseen("committed", committed),
            Step::new("defence", "Space cannon defense", rule("TI4-66"), space_cannon::defense),
            Step::new("combat", "Ground combat", rule("TI4-38"), next_combat),
            step("control", "Establish control", control).closing(),
        ],
    );
}

/// The planets of others on which a player has troops.
pub fn invaded(pos: Position, player: PlayerId, hex: Hex) -> Vec<PlanetId> {
    let is_invaded = |&it: &PlanetId| pos.owner(it).is_some() && is_invading(pos, player, it);
    pos.planets_in(hex).filter(is_invaded).collect()
}

/// Those of them that have defenders.
pub fn contested(pos: Position, player: PlayerId, hex: Hex) -> Vec<PlanetId> {
    let mut planets = invaded(pos, player, hex);
    planets.retain(|&planet| defenders(pos, player, planet).next().is_some());
    planets
}

pub fn custodians(cx: &mut Cx) -> Flow {
    let (pos, player, hex) = (cx.pos(), cx.actor()?, cx.need(slot::SYSTEM)?);
    let here = planets::mecatol_rex(pos).filter(|&planet| pos.system_of(planet) == Some(hex));
    let Some(planet) = here.filter(|_| custodians::are_present(pos)) else { return Ok(()) };
    let answer = cx.ask(|pos| {
        let toll = custodians::toll(pos, player);
        let has_troops = cargo::loose_troops(pos, player, hex).next().is_some();
        let can_pay = payment::available(pos, player, Currency::Influence) >= toll;
        let verdict = require(has_troops, rule("TI4-26"), "You have no ground force to land")
            .and(require(can_pay, rule("TI4-26"), "You have too little influence"))
            .and(pos.permits(&Land { player }));
        let text =
            msg!("Lift the custodians token for {} influence, and land on {}?", toll, planet);
        yes_or_no(player, custodian_engine::CONFIRM, CUSTODIANS, text, verdict)
            .suggesting_up_to([(Word::YES.item(), 1)])
    })?;
    if said_yes(&answer) {
        cx.set(LIFTED, planet);
        custodians::lift(cx, player)?;
    }
    Ok(())
}

fn commit(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    let answer = cx.ask(|pos| {
        let prompt = landing::prompt(pos, player, true);
        let owed = pos.get(LIFTED).map(|planet| Item::Landing(INFANTRY, planet));
        let owed = owed.filter(|&it| prompt.candidate(it).is_some_and(Candidate::is_allowed));
        let block = Block::new(rule("TI4-26"), "You have lifted the token, and must land there");
        owed.into_iter().fold(prompt, |prompt, it| {
            prompt.within(Limit::at_least(1, block.clone()).counting([it]))
        })
    })?;
    landing::carry_out(cx, player, &answer)
}

fn committed(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    for planet in invaded(cx.pos(), player, cx.need(slot::SYSTEM)?) {
        cx.open(COMMITTED.about(player).with(slot::PLANET, planet));
    }
    Ok(())
}

fn next_combat(cx: &mut Cx) -> Flow {
    let (player, hex) = (cx.actor()?, cx.need(slot::SYSTEM)?);
    let open = |pos: Position| {
        let mut planets = contested(pos, player, hex);
        planets.retain(|&planet| !pos.is(FOUGHT_OVER, planet));
        planets
    };
    if let Some(planet) = cx.choose(player, rule("TI4-44"), "Which planet is next?", open)?
        && let Some(defender) = cx.owner(planet)
    {
        cx.push(FOUGHT_OVER, planet);
        cx.call(ground_combat::call(player, defender, planet));
        cx.repeat();
    }
    Ok(())
}

/// Takes a player's units of one type off a planet, into the space area.
pub fn take_off(cx: &mut Cx, player: PlayerId, planet: PlanetId, kind: UnitType) {
    for unit in board::stationed(cx.pos(), player, planet, kind).copied().collect::<Vec<_>>() {
        cx.units.shift(unit.id, unit.system, Berth::Space);
    }
}

fn control(cx: &mut Cx) -> Flow {
    let (player, hex) = (cx.actor()?, cx.need(slot::SYSTEM)?);
    for planet in cx.pos().planets_in(hex).collect::<Vec<_>>() {
        take_off(cx, player, planet, FIGHTER);
        if has_won(cx.pos(), player, planet) {
            conquer(cx, player, planet);
        }
    }
    cx.call(limits::ENFORCE.call());
    Ok(())
}
