//! The races' sheets and abilities.

use crate::common::board::Values;
use crate::common::cards::ability;
use crate::common::prelude::*;
use crate::common::targets;
use crate::common::voting::VotingInfluence;
use crate::common::{action_phase, counters, limits, tactical_action};
use crate::ti3::base::races::{NAALU, XXCHA, YSSARIL, piracy, plunder};
use crate::ti3::base::technologies::{DEEP_SPACE_CANNON, LIGHT_WAVE_DEFLECTOR};

const L1Z1X_FORESIGHT: CardId = CardId(72);
const MENTAK_PIRACY: CardId = CardId(75);
const NAALU_TELEPATHY: CardId = CardId(76);
const MUAAT_PROTOTYPE: CardId = CardId(93);

/// The Naalu's starting units in the later edition. Version 4.0 takes the last away too.
const NAALU_UNITS: &[(i32, UnitType)] =
    &[(1, SPACE_DOCK), (1, CARRIER), (1, DESTROYER), (4, FIGHTER), (4, GROUND_FORCE), (1, PDS)];

pub fn install(rules: &mut Builder) {
    rules.revise_race(NAALU, |race| race.units = NAALU_UNITS);
    rules.revise_race(YSSARIL, |race| {
        race.units = &[
            (1, SPACE_DOCK),
            (1, CARRIER),
            (1, CRUISER),
            (2, FIGHTER),
            (5, GROUND_FORCE),
            (1, PDS),
        ];
        race.technologies = &[LIGHT_WAVE_DEFLECTOR];
    });
    rules.revise_card(MENTAK_PIRACY, |card| {
        card.rewritten(
            "As an action, spend 1 strategy counter to take 1 trade good each from up to 2 \
             players who have 3 or more.",
        )
        .ability(piracy(window::ACTION).when(targets::has_strategy_counter).does(
            |cx, play| {
                counters::spend(cx, play.player, Pool::Strategy, 1);
                plunder(cx, play)
            },
        ))
    });
    rules.revise_card(NAALU_TELEPATHY, |card| {
        card.rewritten(
            "Before the first turn of each action phase you may take a tactical action, at its \
             usual cost.",
        )
        .with(RemindsAt("turns"))
        .ability(
            Ability::may(While::Held, action_phase::BEGINS)
                .choosing("activate which system?", |pos, play| {
                    targets::system_where(pos, |hex| {
                        tactical_action::check(pos, play.player, hex).is_ok()
                    })
                })
                .does(|cx, play| {
                    cx.call(tactical_action::call(play.player, play.target()?));
                    cx.call(limits::ENFORCE.call());
                    Ok(())
                }),
        )
    });
}

pub fn install_version_4(rules: &mut Builder) {
    rules.revise_race(NAALU, |race| {
        race.units = NAALU_UNITS.split_last().map_or(&[], |(_, rest)| rest)
    });
    rules.revise_card(L1Z1X_FORESIGHT, |card| {
        card.rewritten("You start with 1 counter fewer in your strategy pool.").ability(
            Ability::must(While::Held, window::GAME_BEGINS).needing(Level::Turns).does(
                |cx, play| {
                    counters::lose(cx, play.card, play.player, Pool::Strategy, 1);
                    Ok(())
                },
            ),
        )
    });
    let summary =
        "Each of your planets may give its resources as votes, in place of its influence.";
    rules.card(ability(XXCHA, 1101, "Xxcha eloquence", summary).modify::<VotingInfluence>(
        While::Held,
        |pos, _, it, votes| {
            let yields = pos.ready_planets(it.player).map(|planet| planet_values(pos, planet));
            *votes += yields.map(|it| (it.resources - it.influence).max(0)).sum::<i32>();
        },
    ));
}

pub fn install_later(rules: &mut Builder) {
    rules.revise_card(MUAAT_PROTOTYPE, |card| {
        card.summary(
            "Until you have Deep Space Cannon, your war suns move 1 and bombard with 1 die.",
        )
        .modify::<Values>(While::Held, |pos, _, it, values| {
            if it.kind == WAR_SUN && !pos.has(it.player, DEEP_SPACE_CANNON) {
                values.bombard_dice = 1;
            }
        })
    });
}
