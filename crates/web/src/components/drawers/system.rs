//! One system in words, with the reason why the open prompt does not allow it.

use custodian_language::{capitalised, tr};
use custodian_rules::question::TURN;
use custodian_rules::sheet;
use custodian_table::{Hex, Place, PlanetId, PlayerId, Token};
use yew::prelude::*;

use super::Drawers;
use crate::action::Action;
use crate::asking::Reply;
use crate::components::editor::Topic;
use crate::components::text::tr_html;
use crate::components::{assistant, card, entry, text};
use crate::scene::{Why, sends};

impl Drawers<'_> {
    fn tokens(&self, place: Place) -> Html {
        let (scene, pos) = (self.scene, self.scene.pos());
        let token = |token: &Token| {
            let name = |&player: &PlayerId| html! { <>{ " " }{ text::player(scene, player) }</> };
            let seen = (!token.seen_by.is_empty())
                .then(|| html! { <>{ tr("Seen by") }{ for token.seen_by.iter().map(name) }</> });
            let Some(card) = token.face else {
                let back = capitalised(&pos.text(&pos.describe_token(token)));
                return html! { <p class="holders">{ back }{ ". " }{ seen }</p> };
            };
            let note = if token.face_down {
                tr("face down").into()
            } else {
                token.owner.iter().map(name).collect()
            };
            card::tile(scene, card, None, note, seen.unwrap_or_default())
        };
        pos.tokens_at(place).map(token).collect()
    }

    pub(super) fn system(&self, hex: Hex) -> Html {
        let (scene, pos) = (self.scene, self.scene.pos());
        let mut here = self.asking.map(|asking| asking.places(pos)).unwrap_or_default();
        here.retain(|(spot, _)| spot.hex() == hex);
        let barred = here.iter().all(|(_, candidate)| !candidate.is_allowed());
        let block = here.iter().find_map(|(_, it)| it.blocked.clone()).filter(|_| barred);
        let anyway = self.asking.zip(block.as_ref()).and_then(|(asking, block)| {
            let item = here.iter().find(|(_, it)| it.blocked.is_some())?.1.item;
            let wish = match asking.tap(item) {
                Reply::Refuse(_, wish) => *wish,
                reply => reply,
            };
            assistant::anyway(&asking.prompt, &block.rule, wish, self.act)
        });
        let refusal = block.map(|block| entry::explanation(scene, &Why::from(block)));
        let pick = self.asking.filter(|it| it.prompt.allowed().any(|it| it.item.get() == Some(hex))).map(|asking| {
            let label = if asking.prompt.question == TURN { tr("Activate this system") } else { tr("Pick this system") };
            html! { <button onclick={sends(self.act, Action::Reply(asking.tap(hex.into())))}>{ label }</button> }
        });
        let lying = |it| card::tile(scene, it, None, Html::default(), Html::default());
        let planet = |planet: PlanetId| {
            let holding = pos.holding(planet);
            html! {
                <section class="contest">
                    <span>
                        <b>{ scene.title(planet) }</b>{ " · " }
                        { holding.map_or(tr("neutral").into(), |held| text::player(scene, held.owner)) }
                        if holding.is_some_and(|held| held.exhausted) { { " · " }{ tr("exhausted") } }
                    </span>
                    <span>{ card::worth(scene, planet) }</span>
                    if pos.rules.planet(planet).is_station {
                        <span>{ tr("A trade station, which is held from space") }</span>
                    }
                    if let Some(ability) = sheet::refresh_ability(pos, planet) {
                        <span>{ tr!("Refresh ability: {}", pos.text(&sheet::refresh_yield(ability))) }</span>
                    }
                    { card::force(scene, pos.units.on(planet)) }
                    { self.tokens(planet.into()) }
                    { for sheet::custodians_on(pos, planet).into_iter().chain(sheet::attachments(pos, planet)).map(lying) }
                </section>
            }
        };
        let fleet = |player: PlayerId| {
            let mut units = pos
                .units
                .at(hex)
                .filter(|it| it.owner == player && it.planet().is_none())
                .peekable();
            units.peek()?;
            Some(html! {
                <section class="contest">
                    <span>{ tr_html!("{} in space", text::player(scene, player)) }</span>
                    { card::force(scene, units) }
                </section>
            })
        };
        let counters = pos.system(hex).map_or(&[][..], |system| &system.counters);
        let tile = pos.tile(hex).filter(|tile| {
            refusal.is_none()
                && (tile.planets.is_empty() || !tile.wormholes.is_empty() || tile.anomaly.is_some())
        });
        let about = tile.and_then(|tile| custodian_rulebook::about(&scene.rules, tile.id.into()));
        html! {
            <>
                if let Some((title, content)) = refusal {
                    <section><h3>{ title }</h3>{ content }{ anyway }</section>
                }
                { about.map(|it| entry::body(&scene.rules, &it, &scene.explain.reform(Why::from))) }
                if let Some(number) = pos.tile(hex).and_then(|tile| tile.number) {
                    <p class="aside">{ tr!("Tile {}", number) }</p>
                }
                { for pos.planets_in(hex).map(planet) }
                { self.tokens(hex.into()) }
                { for pos.player_ids().filter_map(fleet) }
                if !counters.is_empty() {
                    <p class="holders">{ scene.phrase("Command counters:") }{ for counters.iter().map(|&it| text::player(scene, it)) }</p>
                }
                { pick }
                { assistant::editing(self.sitting, tr("Edit this system"), Topic::System(hex), self.act) }
            </>
        }
    }
}
