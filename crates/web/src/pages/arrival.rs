//! Opening a game's link or file, which never takes the place of a stored game unasked.

use std::cell::RefCell;

use custodian_game::{Correspondence, Game, Journal, Kinship};
use custodian_language::{tr, tr_error};
use yew::prelude::*;

use super::table::{Opening, Table};
use super::{page, problem};
use crate::components::bar::progress;
use crate::components::text;
use crate::route::Route;
use crate::scene::{Scene, sends};
use crate::services::library::{self, Slot};
use crate::services::{browser, crash};

thread_local! {
    /// A journal on its way here. An address has no room for its history, and storage may be full.
    static BROUGHT: RefCell<Option<Journal>> = const { RefCell::new(None) };
}

/// Goes to a game that is new or comes from a file.
pub(super) fn bring(journal: Journal) {
    let route = Route::Game(journal.game().save());
    BROUGHT.set(Some(journal));
    browser::go(&route);
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub save: AttrValue,
}

#[derive(Clone)]
enum Found {
    Nothing(String),
    Game(Opening),
    Relative(Box<Relative>),
}

/// A link or file of a game that is stored at another point.
#[derive(Clone)]
struct Relative {
    is_file: bool,
    arrived: Journal,
    kinship: Kinship,
    stored: Opening,
}

#[component]
pub fn Arrival(props: &Props) -> Html {
    let found = use_state(|| look_up(&props.save));
    match &*found {
        Found::Nothing(why) => problem(tr("This link does not open"), why),
        Found::Game(opening) => html! { <Table opening={opening.clone()} /> },
        Found::Relative(relative) => {
            let found = found.setter();
            relative.choice(&Callback::from(move |it| found.set(Found::Game(it))))
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct SeatProps {
    pub link: AttrValue,
}

/// A seat link belongs to no stored game, and is not stored itself.
#[component]
pub fn SeatArrival(props: &SeatProps) -> Html {
    let opened = use_memo((), |()| Correspondence::open(&props.link).map(Opening::of_seat));
    match &*opened {
        Ok(opening) => html! { <Table opening={opening.clone()} /> },
        Err(error) => problem(tr("This link does not open"), &tr_error(&error)),
    }
}

fn look_up(save: &str) -> Found {
    let brought = BROUGHT.take().filter(|journal| journal.game().save() == save);
    let is_file = brought.is_some();
    let arrived = match brought.map_or_else(|| Game::load(save).map(Journal::new), Ok) {
        Ok(journal) => journal,
        Err(error) => return Found::Nothing(tr_error(&error)),
    };
    let Some((kinship, slot, stored)) = nearest(arrived.game()) else {
        return Found::Game(Opening::new(arrived, Slot::unused()));
    };
    let journal = match kinship {
        Kinship::Same if arrived.tells_more_than(&stored) => Ok(arrived),
        Kinship::Same => Ok(stored),
        _ if crash::is_recovering() => {
            stepped_back(&stored, arrived.game()).ok_or((arrived, stored))
        }
        _ => Err((arrived, stored)),
    };
    match journal {
        Ok(journal) => Found::Game(Opening::new(journal, slot)),
        Err((arrived, stored)) => {
            let stored = Opening::new(stored, slot);
            Found::Relative(Box::new(Relative { is_file, arrived, kinship, stored }))
        }
    }
}

/// The stored game that is most closely related, if any is. A spectator's view belongs to none.
fn nearest(game: &Game) -> Option<(Kinship, Slot, Journal)> {
    let stored = library::relatives(game).into_iter().filter(|_| !game.table().watched);
    let stored: Vec<_> =
        stored.filter_map(|it| Some((game.compare(&it.game.ok()?), it.slot))).collect();
    [Kinship::Same, Kinship::Newer, Kinship::Older, Kinship::Forked].into_iter().find_map(
        |wanted| {
            let (_, slot) = stored.iter().find(|(kinship, _)| *kinship == wanted)?;
            Some((wanted, slot.clone(), slot.journal()?))
        },
    )
}

/// Takes back a move that was stored, and then crashed the page as it was drawn.
fn stepped_back(stored: &Journal, good: &Game) -> Option<Journal> {
    let mut journal = stored.clone();
    journal.undo().ok()?;
    (good.compare(journal.game()) == Kinship::Same).then_some(journal)
}

impl Relative {
    fn choice(&self, open: &Callback<Opening>) -> Html {
        let Self { is_file, arrived, kinship, stored } = self;
        let (theirs, mine) = (arrived.game(), stored.journal.game());
        let gap = theirs.table().decisions.abs_diff(mine.table().decisions);
        let medium = if *is_file { tr("file") } else { tr("link") };
        let (verdict, explanation) = match kinship {
            Kinship::Newer => (
                tr!("This {} is newer than your game", medium),
                tr!("It is {} decision{s} further on.", gap),
            ),
            Kinship::Older => (
                tr!("This {} is older than your game", medium),
                tr!("Your game is {} decision{s} further on.", gap),
            ),
            _ => (
                tr!("This {} is a fork of your game", medium),
                tr("They began alike, and then went different ways.").into(),
            ),
        };
        let option = |primary: bool, name: &str, note: String, opening: Opening| {
            html! {
                <button class={classes!("stacked", primary.then_some("primary"))} onclick={sends(open, opening)}>
                    { name }{ " " }<small>{ note }</small>
                </button>
            }
        };
        let caught_up = (*kinship == Kinship::Newer).then(|| {
            let (journal, note) = self.caught_up();
            option(
                true,
                tr("Catch up my game"),
                note.into(),
                Opening::new(journal, stored.slot.clone()),
            )
        });
        let beside = Opening::new(arrived.clone(), Slot::unused());
        let scene = Scene::public(theirs);
        let differences = theirs.differences(mine);
        let content = html! {
            <>
                <div class="card options">
                    <p>{ explanation }</p>
                    { caught_up }
                    { option(*kinship == Kinship::Older, tr("Open my game"), progress(mine.table()), stored.clone()) }
                    { option(false, &tr!("Keep both, and open the {}", medium), progress(theirs.table()), beside) }
                </div>
                <section class="card options">
                    <h2>{ tr!("What is different in the {}", medium) }</h2>
                    <ul class="differences">{ for differences.iter().map(|it| html! { <li>{ text::message(&scene, it) }</li> }) }</ul>
                </section>
            </>
        };
        page(&verdict, content)
    }

    /// The stored game brought up to date, with whichever history is the longer.
    fn caught_up(&self) -> (Journal, &'static str) {
        if self.arrived.tells_more_than(&self.stored.journal) {
            return (self.arrived.clone(), tr("With the file's log, undo and timers"));
        }
        let mut journal = (*self.stored.journal).clone();
        journal.catch_up(self.arrived.game().clone());
        (journal, tr("Undo brings you back to where you are now"))
    }
}
