//! Action cards for the galactic council.

use super::{card, in_strategy_phase};
use crate::common::prelude::*;
use crate::common::targets;
use crate::common::voting::{Cast, Votes};
use crate::common::{agenda, planets};
use crate::ti3::base::strategy_cards::Convene;

pub fn cards() -> Vec<Card> {
    vec![
        card(
            240,
            "Council Dissolved",
            "As the Political primary is carried out: its holder draws no political card, so \
             there is no vote.",
        )
        .ruling("The holder still looks at the top 3 political cards.")
        .ability(Ability::play(window::COUNCIL_CALLED).does(effects::for_the_action))
        .forbid::<Convene>(While::InEffect, "The council is dissolved", |_, _, _| true)
        .needing(Level::Turns),
        card(
            241,
            "Determine Policy",
            "Before a political card is drawn: you choose the agenda instead, from the deck, the \
             discards or the laws in play. Then shuffle the deck.",
        )
        .ruling(
            "A law that is chosen stops applying, and is voted on afresh. It may also take the \
             place of a card from a hand, or of a face-up one.",
        )
        .ability(
            Ability::play(window::BEFORE_AGENDA)
                .when(|pos, _| pos.get(slot::AGENDA).is_none())
                .does(determine_policy),
        )
        .needing(Level::Turns),
        card(242, "Discredit", "After another player votes: that vote becomes an abstention.")
            .ability(Ability::play(window::VOTE_CAST).when_theirs().does(|cx, _| {
                if let Some(ballot) = cx.ballots.last_mut() {
                    ballot.choice.clear();
                }
                Ok(())
            }))
            .needing(Level::Empires),
        card(243, "Fantastic Rhetoric", "Before a vote: you have 10 more votes on this agenda.")
            .ability(Ability::play(window::BEFORE_VOTES).does(effects::for_this_agenda))
            .modify::<Votes>(While::Owned, |pos, by, _, votes| {
                *votes += 10 * i32::from(targets::names_agenda(pos, by))
            })
            .needing(Level::Empires),
        card(
            244,
            "Thugs",
            "After a political card is read out: one player cannot vote for the rest of the round.",
        )
        .ruling("It is played on an opponent.")
        .ability(
            Ability::play(window::BEFORE_VOTES)
                .choosing("who may not vote?", targets::opponent)
                .does(effects::for_the_round),
        )
        .forbid::<Cast>(While::InEffect, "Thugs keep you from voting", |_, by, it| {
            by.names(it.player)
        })
        .needing(Level::Turns),
        card(
            245,
            "Usurper",
            "In the strategy phase, if you hold Mecatol Rex: until you lose it, it gives you \
             twice its influence in votes, even when exhausted.",
        )
        .ability(
            in_strategy_phase()
                .when(targets::holds_mecatol_rex)
                .does(|cx, play| effects::last(cx, play, Until::Discarded)),
        )
        .modify::<Votes>(While::Owned, |pos, _, _, votes| {
            if let Some(rex) = planets::mecatol_rex(pos) {
                let counted = i32::from(planets::is_ready(pos, rex));
                *votes += (2 - counted) * planet_values(pos, rex).influence;
            }
        })
        .ability(
            Ability::must(While::Owned, window::PLANET_LOST)
                .when(|pos, play| !planets::holds_mecatol_rex(pos, play.player))
                .does(effects::discard_self),
        )
        .needing(Level::Empires),
        card(246, "Veto", "After a political card is read out: discard it. Another is drawn.")
            .ability(Ability::play(window::AGENDA_READ).does(effects::cancel))
            .needing(Level::Turns),
    ]
}

fn determine_policy(cx: &mut Cx, play: &Play) -> Flow {
    let chosen =
        cx.choose(play.player, play.card, "Which agenda comes before the council?", |pos| {
            let pile = pos.pile(deck::POLITICAL).into_iter();
            let piled = pile.flat_map(|pile| pile.cards().chain(pile.discards.iter().copied()));
            let mut cards: Vec<_> = piled.chain(agenda::laws(pos).map(|law| law.card)).collect();
            cards.arrange_by(|&card| pos.rules.card(card).name);
            cards
        })?;
    let Some(chosen) = chosen else { return Ok(()) };
    agenda::suspend(cx, chosen);
    let pile = cx.pile_mut(deck::POLITICAL);
    pile.shuffle();
    if pile.take(chosen) {
        cx.in_play.push(chosen);
    }
    cx.set(slot::AGENDA, chosen);
    Ok(())
}
