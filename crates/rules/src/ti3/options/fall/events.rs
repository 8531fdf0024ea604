//! Events: cards of the agenda deck that happen as they are drawn, after which another is drawn.

use super::{emperor, quann, victory};
use crate::common::agenda::{self, AGENDA, Agenda};
use crate::common::combat::{self, retreat};
use crate::common::limits::{self, FleetLimit};
use crate::common::prelude::*;
use crate::common::targets;
use crate::common::voting::Vote;
use crate::common::{planets, status_phase};

pub const DISSOLVE_THE_COUNCIL: CardId = CardId(950);
const HAPPENS: Window = Window::new("event", "When drawn");

/// Marks an event. Nobody votes on it.
pub struct Event;

pub fn install(rules: &mut Builder) {
    cards().into_iter().for_each(|card| rules.card(card));
    let intervene = Step::unseen("event", |cx| {
        if !cx.need(slot::CANCELLED)? && unfold(cx, cx.need(slot::AGENDA)?)? {
            cx.set_all(slot::AGENDA, []);
            cx.jump("begin");
        }
        Ok(())
    });
    rules.insert_after(AGENDA, "draw", intervene);
}

/// Resolves a card that has just been put in play, if it is an event, and says whether it is.
pub fn unfold(cx: &mut Cx, card: CardId) -> Flow<bool> {
    let is_event = cx.rules.card(card).detail::<Event>().is_some();
    if is_event {
        cx.log(card, msg!("An event: {}", card));
        cx.invoke(card, HAPPENS, emperor(cx.pos()).unwrap_or(cx.actor()?), &[]);
        cx.call(limits::ENFORCE.call());
    }
    Ok(is_event)
}

fn event(
    id: u16,
    name: &'static str,
    summary: &'static str,
    happens: fn(&mut Cx, &Play) -> Flow,
) -> Card {
    Card::new(CardId(id), deck::POLITICAL, name, summary)
        .with(Event)
        .with(Agenda { law: false, vote: Vote::ForOrAgainst })
        .ability(Ability::part(HAPPENS).needing(Level::Turns).does(happens))
}

fn stay(cx: &mut Cx, play: &Play) -> Flow {
    cx.effects.push(Effect::new(play.card, Until::Discarded));
    Ok(())
}

fn is_emperor(pos: Position, play: &Play) -> bool {
    emperor(pos) == Some(play.player)
}

fn cards() -> Vec<Card> {
    vec![
        event(
            DISSOLVE_THE_COUNCIL.0,
            "Dissolve the Council",
            "Event: unless another event is in play, nothing happens. Otherwise every law is \
             discarded and this stays in play. From then on, the primary of Civilization only \
             draws 2 action cards.",
            dissolve,
        ),
        event(
            951,
            "Fallout from the Deserter",
            "Event: the Lazax lose 3 ships other than fighters at Mecatol Rex, or the round \
             marker goes back 1.",
            desert,
        ),
        event(
            952,
            "Leave No Survivors",
            "Event, which stays in play: whoever destroys Lazax units in a battle gains 1 trade \
             good for each.",
            stay,
        )
        .ability(
            Ability::must(While::InEffect, wreck::UNITS_DESTROYED)
                .when(targets::is_fighting)
                .when(|pos, play| {
                    combat::foe(pos, play.player)
                        .is_some_and(|foe| pos.is(slot::SUBJECT, foe) && emperor(pos) == Some(foe))
                })
                .does(|cx, play| {
                    goods::gain(cx, play.card, play.player, count(cx.get_all(wreck::KINDS)));
                    Ok(())
                }),
        ),
        event(
            953,
            "The Maandu Edict",
            "Event, which stays in play while the Lazax hold Mecatol Rex: in any space battle \
             they may order a player to retreat.",
            |cx, play| match !cx.tracks(Level::Empires)
                || planets::holds_mecatol_rex(cx.pos(), play.player) && is_emperor(cx.pos(), play)
            {
                true => stay(cx, play),
                false => effects::discard_self(cx, play),
            },
        )
        .ruling(
            "The order is given before a round, to a player who has somewhere to retreat to. That \
             player fights the round and then leaves.",
        )
        .ability(
            Ability::may(While::InEffect, window::BEFORE_ROUND)
                .when(is_emperor)
                .when(|pos, _| pos.get(slot::PLANET).is_none())
                .choosing("order whom to retreat?", |pos, play| {
                    targets::opponent_who(pos, play, |it| {
                        let hex = targets::active_system(pos);
                        combat::is_fighting(pos, it)
                            && retreat::check(pos, it, hex).is_ok()
                            && !retreat::refuges(pos, it, hex).is_empty()
                    })
                })
                .does(|cx, play| {
                    cx.set(slot::RETREATING, play.target()?);
                    Ok(())
                }),
        )
        .ability(
            Ability::must(While::InEffect, window::PLANET_LOST)
                .when_mine()
                .when(|pos, _| pos.get(slot::PLANET) == planets::mecatol_rex(pos))
                .does(effects::discard_self),
        ),
        event(
            954,
            "The Quann Conflict",
            "Event, which stays in play: no fleet in the Quann system may have more than 4 ships. \
             Whoever controls that system gains 3 trade goods as each status phase begins.",
            stay,
        )
        .modify::<FleetLimit>(While::InEffect, |pos, _, it, limit| {
            if quann(pos) == Some(it.system) {
                *limit = Some(limit.unwrap_or(4).min(4));
            }
        })
        .ability(
            Ability::must(While::InEffect, status_phase::BEGINS)
                .when(|pos, play| {
                    quann(pos).is_some_and(|hex| planets::controls_system(pos, play.player, hex))
                })
                .does(|cx, play| {
                    goods::gain(cx, play.card, play.player, 3);
                    Ok(())
                }),
        ),
    ]
}

fn dissolve(cx: &mut Cx, play: &Play) -> Flow {
    if !cx.effects.iter().any(|effect| cx.rules.card(effect.card).detail::<Event>().is_some()) {
        return effects::discard_self(cx, play);
    }
    agenda::repeal_all(cx);
    stay(cx, play)
}

fn desert(cx: &mut Cx, play: &Play) -> Flow {
    const SHIPS: Word = Word("lose 3 ships");
    const MARKER: Word = Word("move the marker back");
    let player = play.player;
    let ships =
        |pos: Position| board::capital_ships(pos, player, Hex::CENTRE).copied().collect::<Vec<_>>();
    let can_pay =
        !cx.tracks(Level::Board) || is_emperor(cx.pos(), play) && ships(cx.pos()).len() >= 3;
    let choices: &[Word] = if can_pay { &[MARKER, SHIPS] } else { &[MARKER] };
    if cx.choose_word(player, play.card, "Lose ships, or lose time?", choices)? == MARKER {
        victory::move_marker(cx, play.card, -1);
    } else if cx.tracks(Level::Board) {
        let lost = choose_losses(cx, player, play.card, msg!("Remove 3 ships"), 3, ships)?;
        pieces::destroy(cx, play.card, &lost);
    }
    effects::discard_self(cx, play)
}
