//! Action cards for strategy cards and command counters.

use super::{card, in_strategy_phase};
use crate::ti3::base::strategy_cards::{IMPERIAL, INITIATIVE};
use crate::ti3::base::targets;
use crate::ti3::counters;
use crate::ti3::prelude::*;
use crate::ti3::setup::NeedsSpareStrategyCard;
use crate::ti3::status_phase::Return;
use crate::ti3::strategic_action::Follow;
use crate::ti3::strategy_phase::{self, Pick, held, unpicked};

pub fn cards() -> Vec<Card> {
    vec![
        card(330, "Command Summit", "In the strategy phase: add 2 counters to your command pool.")
            .ability(in_strategy_phase().does(|cx, play| {
                counters::gain_in(cx, play.card, play.player, Pool::Command, 2);
                Ok(())
            })),
        card(
            331,
            "Policy Paralysis",
            "After a primary ability: one opponent cannot use that card's secondary.",
        )
        .ability(
            Ability::play(window::AFTER_PRIMARY)
                .choosing("which opponent?", |pos, play| {
                    targets::opponent_who(pos, play, |it| !pos.is(slot::SUBJECT, it))
                })
                .does(targets::for_the_action),
        )
        .forbid::<Follow>(While::InEffect, "Your policy is paralysed", |_, by, it| {
            by.names(it.player)
        })
        .needing(Level::Empires),
        card(
            332,
            "Political Stability",
            "In the status phase: keep a strategy card other than Imperial or Initiative for the \
             next round, instead of picking one.",
        )
        .ability(
            Ability::play(window::STATUS_PHASE)
                .choosing("keep which card?", |pos, play| {
                    items(
                        held(pos, play.player)
                            .filter(|card| ![IMPERIAL, INITIATIVE].contains(card)),
                    )
                })
                .does(targets::for_the_round),
        )
        .forbid::<Return>(While::Owned, "It is kept for the next round", |_, by, it| {
            by.names(it.card)
        })
        .needing(Level::Turns),
        card(
            333,
            "Public Disgrace",
            "After another player picks a strategy card: that player puts it back and picks \
             another.",
        )
        .ability(
            Ability::play(window::PICKED)
                .when_theirs()
                .when(|pos, _| {
                    pos.get(slot::SUBJECT)
                        .is_some_and(|player| may_pick(pos, player).next().is_some())
                })
                .does(|cx, play| {
                    let ban = play
                        .lasting(Until::PhaseEnds)
                        .on(cx.need(slot::SUBJECT)?)
                        .on(cx.need(slot::STRATEGY)?);
                    cx.effects.push(ban);
                    targets::cancel(cx, play)
                }),
        )
        .forbid::<Pick>(While::InEffect, "You were made to put it back", |_, by, it| {
            by.names(it.player) && by.names(it.card)
        })
        .needing(Level::Turns),
        card(
            334,
            "Strategic Flexibility",
            "After all strategy cards are picked: swap one of yours for one that nobody picked.",
        )
        .with(NeedsSpareStrategyCard)
        .ability(
            in_strategy_phase()
                .choosing("give up which card?", |pos, play| items(held(pos, play.player)))
                .choosing("for which?", |pos, play| items(may_pick(pos, play.player)))
                .does(|cx, play| {
                    let [old, new] = play.all()[..] else { return Ok(()) };
                    cx[play.player].lose(old);
                    cx[play.player].gain(new);
                    strategy_phase::receive(cx, new)
                }),
        )
        .needing(Level::Turns),
        card(
            335,
            "Strategic Shift",
            "Before the first pick: one strategy card cannot be picked this round.",
        )
        .with(NeedsSpareStrategyCard)
        .ability(
            Ability::play(window::BEFORE_PICKS)
                .choosing("which card?", |pos, _| items(unpicked(pos)))
                .does(targets::for_the_round),
        )
        .forbid::<Pick>(While::InEffect, "It cannot be picked this round", |_, by, it| {
            by.names(it.card)
        })
        .needing(Level::Turns),
    ]
}

fn may_pick(pos: Position<'_>, player: PlayerId) -> impl Iterator<Item = CardId> {
    unpicked(pos).filter(move |&card| pos.permits(&Pick { player, card }).is_ok())
}
