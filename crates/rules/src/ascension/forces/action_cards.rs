//! The action cards that the patch changes, and the order in which cards are played.

use custodian_engine::PlayOrder;
use custodian_engine::slot::WINDOW;

use super::{counters, revise_as_in_version_4};
use crate::common::action_phase::TURN;
use crate::common::combat::cannons::{self, Fire};
use crate::common::combat::{CombatEffect, Side, foe};
use crate::common::counters::{in_reinforcements, pins};
use crate::common::decree::gain_goods;
use crate::common::movement::{self, PassesEnemies};
use crate::common::prelude::*;
use crate::common::rotation;
use crate::common::tactical_action::TACTICAL_ACTION;
use crate::common::targets::{self, Sanctuary};
use crate::ti3::base::action_cards::{BorrowsSuspended, action, in_strategy_phase};

const EMERGENCY_REPAIRS: CardId = CardId(221);
const RARE_MINERAL: CardId = CardId(232);
const PRIVATEERS: CardId = CardId(253);
const SILENCE_OF_SPACE: CardId = CardId(301);
const SIGNAL_JAMMING: CardId = CardId(309);
const FRIENDLY_FIRE: CardId = CardId(344);
const FAULTY_TARGETING: CardId = CardId(349);

pub fn install(rules: &mut Builder) {
    revise_as_in_version_4(rules, FRIENDLY_FIRE, friendly_fire);
    revise_as_in_version_4(rules, SILENCE_OF_SPACE, silence_of_space);
    revise_as_in_version_4(rules, FAULTY_TARGETING, faulty_targeting);
    revise_as_in_version_4(rules, RARE_MINERAL, rare_mineral);
    revise_as_in_version_4(rules, PRIVATEERS, privateers);
    revise_as_in_version_4(rules, SIGNAL_JAMMING, signal_jamming);
    rules.revise_card(EMERGENCY_REPAIRS, |card| {
        card.without(window::SHIP_DAMAGED).ruling(
            "It is offered on your turn and before each round of combat, and so never ahead of \
             Direct Hit.",
        )
    });
    rules.modify::<BorrowsSuspended>(rule("SA4-223"), |_, _, _, borrows| *borrows = true);
    rules.modify::<Sanctuary>(rule("SA4-046"), |pos, _, it, is_home| {
        *is_home &= pos.planets_in(it.system).all(|planet| pos.owner(planet) == Some(it.player))
    });
    rules.modify::<PlayOrder>(rule("SA4-221"), |pos, _, _, order| {
        let is_reacting = pos.frames.last().is_some_and(|frame| frame.arg(WINDOW.id).is_some());
        if let Some(active) = is_reacting.then(|| active_player(pos)).flatten() {
            *order = rotation::from(pos, active);
        }
    });
}

/// The player whose turn or action is under way.
fn active_player(pos: Position) -> Option<PlayerId> {
    let acts = [TURN.key, TACTICAL_ACTION.key];
    let frame =
        pos.frames.iter().find(|frame| frame.has_begun() && acts.contains(&frame.sequence))?;
    frame.arg(slot::ACTOR.id)?.first()?.get()
}

fn friendly_fire(card: Card) -> Card {
    let summary = "Just before a round of combat: in that round each natural 1 to 4 that an \
                   opposing fighter rolls is a hit on its own side.";
    let faces_fighters = |pos: Position, play: &Play| {
        foe(pos, play.player)
            .is_some_and(|it| Side::of(pos, it).units(pos).iter().any(|unit| unit.kind == FIGHTER))
    };
    card.rewritten(summary)
        .ruling("The first roll of each die counts, whatever a reroll shows.")
        .ability(
            Ability::play(window::BEFORE_ROUND)
                .when(targets::is_fighting)
                .when(faces_fighters)
                .does(effects::for_one_combat_round),
        )
        .modify::<Side>(While::InEffect, |_, by, side, it| {
            let fumbles = CombatEffect::Fumbles(FIGHTER, 4);
            if !by.is(side.player) && !it.has(fumbles) {
                it.add(by, fumbles);
            }
        })
}

fn silence_of_space(card: Card) -> Card {
    let summary = "After you activate a system: the ships of one fleet that has no dreadnought or \
                   war sun may pass through systems that hold enemy ships.";

    card.rewritten(summary)
        .ability(
            Ability::play(window::ACTIVATED)
                .when_mine()
                .choosing("which fleet?", |pos, play| {
                    targets::system_where(pos, |hex| is_nimble(pos, play.player, hex))
                })
                .does(effects::for_the_action),
        )
        .modify::<PassesEnemies>(While::Owned, |_, by, it, passes| *passes |= by.names(it.origin))
}

/// Whether a fleet is free to move, can get past a system, and has no great ship.
fn is_nimble(pos: Position, player: PlayerId, hex: Hex) -> bool {
    let mut fleet = board::fleet(pos, player, hex);
    !pins(pos, player, hex)
        && fleet.clone().all(|ship| !matches!(ship.kind, DREADNOUGHT | WAR_SUN))
        && fleet.any(|ship| movement::range(pos, ship) > 1)
}

fn faulty_targeting(card: Card) -> Card {
    let summary = "At any time, do one of these: cancel Minelayers, remove 1 space mine, make an \
                   opponent roll one PDS die again, or stop all PDS fire after one move of yours.";
    let is_under_fire = |pos: Position, play: &Play| {
        let (systems, gunners) = (pos.get_all(slot::SYSTEM), board::opponents(pos, play.player));
        gunners
            .iter()
            .any(|&it| systems.iter().any(|&hex| cannons::in_range(pos, it, hex).next().is_some()))
    };
    card.summary(summary)
        .ability(
            Ability::play(window::SHIPS_MOVED)
                .when_mine()
                .when(is_under_fire)
                .does(effects::for_the_action),
        )
        .forbid::<Fire>(While::InEffect, "Its targeting has failed", |_, _, _| true)
}

fn rare_mineral(card: Card) -> Card {
    card.rewritten("After you gain a planet in any way: gain 3 trade goods.").ability(
        Ability::play(window::PLANET_GAINED)
            .when_mine()
            .needing(Level::Empires)
            .does(|cx, play| gain_goods(cx, play, 3)),
    )
}

fn privateers(card: Card) -> Card {
    card.rewritten("As an action: take half of one opponent's trade goods, rounded down.").ability(
        action()
            .needing(Level::Empires)
            .choosing("whose goods?", |pos, play| {
                targets::opponent_who(pos, play, |it| pos[it].goods > 1)
            })
            .does(|cx, play| {
                let victim: PlayerId = play.target()?;
                let half = cx[victim].goods / 2;
                goods::take(cx, play.card, play.player, victim, half);
                Ok(())
            }),
    )
}

fn signal_jamming(card: Card) -> Card {
    let summary = "In the strategy phase: put a flipped counter from another player's \
                   reinforcements in a system that is not somebody else's home. Units may leave \
                   it, but that player cannot activate it.";
    card.rewritten(summary).ability(
        in_strategy_phase()
            .repeatable()
            .choosing("whose counter?", |pos, play| {
                targets::opponent_who(pos, play, |it| in_reinforcements(pos, it) > 0)
            })
            .choosing("in which system?", |pos, play| {
                targets::system_where(pos, |hex| {
                    (!targets::is_home(pos, hex) || pos.native(hex) == Some(play.player))
                        && play.get().is_some_and(|it| !pos.has_counter(it, hex))
                })
            })
            .does(|cx, play| {
                let (victim, hex) = (play.target()?, play.target()?);
                cx.set_counter(victim, hex, true);
                counters::flip(cx, victim, hex);
                Ok(())
            }),
    )
}
