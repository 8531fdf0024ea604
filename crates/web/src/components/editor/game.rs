//! What concerns everybody: the round, the Speaker, public objectives, laws and the end.

use custodian_engine::Card;
use custodian_language::tr;
use custodian_rules::deck;
use custodian_rules::sheet::{self, Agenda, Objective, Reward, Vote};
use custodian_table::{CardId, Edit, Effect, Item, PlayerId, Spot, Until, msg, remove_one};
use yew::prelude::*;

use super::Page;
use crate::components::controls::{self, folded, group, line};
use crate::components::finder::finder;
use crate::components::{card, text};
use crate::scene::sends;

impl Page<'_> {
    pub(super) fn game(&self, more: Html) -> Vec<Html> {
        let pos = self.pos;
        let objectives =
            sheet::has_points(pos.rules).then(|| group(tr("Public objectives"), self.objectives()));
        vec![
            more,
            self.number(tr("Round"), pos.round, Box::new(Edit::Round)),
            self.round_marker().unwrap_or_default(),
            group(tr("Speaker"), vec![self.players(&|it| (pos.speaker == it, Edit::Speaker(it)))]),
            objectives.unwrap_or_default(),
            group(tr("Laws"), self.laws()),
            folded(tr("End the game, and name the winners"), self.ending()),
        ]
    }

    fn round_marker(&self) -> Option<Html> {
        let now = sheet::round_marker(self.pos)?;
        let lifted = self.pos.effects.iter().find(|it| **it == sheet::marker_at(now)).cloned();
        let set = self.edit.reform(move |place: i32| {
            let placed = Edit::Effect(sheet::marker_at(place.min(sheet::LAST_ROUND)), true);
            lifted.clone().map(|it| Edit::Effect(it, false)).into_iter().chain([placed]).collect()
        });
        Some(line(tr("Round marker").into(), vec![controls::stepper(tr("Round marker"), now, set)]))
    }

    fn ending(&self) -> Html {
        let winners: Vec<PlayerId> = self.state.named.iter().filter_map(|it| it.get()).collect();
        let named = controls::players(self.scene, &|player| {
            let mut next = self.state.clone();
            let was_named = remove_one(&mut next.named, &player.into());
            next.named.extend((!was_named).then_some(Item::from(player)));
            (was_named, sends(&self.set, next))
        });
        let end = (!winners.is_empty()).then(|| {
            controls::button("", tr("End the game"), self.makes(vec![Edit::Winners(winners)]))
        });
        controls::block("group", vec![named, end.unwrap_or_default()])
    }

    fn objectives(&self) -> Vec<Html> {
        let revealed: Vec<CardId> = sheet::public_objectives(self.pos).collect();
        let mut parts = Vec::new();
        for &card in &revealed {
            let name = self.scene.title(card);
            let remover = self.remover(&name, self.moving(card, Spot::Deck));
            parts.push(line(
                html! { <><b>{ name }</b><small>{ " " }{ tr("scored by") }</small></> },
                vec![remover],
            ));
            parts.push(self.players(&|it| (self.pos[it].has_scored(card), self.scoring(it, card))));
        }
        let is_hidden = |card: &&Card| {
            [deck::STAGE_ONE, deck::STAGE_TWO].contains(&card.deck) && !revealed.contains(&card.id)
        };
        let entry = |card: &Card| {
            self.entry(card.id.into(), tr(card.summary).into(), self.moving(card.id, Spot::InPlay))
        };
        let hidden = self.pos.rules.cards().filter(is_hidden);
        parts.push(finder(tr("Reveal an objective"), hidden.map(entry).collect()));
        parts
    }

    /// Scores a card for what it is worth, or takes back the points that it has given.
    pub(super) fn scoring(&self, player: PlayerId, source: CardId) -> Edit {
        let points = match self.pos.rules.card(source).detail::<Objective>().map(|it| it.reward) {
            _ if self.pos[player].has_scored(source) => -self.pos[player].points_from(source),
            Some(Reward::Points(points)) => points,
            _ => 1,
        };
        Edit::Points { player, source, points }
    }

    fn laws(&self) -> Vec<Html> {
        let laws: Vec<&Effect> = sheet::laws(self.pos).collect();
        let entry = |card: &Card| {
            let agenda = card.detail::<Agenda>().filter(|it| it.law)?;
            let edits = self.beginning(Effect::new(card.id, Until::Discarded));
            laws.iter().all(|law| law.card != card.id).then(|| match agenda.vote {
                Vote::ForOrAgainst => self.entry(card.id.into(), tr(card.summary).into(), edits),
                _ => self.card_entry(card),
            })
        };
        let mut parts: Vec<Html> = laws.iter().map(|law| self.effect(law)).collect();
        parts.push(finder(tr("Enact a law"), self.pos.rules.cards().filter_map(entry).collect()));
        parts
    }

    /// An effect with what it names, and the button that ends it.
    pub(super) fn effect(&self, effect: &Effect) -> Html {
        let mut edits = vec![Edit::Effect(effect.clone(), false)];
        if effect.until == Until::Discarded && self.pos.in_play.contains(&effect.card) {
            edits.extend(self.moving(effect.card, Spot::Discards));
        }
        let named = card::named(effect).into_iter();
        let label = named.fold(msg!("{}", effect.card), |label, name| msg!("{} · {}", label, name));
        let remover = self.remover(&self.scene.title(effect.card), edits);
        line(text::message(self.scene, &label), vec![remover])
    }
}
