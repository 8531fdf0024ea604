//! Tokens: whatever lies on the map and is neither a unit nor a command counter.

use crate::cards::insert_sorted;
use crate::{CardId, DeckId, Hex, Item, PlanetId, PlayerId, Table};

/// Where something can lie by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Space(Hex),
    Planet(PlanetId),
}

impl From<Hex> for Place {
    fn from(hex: Hex) -> Self {
        Self::Space(hex)
    }
}

impl From<PlanetId> for Place {
    fn from(planet: PlanetId) -> Self {
        Self::Planet(planet)
    }
}

impl From<Place> for Item {
    fn from(place: Place) -> Self {
        match place {
            Place::Space(hex) => hex.into(),
            Place::Planet(planet) => planet.into(),
        }
    }
}

/// The fields are in the order that puts alike tokens side by side, which keeps saves short.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Token {
    pub deck: DeckId,
    /// `None` while this table does not know it. A face is drawn only when somebody looks at it.
    pub face: Option<CardId>,
    pub owner: Option<PlayerId>,
    pub face_down: bool,
    /// Who has looked at it while it lay face down, kept sorted.
    pub seen_by: Vec<PlayerId>,
    pub place: Place,
    /// The neighbouring system, if it lies on the border with that.
    pub border: Option<Hex>,
}

impl Token {
    pub fn face_down(deck: DeckId, place: impl Into<Place>) -> Self {
        let (seen_by, place) = (Vec::new(), place.into());
        Self { deck, face: None, owner: None, face_down: true, seen_by, place, border: None }
    }

    pub fn face_up(deck: DeckId, face: CardId, place: impl Into<Place>) -> Self {
        Self { face: Some(face), face_down: false, ..Self::face_down(deck, place) }
    }

    /// Its face, if everybody can see that.
    pub fn shown(&self) -> Option<CardId> {
        self.face.filter(|_| !self.face_down)
    }

    #[must_use]
    pub fn seen(mut self, player: PlayerId) -> Self {
        if !self.seen_by.contains(&player) {
            insert_sorted(&mut self.seen_by, player);
        }
        self
    }
}

impl Table {
    pub fn tokens_at(&self, place: impl Into<Place>) -> impl Iterator<Item = &Token> + Clone {
        let place = place.into();
        self.tokens.iter().filter(move |token| token.place == place)
    }

    /// The tokens that show one face.
    pub fn tokens_of(&self, card: CardId) -> impl Iterator<Item = &Token> + Clone {
        self.tokens.iter().filter(move |token| token.shown() == Some(card))
    }

    pub fn put_token(&mut self, token: Token) {
        insert_sorted(&mut self.tokens, token);
    }

    /// Removes one such token. It may be named as in a view, without its hidden face.
    pub fn take_token(&mut self, named: &Token) -> Option<Token> {
        let back = |token: &Token| Token { face: token.shown(), ..token.clone() };
        let same = self.tokens.iter().position(|token| token == named);
        let at = same.or_else(|| self.tokens.iter().position(|token| back(token) == *named))?;
        Some(self.tokens.remove(at))
    }
}
