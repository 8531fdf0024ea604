//! The secret objectives of Shattered Empire.

use crate::common::prelude::*;
use crate::common::scoring::{Need::Have, Reward::Points};
use crate::common::{deeds, planets};
use crate::ti3::base::objectives::{objective, on_the_board};

const REGULATOR: CardId = CardId(171);
pub const THREATENING: CardId = CardId(172);
/// What Threatening counts.
pub const DOORSTEPS: &str = "home systems with a system of yours beside them";

pub fn install(rules: &mut Builder) {
    let card = |id, name, summary, least, counted, count| {
        let need = Have(least, on_the_board(counted, count));
        objective(deck::SECRET, id, name, Points(2), summary, &[need])
    };
    let cards = [
        card(
            170,
            "Expansionist",
            "Control 8 systems outside your home system.",
            8,
            "systems controlled outside your home system",
            |pos, player| count(controlled(pos, player).filter(|&it| !is_home_of(pos, player, it))),
        ),
        card(
            REGULATOR.0,
            "Regulator",
            "This round, have destroyed space docks of 2 different players.",
            2,
            "players whose docks you destroyed this round",
            |pos, player| deeds::this_round(pos, REGULATOR, player),
        )
        .ability(
            deeds::watching(wreck::UNITS_DESTROYED)
                .when(deeds::razed_a_dock)
                .does(deeds::note_subject),
        ),
        card(
            THREATENING.0,
            "Threatening",
            "Control systems beside the home systems of 2 other players.",
            2,
            DOORSTEPS,
            |pos, player| {
                let others = pos.clockwise_after(player).into_iter();
                count(
                    others.filter(|&other| {
                        controlled(pos, player).any(|it| is_doorstep(pos, other, it))
                    }),
                )
            },
        ),
    ];
    cards.into_iter().for_each(|card| rules.card(card));
}

/// The systems that a player controls.
pub fn controlled(pos: Position<'_>, player: PlayerId) -> impl Iterator<Item = Hex> {
    pos.table.hexes().filter(move |&hex| planets::controls_system(pos, player, hex))
}

/// Whether a system is a player's home, or the gate that stands for it on the board.
pub fn is_home_of(pos: Position, player: PlayerId, hex: Hex) -> bool {
    pos[player].home.is_some_and(|home| {
        let gate = pos.tile(home).and_then(|tile| tile.gate);
        home == hex || gate.is_some() && gate == pos.tile(hex).map(|tile| tile.id)
    })
}

/// Whether a system touches a player's home.
pub fn is_doorstep(pos: Position, player: PlayerId, hex: Hex) -> bool {
    board::adjacent(pos, hex).any(|it| is_home_of(pos, player, it))
}
