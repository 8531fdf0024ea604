//! The technology tree, as one player stands in it.

use custodian_engine::{Card, Colour};
use custodian_language::{capitalised, tr};
use custodian_rules::sheet::{self, Needs, Technology, research};
use custodian_table::{Arrange, CardId, PlayerId};
use yew::prelude::*;

use super::{Drawers, section};
use crate::action::Drawer;
use crate::components::card;
use crate::components::icon::emblem;

impl Drawers<'_> {
    pub(super) fn tech_tree(&self, player: PlayerId) -> Html {
        let pos = self.scene.pos();
        let by_colour = research::all(pos).any(|(_, it)| matches!(it.needs, Needs::Colours(_)));
        let branch = |colour: Colour| {
            let all = pos.rules.cards().filter_map(|card| Some((card, card.detail()?)));
            let concerns = |card| research::is_open_to(pos, player, card) || pos.has(player, card);
            let mut cards: Vec<(&Card, &Technology)> = all.collect();
            cards.retain(|(card, it)| it.colour == colour && concerns(card.id));
            cards.arrange_by(|(card, _)| self.depth(card.id));
            let tiles = cards.into_iter().map(|(card, it)| self.technology(player, card.id, it));
            let title = match colour {
                Colour::Colourless if by_colour => tr("unit upgrades"),
                Colour::Colourless => tr("racial"),
                _ => tr(colour.name()),
            };
            html! { <div class={colour.name()}>{ section(&capitalised(title), "tiles", tiles.collect()) }</div> }
        };
        html! {
            <>
                { self.tabs(player, Drawer::Technology) }
                if by_colour {
                    { self.prerequisites(player) }
                } else if research::all(pos).any(|(card, _)| research::racial(pos, card).is_some()) {
                    <div class="tech-tree">{ branch(Colour::Colourless) }</div>
                }
                <div class="tech-tree">{ for Colour::ALL.map(branch) }</div>
                if by_colour {
                    <div class="tech-tree">{ branch(Colour::Colourless) }</div>
                }
            </>
        }
    }

    /// How many prerequisites of each colour a player meets, and how many more with specialties.
    fn prerequisites(&self, player: PlayerId) -> Html {
        let pos = self.scene.pos();
        let line = |colour: Colour| {
            let owned =
                sheet::count(research::known(pos, player).filter(|(_, it)| it.colour == colour));
            let ready = pos
                .ready_planets(player)
                .filter(|&it| pos.rules.planet(it).specialties.contains(&colour));
            let more = Some(sheet::count(ready)).filter(|&it| it > 0);
            html! {
                <span class="pips">
                    { card::branch(colour) }{ format!("{owned} {}", tr(colour.name())) }
                    { more.map(|it| tr!(", and {} ready {specialty|specialties}", it)) }
                </span>
            }
        };
        html! { <p class="holders" role="group" aria-label={tr("Prerequisites met")}>{ for Colour::ALL.map(line) }</p> }
    }

    fn technology(&self, player: PlayerId, card: CardId, technology: &Technology) -> Html {
        let (scene, pos) = (self.scene, self.scene.pos());
        let researches = research::substitute(pos, player).is_none();
        let is_within_reach = || match technology.needs {
            Needs::Colours(_) => sheet::check_research(pos, player, card, None).is_ok(),
            needs => needs.are_met(|it| pos.has(player, it)),
        };
        let (class, note) = match pos.has(player, card) {
            true if pos[player].used.contains(&card) => (Some("owned exhausted"), tr("exhausted")),
            true => (Some("owned"), tr("owned")),
            false if researches && is_within_reach() => (None, tr("within reach")),
            false => (Some("spent"), ""),
        };
        let holders = pos.player_ids().filter(|&it| pos.has(it, card));
        let more = html! {
            <>
                if let Needs::Colours(colours @ [_, ..]) = technology.needs {
                    <span class="pips" role="img" aria-label={tr!("Needs {}", pos.text(&technology.needs.text()))}>
                        { tr("Needs") }{ for colours.iter().map(|&it| card::branch(it)) }
                    </span>
                }
                if let Some(race) = research::racial(pos, card).filter(|it| it.cost == 0).and_then(|it| pos.rules.race(it.race)) {
                    <small class="tag">{ tr(race.name) }</small>
                }
                if !technology.needs.cards().is_empty() {
                    <small class="need">{ tr!("Needs {}", pos.text(&technology.needs.text())) }</small>
                }
                if let Some(racial) = research::racial(pos, card).filter(|it| it.cost > 0) {
                    <small class="need">{ tr!("Costs {} resource{s} extra", racial.cost) }</small>
                }
                { for holders.map(|it| html! { <span role="img" title={scene.title(it)}>{ emblem(it) }</span> }) }
            </>
        };
        card::tile(scene, card, class, note.into(), more)
    }

    /// The length of the longest chain of prerequisites behind a technology.
    fn depth(&self, card: CardId) -> usize {
        match self.scene.rules.card(card).detail::<Technology>().map(|it| it.needs) {
            Some(Needs::Colours(colours)) => colours.len(),
            Some(needs) => needs.cards().iter().map(|&it| self.depth(it) + 1).max().unwrap_or(0),
            None => 0,
        }
    }
}
