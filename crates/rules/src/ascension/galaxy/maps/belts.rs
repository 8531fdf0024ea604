//! Asteroid belts, which lie on the border between two systems of a preset map.

use super::SET_UP;
use crate::common::combat::cannons::LineOfFire;
use crate::common::galaxy::tokens::Token;
use crate::common::paths::Links;
use crate::common::prelude::*;

const BELT: CardId = CardId(1254);

pub fn install(rules: &mut Builder) {
    let summary = "Nothing moves across this border, and no cannon fires across it.";
    rules.card(Card::new(BELT, SET_UP, "Asteroid belt", summary).governed_by(()));
    rules.modify::<Links>(rule("SA4-352"), |pos, _, it, links| {
        if pos.tokens.iter().any(|token| token.deck == SET_UP) {
            links.retain(|&other| !is_divided(pos, it.system, other));
        }
    });
    rules.forbid::<LineOfFire>(rule("SA4-352"), "An asteroid belt is in the way", |pos, _, it| {
        is_divided(pos, it.from, it.to)
    });
}

/// The belt that would lie between two hexes, if they touch.
pub fn belt_between(one: Hex, other: Hex) -> Option<Token> {
    let belt =
        Token { border: Some(one.max(other)), ..Token::face_up(SET_UP, BELT, one.min(other)) };
    one.touches(other).then_some(belt)
}

pub fn is_divided(pos: Position, one: Hex, other: Hex) -> bool {
    let faces = |from: Hex, to: Hex| {
        pos.tokens_at(from).any(|token| token.face == Some(BELT) && token.border == Some(to))
    };
    faces(one, other) || faces(other, one)
}
