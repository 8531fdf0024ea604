//! Action cards for technology.

use super::{card, in_strategy_phase};
use crate::common::counters;
use crate::common::prelude::*;
use crate::common::research::{self, Discount, Gain, Price, Qualified, Technology};
use crate::common::strategic_action::Follow;
use crate::common::targets;
use crate::ti3::base::strategy_cards::TECHNOLOGY;

const FOCUS_PRICE: i32 = 6;

fn before_buying() -> Ability {
    Ability::play(window::BEFORE_BUYING).when_mine()
}

pub fn cards() -> Vec<Card> {
    vec![
        card(
            320,
            "Corporate Sponsorship",
            "Before you buy a technology: a green one costs 4 less.",
        )
        .ability(before_buying().does(effects::for_the_action))
        .modify::<Price>(While::Owned, |_, _, it, price| {
            *price -= 4 * i32::from(it.colour == Colour::Green)
        })
        .needing(Level::Empires),
        card(
            321,
            "Focused Research",
            "Before you gain a technology: pay 6 resources to skip one technology on the way to \
             it.",
        )
        .ruling(
            "You must have all that the skipped technology itself requires. It works for a free \
             technology too.",
        )
        .ability(
            before_buying()
                .also(window::BEFORE_GRANT)
                .when(|pos, play| {
                    payment::available(pos, play.player, Currency::Resources) >= FOCUS_PRICE
                })
                .choosing("for which technology?", |pos, play| {
                    items(
                        research::all(pos)
                            .filter(|&it| is_one_short(pos, play.player, it))
                            .map(|(card, _)| card),
                    )
                })
                .does(|cx, play| {
                    payment::pay(cx, play.card, play.player, Currency::Resources, FOCUS_PRICE)?;
                    effects::for_the_action(cx, play)
                }),
        )
        .modify::<Qualified>(While::Owned, |_, by, it, qualified| {
            *qualified |= by.names(it.technology)
        })
        .needing(Level::Empires),
        card(
            322,
            "Opening the Black Box",
            "Before you buy a technology: each of your red specialties takes 2 off a red one, \
             instead of 1.",
        )
        .ability(
            before_buying()
                .when(|pos, play| {
                    pos.ready_planets(play.player)
                        .any(|it| pos.rules.planet(it).specialties.contains(&Colour::Red))
                })
                .does(effects::for_the_action),
        )
        .modify::<Discount>(While::Owned, |_, _, it, discount| {
            if (it.specialty, it.colour) == (Colour::Red, Colour::Red) {
                *discount = 2;
            }
        })
        .needing(Level::Empires),
        card(
            323,
            "Scientist Assassination",
            "In the strategy phase: one player gains no technology this round.",
        )
        .ruling("It is played on an opponent.")
        .ability(
            in_strategy_phase()
                .choosing("which player?", targets::opponent)
                .does(effects::for_the_round),
        )
        .forbid::<Gain>(While::InEffect, "Your scientist was assassinated", |_, by, it| {
            by.names(it.player)
        })
        .needing(Level::Turns),
        card(
            324,
            "Tech Bubble",
            "After you carry out the Technology primary: spend 1 strategy counter to use its \
             secondary too, at the usual price.",
        )
        .ruling("The Jol-Nar do not get the primary a second time.")
        .ability(
            Ability::play(window::AFTER_PRIMARY)
                .when_mine()
                .when(targets::has_strategy_counter)
                .when(|pos, play| {
                    targets::strategy_is(pos, TECHNOLOGY)
                        && pos.permits(&Follow { player: play.player, card: TECHNOLOGY }).is_ok()
                        && pos.get(slot::STRATEGY).is_some_and(|card| {
                            pos.can_invoke(card, window::SECONDARY, play.player)
                        })
                })
                .does(|cx, play| {
                    counters::spend(cx, play.player, Pool::Strategy, 1);
                    cx.invoke(cx.need(slot::STRATEGY)?, window::SECONDARY, play.player, &[]);
                    Ok(())
                }),
        )
        .needing(Level::Empires),
    ]
}

/// Whether one technology that the player could gain now is all that is missing for this one.
fn is_one_short(pos: Position, player: PlayerId, (card, wanted): (CardId, Technology)) -> bool {
    let has = |card: CardId| pos.has(player, card);
    let bridges = |(skipped, it): (CardId, Technology)| {
        it.needs.are_met(has) && wanted.needs.are_met(|card| card == skipped || has(card))
    };
    !has(card) && !wanted.needs.are_met(has) && research::all(pos).any(bridges)
}
