//! Leaders under the patch: how they move, what they do, and how they are taken.

use super::{patch_rule, sabotage};
use crate::common::combat::invasion::Bombard;
use crate::common::combat::{self, Bonus, CombatEffect, Side, retreat};
use crate::common::prelude::*;
use crate::common::targets;
use crate::common::{landing, planets};
use crate::ti3::options::exploration::landfall::DOMAIN;
use crate::ti3::options::forces::leaders::abilities::{Envoys, carrying, on_planet};
use crate::ti3::options::forces::leaders::fates::{self, CAPTIVE, Fate};

const GENERAL_CARD: CardId = CardId(690);
const SCIENTIST_CARD: CardId = CardId(692);
const DIPLOMAT_CARD: CardId = CardId(693);
const REASSIGN: CardId = CardId(1282);
const OVERRIDE_PRICE: i32 = 10;

pub fn install(rules: &mut Builder) {
    rules.modify::<planets::Followed>(rule("SA4-175"), |_, _, _, follow| *follow = true);
    let summary = "On your turn, move a leader to any of your planets or ships in its system, if \
                   no enemy ship is there. This is not your action.";
    rules.card(
        patch_rule(REASSIGN, "Move a leader", summary).ability(reassignment(window::ANY_TIME)),
    );
    rules.revise_card(GENERAL_CARD, general);
    rules.revise_card(DIPLOMAT_CARD, diplomat);
    sabotage::install(rules);
}

pub fn install_version_4(rules: &mut Builder) {
    rules.revise_card(CAPTIVE, |card| {
        card.without(wreck::UNITS_DESTROYED).ability(on_falling().does(|cx, play| {
            fates::fallen(cx.pos()).into_iter().try_for_each(|kind| {
                let fate = certain_fate(cx.pos(), play.player)
                    .map_or_else(|| fates::fate(cx, play.player, kind), Ok)?;
                fates::meet(cx, play.player, kind, fate)
            })
        }))
    });
}

pub fn install_later(rules: &mut Builder) {
    rules.revise_card(REASSIGN, |card| {
        let summary = "On your turn, and after a space battle that you have begun and won, move a \
                       leader to any of your planets or ships in its system, if no enemy ship is \
                       there. This is not your action.";
        let has_won = |pos: Position, play: &Play| {
            pos.is(slot::WINNER, play.player) && pos.get(slot::PLANET).is_none()
        };
        card.summary(summary)
            .ability(reassignment(window::AFTER_COMBAT).when_mine().when(has_won).repeatable())
    });
    rules.revise_card(SCIENTIST_CARD, |card| {
        let summary = "On a planet: its technology specialty takes 1 more off the price, a space \
                       dock there costs 2, and its PDS get +1. If it has a PDS, 1 more \
                       bombardment hit is absorbed.";
        card.summary(summary).lifting::<Bombard>().modify::<Side>(
            While::Always,
            |pos, by, side, it| {
                let has = |kind| on_planet(pos, side.player, side.planet, kind) > 0;
                if !side.attacking && has(SCIENTIST) && has(PDS) {
                    it.add(by, CombatEffect::AbsorbsBombardment(1));
                }
            },
        )
    });
}

pub fn on_falling() -> Ability {
    Ability::must(While::Always, wreck::UNITS_DESTROYED)
        .when_mine()
        .when(|pos, _| !fates::fallen(pos).is_empty())
}

/// Whoever has beaten a leader that has just fallen.
pub fn victor(pos: Position, owner: PlayerId) -> Option<PlayerId> {
    match pos.get(wreck::SITE)? {
        Item::Planet(planet) => {
            let was_fought = pos.is(wreck::AT_HOME, false) || pos.get(wreck::CAUSE).is_none();
            pos.owner(planet).filter(|&holder| holder != owner && was_fought)
        }
        site => combat::foe(pos, owner)
            .filter(|_| combat::in_space_battle(pos, owner) && pos.get(slot::SYSTEM) == site.get()),
    }
}

/// The fate of a leader for whom no die is rolled: one who falls to a domain counter, or to an agent.
pub fn certain_fate(pos: Position, owner: PlayerId) -> Option<Fate> {
    let site = pos.get(wreck::SITE)?;
    let is_stranded =
        site.get().is_some_and(|it| pos.owner(it).is_none()) && pos.is(wreck::AT_HOME, false);
    let by_counter = pos.get(wreck::CAUSE).is_some_and(|card| pos.rules.card(card).deck == DOMAIN);
    if is_stranded || by_counter || pos.get(slot::NEUTRALS).is_some() {
        return Some(Fate::Escapes);
    }
    let victor = victor(pos, owner)?;
    let has_agent = match site.get() {
        Some(hex) => carrying(pos, victor, hex, AGENT).next().is_some(),
        None => on_planet(pos, victor, site.get(), AGENT) > 0,
    };
    has_agent.then_some(Fate::Captured(Some(victor)))
}

/// A player's planets in a system, and one of each stack of ships there, the dearest last.
pub fn quarters(pos: Position, player: PlayerId, hex: Hex) -> Vec<Item> {
    let planets = pos
        .planets_in(hex)
        .filter(|&it| pos.owner(it) == Some(player) && !pos.rules.planet(it).is_station);
    let ships = board::fleet(pos, player, hex)
        .filter(|it| pos.rules.unit(it.kind).class != UnitClass::Rover);
    [items(planets), items(Lineup::of(pos, ships).cheapest_first(pos).tops())].concat()
}

/// Puts a unit in one of some [`quarters`].
pub fn lodge(cx: &mut Cx, unit: UnitId, quarter: Item) {
    match (quarter, quarter.get().and_then(|ship| cx.units.get(ship).copied())) {
        (Item::Planet(planet), _) => pieces::set_down(cx, unit, planet),
        (_, Some(ship)) => cx.units.shift(unit, ship.system, Berth::Aboard(ship.id)),
        _ => {}
    }
}

fn berth_of(unit: &Unit) -> Option<Item> {
    unit.planet().map(Item::from).or(unit.carrier().map(Item::from))
}

fn reassignment(window: Window) -> Ability {
    Ability::may(While::Always, window)
        .choosing("which leader?", |pos, play| {
            let here = pos.get(slot::SYSTEM);
            let is_free = |it: &&Unit| {
                board::class(pos, it) == UnitClass::Passenger
                    && here.is_none_or(|hex| it.system == hex && it.carrier().is_some())
                    && board::enemy_fleet(pos, play.player, it.system).is_none()
            };
            targets::stacks(pos, pos.units.of(play.player).filter(is_free))
        })
        .choosing("where to?", |pos, play| {
            let Some(leader) = play.get().and_then(|id| pos.units.get(id)) else {
                return Vec::new();
            };
            let mut places = quarters(pos, play.player, leader.system);
            places.retain(|&place| Some(place) != berth_of(leader));
            places
        })
        .does(|cx, play| {
            if let [Item::Unit(leader), quarter] = play.targets[..] {
                lodge(cx, leader, quarter);
            }
            Ok(())
        })
}

fn general(card: Card) -> Card {
    let summary = "In an invasion, attacking or defending, your ground forces get +1 and you \
                   reroll up to 2 of their misses in each round. Bombardment of the general's \
                   planet gets -4.";
    card.summary(summary).modify::<Side>(While::Always, |pos, by, side, it| {
        match on_planet(pos, side.player, side.planet, GENERAL) {
            0 => {}
            _ if side.attacking => it.add(by, Bonus::of(1).to(&[GROUND_FORCE]).in_invasions()),
            generals => it.add(by, CombatEffect::Rerolls(GROUND_FORCE, 2 * generals)),
        }
    })
}

fn diplomat(card: Card) -> Card {
    let summary = "You may call off an invasion of the diplomat's planet, bombardment included, \
                   and it cannot be saved again this round or next. The invader may pay 10 \
                   influence to go on, and the diplomat then escapes. A fleet with a diplomat may \
                   pass an opponent's ships if that player agrees, may let an opponent pass, and \
                   may let a defender retreat before the battle.";
    let may_delay = |pos: Position, play: &Play| {
        let planet = pos.get(slot::PLANET);
        let saved = |planet| pos.effects_of(play.card, Face::Note).any(|note| note.names(planet));
        on_planet(pos, play.player, planet, DIPLOMAT) > 0 && !planet.is_some_and(saved)
    };
    card.summary(summary)
        .without(window::INVADED)
        .ability(
            Ability::may(While::Always, window::INVADED).when_mine().when(may_delay).does(delay),
        )
        .forbid::<Bombard>(
            While::InEffect,
            "A diplomat has called off the invasion",
            |_, by, it| by.names(it.planet),
        )
        .ability(Ability::may(While::Always, window::ATTACKED).when(may_spare).does(spare))
        .modify::<Envoys>(While::Always, |pos, _, it, present| {
            *present |= carrying(pos, it.host, it.system, DIPLOMAT).next().is_some();
        })
}

fn delay(cx: &mut Cx, play: &Play) -> Flow {
    let (invader, planet) = (cx.need(slot::ATTACKER)?, cx.need(slot::PLANET)?);
    let can_pay = payment::available(cx.pos(), invader, Currency::Influence) >= OVERRIDE_PRICE;
    let verdict = require(can_pay, rule("SA4-188"), "You have less than 10 influence");
    let prompt = yes_or_no(
        invader,
        custodian_engine::CONFIRM,
        rule("SA4-188"),
        "Pay 10 influence to invade despite the diplomat?",
        verdict,
    );
    if !said_yes(&cx.ask(|_| prompt.clone().suggesting(Answer::one(Word::NO)))?) {
        cx.effects.push(Effect::note(play.card, play.player, Until::NextRoundEnds).on(planet));
        cx.effects.push(Effect::new(play.card, Until::ActionEnds).on(planet));
        landing::reembark(cx, play.card, invader, planet);
        return Ok(());
    }
    payment::pay(cx, rule("SA4-188"), invader, Currency::Influence, OVERRIDE_PRICE)?;
    for diplomat in pieces::ids(board::stationed(cx.pos(), play.player, planet, DIPLOMAT)) {
        let refuges = |pos: Position| {
            let all = pos.hexes().flat_map(|hex| quarters(pos, play.player, hex));
            all.filter(|&quarter| quarter != Item::Planet(planet)).collect::<Vec<_>>()
        };
        if let Some(refuge) =
            cx.choose(play.player, rule("SA4-189"), "Where does your diplomat escape to?", refuges)?
        {
            lodge(cx, diplomat, refuge);
        }
    }
    Ok(())
}

fn may_spare(pos: Position, play: &Play) -> bool {
    let hex = targets::active_system(pos);
    carrying(pos, play.player, hex, DIPLOMAT).next().is_some()
        && pos
            .get(slot::SUBJECT)
            .is_some_and(|it| it != play.player && retreat::check(pos, it, hex).is_ok())
}

fn spare(cx: &mut Cx, play: &Play) -> Flow {
    let (defender, hex) = (cx.need(slot::SUBJECT)?, cx.need(slot::SYSTEM)?);
    let text = msg!("{} lets you retreat without a battle. Where to?", play.player);
    let prompt = Prompt::pick(defender, custodian_engine::CHOOSE, rule("SA4-186"), text);
    let answer =
        cx.ask(|pos| prompt.clone().among(retreat::all_refuges(pos, defender, hex)).or_pass())?;
    answer
        .first()
        .map_or(Ok(()), |refuge| retreat::escape(cx, rule("SA4-186"), defender, hex, refuge))
}
