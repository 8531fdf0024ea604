//! Any one card: where it lies, the counters on it, and its lasting effects.

use custodian_language::tr;
use custodian_rules::deck;
use custodian_rules::sheet::{Agenda, Vote};
use custodian_table::{Candidate, CardId, Edit, Effect, Face, Item, Spot, Until, remove_one};
use yew::prelude::*;

use super::{Editor, Page};
use crate::components::card::tile;
use crate::components::controls::{self, aside, button, chip, chips, group};
use crate::components::finder::{Entry, finder};
use crate::components::prompt::choice;
use crate::scene::sends;

impl Page<'_> {
    pub(super) fn card(&self, card: Option<CardId>) -> Vec<Html> {
        let cards = self.pos.rules.cards().filter(|card| card.race.is_none());
        let mut parts =
            vec![finder(tr("Find a card"), cards.map(|it| self.card_entry(it)).collect())];
        let Some(card) = card else {
            parts.push(aside(tr("Name any card to move it, or to begin or end its effect.")));
            return parts;
        };
        let bonus = Box::new(move |count| Edit::Bonus(card, count));
        parts.push(tile(self.scene, card, Some("subject"), Html::default(), Html::default()));
        parts.push(group(tr("In effect"), self.effects(card)));
        parts.extend(self.tokens_of(card));
        parts.extend(self.whereabouts(card));
        parts.push(self.number(&self.scene.phrase("Bonus counters"), self.pos.bonus(card), bonus));
        parts
    }

    fn is_drawn(&self, card: CardId) -> bool {
        self.pos.pile(self.pos.rules.card(card).deck).is_some()
    }

    /// Where copies of a card are seen to lie, and last where an unseen one would.
    fn spots(&self, card: CardId) -> Vec<Spot> {
        let pos = self.pos;
        let mut spots = Vec::new();
        spots.extend(pos.in_play.contains(&card).then_some(Spot::InPlay));
        for player in pos.player_ids() {
            spots.extend(pos[player].cards.contains(&card).then_some(Spot::FaceUp(player)));
            spots.extend(pos[player].has_in_hand(card).then_some(Spot::Hand(player)));
        }
        let is_discarded = pos.piles.iter().any(|pile| pile.discards.contains(&card));
        spots.extend(is_discarded.then_some(Spot::Discards));
        if !self.is_drawn(card) {
            spots.push(Spot::Box);
        } else if spots.len() < pos.rules.card(card).copies.max(1).into() {
            spots.push(Spot::Deck);
        }
        spots
    }

    fn origin(&self, card: CardId) -> Spot {
        let spots = self.spots(card);
        let chosen = self.state.from.filter(|spot| spots.contains(spot));
        chosen.or(spots.first().copied()).unwrap_or(Spot::Deck)
    }

    pub(super) fn moving(&self, card: CardId, to: Spot) -> Vec<Edit> {
        let deck = self.pos.rules.card(card).deck;
        vec![match (self.origin(card), to) {
            (Spot::Deck, Spot::Hand(player))
                if self.pos.has_real_cards(player) && self.pos[player].has_unknown(deck) =>
            {
                Edit::Name(player, card)
            }
            (from, _) => Edit::Card { card, from, to },
        }]
    }

    fn spot_name(&self, spot: Spot) -> Html {
        match spot {
            Spot::Box => tr("The box").into(),
            Spot::Deck => tr("The deck").into(),
            Spot::Discards => tr("The discards").into(),
            Spot::InPlay => tr("In play").into(),
            Spot::Hand(player) => tr!("Hand of {}", self.scene.title(player)).into(),
            Spot::FaceUp(player) => tr!("In front of {}", self.scene.title(player)).into(),
        }
    }

    fn whereabouts(&self, card: CardId) -> [Html; 2] {
        let origin = self.origin(card);
        let from = |spot: Spot| {
            let next = Editor { from: Some(spot), ..self.state.clone() };
            chip(self.spot_name(spot), spot == origin, sends(&self.set, next))
        };
        let mut places = vec![Spot::Box];
        if self.is_drawn(card) {
            places = vec![Spot::Deck, Spot::Discards, Spot::InPlay];
        }
        if self.is_drawn(card) || deck::GIVEN.contains(&self.pos.rules.card(card).deck) {
            places.extend(self.pos.player_ids().map(Spot::Hand));
        }
        places.extend(self.pos.player_ids().map(Spot::FaceUp));
        places.retain(|&spot| spot != origin);
        let to = |spot| chip(self.spot_name(spot), false, self.makes(self.moving(card, spot)));
        [
            group(
                tr("Move it from"),
                vec![chips(self.spots(card).into_iter().map(from).collect())],
            ),
            group(tr("Move it to"), vec![chips(places.into_iter().map(to).collect())]),
        ]
    }

    /// An effect that lasts until its card is discarded also puts that card in play.
    pub(super) fn beginning(&self, effect: Effect) -> Vec<Edit> {
        let card = effect.card;
        let stays = effect.until == Until::Discarded && self.is_drawn(card);
        let mut edits = vec![Edit::Effect(effect, true)];
        if stays && !self.pos.in_play.contains(&card) {
            edits.extend(self.moving(card, Spot::InPlay));
        }
        edits
    }

    fn effects(&self, card: CardId) -> Vec<Html> {
        let (pos, named) = (self.pos, &self.state.named);
        let shown = pos.effects.iter().filter(|it| it.card == card && it.face != Face::Note);
        let mut parts: Vec<Html> = shown.map(|effect| self.effect(effect)).collect();

        let mut nameable: Vec<Candidate> = pos.player_ids().map(Candidate::new).collect();
        match pos.rules.card(card).detail::<Agenda>() {
            Some(agenda) if !matches!(agenda.vote, Vote::ForOrAgainst) => {
                nameable = agenda.vote.candidates(pos);
            }
            _ => {
                nameable.extend(pos.planets().map(Candidate::new));
                nameable.extend(pos.hexes().map(Candidate::new));
            }
        }
        let (mut chosen, mut entries) = (Vec::new(), Vec::new());
        for candidate in &nameable {
            let (name, mut next) = (choice::name(self.scene, candidate), self.state.clone());
            if remove_one(&mut next.named, &candidate.item) {
                chosen.push(chip(name.into(), true, sends(&self.set, next)));
            } else {
                let is_system = matches!(candidate.item, Item::System(_));
                next.named.push(candidate.item);
                let choose = self.set.reform(move |()| next.clone());
                entries.push(Entry::new(
                    name,
                    if is_system { tr("The system") } else { "" }.into(),
                    choose,
                ));
            }
        }
        parts.extend([finder(tr("Whom or what does it name?"), entries), chips(chosen)]);

        // As when a player is elected, a lone player owns the effect.
        let players: Vec<_> = named.iter().filter_map(|item| item.get()).collect();
        let owner = if let [only] = players[..] { Some(only) } else { None };
        let mut targets = named.clone();
        targets.retain(|item| owner.is_none() || item.get() != owner);
        let spans = [
            (tr("Begin, until discarded"), Until::Discarded),
            (tr("For this round"), Until::RoundEnds),
            (tr("For this action"), Until::ActionEnds),
        ];
        let begin = |(label, until)| {
            let effect = Effect { owner, targets: targets.clone(), ..Effect::new(card, until) };
            button("", label, self.makes(self.beginning(effect)))
        };
        parts.push(controls::block("answers", spans.map(begin).into()));
        parts
    }
}
