//! The technologies that the patch changes.

use super::shock_troops::Promotions;
use super::{NEWER_TREE, counters, revise_as_in_version_4, transit_diodes};
use crate::ascension::council::commerce::GoodsYield;
use crate::common::board::Values;
use crate::common::combat::{Bonus, CombatEffect, Side, Volley};
use crate::common::counters::{pins, redistribute, spend};
use crate::common::prelude::*;
use crate::common::production::PlanetOutput;
use crate::common::targets;
use crate::ti3::base::races::{is_unused, use_up};
use crate::ti3::base::technologies::*;
use crate::ti3::empire::technologies::{DEFENSE_TURRETS, NANO_TECHNOLOGY, planets_come_ready};
use crate::ti3::transfer_action::TRANSFER;

pub fn install(rules: &mut Builder) {
    revise_as_in_version_4(rules, ASSAULT_CANNON, assault_cannons);
    revise_as_in_version_4(rules, DEFENSE_TURRETS, defense_turrets);
    revise_as_in_version_4(rules, FLEET_LOGISTICS, fleet_logistics);
    revise_as_in_version_4(rules, GEN_SYNTHESIS, gen_synthesis);
    revise_as_in_version_4(rules, INTEGRATED_ECONOMY, integrated_economy);
    revise_as_in_version_4(rules, MICRO_TECHNOLOGY, micro_technology);
    revise_as_in_version_4(rules, NANO_TECHNOLOGY, nano_technology);
    revise_as_in_version_4(rules, TRANSIT_DIODES, transit_diodes::rewrite);
}

pub fn install_version_4(rules: &mut Builder) {
    rules.revise_card(GRAVITON_LASER, |card| {
        card.rewritten(
            "Each PDS roll of yours that misses is rolled once more, unless it was a shot into an \
             adjacent system.",
        )
        .modify::<Side>(While::Held, |_, by, _, it| {
            it.add(by, CombatEffect::RerollsNearMisses(PDS))
        })
    });
}

pub fn install_later(rules: &mut Builder) {
    rules.revise_card(GRAVITON_NEGATOR, |card| {
        card.rewritten(
            "You get +1 on bombardment rolls. Your fighters and cruisers may bombard, with 1 die \
             each.",
        )
        .standing_in(NEWER_TREE)
        .ruling("Like dreadnoughts, they need no landing to do so.")
        .modify::<Side>(While::Held, |_, by, _, it| {
            it.add(by, Bonus { volleys: &[Volley::Bombardment], ..Bonus::of(1) })
        })
        .modify::<Values>(While::Held, |_, _, unit, values| {
            if matches!(unit.kind, FIGHTER | CRUISER) {
                (values.bombard_dice, values.bombards_alone) = (1, true);
            }
        })
    });
}

/// What takes the bonus of Hylar V off a roll that another weapon has a say in (SA4-092).
fn without_hylar(
    pos: Position,
    side: &Side,
    units: &'static [UnitType],
    volleys: &'static [Volley],
) -> Option<Bonus> {
    pos.has(side.player, HYLAR_V).then_some(Bonus { amount: -1, units, volleys })
}

fn assault_cannons(card: Card) -> Card {
    let summary = "Before a space battle each of your dreadnoughts and cruisers fires 1 die. \
                   Hylar V does not help these shots.";
    card.rewritten(summary).modify::<Side>(While::Held, |pos, by, side, it| {
        it.add(by, CombatEffect::Broadside(&[CRUISER, DREADNOUGHT]));
        if let Some(penalty) = without_hylar(pos, side, &[CRUISER], &[Volley::Broadside]) {
            it.add(by, penalty);
        }
    })
}

fn defense_turrets(card: Card) -> Card {
    let summary = "In the anti-fighter barrage each of your destroyers rolls 1 more die, and gets \
                   +2. Hylar V does not help these shots.";
    card.summary(summary).modify::<Side>(While::Held, |pos, by, side, it| {
        if let Some(penalty) = without_hylar(pos, side, &[DESTROYER], &[Volley::Barrage]) {
            it.add(by, penalty);
        }
    })
}

fn fleet_logistics(card: Card) -> Card {
    let summary = "As an action, once in each round, spend 1 strategy counter to flip one of your \
                   command counters on the board. Units may then leave its system.";
    card.rewritten(summary).ability(
        Ability::may(While::Held, window::ACTION)
            .when(is_unused)
            .when(targets::has_strategy_counter)
            .choosing("flip the counter in which system?", |pos, play| {
                targets::system_where(pos, |hex| pins(pos, play.player, hex))
            })
            .does(|cx, play| {
                use_up(cx, play);
                spend(cx, play.player, Pool::Strategy, 1);
                counters::flip(cx, play.player, play.target()?);
                Ok(())
            }),
    )
}

fn gen_synthesis(card: Card) -> Card {
    let summary = "Your ground forces get +1 in invasion combat. Each invasion that you win \
                   promotes 1 more of them to a shock troop.";
    card.rewritten(summary)
        .modify::<Side>(While::Held, |_, by, _, it| {
            it.add(by, Bonus::of(1).to(&[GROUND_FORCE]).in_invasions())
        })
        .modify::<Promotions>(While::Held, |_, _, _, promoted| *promoted += 1)
}

fn integrated_economy(card: Card) -> Card {
    let summary = "In the production step of a tactical action, each planet there that you have \
                   held since the round began may produce as much as it has resources. At the end \
                   of each of your turns you may rearrange the counters on your sheet.";
    card.rewritten(summary)
        .ruling(
            "A planet's capacity adds to that of a dock on it. Blockades apply, and Sarween Tools \
             needs a dock.",
        )
        .modify::<PlanetOutput>(While::Held, |pos, _, it, output| {
            let is_tactical = !pos.is(slot::NEW_DOCKS, false)
                && pos.frames.iter().all(|frame| frame.sequence != TRANSFER.key);
            if is_tactical && pos.holding(it.planet).is_some_and(|held| !held.gained_this_round) {
                *output += planet_values(pos, it.planet).resources;
            }
        })
        .ability(
            Ability::may(While::Held, window::TURN_ENDS)
                .when_mine()
                .when(|pos, play| pos[play.player].pools.total() > 0)
                .does(|cx, play| redistribute(cx, play.player)),
        )
        .with(RemindsAt("produce"))
}

fn micro_technology(card: Card) -> Card {
    let summary = "Whenever you collect on your trade agreements, gain 1 more trade good for \
                   each. When you produce trade goods, a planet may give its influence in place \
                   of its resources.";
    card.summary(summary).modify::<GoodsYield>(While::Held, |pos, _, it, worth| {
        *worth = planet_values(pos, it.planet).influence.max(*worth)
    })
}

fn nano_technology(card: Card) -> Card {
    let summary = "All your units are repaired at the end of each of your turns. Planets that you \
                   gain come ready.";
    let repairs = Ability::must(While::Held, window::TURN_ENDS).when_mine().does(|cx, play| {
        let damaged = pieces::ids(cx.units.of(play.player).filter(|unit| unit.damaged));
        pieces::repair(cx, play.card, &damaged);
        Ok(())
    });
    card.rewritten(summary).ability(planets_come_ready()).ability(repairs)
}
