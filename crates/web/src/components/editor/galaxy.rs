//! Entering the map: one tile after another by name, or all of it as text.

use custodian_engine::{Position, Tile, TileKind};
use custodian_language::{capitalised, in_english, tr, tr_error};
use custodian_scenario::map;
use custodian_table::{Edit, Hex, TileId};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Editor, Page, Topic};
use crate::components::card::worth;
use crate::components::controls::{aside, block, button, folded};
use crate::components::finder::{Entry, Finder};
use crate::components::icon::colour_of;
use crate::components::map::layout::{self, Layout};
use crate::scene::sends;
use crate::services::browser;

impl Page<'_> {
    pub(super) fn galaxy(&self, chosen: Option<Hex>) -> Vec<Html> {
        let pos = self.pos;
        let rings = (1..=Hex::RINGS).flat_map(Hex::ring);
        let spiral: Vec<Hex> = rings.filter(|&hex| pos.system(hex).is_some()).collect();
        let is_blank = |hex: &Hex| pos.tile(*hex).is_none();
        let blanks: i32 = spiral.iter().filter(|hex| is_blank(hex)).map(|_| 1).sum();
        let hex = chosen.or(spiral.iter().copied().find(is_blank));
        let mut parts = match hex {
            Some(hex) => {
                let onwards =
                    spiral.iter().copied().skip_while(|&it| it != hex).skip(1).find(is_blank);
                self.tile_entry(hex, onwards)
            }
            None => Vec::new(),
        };
        parts.push(aside(&match blanks {
            0 => tr("The map is complete. Tap a system to change its tile.").into(),
            _ => tr!("{} tile{s} to go. Tap any hex to name that one.", blanks),
        }));
        let chart = self.chart(hex, |hex| Topic::Galaxy(Some(hex)));
        vec![
            block("charted naming", vec![block("group", parts), chart]),
            folded(tr("The map as text"), self.as_text()),
        ]
    }

    fn tile_entry(&self, hex: Hex, next: Option<Hex>) -> Vec<Html> {
        let entry = |tile: &Tile| {
            let (edit, set, edits) =
                (self.edit.clone(), self.set.clone(), laying(self.pos, &[(hex, tile.id)]));
            let choose = Callback::from(move |()| {
                if !edits.is_empty() {
                    edit.emit(edits.clone());
                }
                set.emit(Editor::at(Topic::Galaxy(next)));
            });
            let mut detail: Vec<Html> =
                tile.planets.iter().map(|it| worth(self.scene, it.id)).collect();
            if tile.planets.first().is_some_and(|it| self.pos.system_of(it.id).is_some()) {
                detail.push(tr("On the map already: it moves here").into());
            }
            let name =
                tile.number.into_iter().fold(tile.shown_name(), |name, it| format!("{name} {it}"));
            Entry::new(name, block("group", detail), choose)
        };
        let (ring, place) = hex.ring_and_place();
        let label = match self.pos.rules.tiles().any(|tile| tile.number.is_some()) {
            true => tr!("The number or a planet of tile {}-{}", ring, place),
            false => tr!("A planet on tile {}-{}", ring, place),
        };
        let is_dealt = self.pos.tile(hex).is_none_or(|tile| tile.kind == TileKind::Dealt);
        let tiles = self.pos.rules.tiles().filter(|tile| !is_dealt || tile.kind == TileKind::Dealt);
        // Those still in the box come first, so that Enter does not take a tile off the map.
        let is_laid = |tile: &&Tile| {
            let is_unique = tile.number.is_some() || !tile.planets.is_empty();
            is_unique && self.pos.systems.iter().any(|it| it.tile == Some(tile.id))
        };
        let (laid, free): (Vec<&Tile>, Vec<&Tile>) = tiles.partition(is_laid);
        let entries: Vec<Entry> = free.iter().chain(&laid).map(|tile| entry(tile)).collect();
        let mut bare: Vec<_> =
            free.iter().zip(&entries).filter(|(tile, _)| tile.planets.is_empty()).collect();
        bare.dedup_by_key(|(tile, _)| tile.name());
        let mut shortcuts: Vec<Html> = bare
            .iter()
            .map(|(tile, it)| button("chip", &tile.shown_name(), sends(&it.choose, ())))
            .collect();
        if self.pos.tile(hex).is_some() {
            shortcuts.push(button(
                "chip",
                tr("Face down"),
                self.makes(vec![Edit::Tile(hex, None)]),
            ));
        }
        vec![
            html! { <h2 aria-live="polite">{ self.scene.title(hex) }</h2> },
            html! { <Finder {label} {entries} eager=true>{ block("chips", shortcuts) }</Finder> },
        ]
    }

    /// A small map on which one hex is chosen.
    pub(super) fn chart(&self, chosen: Option<Hex>, topic: fn(Hex) -> Topic) -> Html {
        let pos = self.pos;
        let layout = Layout::new(pos.hexes().collect());
        let cell = |hex: Hex| {
            let open = self.set.reform(move |()| Editor::at(topic(hex)));
            let holder = pos.units.at(hex).next().map(|unit| colour_of(unit.owner));
            let name = pos.tile(hex).map(Tile::shown_name).unwrap_or_default();
            let lines = name.split(['/', ' ']).take(2).zip(["-4", "38"]);
            let onclick = sends(&open, ());
            let onkeydown = move |event: KeyboardEvent| {
                if matches!(event.key().as_str(), "Enter" | " ") {
                    event.prevent_default();
                    open.emit(());
                }
            };
            html! {
                <g
                    class={classes!(holder, name.is_empty().then_some("blank"))}
                    transform={layout::at(layout.centre(hex))}
                    role="button"
                    tabindex="0"
                    aria-label={self.scene.title(hex)}
                    aria-pressed={(Some(hex) == chosen).to_string()}
                    {onclick}
                    {onkeydown}
                >
                    <path d={layout::INLAY} />
                    { for lines.map(|(word, y)| html! { <text {y}>{ word }</text> }) }
                </g>
            }
        };
        let (width, height) = layout.extent();
        html! {
            <svg class="chart" role="group" aria-label={tr("Hexes")} viewBox={format!("{} {} {width} {height}", -width / 2, -height / 2)}>
                { for pos.hexes().map(cell) }
            </svg>
        }
    }

    fn as_text(&self) -> Html {
        let (field, text) = (NodeRef::default(), in_english(|| map::write(self.pos)));
        let copy = {
            let (field, text) = (field.clone(), text.clone());
            Callback::from(move |_| {
                field.cast::<HtmlInputElement>().iter().for_each(HtmlInputElement::select);
                let text = text.clone();
                wasm_bindgen_futures::spawn_local(async move { _ = browser::copy(&text).await });
            })
        };
        let (rules, table) = (self.scene.rules.clone(), self.scene.table.clone());
        let (edit, pasted) = (self.edit.clone(), field.clone());
        let lay = Callback::from(move |_| {
            let Some(field) = pasted.cast::<HtmlInputElement>() else { return };
            let problem = match pasting(Position { rules: &rules, table: &table }, &field.value()) {
                Ok(edits) => {
                    edit.emit(edits);
                    String::new()
                }
                Err(problem) => capitalised(&problem),
            };
            field.set_custom_validity(&problem);
            field.report_validity();
        });
        html! {
            <div class="group">
                <textarea ref={field} aria-label={tr("The map as text")} rows="6" spellcheck="false" value={text} />
                { aside(tr("Ring by ring from the centre, each clockwise from the top. Paste another map over it to lay that one.")) }
                { block("answers", vec![button("", tr("Copy"), copy), button("", tr("Lay this map"), lay)]) }
            </div>
        }
    }
}

/// The edits that lay some tiles. A tile with planets is first taken from where else it lies.
fn laying(pos: Position, tiles: &[(Hex, TileId)]) -> Vec<Edit> {
    let (mut lifted, mut laid) = (Vec::new(), Vec::new());
    for &(hex, id) in tiles.iter().filter(|(hex, id)| pos.tile(*hex).map(|it| it.id) != Some(*id)) {
        let planet = pos.rules.tile(id).and_then(|tile| tile.planets.first());
        lifted.extend(planet.and_then(|it| pos.system_of(it.id)).map(|old| Edit::Tile(old, None)));
        laid.push(Edit::Tile(hex, Some(id)));
    }
    lifted.append(&mut laid);
    lifted
}

/// The homes stay as they are, since a map that is passed round may have had other races on it.
fn pasting(pos: Position, text: &str) -> Result<Vec<Edit>, String> {
    let mut tiles = in_english(|| map::parse(pos.rules, text)).map_err(|error| tr_error(&error))?;
    tiles.retain(|&(_, id)| pos.rules.tile(id).is_some_and(|tile| tile.kind == TileKind::Dealt));
    if tiles.iter().any(|&(hex, _)| pos.native(hex).is_some()) {
        return Err(tr("this map has a tile where a home lies; write “home” for each home").into());
    }
    let edits = laying(pos, &tiles);
    if edits.is_empty() { Err(tr("this changes no tile").into()) } else { Ok(edits) }
}
