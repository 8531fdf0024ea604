//! The promissory notes that give away a point or a technology.

use super::research::may_gain;
use crate::common::research;
use crate::ti4::factions::{MUAAT, player_of};
use crate::ti4::note::{self, RECEIVED, RETURNED};
use crate::ti4::prelude::*;
use crate::ti4::technology;

pub fn cards() -> Vec<Card> {
    vec![
        note::note(
            1910,
            "Support for the Throne",
            "When you get this note, put it in your play area and gain 1 point. If you activate a \
             system with units of its owner, or its owner is eliminated, lose the point and \
             return it.",
        )
        .ability(Ability::part(RECEIVED).needing(Level::Turns).does(|cx, play| {
            scoring::add_points(cx, play.card, play.player, 1);
            note::lay_out(cx, play)
        }))
        .ability(Ability::part(RETURNED).needing(Level::Turns).does(|cx, play| {
            scoring::add_points(cx, play.card, play.player, -1);
            Ok(())
        }))
        .ability(note::until_attacked()),
        note::faction_note(
            1911,
            MUAAT,
            "Fires of the Gashlai",
            "As an action: the Muaat lose 1 token from their fleet pool, and you then gain your \
             war sun technology. Return this note.",
        )
        .ability(
            note::play(window::ACTION)
                .when(|pos, _| {
                    player_of(pos, MUAAT).is_some_and(|it| pos[it].pools[Pool::Fleet] > 0)
                })
                .choosing("Which technology?", |pos, play| {
                    let own = research::all(pos)
                        .map(|(card, _)| card)
                        .filter(|&it| technology::upgraded(pos, it) == Some(WAR_SUN));
                    items(own.filter(|&it| {
                        research::is_open_to(pos, play.player, it) && may_gain(pos, play.player, it)
                    }))
                })
                .does(|cx, play| {
                    let owner = note::give_back(cx, play)?;
                    counters::lose(cx, play.card, owner, Pool::Fleet, 1);
                    research::gain(cx, play.player, play.target()?);
                    Ok(())
                }),
        ),
    ]
}
