//! Putting tokens on the map and taking them off. Any card with a [`Marker`] can be one's face.

pub use custodian_engine::{Back, Glyph, Marker, Wormhole};
use custodian_table::DeckId;
pub use custodian_table::{Place, Token};

use crate::common::prelude::*;

/// The detail of a token's card: how many ground forces it may cost to land where it lies.
pub struct Resistance(pub i32);

pub const fn marker(glyph: Glyph, label: &'static str) -> Marker {
    Marker { glyph, label }
}

/// Puts a card's token down face up, with a line in the log.
pub fn place(cx: &mut Cx, card: CardId, place: impl Into<Place>, owner: Option<PlayerId>) {
    let token = Token { owner, ..Token::face_up(cx.rules.card(card).deck, card, place) };
    cx.log(card, msg!("Placed at {}: {}", token.place, cx.pos().describe_token(&token)));
    cx.put_token(token);
}

/// Takes all of a card's face-up tokens off the map.
pub fn clear(cx: &mut Cx, card: CardId) {
    if cx.tokens_of(card).next().is_some() {
        cx.tokens.retain(|token| token.shown() != Some(card));
    }
}

/// The ground forces that a planet's tokens are expected to cost. An unknown one counts for none.
pub fn resistance(pos: Position, planet: PlanetId) -> i32 {
    let faces = pos.tokens_at(planet).filter_map(Token::shown);
    faces.filter_map(|card| pos.rules.card(card).detail()).map(|Resistance(cost)| cost).sum()
}

/// The face-down tokens of one deck.
pub fn hidden(pos: Position<'_>, deck: DeckId) -> impl Iterator<Item = &Token> + Clone {
    pos.table.tokens.iter().filter(move |token| token.deck == deck && token.face_down)
}

/// The face-down token of one deck that lies somewhere.
pub fn hidden_at(pos: Position, deck: DeckId, place: impl Into<Place>) -> Option<Token> {
    pos.tokens_at(place).find(|token| token.deck == deck && token.face_down).cloned()
}

/// Every copy in a deck that has not been drawn. So a save holds no secret until somebody looks.
pub fn undrawn(pos: Position, deck: DeckId) -> Vec<CardId> {
    let copies = pos.rules.cards_in(deck).flat_map(|card| (0..card.copies).map(|_| card.id));
    let mut left: Vec<CardId> = copies.collect();
    let gone = pos.pile(deck).into_iter().flat_map(|pile| pile.discards.iter().chain(&pile.bottom));
    for card in gone.chain(pos.tokens.iter().filter_map(|token| token.face.as_ref())) {
        remove_one(&mut left, card);
    }
    left
}

/// Takes a face-down token off the map, and gives its face: one of `lots`, unless it has one.
pub fn draw(cx: &mut Cx, player: PlayerId, token: &Token, lots: &[CardId]) -> Flow<Option<CardId>> {
    let face = match token.face {
        None => {
            let back = cx.pos().describe_token(token);
            cx.draw_lot(player, msg!("What is the {} at {}?", back, token.place), lots)?
        }
        known => known,
    };
    cx.take_token(token);
    Ok(face)
}

/// As [`draw`], but the token is put back face up.
pub fn turn_up(
    cx: &mut Cx,
    player: PlayerId,
    token: &Token,
    lots: &[CardId],
) -> Flow<Option<CardId>> {
    let face = draw(cx, player, token, lots)?;
    if let Some(card) = face {
        cx.log(card, msg!("{} finds {} at {}", player, card, token.place));
        cx.put_token(Token::face_up(token.deck, card, token.place));
    }
    Ok(face)
}

/// Discards a card's face-up token from a place, if one lies there.
pub fn discard(cx: &mut Cx, card: CardId, place: impl Into<Place>) {
    let token = Token::face_up(cx.rules.card(card).deck, card, place);
    if cx.take_token(&token).is_some() {
        cx.discard(card);
    }
}
