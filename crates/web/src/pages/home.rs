//! The home page: stored games, and the ways to start or open one.

use custodian_game::{Game, GameError, Journal, SaveError, SeatLink};
use custodian_language::{capitalised, tr, tr_error};
use custodian_rules::{Entrant, Galaxy, PRESETS, Setup, council, sheet};
use custodian_table::{Controller, Mode, Seat};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::rules::{Address, Search};
use super::{alert, arrival, start};
use crate::components::bar::progress;
use crate::components::controls::file_button;
use crate::components::icon::{Icon, emblem};
use crate::components::language::LanguageSwitch;
use crate::components::tidings::InstallOffer;
use crate::route::Route;
use crate::scene::sends;
use crate::services::library::{self, Slot, Stored};
use crate::services::{browser, theme};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Told when another language is spoken.
    pub switched: Callback<()>,
}

pub struct Home {
    games: Vec<Stored>,
    /// The game whose deletion awaits a second tap.
    doomed: Option<Slot>,
    pasted: NodeRef,
    error: Option<String>,
}

#[derive(Clone)]
pub enum Action {
    Demo,
    OpenPasted,
    /// The text of a file, unless it could not be read.
    OpenFile(Option<String>),
    Doom(Option<Slot>),
    Delete(Slot),
}

impl Component for Home {
    type Message = Action;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { games: library::games(), doomed: None, pasted: NodeRef::default(), error: None }
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        self.error = self.act(action).err().map(|error| tr_error(&error));
        true
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let act = cx.link().callback(|action| action);
        let onsubmit = act.reform(|event: SubmitEvent| {
            event.prevent_default();
            Action::OpenPasted
        });
        html! {
            <main class="page home">
                <LanguageSwitch switched={&cx.props().switched} />
                <header class="hero">
                    { logo() }
                    <h1 id={super::TITLE} tabindex="-1">{ "Custodian" }</h1>
                    <p>{ tr("Twilight Imperium with the rules kept for you. Play on one screen, against bots, or pass the game on as a link.") }</p>
                    <div class="answers">
                        <a class="button primary" href={Route::NewGame.href()}>{ tr("New game") }</a>
                        <a class="button" href={Route::NewRealGame.href()}>{ tr("Beside a real board") }</a>
                        <a class="button" href={Route::NewSoloGame.href()}>{ tr("Solo against two bots") }</a>
                        <button onclick={sends(&act, Action::Demo)}>{ tr("Try a demo game") }</button>
                        <a class="button" href={Route::Rules(Address::default()).href()}>{ tr("Rules") }</a>
                        <a class="button" href={Route::Check(String::new()).href()}>{ tr("Can I?") }</a>
                        <a class="button" href={Route::Battle(String::new()).href()}>{ tr("Battle odds") }</a>
                        <a class="button" href={Route::Maps(String::new()).href()}>{ tr("Maps") }</a>
                        <a class="button" href={Route::Cards.href()}>{ tr("Your cards") }</a>
                    </div>
                </header>
                <Search />
                if !self.games.is_empty() {
                    <section>
                        <h2>{ tr("Your games") }</h2>
                        <ul class="shelf">{ for self.games.iter().map(|stored| self.shelved(stored, &act)) }</ul>
                        <InstallOffer />
                    </section>
                }
                <section>
                    <h2>{ tr("Open a game") }</h2>
                    <form class="card opener" {onsubmit}>
                        <input ref={&self.pasted} aria-label={tr("A game's link")} placeholder={tr("Paste a link")} required=true autocomplete="off" />
                        <button>{ tr("Open") }</button>
                        { file_button(tr("Open a file"), act.reform(Action::OpenFile)) }
                    </form>
                    { self.error.as_deref().map(alert) }
                </section>
                <footer>
                    <p>{ tr("Custodian is an unofficial fan tool. Twilight Imperium is a game and trademark of Fantasy Flight Games, who have no part in this. Your games stay in this browser.") }</p>
                    { Icon::THEME.button(tr("Light or dark theme"), Callback::from(|_| theme::toggle())) }
                </footer>
            </main>
        }
    }
}

impl Home {
    fn act(&mut self, action: Action) -> Result<(), Box<dyn std::error::Error>> {
        match action {
            Action::Demo => start(&demo()?)?,
            Action::OpenPasted => {
                let text = self.pasted.cast().as_ref().map(HtmlInputElement::value);
                let text = text.unwrap_or_default();
                match Game::load(&text) {
                    Ok(game) => browser::go(&Route::Game(game.save())),
                    Err(error) => open_seat(&text, error)?,
                }
            }
            Action::OpenFile(text) => {
                let text =
                    text.ok_or(tr("this file cannot be read, or is too large to be a game"))?;
                match Journal::read(&text) {
                    Ok(journal) => arrival::bring(journal),
                    Err(error) => open_seat(&text, error)?,
                }
            }
            Action::Doom(slot) => self.doomed = slot,
            Action::Delete(slot) => {
                slot.delete();
                self.games = library::games();
            }
        }
        Ok(())
    }

    fn shelved(&self, Stored { slot, played, game }: &Stored, act: &Callback<Action>) -> Html {
        let content = match game {
            Ok(game) => html! {
                <a href={Route::Game(game.save()).href()}>
                    <span><b>{ progress(game.table()) }</b>{ " " }<small>if game.post().is_some() { { tr("by post") }{ " · " } }{ ago(*played) }</small></span>
                    <span class="lineup">{ for game.table().player_ids().map(|id| {
                        let player = &game.table()[id];
                        let name = game.table().seats.get(player.seat.index()).map(|seat| seat.name.clone());
                        let name = name.filter(|it| !it.is_empty()).unwrap_or_else(|| game.pos().name(id.into()));
                        let points = sheet::has_points(game.rules()).then(|| council::own_points(game.pos(), id));
                        html! { <span>{ emblem(id) }<bdi>{ name }</bdi>{ " " }<b>{ points }</b></span> }
                    }) }</span>
                </a>
            },
            Err(error) => html! {
                <p><b>{ tr("A damaged game") }</b>{ " " }<small>{ damage(error) }</small></p>
            },
        };
        html! {
            <li class="card">
                { content }
                if self.doomed.as_ref() == Some(slot) {
                    <span class="answers">
                        <button class="danger" onclick={sends(act, Action::Delete(slot.clone()))}>{ tr("Delete for good") }</button>
                        <button onclick={sends(act, Action::Doom(None))}>{ tr("Keep") }</button>
                    </span>
                } else {
                    { Icon::TRASH.button(tr("Delete this game"), sends(act, Action::Doom(Some(slot.clone())))) }
                }
            </li>
        }
    }
}

/// A text that holds no game may hold a seat's link.
fn open_seat(text: &str, no_game: GameError) -> Result<(), GameError> {
    browser::go(&Route::Seat(SeatLink::find(text).ok_or(no_game)??.encode()));
    Ok(())
}

/// The first preset, with one person among five stewards.
fn demo() -> Result<Setup, Box<dyn std::error::Error>> {
    let preset = PRESETS.first().ok_or(tr("this version has no rules"))?;
    let seat = |at: usize| match at {
        0 => Seat { name: tr("You").into(), controller: Controller::Person },
        _ => Seat { name: String::new(), controller: Controller::Steward },
    };
    Ok(Setup {
        rules: custodian_rules::choose(preset.name, &[], &[])?,
        seed: browser::random(),
        entrants: (0..6).map(|at| Entrant { seat: seat(at), race: None }).collect(),
        galaxy: Galaxy::Generated,
        mode: Mode::default(),
    })
}

/// A save's own errors speak of copying a link, which is no help with a stored game.
fn damage(error: &GameError) -> String {
    match error {
        GameError::Save(error) if *error != SaveError::Newer => {
            tr("It cannot be read. Open its file or its link instead.").into()
        }
        _ => capitalised(&tr_error(&error)),
    }
}

fn ago(then: u64) -> String {
    let minutes = i32::try_from(browser::now().saturating_sub(then) / 60_000).unwrap_or(i32::MAX);
    match minutes {
        0 => tr("just now").into(),
        1..60 => tr!("{} minute{s} ago", minutes),
        60..1440 => tr!("{} hour{s} ago", minutes / 60),
        _ => tr!("{} day{s} ago", minutes / 1440),
    }
}

fn logo() -> Html {
    html! {
        <svg class="logo" viewBox="0 0 64 64" aria-hidden="true">
            <path d="M3 32 17.5 7h29L61 32 46.5 57h-29z" />
            <path d="M42.6 21.4a15 15 0 1 0 0 21.2" />
            <circle cx="32" cy="32" r="6" />
        </svg>
    }
}
