//! Facts about the tokens on the map.

use custodian_engine::{Card, Marker, Position};
use custodian_table::{Place, Token};

use super::{Fact, Facts, Form, Said};
use crate::notation::spelling::{counted, fold};
use crate::{Problem, lookup};

pub const FORMS: &[Form] = &[
    ("no tokens on PLANETS", |said| bare(said, on_planet)),
    ("no tokens in SYSTEMS", |said| bare(said, in_space)),
    ("token TOKEN on PLANET", |said| token(said, on_planet)),
    ("token TOKEN in SYSTEM", |said| token(said, in_space)),
];

const FACE_DOWN: &str = "face-down ";
const OWNED_BY: &str = " for ";
const SEEN_BY: &str = " seen by ";
const FACING: &str = " facing ";

type Finder = fn(Position, &str) -> Result<Place, Problem>;

fn on_planet(pos: Position, name: &str) -> Result<Place, Problem> {
    Ok(lookup::planet(pos, name)?.into())
}

fn in_space(pos: Position, name: &str) -> Result<Place, Problem> {
    Ok(lookup::system(pos, name)?.into())
}

/// The sentence that gives a token, with the names of its face and place.
pub fn describe(pos: Position, token: &Token, face: Option<String>, place: &str) -> String {
    let back = || pos.rules.deck(token.deck).map_or("", |deck| deck.name).into();
    let side = if token.face_down { FACE_DOWN } else { "" };
    let mut words = format!("token {side}{}", face.unwrap_or_else(back));
    words.extend(token.border.map(|hex| format!("{FACING}{}", hex.address())));
    words.extend(token.owner.map(|owner| format!("{OWNED_BY}{}", pos.name(owner.into()))));
    words.extend(token.seen_by.iter().map(|&it| format!("{SEEN_BY}{}", pos.name(it.into()))));
    let preposition = if matches!(token.place, Place::Planet(_)) { "on" } else { "in" };
    format!("{words} {preposition} {place}")
}

fn found(pos: Position, place: Place) -> String {
    let name = pos.name(place.into());
    let face = |token: &Token| token.face.map(|card| pos.name(card.into()));
    let all: Vec<_> = pos.tokens_at(place).map(|it| describe(pos, it, face(it), &name)).collect();
    if all.is_empty() { "no token".into() } else { all.join(", ") }
}

fn bare(said: &mut Said, find: Finder) -> Facts {
    let pos = said.pos;
    said.each(|name| {
        let place = find(pos, name)?;
        Ok(Fact::seen(pos.tokens_at(place).next().is_none(), found(pos, place))
            .given_by(move |table| table.tokens.retain(|token| token.place != place)))
    })
}

fn parse(pos: Position, text: &str, place: Place) -> Result<Token, Problem> {
    let mut parts = text.split(SEEN_BY);
    let text = parts.next().unwrap_or_default();
    let (name, owner) = text.split_once(OWNED_BY).map_or((text, None), |it| (it.0, Some(it.1)));
    let (name, border) = name.split_once(FACING).map_or((name, None), |it| (it.0, Some(it.1)));
    let border = border.map(|name| lookup::system(pos, name)).transpose()?;
    let (name, face_down) = name.strip_prefix(FACE_DOWN).map_or((name, false), |it| (it, true));
    let token = match pos.rules.decks().find(|deck| face_down && fold(deck.name) == fold(name)) {
        Some(deck) => Token::face_down(deck.id, place),
        None => {
            let is_token = |card: &Card| card.detail::<Marker>().is_some() || border.is_some();
            let card = lookup::card(pos, "token", is_token, name)?;
            Token { face_down, ..Token::face_up(pos.rules.card(card).deck, card, place) }
        }
    };
    let owner = owner.map(|name| lookup::player(pos, name)).transpose()?;
    parts.try_fold(Token { owner, border, ..token }, |token, it| {
        Ok(token.seen(lookup::player(pos, it)?))
    })
}

/// What the sentence leaves out may be anything, but a number is exact.
fn token(said: &mut Said, find: Finder) -> Facts {
    let (pos, text) = (said.pos, said.text());
    let place = find(pos, said.text())?;
    let (amount, text) = counted(text).map_or((None, text), |it| (Some(it.0.min(99)), it.1));
    let wanted = parse(pos, text, place)?;
    let fits = |token: &&Token| {
        (token.deck, token.face_down) == (wanted.deck, wanted.face_down)
            && (wanted.face.is_none() || token.face == wanted.face)
            && (wanted.border.is_none() || token.border == wanted.border)
            && (wanted.owner.is_none() || token.owner == wanted.owner)
            && wanted.seen_by.iter().all(|player| token.seen_by.contains(player))
    };
    let there: i32 = pos.tokens_at(place).filter(fits).map(|_| 1).sum();
    Fact::seen(amount.map_or(there > 0, |amount| there == amount), found(pos, place))
        .given_by(move |table| {
            (0..amount.unwrap_or(1)).for_each(|_| table.put_token(wanted.clone()));
        })
        .alone()
}
