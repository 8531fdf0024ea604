//! The part of the form that chooses the galaxy.

use custodian_engine::Ruleset;
use custodian_language::tr;
use custodian_rules::map_string::{self, MapString};
use custodian_rules::{Galaxy, maps};
use yew::prelude::*;

use super::{Edit, NewGame, radio};
use crate::components::controls::value;
use crate::route::Route;

/// The published map for some number of players, if the rules have one.
pub fn preset_map(rules: &Ruleset, players: usize) -> Option<Galaxy> {
    let (_, text) = map_string::PRESETS.iter().find(|(seats, _)| *seats == players)?;
    MapString::parse(rules, text).ok().map(Galaxy::Numbered)
}

impl NewGame {
    /// The number of players that a pasted map string is for, if that is not the present one.
    pub(super) fn players_for_map(&self) -> Option<usize> {
        let rules = custodian_rules::compile(&self.rules).ok().filter(map_string::is_taken_by)?;
        let map = MapString::parse(&rules, &self.map).ok()?;
        self.counts
            .iter()
            .copied()
            .rfind(|&players| map.seats(players).is_ok())
            .filter(|&it| it != self.players)
    }

    /// What was chosen, as far as the rules and the tracking level allow it.
    pub(super) fn chosen_galaxy(&self) -> Galaxy {
        match &self.galaxy {
            drawn @ Galaxy::Drawn(_) => drawn.clone(),
            _ if !self.has_board() => Galaxy::Real,
            Galaxy::Real if self.has_bots => self.preset_map.clone().unwrap_or_default(),
            _ if self.fixed_map => Galaxy::Generated,
            Galaxy::Generated if self.always_built => Galaxy::BuiltByPlayers,
            galaxy => galaxy.clone(),
        }
    }

    pub(super) fn galaxies(&self, edit: &Callback<Edit>) -> Html {
        let (pasted, hint) = match self.preset_map {
            Some(_) => (
                tr("From a map string"),
                tr(
                    "Tile numbers, ring by ring from the centre and clockwise from the top. Write 0 for a home.",
                ),
            ),
            None => (
                tr("From text"),
                tr(
                    "Each tile by a planet’s name, ring by ring from the centre and clockwise from the top, with commas between. Write “home” for a home.",
                ),
            ),
        };
        let preset = self
            .preset_map
            .clone()
            .map(|map| (map, (tr("Preset map"), tr("The one in the Learn to Play book."))));
        let galaxies = [
            (
                Galaxy::Real,
                (tr("On the real board"), tr("Name its tiles once the game has begun.")),
            ),
            (Galaxy::Generated, (tr("Generated"), tr("Legal and balanced, ready at once."))),
            (
                Galaxy::BuiltByPlayers,
                (tr("Built tile by tile"), tr("The players take turns to place tiles.")),
            ),
            (Galaxy::Given(Vec::new()), (pasted, tr("Paste a map that was copied or shared."))),
        ];
        let is_offered = |(it, _): &(Galaxy, _)| match it {
            Galaxy::Real => self.real && !self.has_bots,
            Galaxy::Generated if self.always_built => false,
            _ => self.has_board(),
        };
        let chosen = self.chosen_galaxy();
        let option = |it: Galaxy, text: (&str, &str)| {
            radio(edit, "galaxy", text, it == chosen, Edit::Galaxy(it))
        };
        let galaxies = galaxies
            .into_iter()
            .chain(preset)
            .filter(is_offered)
            .map(|(it, text)| option(it, text));
        let galaxies = galaxies.chain(self.maps.iter().map(|map| {
            let name = if map.name.is_empty() { tr("The linked map") } else { &map.name };
            let note = tr!("For {} players, who bid for their homes.", maps::players(map));
            option(Galaxy::Drawn(map.clone()), (name, &note))
        }));
        html! {
            <fieldset>
                <legend>{ tr("Galaxy") }</legend>
                if self.fixed_map {
                    <p class="aside">{ tr("These rules come with their own map.") }</p>
                } else {
                    <div class="radios">{ for galaxies }</div>
                }
                if !self.maps.is_empty() {
                    <p class="aside"><a href={Route::Maps(String::new()).href()}>{ tr("Draw a map of your own") }</a></p>
                }
                if matches!(chosen, Galaxy::Given(_)) {
                    <textarea
                        aria-label={tr("The map as text")}
                        rows="5"
                        placeholder={hint}
                        value={self.map.clone()}
                        oninput={edit.reform(|it: InputEvent| Edit::Map(value(&it)))}
                    />
                }
                <label class="seed">
                    { tr("Seed") }
                    <input inputmode="numeric" placeholder={tr("Optional: the same seed deals the same game")} value={self.seed.clone()} oninput={edit.reform(|it: InputEvent| Edit::Seed(value(&it)))} />
                </label>
            </fieldset>
        }
    }
}
