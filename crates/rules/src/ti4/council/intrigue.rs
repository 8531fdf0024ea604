//! The faction abilities and promissory notes of the agenda phase.

use custodian_engine::Holds;

use super::phase::until_resolved;
use super::prediction::{self, if_right};
use crate::common::cards::ability;
use crate::common::research;
use crate::common::voting::{self, Cast};
use crate::ti4::factions::{self, NEKRO, XXCHA};
use crate::ti4::note::{self, faction_note, note};
use crate::ti4::prelude::*;

pub const QUASH: CardId = CardId(1791);

pub fn cards() -> Vec<Card> {
    vec![
        prediction::predicting(
            ability(
                NEKRO,
                1790,
                "Galactic Threat",
                "You never vote. Once in each agenda phase, after an agenda is revealed, you may \
                 predict its outcome. If you are right, gain a technology of a player who voted \
                 for that outcome.",
            ),
            foresee,
            if_right().needing(Level::Empires).does(plunder),
        )
        .forbid::<Cast>(While::Held, "The Nekro Virus never votes", |_, _, _| true),
        ability(
            XXCHA,
            QUASH.0,
            "Quash",
            "When an agenda is revealed, you may pay 1 strategy token to discard it and reveal \
             the next.",
        )
        .ability(
            Ability::may(While::Held, window::AGENDA_READ)
                .needing(Level::Turns)
                .when(targets::has_strategy_counter)
                .does(|cx, play| quash(cx, play, play.player)),
        ),
        faction_note(
            1792,
            XXCHA,
            "Political Favor",
            "When an agenda is revealed: the Xxcha player loses 1 strategy token, and then the \
             agenda is discarded and the next revealed. This note then goes back.",
        )
        .ability(
            note::play(window::AGENDA_READ)
                .needing(Level::Turns)
                .when(|pos, play| {
                    factions::player_of(pos, XXCHA).is_some_and(|player| {
                        targets::has_strategy_counter(pos, &Play { player, ..play.clone() })
                    })
                })
                .does(|cx, play| {
                    let owner = note::give_back(cx, play)?;
                    quash(cx, play, owner)
                }),
        ),
        note(
            1793,
            "Political Secret",
            "When an agenda is revealed: until it is settled, this note's owner cannot vote, play \
             action cards or use optional faction abilities. This note then goes back.",
        )
        .ability(note::play(window::AGENDA_READ).needing(Level::Turns).does(|cx, play| {
            note::give_back(cx, play)?;
            until_resolved(cx, play)
        }))
        .forbid::<Cast>(While::InEffect, "Your political secret is out", |_, by, it| {
            by.names(it.player)
        })
        .forbid::<custodian_engine::PlayFromHand>(
            While::InEffect,
            "Your political secret is out",
            |_, by, it| by.names(it.player),
        )
        .modify::<Holds>(While::InEffect, |pos, by, it, holds| {
            let card = pos.rules.card(it.card);
            let is_optional =
                card.deck == deck::ABILITY && card.abilities().iter().any(Ability::is_optional);
            *holds &= !(is_optional && by.names(it.player));
        }),
    ]
}

fn foresee() -> Ability {
    Ability::may(While::Held, window::BEFORE_VOTES)
        .needing(Level::Turns)
        .when(|pos, play| pos.note(play.card, play.player).is_none())
        .does(|cx, play| {
            cx.effects.push(Effect::note(play.card, play.player, Until::PhaseEnds));
            until_resolved(cx, play)
        })
}

fn plunder(cx: &mut Cx, play: &Play) -> Flow {
    let backers = |pos: Position| {
        let mut others = pos.clockwise_after(play.player);
        others.retain(|&other| voting::choice_of(pos, other) == play.targets);
        others
    };
    if let Some(model) =
        cx.choose(play.player, play.card, "Whose technology do you gain?", backers)?
    {
        cx.call(research::copy(play.player, model));
    }
    Ok(())
}

fn quash(cx: &mut Cx, play: &Play, payer: PlayerId) -> Flow {
    counters::lose(cx, play.card, payer, Pool::Strategy, 1);
    effects::cancel(cx, play)
}
