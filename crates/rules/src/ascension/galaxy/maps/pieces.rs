//! The tokens that a preset map may show.

use custodian_engine::{Ruleset, Wormhole};
use custodian_table::DeckId;

use crate::ascension::frontier::rifts;
use crate::common::galaxy::tokens::{Marker, Place, Token};
use crate::common::prelude::*;
use crate::ti3::options::exploration::artifacts::ARTIFACT;
use crate::ti3::options::exploration::landfall::{
    DOMAIN, DOMAIN_COUNTERS, counter, guarded_by_fighters, guarded_by_troops,
};

pub const DOUBLED_FIGHTERS: CardId = CardId(1251);
pub const DOUBLED_TROOPS: CardId = CardId(1252);

pub fn install(rules: &mut Builder) {
    if rules.has(&DOMAIN_COUNTERS) {
        let summary = "As the Custodian Fighters, but there are 6.";
        let fighters = counter(DOUBLED_FIGHTERS.0, "Doubled Custodian Fighters", summary);
        rules.card(guarded_by_fighters(fighters, 6, "F6"));
        let summary = "As the Custodian Ground Forces, but there are 4.";
        let troops = counter(DOUBLED_TROOPS.0, "Doubled Custodian Ground Forces", summary);
        rules.card(guarded_by_troops(troops, 4, "H4"));
    }
}

/// A kind of token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub deck: DeckId,
    /// `None` for one that lies face down.
    pub face: Option<CardId>,
    pub on_planets: bool,
    pub in_space: bool,
}

impl Piece {
    /// Its token, if it can lie at such a place.
    pub fn at(self, place: Place) -> Option<Token> {
        let fits = if matches!(place, Place::Space(_)) { self.in_space } else { self.on_planets };
        fits.then(|| match self.face {
            Some(face) => Token::face_up(self.deck, face, place),
            None => Token::face_down(self.deck, place),
        })
    }
}

/// Those that some rules have. A wormhole that could be discovered may lie there from the start.
pub fn pieces(rules: &Ruleset) -> Vec<Piece> {
    let artifact = Piece { deck: ARTIFACT, face: None, on_planets: true, in_space: true };
    let is_rift = |card: &Card| rifts::TOKENS.iter().flatten().any(|face| face.0 == card.id);
    let shown = |card: &Card| {
        let is_wormhole = card.detail::<Wormhole>().is_some();
        let in_space = is_rift(card) || card.deck == DOMAIN && is_wormhole;
        let on_planets = !in_space && card.deck == DOMAIN && card.detail::<Marker>().is_some();
        let piece = Piece { deck: card.deck, face: Some(card.id), on_planets, in_space };
        (in_space || on_planets).then_some(piece)
    };
    rules
        .deck(ARTIFACT)
        .map(|_| artifact)
        .into_iter()
        .chain(rules.cards().filter_map(shown))
        .collect()
}
