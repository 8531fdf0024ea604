//! Tokens: those at one place, and those of one card.

use custodian_engine::{Back, Card, Marker};
use custodian_language::{capitalised, tr};
use custodian_table::{CardId, Edit, Place, PlayerId, Token, msg};
use yew::prelude::*;

use super::Page;
use crate::components::controls::{block, group, line};
use crate::components::finder::{Entry, finder};

impl Page<'_> {
    /// A line for each token, with a button that removes it.
    fn removable<'a>(&self, tokens: impl Iterator<Item = &'a Token>) -> Vec<Html> {
        let row = |token: &Token| {
            let name =
                self.pos.text(&msg!("{} at {}", self.pos.describe_token(token), token.place));
            let remove = self.remover(&name, vec![Edit::Token(token.clone(), false)]);
            line(capitalised(&name).into(), vec![remove])
        };
        tokens.map(row).collect()
    }

    fn putting(&self, name: String, detail: Html, token: Token) -> Entry {
        let edits = vec![Edit::Token(token, true)];
        Entry::new(capitalised(&name), detail, self.edit.reform(move |()| edits.clone()))
    }

    /// A token in space belongs to `owner`, unless it is of a kind that is found face down.
    pub(super) fn tokens_at(&self, place: Place, owner: PlayerId) -> Html {
        let rules = self.pos.rules;
        let has_back = |card: &Card| card.detail::<Back>().is_some();
        let back = |card: &Card| {
            let token = Token::face_down(card.deck, place);
            self.putting(self.pos.text(&self.pos.describe_token(&token)), Html::default(), token)
        };
        let face = |card: &Card| {
            let is_owned =
                matches!(place, Place::Space(_)) && !rules.cards_in(card.deck).any(has_back);
            let token = Token::face_up(card.deck, card.id, place);
            let token = Token { owner: is_owned.then_some(owner), ..token };
            self.putting(tr(card.name).into(), tr(card.summary).into(), token)
        };
        let faces = rules.cards().filter(|card| card.detail::<Marker>().is_some()).map(face);
        let entries: Vec<_> =
            rules.cards().filter(|it| has_back(it)).map(back).chain(faces).collect();
        let mut parts = self.removable(self.pos.tokens_at(place));
        parts.extend((!entries.is_empty()).then(|| finder(tr("Add a token"), entries)));
        block("group", parts)
    }

    /// Without a map, this is how a token gets to a planet.
    pub(super) fn tokens_of(&self, card: CardId) -> Option<Html> {
        let printed = self.pos.rules.card(card);
        printed.detail::<Marker>()?;
        let on = |planet| {
            let token = Token::face_up(printed.deck, card, planet);
            self.putting(self.scene.title(planet), Html::default(), token)
        };
        let mut parts = self.removable(self.pos.tokens_of(card));
        parts.push(finder(tr("Put one on a planet"), self.pos.planets().map(on).collect()));
        Some(group(tr("On the map"), parts))
    }
}
