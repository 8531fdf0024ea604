//! Leaving the game (TI4-31).

use crate::common::agenda;
use crate::ti4::note;
use crate::ti4::prelude::*;

/// No planet, no ground force and no unit that produces.
pub fn is_due(pos: Position, player: PlayerId) -> bool {
    pos[player].home.is_some()
        && pos.outcome.is_none()
        && pos.planets_of(player).next().is_none()
        && !pos.units.of(player).any(|unit| matches!(unit.kind, INFANTRY | SPACE_DOCK))
}

pub fn carry_out(cx: &mut Cx, player: PlayerId) {
    let pos = cx.pos();
    let mut notes: Vec<_> =
        note::issued(pos, player).filter(|it| it.holder(pos) != player).collect();
    notes.extend(note::received(pos, player, Face::Down).chain(note::received(
        pos,
        player,
        Face::Front,
    )));
    let laws: Vec<CardId> =
        agenda::laws(pos).filter(|it| it.owner == Some(player)).map(|it| it.card).collect();
    let units = pieces::ids(pos.units.of(player));
    cx.units.remove(&units);
    for hex in cx.activated(player).collect::<Vec<_>>() {
        cx.set_counter(player, hex, false);
    }
    notes.into_iter().for_each(|note| note.go_home(cx));
    laws.into_iter().for_each(|law| agenda::repeal(cx, law));
    return_cards(cx, player);
    (cx[player].goods, cx[player].commodities, cx[player].pools) = Default::default();
    limits::eliminate(cx, player);
}

/// Strategy cards go back, and all secret objectives are shuffled in, even those that were scored.
fn return_cards(cx: &mut Cx, player: PlayerId) {
    while cx[player].take_unknown(deck::SECRET) {}
    let hidden = cx[player].hand_of(deck::SECRET);
    for card in hidden.chain(cx[player].cards.iter().copied()).collect::<Vec<_>>() {
        let deck = cx.rules.card(card).deck;
        if matches!(deck, deck::SECRET | deck::STRATEGY) && !cx[player].take_from_hand(card) {
            cx[player].lose(card);
        }
        if deck == deck::SECRET {
            cx.pile_mut(deck).shuffle_in(card);
        }
    }
}
