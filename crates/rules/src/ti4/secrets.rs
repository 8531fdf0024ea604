//! Drawing secret objectives.

use super::prelude::*;

/// Scored and unscored together (TI4-52).
pub const LIMIT: i32 = 3;

query! {
    /// The card whose [`INSTEAD`] a player gets in place of a secret objective.
    Substitute { player } -> Option<CardId>
}

pub const INSTEAD: Window = Window::new("instead-of-secret", "In place of a secret objective");

pub fn draw(cx: &mut Cx, rule: impl Into<Citation>, player: PlayerId) -> Flow {
    if let Some(card) = cx.pos().value(&Substitute { player }, None) {
        cx.invoke(card, INSTEAD, player, &[]);
        return Ok(());
    }
    scoring::deal(cx, rule.into(), player, deck::SECRET)?;
    keep(cx, player, LIMIT - count(cx.pos().cards_of(player, deck::SECRET)))
}

/// Has a player shuffle back one secret objective, if the hand has more than so many.
pub fn keep(cx: &mut Cx, player: PlayerId, most: i32) -> Flow {
    if cx[player].hand_size(deck::SECRET) <= most {
        return Ok(());
    }
    if cx[player].take_unknown(deck::SECRET) {
        cx.remind(rule("TI4-52"), msg!("{} shuffles one secret objective back", player));
        return Ok(());
    }
    let text = "Which secret objective do you shuffle back?";
    let prompt = Prompt::pick(player, question::DISCARD, rule("TI4-52"), text).in_secret();
    if let Some(card) =
        cx.ask(|pos| prompt.clone().among(pos[player].hand_of(deck::SECRET)))?.first()
    {
        cx[player].take_from_hand(card);
        cx.pile_mut(deck::SECRET).shuffle_in(card);
        cx.log_detail(rule("TI4-52"), msg!("{} shuffles one secret objective back", player));
    }
    Ok(())
}
