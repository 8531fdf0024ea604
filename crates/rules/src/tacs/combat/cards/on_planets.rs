//! The action cards for ground forces.

use crate::common::combat::{Bonus, Side};
use crate::common::prelude::*;
use crate::common::targets;
use crate::tacs::combat::ground::{self, BEFORE_TROOPS_MEET, exchange};
use crate::tacs::combat::shot::{AIMED, Shot};
use crate::tacs::combat::{hull, roster, zones};
use crate::ti3::base::action_cards::action;

const MORALE_BOOST: CardId = CardId(226);
const DUG_IN: CardId = CardId(231);
const ADVANCED_REINFORCEMENTS: CardId = CardId(351);
const FIRST_STRIKE: CardId = CardId(355);

pub(super) fn install(rules: &mut Builder) {
    rules.revise_card(ADVANCED_REINFORCEMENTS, |card| {
        card.rewritten("As an action: one of your ground forces gets 2 kills for promotions.")
            .ability(ground::double_promotion(action()))
    });
    rules.revise_card(FIRST_STRIKE, first_strike);
    rules.revise_card(MORALE_BOOST, morale_boost);
    rules.revise_card(DUG_IN, dug_in);
}

/// In a battle round the cannons have been aimed by the time that it is played.
fn dug_in(card: Card) -> Card {
    let dig_in = Ability::play(window::BEFORE_INVASION)
        .when(|pos, play| pos.is(slot::DEFENDER, play.player))
        .choosing("on which planet?", |pos, _| {
            items(pos.get(slot::PLANET).filter(|&planet| is_threatened(pos, planet)))
        })
        .does(|cx, play| {
            let (pos, planet) = (cx.pos(), play.target()?);
            let mut shots = Shot::all_in(pos, AIMED);
            shots.retain(|shot| !bombards(pos, *shot, planet));
            if roster::in_battle(pos) {
                Shot::store(cx, AIMED, &shots);
            }
            effects::for_the_round(cx, play)
        });
    card.without(window::BEFORE_INVASION).ability(dig_in)
}

fn bombards(pos: Position, shot: Shot, planet: PlanetId) -> bool {
    shot.is_from_a_ship() && pos.units.called(shot.target).and_then(Unit::planet) == Some(planet)
}

fn is_threatened(pos: Position, planet: PlanetId) -> bool {
    if roster::in_battle(pos) {
        return Shot::all_in(pos, AIMED).into_iter().any(|shot| bombards(pos, shot, planet));
    }
    let hex = targets::active_system(pos);
    let is_able = |ship: &Unit| {
        let heaviest = hull::listed(hull::working(pos, ship)).pop();
        ship.state.zone >= zones::innermost(pos, hex)
            && heaviest >= Some(hull::of(pos, ship).bombards_with)
    };
    board::has_garrison(pos, planet, GROUND_FORCE)
        && pos.get(slot::ATTACKER).is_some_and(|it| board::fleet(pos, it, hex).any(is_able))
}

/// TACS-207
fn first_strike(card: Card) -> Card {
    let summary = "Before your invasion combat: 2 of your ground forces roll 1 die each, with no \
                   return fire.";
    let strike = Ability::play(BEFORE_TROOPS_MEET).when(targets::is_fighting).does(|cx, play| {
        cx.call(exchange::call(Some(play.player)));
        Ok(())
    });
    card.rewritten(summary)
        .ruling(
            "It comes after bombardment and PDS fire. The two that hit most easily roll. Their \
             dice are aimed, and earn kills as usual.",
        )
        .copies(4)
        .ability(strike)
}

/// TACS-211
fn morale_boost(card: Card) -> Card {
    let boost = Ability::play(window::BEFORE_ROUND)
        .when(|pos, play| targets::is_fighting(pos, play) && !targets::in_space_battle(pos, play))
        .does(effects::for_one_combat_round);
    card.rewritten(
        "Before a round of an invasion combat: your ground forces get +1 for that round.",
    )
    .copies(4)
    .ability(boost)
    .modify::<Side>(While::Owned, |_, by, _, it| {
        it.add(by, Bonus::of(1).to(&[GROUND_FORCE]).in_invasions())
    })
}
