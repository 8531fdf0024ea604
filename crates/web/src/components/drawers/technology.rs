//! The technology tree, as one player stands in it.

use custodian_engine::{Card, Colour};
use custodian_rules::sheet::{Technology, research};
use custodian_table::{Arrange, CardId, PlayerId};
use yew::prelude::*;

use super::{Drawers, section};
use crate::action::Drawer;
use crate::components::card;
use crate::components::icon::emblem;
use crate::scene::{capitalised, counted};

impl Drawers<'_> {
    pub(super) fn tech_tree(&self, player: PlayerId) -> Html {
        let pos = self.scene.pos();
        let branch = |colour: Colour| {
            let all = pos.rules.cards().filter_map(|card| Some((card, card.detail()?)));
            let concerns = |card| research::is_open_to(pos, player, card) || pos.has(player, card);
            let mut cards: Vec<(&Card, &Technology)> = all.collect();
            cards.retain(|(card, it)| it.colour == colour && concerns(card.id));
            cards.arrange_by(|(card, _)| self.depth(card.id));
            let tiles = cards.into_iter().map(|(card, it)| self.technology(player, card.id, it));
            let title = if colour == Colour::Colourless { "racial" } else { colour.name() };
            html! { <div class={colour.name()}>{ section(&capitalised(title), "tiles", tiles.collect()) }</div> }
        };
        html! {
            <>
                { self.tabs(player, Drawer::Technology) }
                if research::all(pos).any(|(card, _)| research::racial(pos, card).is_some()) {
                    <div class="tech-tree">{ branch(Colour::Colourless) }</div>
                }
                <div class="tech-tree">{ for Colour::ALL.map(branch) }</div>
            </>
        }
    }

    fn technology(&self, player: PlayerId, card: CardId, technology: &Technology) -> Html {
        let (scene, pos) = (self.scene, self.scene.pos());
        let researches = research::substitute(pos, player).is_none();
        let (class, note) = match pos.has(player, card) {
            true => (Some("owned"), "owned"),
            false if researches && technology.needs.are_met(|it| pos.has(player, it)) => {
                (None, "within reach")
            }
            false => (Some("spent"), ""),
        };
        let holders = pos.player_ids().filter(|&it| pos.has(it, card));
        let more = html! {
            <>
                if !technology.needs.cards().is_empty() {
                    <small class="need">{ "Needs " }{ pos.text(&technology.needs.text()) }</small>
                }
                if let Some(racial) = research::racial(pos, card).filter(|it| it.cost > 0) {
                    <small class="need">{ format!("Costs {} extra", counted(racial.cost, "resource")) }</small>
                }
                { for holders.map(|it| html! { <span role="img" title={scene.title(it)}>{ emblem(it) }</span> }) }
            </>
        };
        card::tile(scene, card, class, note.into(), more)
    }

    /// The length of the longest chain of prerequisites behind a technology.
    fn depth(&self, card: CardId) -> usize {
        let needs = self.scene.rules.card(card).detail::<Technology>().map(|it| it.needs.cards());
        needs.unwrap_or_default().iter().map(|&need| self.depth(need) + 1).max().unwrap_or(0)
    }
}
