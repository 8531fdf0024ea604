//! Laws that give an elected player an office.

use super::office;
use crate::common::combat::{Bonus, CombatEffect, Side};
use crate::common::prelude::*;
use crate::common::research::Price;
use crate::common::status_phase::CardsDue;
use crate::common::strategic_action::Following;
use crate::common::targets;
use crate::common::voting::{Cast, Vote};
use crate::common::{agenda, counters, planets};
use crate::ti3::base::strategy_cards::TECHNOLOGY;

pub fn cards() -> Vec<Card> {
    vec![
        office(
            470,
            "Council Elder",
            "When an election is drawn, the elected player may discard this to be the only one \
             who votes in it.",
        )
        .ability(
            Ability::may(While::Owned, window::BEFORE_VOTES)
                .when(|pos, _| {
                    agenda::current(pos)
                        .is_some_and(|(_, it)| !matches!(it.vote, Vote::ForOrAgainst))
                })
                .does(|cx, play| {
                    effects::discard_self(cx, play)?;
                    // A note, since an effect that the player owned would offer the card again.
                    let note = Effect::note(play.card, play.player, Until::ActionEnds);
                    let election = cx.need(slot::AGENDA)?;
                    cx.effects.push(note.on(election));
                    Ok(())
                }),
        )
        .forbid::<Cast>(While::Always, "The Council Elder decides alone", |pos, by, it| {
            let mut notes = by.card().into_iter().flat_map(|it| pos.effects_of(it, Face::Note));
            notes
                .any(|note| note.owner != Some(it.player) && note.target() == pos.get(slot::AGENDA))
        })
        .needing(Level::Empires),
        office(
            471,
            "Crown of Thalnos",
            "The elected player's ground forces get +1 on combat rolls.",
        )
        .modify::<Side>(While::Owned, |_, by, _, it| it.add(by, Bonus::of(1).to(&[GROUND_FORCE])))
        .with(RemindsAt("invade")),
        office(
            472,
            "Minister of Commerce",
            "In each status phase the elected player takes 1 trade good from every player who has \
             a trade agreement.",
        )
        .ability(Ability::must(While::Owned, window::STATUS_PHASE).does(|cx, play| {
            for other in cx.clockwise_after(play.player) {
                goods::take(cx, play.card, play.player, other, count(cx.partners(other)).min(1));
            }
            Ok(())
        }))
        .needing(Level::Empires),
        office(
            473,
            "Minister of Exploration",
            "The elected player gains 1 trade good whenever another player takes a neutral planet \
             by landing on it.",
        )
        .ability(
            Ability::must(While::Owned, window::PLANET_GAINED)
                .when_theirs()
                .when(targets::settled_a_neutral)
                .does(|cx, play| {
                    goods::gain(cx, play.card, play.player, 1);
                    Ok(())
                }),
        )
        .needing(Level::Empires),
        office(
            474,
            "Minister of Internal Security",
            "At any time the elected player may discard this to destroy up to 4 ground forces on \
             Mecatol Rex.",
        )
        .ruling(
            "It is offered on your turn, and before an invasion of Mecatol Rex. It destroys as \
             many of one opponent's ground forces as it can.",
        )
        .ability(purge(Ability::may(While::Owned, window::ANY_TIME)))
        .ability(purge(
            Ability::may(While::Owned, window::BEFORE_INVASION)
                .when(|pos, _| pos.get(slot::PLANET) == planets::mecatol_rex(pos)),
        )),
        office(
            475,
            "Minister of Policy",
            "The elected player draws 1 more action card in each status phase.",
        )
        .modify::<CardsDue>(While::Owned, |_, _, _, cards| *cards += 1),
        office(
            476,
            "Minister of War",
            "Before each of their space battles, the elected player may spend 1 strategy counter \
             to score 1 hit, which is taken at once.",
        )
        .ability(
            Ability::may(While::Owned, window::BEFORE_BATTLE)
                .when(targets::is_fighting)
                .when(targets::has_strategy_counter)
                .does(|cx, play| {
                    counters::spend(cx, play.player, Pool::Strategy, 1);
                    cx.effects.push(Effect::note(play.card, play.player, Until::CombatEnds));
                    Ok(())
                }),
        )
        .modify::<Side>(While::Owned, |pos, by, side, it| {
            if by.card().is_some_and(|card| pos.note(card, side.player).is_some()) {
                it.add(by, CombatEffect::OpeningHits(1));
            }
        }),
        office(
            477,
            "Science Community Speaker",
            "The Technology secondary costs the elected player no strategy counter, and that \
             player's technologies cost 1 less.",
        )
        .modify::<Following>(While::Owned, |_, _, it, terms| {
            terms.counters *= i32::from(it.card != TECHNOLOGY)
        })
        .modify::<Price>(While::Owned, |_, _, _, price| *price -= 1),
    ]
}

fn purge(timing: Ability) -> Ability {
    fn troops(pos: Position<'_>, owner: PlayerId) -> impl Iterator<Item = &Unit> {
        planets::mecatol_rex(pos)
            .into_iter()
            .flat_map(move |rex| board::stationed(pos, owner, rex, GROUND_FORCE))
    }
    timing
        .choosing("whose ground forces?", |pos, play| {
            targets::opponent_who(pos, play, |it| troops(pos, it).next().is_some())
        })
        .does(|cx, play| {
            let victims = pieces::first(4, troops(cx.pos(), play.target()?));
            pieces::destroy(cx, play.card, &victims);
            effects::discard_self(cx, play)
        })
}
