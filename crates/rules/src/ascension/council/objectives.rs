//! The two complete decks of public objectives, and the changed secret ones.

use crate::ascension::PATCH;
use crate::common::need::Raised;
use crate::common::prelude::*;
use crate::common::scoring::{self, Reward, StageSize, Worth};
use crate::common::setup::SETUP;
use crate::ti3::base::objectives::{self as base, IMPERIUM_REX, MERCILESS, Prey};
use crate::ti3::empire::objectives::{DOORSTEPS, THREATENING};

const OPENING: usize = 3;
const STAGE_ONE_SIZE: i32 = 8;

pub static WITH_IMPERIUM_REX: Module = Module {
    name: "imperium-rex",
    title: "Imperium Rex",
    summary: "The card that ends the game when it is revealed is in the stage II deck.",
    rule: rule("SA4-031"),
    builds_on: &[&PATCH],
    install: |_| {},
};

pub fn install(rules: &mut Builder) {
    let public = base::cards().into_iter().filter(|it| it.deck != deck::SECRET);
    public.filter(|card| card.id != IMPERIUM_REX).for_each(|card| rules.card(card));
    if !rules.has(&WITH_IMPERIUM_REX) {
        rules.remove_card(IMPERIUM_REX);
    }
    rules.modify::<StageSize>(rule("SA4-022"), |pos, _, it, cards| {
        *cards = match it.deck {
            deck::STAGE_ONE => STAGE_ONE_SIZE,
            other => count(pos.rules.cards_in(other)),
        }
    });
    let reveal = Step::new("first-objective", "Reveal 3 objectives", rule("SA4-021"), |cx| {
        (0..OPENING).try_for_each(|_| scoring::reveal(cx, cx.speaker))
    });
    rules.replace_step(SETUP, reveal);
    rules.modify::<Worth>(rule("SA4-214"), |pos, _, it, reward| {
        if *reward == Reward::Victory {
            *reward = Reward::Points(scoring::victory_target(pos, it.player));
        }
    });
    rules.revise_card(MERCILESS, |card| {
        card.summary("This round, have taken the planet that held any opponent's last space dock.")
            .modify::<Prey>(While::Always, |pos, _, it, prey| {
                *prey = board::opponents(pos, it.player)
            })
    });
    rules.revise_card(THREATENING, |card| {
        card.summary(
            "Control systems beside the home systems of 3 other players, or of both if you have \
             only 2 opponents.",
        )
        .modify::<Raised>(While::Always, |pos, _, it, least| {
            if it.measure.name == DOORSTEPS && pos.clockwise_after(it.player).len() > 2 {
                *least = 3;
            }
        })
    });
}
