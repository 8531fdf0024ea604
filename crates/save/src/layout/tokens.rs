//! Tokens, as runs of alike ones. A run's planets lie in order, so each is a step from the last.

use custodian_table::{CardId, DeckId, Place, PlanetId, PlayerId, Token};

use crate::bits::{Reader, Writer};
use crate::error::{Read, require};
use crate::pack::{Pack, choice, record};

const MOST_TOKENS: usize = 512;

choice!(Place, 2 bits { 0 => Space(hex), 1 => Planet(planet) });
record!(Token { deck, face, owner, face_down, seen_by, place, border });

/// A token without its place.
#[derive(PartialEq)]
struct Look {
    deck: DeckId,
    face: Option<CardId>,
    owner: Option<PlayerId>,
    face_down: bool,
    seen_by: Vec<PlayerId>,
}

record!(Look { deck, face, owner, face_down, seen_by });

impl Look {
    fn of(token: &Token) -> Self {
        let Token { deck, face, owner, face_down, seen_by, .. } = token.clone();
        Self { deck, face, owner, face_down, seen_by }
    }
}

pub fn write(tokens: &[Token], to: &mut Writer) {
    for run in tokens.chunk_by(|a, b| Look::of(a) == Look::of(b)) {
        run.first().map(Look::of).write(to);
        to.count(run.len() - 1);
        let mut next = 0;
        for token in run {
            to.flag(matches!(token.place, Place::Planet(_)));
            match token.place {
                Place::Space(hex) => {
                    hex.write(to);
                    token.border.write(to);
                }
                Place::Planet(planet) => {
                    planet.0.wrapping_sub(next).write(to);
                    next = planet.0.wrapping_add(1);
                }
            }
        }
    }
    to.flag(false);
}

pub fn read(from: &mut Reader) -> Read<Vec<Token>> {
    let mut tokens = Vec::new();
    while let Some(Look { deck, face, owner, face_down, seen_by }) = Pack::read(from)? {
        let mut next = 0;
        for _ in 0..=from.count()? {
            require(tokens.len() < MOST_TOKENS, "it has too many tokens")?;
            let (place, border) = if from.flag()? {
                let planet = PlanetId(u16::read(from)?.wrapping_add(next));
                next = planet.0.wrapping_add(1);
                (Place::Planet(planet), None)
            } else {
                (Place::Space(Pack::read(from)?), Pack::read(from)?)
            };
            tokens.push(Token {
                deck,
                face,
                owner,
                face_down,
                seen_by: seen_by.clone(),
                place,
                border,
            });
        }
    }
    Ok(tokens)
}
