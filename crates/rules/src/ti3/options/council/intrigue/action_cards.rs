//! The action cards that are tied to Political Intrigue. They are in the deck even without it.

use super::POLITICAL_INTRIGUE;
use super::representative::{self, Role};
use super::session::{self, ALL_REVEALED, PROXIED, SPY_REVEALED};
use super::targeting::{self, CULPRIT, KILLED, SPY_TARGETS};
use crate::common::agenda::OUTCOME;
use crate::common::cards::action_card;
use crate::common::prelude::*;
use crate::common::targets;
use crate::common::voting;

pub fn install(rules: &mut Builder) {
    for card in cards() {
        rules.card(payment::tied_to(rules, &POLITICAL_INTRIGUE, card.needing(Level::Empires)));
    }
}

fn card(id: u16, copies: u8, name: &'static str, summary: &'static str) -> Card {
    action_card(id, name, summary).copies(copies)
}

fn cards() -> Vec<Card> {
    vec![
        card(560, 1, "Counter", "After a spy targets your bodyguard: that spy is killed.").ability(
            Ability::play(SPY_TARGETS)
                .when_mine()
                .when(|pos, play| representative::is(pos, play.player, Role::Bodyguard))
                .when(|pos, _| pos.get(CULPRIT).is_some_and(|it| representative::attends(pos, it)))
                .does(|cx, play| targeting::kill(cx, play.card, cx.need(CULPRIT)?, None)),
        ),
        card(
            561,
            2,
            "Miraculous Recovery",
            "As an action: one of your representatives that was killed returns to you.",
        )
        .ability(
            Ability::play(window::ACTION)
                .choosing("who returns?", |pos, play| {
                    let all = representative::all(pos, play.player).map(|it| it.card);
                    items(all.filter(|&card| representative::is_dead(pos, card)))
                })
                .does(|cx, play| {
                    cx.forget_note(play.target()?, play.player);
                    Ok(())
                }),
        ),
        card(
            562,
            3,
            "Moving Speech",
            "After all representatives are revealed: only players with a councilor there vote on \
             this agenda.",
        )
        .ability(Ability::play(ALL_REVEALED).when(|pos, _| !unmoved(pos).is_empty()).does(
            |cx, play| {
                unmoved(cx.pos()).into_iter().for_each(|it| session::bar(cx, play.card, it));
                Ok(())
            },
        )),
        card(
            563,
            3,
            "Paralyzing Serum",
            "After you reveal your spy: it assassinates a representative, besides using its own \
             ability.",
        )
        .ruling("The card resolves first. Its victim counts as targeted by your spy.")
        .ability(
            Ability::play(SPY_REVEALED)
                .when_mine()
                .when(|pos, play| !targeting::victims(pos, play.player).is_empty())
                .does(|cx, play| targeting::target(cx, play, true)),
        )
        .ability(targeting::fatal_blow()),
        card(
            564,
            2,
            "Press Charges",
            "After a spy targets your representative: players who have sent spies cannot vote on \
             this agenda.",
        )
        .ability(Ability::play(SPY_TARGETS).when_mine().does(effects::for_this_agenda))
        .forbid::<voting::Cast>(
            While::InEffect,
            "Charges are pressed against your spy",
            |pos, by, it| {
                targets::names_agenda(pos, by)
                    && representative::sent(pos, it.player).is_some_and(|it| it.is(Role::Spy))
            },
        ),
        card(
            565,
            3,
            "Send Proxy",
            "After your representative is killed: you may still vote in this council.",
        )
        .ability(
            Ability::play(KILLED)
                .when_mine()
                .when(|pos, _| pos.ballots.is_empty() && pos.get(OUTCOME).is_none())
                .does(|cx, play| {
                    cx.push(PROXIED, play.player);
                    Ok(())
                }),
        ),
    ]
}

/// The players who could vote, and have no councilor.
fn unmoved(pos: Position) -> Vec<PlayerId> {
    let mut voters = voting::order(pos);
    voters.retain(|&it| voting::may_vote(pos, it) && !representative::is(pos, it, Role::Councilor));
    voters
}
