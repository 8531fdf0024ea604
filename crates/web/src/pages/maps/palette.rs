//! What can be put at the selected hex: tiles, tokens and belts.

use custodian_engine::{Tile, TileKind};
use custodian_language::{capitalised, mark, tr};
use custodian_rules::maps::{self, Piece};
use custodian_table::{Arrange, Place, Token};
use yew::prelude::*;

use super::draft::{Draft, Edit, MOST_TOKENS};
use crate::components::controls::{aside, button, chip, chips, group, value};
use crate::components::finder::{Entry, Finder};
use crate::components::icon::Icon;
use crate::components::prospect;
use crate::scene::{Scene, sends};

const SIDES: [&str; 6] = [
    mark("North"),
    mark("North-east"),
    mark("South-east"),
    mark("South"),
    mark("South-west"),
    mark("North-west"),
];

pub struct Palette<'a> {
    pub draft: &'a Draft,
    pub scene: &'a Scene,
    pub edit: &'a Callback<Edit>,
}

impl Palette<'_> {
    pub fn tiles(&self) -> Html {
        let Self { draft, edit, .. } = *self;
        let is_offered = |tile: &&Tile| {
            maps::fits(tile, draft.selected)
                && (tile.kind != TileKind::Home || Some(tile.id) == draft.next_location())
        };
        let mut tiles: Vec<&Tile> = draft.rules.tiles().filter(is_offered).collect();
        tiles.arrange_by(|tile| {
            (
                tile.kind == TileKind::Dealt,
                !tile.is_open_space(),
                !tile.wormholes.is_empty() && tile.planets.is_empty(),
                tile.shown_name(),
            )
        });
        let entry = |tile: &&Tile| {
            let lay = Edit::Lay(Some(tile.id));
            Entry {
                name: tile.shown_name(),
                row: self.tile(tile),
                choose: edit.reform(move |()| lay.clone()),
            }
        };
        let entries: Vec<Entry> = tiles.iter().map(entry).collect();
        let (rich, bare): (Vec<&Tile>, _) =
            tiles.iter().partition(|it| it.kind == TileKind::Dealt && !it.planets.is_empty());
        let row = |tiles: &[&Tile]| chips(tiles.iter().map(|tile| self.tile(tile)).collect());
        let empty = bare.iter().find(|it| it.is_open_space() && it.wormholes.is_empty());
        html! {
            <Finder label={tr("Type a tile's name")} {entries} eager=false>
                { row(&bare) }
                if !rich.is_empty() {
                    { group(tr("With planets"), vec![row(&rich)]) }
                }
                { empty.map(|it| button("", tr("Fill the gaps with empty space"), sends(edit, Edit::Fill(it.id)))) }
            </Finder>
        }
    }

    fn tile(&self, tile: &Tile) -> Html {
        let is_laid = self.draft.map.systems.iter().any(|system| system.tile == Some(tile.id));
        let class = classes!("chip", (is_laid && maps::is_unique(tile)).then_some("laid"));
        let pressed = self.draft.tile(self.draft.selected) == Some(tile.id);
        html! {
            <button type="button" {class} aria-pressed={pressed.to_string()} onclick={sends(self.edit, Edit::Lay(Some(tile.id)))}>
                { tile.shown_name() }
                if !tile.planets.is_empty() {
                    { " " }{ prospect::share(maps::Share::of(&tile.planets)) }
                }
            </button>
        }
    }

    pub fn tokens(&self) -> Html {
        let (pos, hex) = (self.scene.pos(), self.draft.selected);
        if pos.tile(hex).is_none() {
            return aside(tr(
                "Tap a system on the map, to put counters, wormholes or belts there.",
            ));
        }
        let pieces = maps::pieces(pos.rules);
        let places = pos.planets_in(hex).map(Place::from).chain([hex.into()]);
        let belts = hex.neighbours().into_iter().zip(SIDES).filter_map(|(other, side)| {
            let belt = maps::belt_between(hex, other).filter(|_| pos.tile(other).is_some())?;
            let is_there = pos.tokens.contains(&belt);
            Some(chip(tr(side).into(), is_there, sends(self.edit, Edit::Toggle(belt))))
        });
        html! {
            <>
                { for places.map(|place| self.place(place, &pieces)) }
                { group(tr("Asteroid belts on its borders"), vec![chips(belts.collect())]) }
            </>
        }
    }

    fn name(&self, token: &Token) -> String {
        let pos = self.scene.pos();
        capitalised(&pos.text(&pos.describe_token(token)))
    }

    fn place(&self, place: Place, pieces: &[Piece]) -> Html {
        let pos = self.scene.pos();
        let (title, label) = match place {
            Place::Planet(planet) => {
                let name = self.scene.title(planet);
                (tr!("On {}", name), tr!("Add a token on {}", name))
            }
            Place::Space(_) => (tr!("In space"), tr!("Add a token in space")),
        };
        let tokens = pieces.iter().filter_map(|piece| piece.at(place));
        let (there, others): (Vec<Token>, Vec<Token>) =
            tokens.partition(|it| pos.tokens.contains(it));
        let remove = |token: &Token| {
            let label = html! { <>{ self.name(token) }{ Icon::CLOSE.view() }</> };
            chip(label, true, sends(self.edit, Edit::Toggle(token.clone())))
        };
        let mut parts: Vec<Html> = there.iter().map(remove).collect();
        let option =
            |(at, token)| html! { <option value={format!("{at}")}>{ self.name(token) }</option> };
        let options: Html = others.iter().enumerate().map(option).collect();
        let onchange = self.edit.filter_reform(move |event: Event| {
            others.get(value(&event).parse::<usize>().ok()?).cloned().map(Edit::Toggle)
        });
        let onchange = Callback::from(move |event: Event| {
            onchange.emit(event.clone());
            event.target_unchecked_into::<web_sys::HtmlSelectElement>().set_value("");
        });
        if there.len() < MOST_TOKENS {
            parts.push(html! {
                <select aria-label={label} {onchange}>
                    <option value="" selected=true>{ tr("Add…") }</option>{ options }
                </select>
            });
        }
        group(&title, vec![chips(parts)])
    }
}
