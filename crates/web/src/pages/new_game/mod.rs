//! The form that starts a game.

mod galaxy;
mod seats;

use custodian_engine::Race;
use custodian_language::{in_english, tr, tr_error};
use custodian_rules::{Entrant, Galaxy, PRESETS, RulesError, Setup, maps, sheet, solo};
use custodian_table::{Blueprint, Controller, Level, Mode, RulesChoice};
use yew::prelude::*;

use super::{alert, cards, page, start};
use crate::components::controls;
use crate::components::editor::tracking;
use crate::components::invented;
use crate::components::options::{Options, titles};
use crate::services::{atlas, browser};

/// What is suggested beside a real board.
const REAL: Mode = Mode { level: Level::Turns, real_dice: true, real_cards: true };

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Whether the form starts out set for a real board.
    pub real: bool,
    /// Whether it is for the solo rules alone.
    #[prop_or_default]
    pub solo: bool,
    /// The code of a map to play on, if the address has one.
    #[prop_or_default]
    pub map: String,
}

#[derive(Default)]
pub struct NewGame {
    preset: usize,
    rules: RulesChoice,
    /// Those that so many can play.
    races: Vec<Race>,
    /// Whether the rules lay the whole map.
    fixed_map: bool,
    /// Whether the rules have the players build any galaxy that is not given.
    always_built: bool,
    /// The drawn maps that the rules can be played on.
    maps: Vec<Blueprint>,
    /// The published map for so many players, where maps are numbered tiles.
    preset_map: Option<Galaxy>,
    /// The one that came in the address.
    linked: Option<Blueprint>,
    invented: invented::Menu,
    races_each: usize,
    /// Whether the rules put scripted bots in every seat but the first.
    has_bots: bool,
    /// How many can play by the rules.
    counts: Vec<usize>,
    /// As many as any chosen rules have allowed, so that what was typed outlasts a change of `players`.
    entrants: Vec<Entrant>,
    players: usize,
    real: bool,
    mode: Mode,
    /// A given galaxy has no tiles until `map` is read.
    galaxy: Galaxy,
    map: String,
    seed: String,
    /// The name of a pack of own cards.
    pack: String,
    error: Option<String>,
}

#[derive(Clone)]
pub enum Edit {
    Preset(usize),
    Rules(RulesChoice),
    /// The same options, with other invented values.
    Invented(RulesChoice),
    Players(usize),
    Name(usize, String),
    Controller(usize, Controller),
    /// A seat, and the name of a race.
    Race(usize, String),
    Real(bool),
    Mode(Mode),
    Galaxy(Galaxy),
    Map(String),
    Seed(String),
    Pack(String),
    Start,
}

impl Component for NewGame {
    type Message = Edit;
    type Properties = Props;

    fn create(cx: &Context<Self>) -> Self {
        let mut form = Self { players: 6, ..Self::default() };
        let preset = PRESETS.iter().position(|it| it.is_solo() == cx.props().solo);
        Component::update(&mut form, cx, Edit::Preset(preset.unwrap_or_default()));
        Component::update(&mut form, cx, Edit::Real(cx.props().real));
        if !cx.props().map.is_empty() {
            form.error = form.follow_link(&cx.props().map).err().map(|error| tr_error(&error));
        }
        form
    }

    fn update(&mut self, _: &Context<Self>, edit: Edit) -> bool {
        self.error = self.apply(edit).err().map(|error| tr_error(&error));
        true
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let edit = cx.link().callback(|edit| edit);
        let onsubmit = edit.reform(|event: SubmitEvent| {
            event.prevent_default();
            Edit::Start
        });
        let presets = PRESETS.iter().enumerate().map(|(at, preset)| {
            radio(
                &edit,
                "rules",
                (tr(preset.title), tr(preset.summary)),
                at == self.preset,
                Edit::Preset(at),
            )
        });
        let counts = self.counts.iter().copied().map(|count| {
            radio(
                &edit,
                "players",
                (&count.to_string(), ""),
                count == self.players,
                Edit::Players(count),
            )
        });
        let places = [
            (false, (tr("On this screen"), tr("The whole game, with its dice and cards."))),
            (true, (tr("Beside a real board"), tr("Custodian keeps track while you play."))),
        ];
        let places =
            places.map(|(it, text)| radio(&edit, "place", text, it == self.real, Edit::Real(it)));
        let chosen = titles(&self.rules);
        let form = html! {
            <form class="setup" {onsubmit}>
                <fieldset>
                    <legend>{ tr("Rules") }</legend>
                    if cx.props().solo {
                        <p class="aside">{ tr(PRESETS[self.preset].summary) }</p>
                    } else {
                        <div class="radios">{ for presets }</div>
                    }
                    <details>
                        <summary>{ tr!("Options: {}", if chosen.is_empty() { tr("as usual").into() } else { chosen.join(", ") }) }</summary>
                        <Options choice={self.rules.clone()} choose={edit.reform(Edit::Rules)} />
                    </details>
                    { invented::fields(&self.invented, &self.rules, &edit.reform(Edit::Invented)) }
                    { cards::picker(&self.pack, edit.reform(Edit::Pack)) }
                </fieldset>
                <fieldset><legend>{ tr("Where") }</legend><div class="radios">{ for places }</div></fieldset>
                if self.real {
                    <fieldset>
                        <legend>{ tr("What to track") }</legend>
                        { for tracking::fields(self.mode(), &edit.reform(Edit::Mode)).into_iter().skip(self.has_bots.into()) }
                    </fieldset>
                }
                <fieldset>
                    <legend>{ if self.races_each > 1 { tr("Races") } else { tr("Players") } }</legend>
                    if !self.has_bots {
                        <div class="radios segmented">{ for counts }</div>
                    }
                    <div class="seats">{ for self.entrants.iter().take(self.players).zip(0..).map(|(it, at)| self.seat(&edit, at, it)) }</div>
                    if self.has_board() && !self.has_bots {
                        <p class="aside">{ tr("A steward is a bot that plays a seat for you.") }</p>
                    }
                </fieldset>
                if self.has_board() || !self.maps.is_empty() {
                    { self.galaxies(&edit) }
                }
                <div class="launch">
                    { self.error.as_deref().map(alert) }
                    <button class="primary">{ tr("Start the game") }</button>
                </div>
            </form>
        };
        page(if cx.props().solo { tr("Solo game") } else { tr("New game") }, form)
    }
}

impl NewGame {
    /// Keeps as much of the form as the new rules allow.
    fn adopt(&mut self, choice: RulesChoice) -> Result<(), RulesError> {
        let rules = custodian_rules::compile(&choice)?;
        let (least, most) = rules.players().into_inner();
        (self.rules, self.counts) = (choice, custodian_rules::player_counts(&rules));
        self.players = self.counts.iter().copied().rfind(|&it| it <= self.players).unwrap_or(least);
        self.invented = invented::menu(&rules);
        self.races_each = custodian_rules::races_each(&rules);
        self.has_bots = solo::is_played(&rules);
        self.always_built = maps::are_never_generated(&rules);
        self.maps.clear();
        if maps::are_taken_by(&rules) {
            self.maps.extend(self.linked.clone());
            let known = [atlas::maps(&rules), maps::published(&maps::drafting_rules()?)].concat();
            self.maps.extend(known.into_iter().filter(|map| Some(map) != self.linked.as_ref()));
        } else if matches!(self.galaxy, Galaxy::Drawn(_)) {
            self.galaxy = if self.real { Galaxy::Real } else { Galaxy::Generated };
        }
        self.preset_map = galaxy::preset_map(&rules, self.players);
        if matches!(self.galaxy, Galaxy::Numbered(_)) {
            self.galaxy = self.preset_map.clone().unwrap_or_default();
        }
        self.races = sheet::playable_races(&rules, self.players);
        self.fixed_map = sheet::has_fixed_map(&rules, self.players);
        self.entrants.resize(most.max(self.entrants.len()), Entrant::default());
        for entrant in &mut self.entrants {
            entrant.race = entrant.race.filter(|&race| self.races.iter().any(|it| it.id == race));
        }
        Ok(())
    }

    /// Takes the first rules that can be played on the map.
    fn follow_link(&mut self, code: &str) -> Result<(), Box<dyn std::error::Error>> {
        let map = custodian_scenario::map::drawn(&maps::drafting_rules()?, code)?;
        self.linked = Some(map.ok_or(custodian_scenario::map::MapError::Damaged)?);
        for at in 0..PRESETS.len() {
            self.apply(Edit::Preset(at))?;
            if let Some(map) = self.maps.first() {
                return self.apply(Edit::Galaxy(Galaxy::Drawn(map.clone())));
            }
        }
        Ok(())
    }

    /// Bots need the whole board.
    fn mode(&self) -> Mode {
        if self.has_bots { Mode { level: Level::Board, ..self.mode } } else { self.mode }
    }

    fn has_board(&self) -> bool {
        self.mode().level == Level::Board
    }

    fn apply(&mut self, edit: Edit) -> Result<(), Box<dyn std::error::Error>> {
        match edit {
            Edit::Preset(at) => {
                self.preset = at;
                self.adopt(custodian_rules::choose(PRESETS[at].name, &[], &[])?)?;
            }
            Edit::Rules(rules) => {
                let kept = RulesChoice { invented: self.rules.invented.clone(), ..rules.clone() };
                self.adopt(kept).or_else(|_| self.adopt(rules))?;
            }
            Edit::Invented(rules) => {
                // A refused value stays in its field, and the game cannot start until it is mended.
                self.rules = rules.clone();
                self.adopt(rules)?;
            }
            Edit::Players(count) => {
                self.players = count;
                self.adopt(self.rules.clone())?;
            }
            Edit::Name(at, name) => self.entrants[at].seat.name = name,
            Edit::Controller(at, controller) => self.entrants[at].seat.controller = controller,
            Edit::Race(at, name) => {
                self.entrants[at].race =
                    self.races.iter().find(|it| it.name == name).map(|it| it.id);
            }
            Edit::Real(real) => {
                self.real = real;
                let (mode, galaxy) = if real { (REAL, Galaxy::Real) } else { Default::default() };
                self.mode = mode;
                if !matches!(self.galaxy, Galaxy::Drawn(_)) {
                    self.galaxy = galaxy;
                }
            }
            Edit::Mode(mode) => self.mode = mode,
            Edit::Map(map) => {
                self.map = map;
                if let Some(players) = self.players_for_map() {
                    self.apply(Edit::Players(players))?;
                }
            }
            Edit::Galaxy(galaxy) => {
                if let Galaxy::Drawn(map) = &galaxy {
                    self.apply(Edit::Players(maps::players(map)))?;
                }
                self.galaxy = galaxy;
            }
            Edit::Pack(name) => self.pack = name,
            Edit::Seed(seed) => self.seed = seed,
            Edit::Start => {
                let seed = match self.seed.trim() {
                    "" => browser::random(),
                    typed => typed.parse().or(Err(tr("a seed is a whole number, such as 42")))?,
                };
                let mut entrants = self.entrants[..self.players].to_vec();
                entrants.iter_mut().for_each(|it| it.seat.name = it.seat.name.trim().into());
                let pack = cards::kept(&self.pack)?.map(Into::into);
                let rules = RulesChoice { pack, ..self.rules.clone() };
                let galaxy = match self.chosen_galaxy() {
                    Galaxy::Given(_) => {
                        let compiled = custodian_rules::compile(&rules)?;
                        in_english(|| custodian_scenario::map::read(&compiled, &self.map))?
                    }
                    galaxy => galaxy,
                };
                start(&Setup { rules, seed, entrants, galaxy, mode: self.mode() })?;
            }
        }
        Ok(())
    }
}

fn radio(
    edit: &Callback<Edit>,
    group: &str,
    text: (&str, &str),
    checked: bool,
    chosen: Edit,
) -> Html {
    controls::radio(group, text, checked, edit.reform(move |_| chosen.clone()))
}
