//! Hands of political cards, which come with the Shattered Empire strategy cards.

use crate::common::prelude::*;

query! {
    /// The most political cards that a player may hold.
    HandLimit { player } -> i32
}

/// Draws one card at a time, discarding whenever the hand is over its limit.
pub fn draw(cx: &mut Cx, cited: impl Into<Citation>, player: PlayerId, cards: i32) -> Flow {
    let line = msg!("{} draws {} political card{s}", player, cards);
    if !cx.tracks(Level::Board) {
        cx.remind(cited, line);
        return Ok(());
    }
    cx.log(cited, line);
    for _ in 0..cards {
        if let Some(card) = cx.draw_to_hand(player, deck::POLITICAL)? {
            cx.tell(player, card, msg!("{} gets {}", player, card));
        }
        if cx[player].hand_size(deck::POLITICAL) > cx.pos().value(&HandLimit { player }, 5) {
            discard_one(cx, rule("TI3-D15.3"), player)?;
        }
    }
    Ok(())
}

pub fn discard_one(cx: &mut Cx, cited: Citation, player: PlayerId) -> Flow {
    if cx[player].take_unknown(deck::POLITICAL) {
        cx.remind(cited, msg!("{} discards a political card", player));
        return Ok(());
    }
    let prompt = Prompt::pick(player, question::DISCARD, cited.clone(), "Discard a political card");
    let hand =
        |pos: Position| prompt.clone().among(pos[player].hand_of(deck::POLITICAL)).between(1, 1);
    if let Some(card) = cx.ask(|pos| hand(pos).in_secret())?.first() {
        cx[player].take_from_hand(card);
        cx.discard(card);
        cx.log(cited, msg!("{} discards {}", player, card));
    }
    Ok(())
}
