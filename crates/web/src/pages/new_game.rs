//! The form that starts a game.

use custodian_engine::Race;
use custodian_rules::{Entrant, Galaxy, PRESETS, RulesError, Setup, sheet};
use custodian_table::{Controller, Level, Mode, PlayerId, RulesChoice, Seat};
use yew::prelude::*;

use super::{alert, page, start};
use crate::components::controls::{self, value};
use crate::components::editor::tracking;
use crate::components::icon::emblem;
use crate::components::options::{Options, titles};
use crate::services::browser;

/// What is suggested beside a real board.
const REAL: Mode = Mode { level: Level::Turns, real_dice: true, real_cards: true };

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Whether the form starts out set for a real board.
    pub real: bool,
}

#[derive(Default)]
pub struct NewGame {
    preset: usize,
    rules: RulesChoice,
    /// Those that so many can play.
    races: Vec<Race>,
    /// Whether the rules lay the whole map.
    fixed_map: bool,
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
    error: Option<String>,
}

#[derive(Clone)]
pub enum Edit {
    Preset(usize),
    Rules(RulesChoice),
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
    Start,
}

impl Component for NewGame {
    type Message = Edit;
    type Properties = Props;

    fn create(cx: &Context<Self>) -> Self {
        let mut form = Self { players: 6, ..Self::default() };
        Component::update(&mut form, cx, Edit::Preset(0));
        Component::update(&mut form, cx, Edit::Real(cx.props().real));
        form
    }

    fn update(&mut self, _: &Context<Self>, edit: Edit) -> bool {
        self.error = self.apply(edit).err().map(|error| error.to_string());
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
                (preset.title, preset.summary),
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
            (false, ("On this screen", "The whole game, with its dice and cards.")),
            (true, ("Beside a real board", "Custodian keeps track while you play.")),
        ];
        let places =
            places.map(|(it, text)| radio(&edit, "place", text, it == self.real, Edit::Real(it)));
        let chosen = titles(&self.rules);
        let form = html! {
            <form class="setup" {onsubmit}>
                <fieldset>
                    <legend>{ "Rules" }</legend>
                    <div class="radios">{ for presets }</div>
                    <details>
                        <summary>{ "Options: " }{ if chosen.is_empty() { "as usual".into() } else { chosen.join(", ") } }</summary>
                        <Options choice={self.rules.clone()} choose={edit.reform(Edit::Rules)} />
                    </details>
                </fieldset>
                <fieldset><legend>{ "Where" }</legend><div class="radios">{ for places }</div></fieldset>
                if self.real {
                    <fieldset>
                        <legend>{ "What to track" }</legend>
                        { for tracking::fields(self.mode, &edit.reform(Edit::Mode)) }
                    </fieldset>
                }
                <fieldset>
                    <legend>{ "Players" }</legend>
                    <div class="radios segmented">{ for counts }</div>
                    <ol class="seats">{ for self.entrants.iter().take(self.players).zip(0..).map(|(it, at)| self.seat(&edit, at, it)) }</ol>
                    if self.has_board() {
                        <p class="aside">{ "A steward is a bot that plays a seat for you." }</p>
                    }
                </fieldset>
                if self.has_board() {
                    { self.galaxies(&edit) }
                }
                <div class="launch">
                    { self.error.as_deref().map(alert) }
                    <button class="primary">{ "Start the game" }</button>
                </div>
            </form>
        };
        page("New game", form)
    }
}

impl NewGame {
    /// Keeps as much of the form as the new rules allow.
    fn adopt(&mut self, choice: RulesChoice) -> Result<(), RulesError> {
        let rules = custodian_rules::compile(&choice)?;
        let (least, most) = rules.players().into_inner();
        (self.rules, self.counts) = (choice, rules.players().collect());
        self.players = self.players.clamp(least, most);
        self.races = sheet::playable_races(&rules, self.players);
        self.fixed_map = sheet::has_fixed_map(&rules, self.players);
        self.entrants.resize(most.max(self.entrants.len()), Entrant::default());
        for entrant in &mut self.entrants {
            entrant.race = entrant.race.filter(|&race| self.races.iter().any(|it| it.id == race));
        }
        Ok(())
    }

    fn has_board(&self) -> bool {
        self.mode.level == Level::Board
    }

    fn galaxies(&self, edit: &Callback<Edit>) -> Html {
        let galaxies = [
            (Galaxy::Real, ("On the real board", "Name its tiles once the game has begun.")),
            (Galaxy::Generated, ("Generated", "Legal and balanced, ready at once.")),
            (
                Galaxy::BuiltByPlayers,
                ("Built tile by tile", "The players take turns to place tiles."),
            ),
            (Galaxy::Given(Vec::new()), ("From text", "Paste a map that was copied or shared.")),
        ];
        let galaxies = galaxies.into_iter().skip(usize::from(!self.real));
        let galaxies = galaxies
            .map(|(it, text)| radio(edit, "galaxy", text, it == self.galaxy, Edit::Galaxy(it)));
        html! {
            <fieldset>
                <legend>{ "Galaxy" }</legend>
                if self.fixed_map {
                    <p class="aside">{ "These rules come with their own map." }</p>
                } else {
                    <div class="radios">{ for galaxies }</div>
                }
                if matches!(self.galaxy, Galaxy::Given(_)) && !self.fixed_map {
                    <textarea
                        aria-label="The map as text"
                        rows="5"
                        placeholder="Each tile by a planet’s name, ring by ring from the centre and clockwise from the top, with commas between. Write “home” for a home."
                        value={self.map.clone()}
                        oninput={edit.reform(|it: InputEvent| Edit::Map(value(&it)))}
                    />
                }
                <label class="seed">
                    { "Seed" }
                    <input inputmode="numeric" placeholder="Optional: the same seed deals the same game" value={self.seed.clone()} oninput={edit.reform(|it: InputEvent| Edit::Seed(value(&it)))} />
                </label>
            </fieldset>
        }
    }

    fn apply(&mut self, edit: Edit) -> Result<(), Box<dyn std::error::Error>> {
        match edit {
            Edit::Preset(at) => {
                self.preset = at;
                self.adopt(custodian_rules::choose(PRESETS[at].name, &[], &[])?)?;
            }
            Edit::Rules(rules) => self.adopt(rules)?,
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
                (self.mode, self.galaxy) =
                    if real { (REAL, Galaxy::Real) } else { Default::default() };
            }
            Edit::Mode(mode) => self.mode = mode,
            Edit::Map(map) => self.map = map,
            Edit::Galaxy(galaxy) => self.galaxy = galaxy,
            Edit::Seed(seed) => self.seed = seed,
            Edit::Start => {
                let seed = match self.seed.trim() {
                    "" => browser::random(),
                    typed => typed.parse().or(Err("a seed is a whole number, such as 42"))?,
                };
                let mut entrants = self.entrants[..self.players].to_vec();
                entrants.iter_mut().for_each(|it| it.seat.name = it.seat.name.trim().into());
                let rules = self.rules.clone();
                let galaxy = match &self.galaxy {
                    _ if !self.has_board() => Galaxy::Real,
                    _ if self.fixed_map => Galaxy::Generated,
                    Galaxy::Given(_) => {
                        let compiled = custodian_rules::compile(&rules)?;
                        Galaxy::Given(custodian_scenario::map::parse(&compiled, &self.map)?)
                    }
                    galaxy => galaxy.clone(),
                };
                start(&Setup { rules, seed, entrants, galaxy, mode: self.mode })?;
            }
        }
        Ok(())
    }

    fn seat(&self, edit: &Callback<Edit>, number: u8, entrant: &Entrant) -> Html {
        let (at, label) = (usize::from(number), format!("Seat {}", number + 1));
        let controllers = [(Controller::Person, "Person"), (Controller::Steward, "Steward")];
        let controllers = controllers.map(|(it, name)| {
            radio(edit, &label, (name, ""), entrant.seat.controller == it, Edit::Controller(at, it))
        });
        let race = |race: &Race| {
            let selected = entrant.race == Some(race.id);
            let taken = self.entrants.iter().take(self.players).any(|it| it.race == Some(race.id));
            html! { <option value={race.name} {selected} disabled={taken && !selected}>{ race.title }</option> }
        };
        let on_race = edit.reform(move |event: Event| Edit::Race(at, value(&event)));
        html! {
            <li role="group" aria-label={label.clone()}>
                { emblem(PlayerId(number)) }
                <input
                    aria-label="Name"
                    dir="auto"
                    placeholder={label}
                    maxlength={Seat::LONGEST_NAME.to_string()}
                    value={entrant.seat.name.clone()}
                    oninput={edit.reform(move |it: InputEvent| Edit::Name(at, value(&it)))}
                />
                <select aria-label="Race" onchange={on_race}>
                    <option selected={entrant.race.is_none()}>{ if self.mode.real_cards { "Name the race later" } else { "Random race" } }</option>
                    { for self.races.iter().map(race) }
                </select>
                if self.has_board() {
                    <div class="radios segmented">{ for controllers }</div>
                }
            </li>
        }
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
