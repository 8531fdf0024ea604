//! The form that starts a game.

use custodian_engine::Race;
use custodian_game::GameError;
use custodian_rules::{Entrant, Galaxy, PRESETS, Preset, Setup};
use custodian_table::{Controller, Mode, PlayerId, Seat};
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::{alert, page, start};
use crate::components::icon::emblem;
use crate::services::browser;

#[derive(Default)]
pub struct NewGame {
    preset: usize,
    races: Vec<Race>,
    /// As many as the preset allows, so that what was typed outlasts a change of `players`.
    entrants: Vec<Entrant>,
    players: usize,
    galaxy: Galaxy,
    seed: String,
    error: Option<String>,
}

#[derive(Clone)]
pub enum Edit {
    Preset(usize),
    Players(usize),
    Name(usize, String),
    Controller(usize, Controller),
    /// A seat, and the name of a race.
    Race(usize, String),
    Galaxy(Galaxy),
    Seed(String),
    Start,
}

impl Component for NewGame {
    type Message = Edit;
    type Properties = ();

    fn create(cx: &Context<Self>) -> Self {
        let mut form = Self::default();
        Component::update(&mut form, cx, Edit::Preset(0));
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
        let counts = self.preset().players.clone().map(|count| {
            radio(
                &edit,
                "players",
                (&count.to_string(), ""),
                count == self.players,
                Edit::Players(count),
            )
        });
        let galaxies = [
            (Galaxy::Generated, ("Generated", "Legal and balanced, ready at once.")),
            (
                Galaxy::BuiltByPlayers,
                ("Built tile by tile", "The players take turns to place tiles."),
            ),
        ];
        let galaxies = galaxies
            .map(|(it, text)| radio(&edit, "galaxy", text, it == self.galaxy, Edit::Galaxy(it)));
        let form = html! {
            <form class="setup" {onsubmit}>
                <fieldset><legend>{ "Rules" }</legend><div class="radios">{ for presets }</div></fieldset>
                <fieldset>
                    <legend>{ "Players" }</legend>
                    <div class="radios segmented">{ for counts }</div>
                    <ol class="seats">{ for self.entrants.iter().take(self.players).zip(0..).map(|(it, at)| self.seat(&edit, at, it)) }</ol>
                    <p class="aside">{ "A steward is a bot that plays a seat for you." }</p>
                </fieldset>
                <fieldset>
                    <legend>{ "Galaxy" }</legend>
                    <div class="radios">{ for galaxies }</div>
                    <label class="seed">
                        { "Seed" }
                        <input inputmode="numeric" placeholder="Optional: the same seed deals the same game" value={self.seed.clone()} oninput={edit.reform(|it| Edit::Seed(typed(&it)))} />
                    </label>
                </fieldset>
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
    fn preset(&self) -> &'static Preset {
        &PRESETS[self.preset]
    }

    fn apply(&mut self, edit: Edit) -> Result<(), Box<dyn std::error::Error>> {
        let choose = |preset: &Preset| {
            custodian_rules::choose(preset.name, &[], &[]).map_err(GameError::from)
        };
        match edit {
            Edit::Preset(at) => {
                self.preset = at;
                self.players = *self.preset().players.end();
                self.entrants.resize(self.players, Entrant::default());
                self.entrants.iter_mut().for_each(|entrant| entrant.race = None);
                self.races =
                    custodian_rules::compile(&choose(self.preset())?)?.races().copied().collect();
            }
            Edit::Players(count) => self.players = count,
            Edit::Name(at, name) => self.entrants[at].seat.name = name,
            Edit::Controller(at, controller) => self.entrants[at].seat.controller = controller,
            Edit::Race(at, name) => {
                self.entrants[at].race =
                    self.races.iter().find(|it| it.name == name).map(|it| it.id);
            }
            Edit::Galaxy(galaxy) => self.galaxy = galaxy,
            Edit::Seed(seed) => self.seed = seed,
            Edit::Start => {
                let seed = match self.seed.trim() {
                    "" => browser::random(),
                    typed => typed.parse().or(Err("a seed is a whole number, such as 42"))?,
                };
                let mut entrants = self.entrants[..self.players].to_vec();
                entrants.iter_mut().for_each(|it| it.seat.name = it.seat.name.trim().into());
                start(&Setup {
                    rules: choose(self.preset())?,
                    seed,
                    entrants,
                    galaxy: self.galaxy.clone(),
                    mode: Mode::default(),
                })?;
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
        let on_race = edit.reform(move |event: Event| {
            Edit::Race(at, event.target_unchecked_into::<HtmlSelectElement>().value())
        });
        html! {
            <li role="group" aria-label={label.clone()}>
                { emblem(PlayerId(number)) }
                <input
                    aria-label="Name"
                    dir="auto"
                    placeholder={label}
                    maxlength={Seat::LONGEST_NAME.to_string()}
                    value={entrant.seat.name.clone()}
                    oninput={edit.reform(move |event| Edit::Name(at, typed(&event)))}
                />
                <select aria-label="Race" onchange={on_race}>
                    <option selected={entrant.race.is_none()}>{ "Random race" }</option>
                    { for self.races.iter().map(race) }
                </select>
                <div class="radios segmented">{ for controllers }</div>
            </li>
        }
    }
}

fn typed(event: &InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

fn radio(
    edit: &Callback<Edit>,
    group: &str,
    (title, note): (&str, &str),
    checked: bool,
    chosen: Edit,
) -> Html {
    html! {
        <label>
            <input type="radio" name={group.to_owned()} {checked} onchange={edit.reform(move |_| chosen.clone())} />
            <b>{ title }</b>
            if !note.is_empty() {
                <small>{ note }</small>
            }
        </label>
    }
}
