//! The action cards of the agenda phase.

use custodian_engine::Trait;

use super::agendas::{change_score, exhaust_all, gain_goods};
use super::ballot;
use super::phase::{self, ELECTED, until_resolved};
use super::prediction::{self, if_right};
use crate::common::agenda::{OUTCOME, VOTES_CAST};
use crate::common::voting::{self, Cast};
use crate::ti4::affairs::initiatives::{berths, launch, research_one};
use crate::ti4::affairs::objectives::of_trait;
use crate::ti4::economy::construction;
use crate::ti4::prelude::*;

pub fn cards() -> Vec<Card> {
    let mut cards = vec![
        action_card(
            1770,
            "Ancient Burial Sites",
            "As the agenda phase begins: exhaust every cultural planet of one player.",
        )
        .ability(
            Ability::play(phase::BEGINS)
                .needing(Level::Empires)
                .choosing("whose planets?", |pos, play| {
                    targets::opponent_who(pos, play, |other| {
                        of_trait(pos, other, Trait::Cultural)
                            .into_iter()
                            .any(|it| planets::is_ready(pos, it))
                    })
                })
                .does(|cx, play| {
                    let victim = Play { player: play.target()?, ..play.clone() };
                    exhaust_all(cx, &victim, |pos, it| {
                        pos.rules.planet(it).nature == Some(Trait::Cultural)
                    })
                }),
        ),
        action_card(
            1771,
            "Assassinate Representative",
            "After an agenda is revealed: one player has no vote on it.",
        )
        .ability(
            Ability::play(window::BEFORE_VOTES)
                .needing(Level::Turns)
                .choosing("who has no vote?", targets::opponent)
                .does(until_resolved),
        )
        .forbid::<Cast>(While::InEffect, "Your representative is dead", |_, by, it| {
            by.names(it.player)
        }),
        action_card(
            1772,
            "Bribery",
            "After the Speaker's turn to vote: pay any number of trade goods, for 1 more vote \
             each on the outcome that you voted for.",
        )
        .ability(
            Ability::play(VOTES_CAST)
                .needing(Level::Empires)
                .when(|pos, play| {
                    !voting::choice_of(pos, play.player).is_empty() && pos[play.player].goods > 0
                })
                .does(|cx, play| {
                    let (text, most) = ("How many trade goods do you pay?", cx[play.player].goods);
                    let paid =
                        cx.choose_number(play.player, play.card, text, (most.min(1), most))?;
                    goods::lose(cx, play.card, play.player, paid);
                    ballot::add_votes(cx, play, paid)
                }),
        ),
        action_card(
            1773,
            "Confusing Legal Text",
            "When you are elected: a player of your choice is elected in your place.",
        )
        .ability(
            Ability::play(ELECTED)
                .needing(Level::Turns)
                .when(|pos, play| pos.is(OUTCOME, play.player.into()))
                .choosing("who is elected instead?", targets::opponent)
                .does(|cx, play| {
                    cx.set_all(OUTCOME, play.targets.clone());
                    Ok(())
                }),
        ),
        action_card(
            1774,
            "Distinguished Councilor",
            "After you vote: cast 5 more votes for the same outcome.",
        )
        .ability(
            Ability::play(window::VOTE_CAST)
                .needing(Level::Empires)
                .when_mine()
                .does(|cx, play| ballot::add_votes(cx, play, 5)),
        ),
        action_card(
            1775,
            "Veto",
            "When an agenda is revealed: discard it, and reveal the next in its place.",
        )
        .ability(Ability::play(window::AGENDA_READ).needing(Level::Turns).does(effects::cancel)),
    ];
    cards.extend(riders());
    cards
}

fn rider(id: u16, name: &'static str, summary: &'static str, reward: Ability) -> Card {
    prediction::predicting(action_card(id, name, summary), prediction::rider, reward)
        .forbid::<Cast>(While::Owned, "You have predicted the outcome instead", |_, _, _| true)
}

fn riders() -> [Card; 8] {
    [
        rider(
            1776,
            "Construction Rider",
            "After an agenda is revealed: give up your vote on it, and predict its outcome. If \
             you are right, place a space dock on one of your planets.",
            if_right().does(|cx, play| {
                construction::place(cx, play.card, play.player, &[SPACE_DOCK]).map(drop)
            }),
        ),
        rider(
            1777,
            "Diplomacy Rider",
            "After an agenda is revealed: give up your vote on it, and predict its outcome. If \
             you are right, every other player places a command token in one system with a planet \
             of yours.",
            if_right()
                .choosing("in which system?", |pos, play| {
                    targets::system_where(pos, |hex| board::owns_planet_in(pos, play.player, hex))
                })
                .does(|cx, play| {
                    for other in cx.clockwise_after(play.player) {
                        counters::place(cx, play.card, other, play.target()?)?;
                    }
                    Ok(())
                }),
        ),
        rider(
            1778,
            "Imperial Rider",
            "After an agenda is revealed: give up your vote on it, and predict its outcome. If \
             you are right, gain 1 point.",
            if_right().needing(Level::Turns).does(|cx, play| change_score(cx, play, 1)),
        ),
        rider(
            1779,
            "Leadership Rider",
            "After an agenda is revealed: give up your vote on it, and predict its outcome. If \
             you are right, gain 3 command tokens.",
            if_right()
                .needing(Level::Turns)
                .does(|cx, play| counters::gain(cx, play.card, play.player, 3)),
        ),
        rider(
            1780,
            "Politics Rider",
            "After an agenda is revealed: give up your vote on it, and predict its outcome. If \
             you are right, draw 3 action cards and become Speaker.",
            if_right().needing(Level::Turns).does(|cx, play| {
                hand::draw(cx, play.card, play.player, 3)?;
                cx.speaker = play.player;
                cx.log(play.card, msg!("{} becomes Speaker", play.player));
                Ok(())
            }),
        ),
        rider(
            1781,
            "Technology Rider",
            "After an agenda is revealed: give up your vote on it, and predict its outcome. If \
             you are right, research a technology.",
            if_right().needing(Level::Empires).does(research_one),
        ),
        rider(
            1782,
            "Trade Rider",
            "After an agenda is revealed: give up your vote on it, and predict its outcome. If \
             you are right, gain 5 trade goods.",
            if_right().needing(Level::Turns).does(|cx, play| gain_goods(cx, play, 5)),
        ),
        rider(
            1783,
            "Warfare Rider",
            "After an agenda is revealed: give up your vote on it, and predict its outcome. If \
             you are right, place a dreadnought in a system with your ships.",
            if_right()
                .choosing("in which system?", |pos, play| berths(pos, play, DREADNOUGHT))
                .does(|cx, play| launch(cx, play, DREADNOUGHT)),
        ),
    ]
}
