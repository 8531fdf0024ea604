//! Hands of political cards, which come with the Shattered Empire strategy cards.

use crate::ti3::prelude::*;

const LIMIT: i32 = 5;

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
        if cx[player].hand_size(deck::POLITICAL) > LIMIT {
            discard_one(cx, player)?;
        }
    }
    Ok(())
}

fn discard_one(cx: &mut Cx, player: PlayerId) -> Flow {
    if cx[player].take_unknown(deck::POLITICAL) {
        cx.remind(rule("TI3-D15.3"), msg!("{} discards a political card", player));
        return Ok(());
    }
    let prompt =
        Prompt::pick(player, question::DISCARD, rule("TI3-D15.3"), "Discard a political card");
    let hand =
        |pos: Position| prompt.clone().among(pos[player].hand_of(deck::POLITICAL)).between(1, 1);
    if let Some(card) = cx.ask(|pos| hand(pos).in_secret())?.first() {
        cx[player].take_from_hand(card);
        cx.discard(card);
        cx.log(rule("TI3-D15.3"), msg!("{} discards {}", player, card));
    }
    Ok(())
}
