//! Putting tokens on the map and taking them off. Any card with a [`Marker`] can be one's face.

pub use custodian_engine::{Glyph, Marker, Wormhole};
pub use custodian_table::{Place, Token};

use crate::ti3::prelude::*;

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
