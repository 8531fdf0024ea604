//! Opening a game's link, which never takes the place of a stored game unasked.

use custodian_game::{Game, Journal, Kinship};
use yew::prelude::*;

use super::table::{Opening, Table};
use super::{page, problem};
use crate::components::bar::progress;
use crate::scene::{counted, sends};
use crate::services::library::{self, Slot};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub save: AttrValue,
}

#[derive(Clone)]
enum Found {
    Nothing(String),
    Game(Opening),
    /// The link's game, how it stands to a stored one, and that one.
    Relative(Box<Game>, Kinship, Opening),
}

#[component]
pub fn Arrival(props: &Props) -> Html {
    let found = use_state(|| look_up(&props.save));
    match &*found {
        Found::Nothing(why) => problem("This link does not open", why),
        Found::Game(opening) => html! { <Table opening={opening.clone()} /> },
        Found::Relative(linked, kinship, stored) => {
            let found = found.setter();
            choice(linked, *kinship, stored, &Callback::from(move |it| found.set(Found::Game(it))))
        }
    }
}

fn look_up(save: &str) -> Found {
    let linked = match Game::load(save) {
        Ok(game) => game,
        Err(error) => return Found::Nothing(error.to_string()),
    };
    let stored = library::games().into_iter();
    let stored: Vec<_> =
        stored.filter_map(|it| Some((linked.compare(&it.game.ok()?), it.slot))).collect();
    let nearest = [Kinship::Same, Kinship::Newer, Kinship::Older, Kinship::Forked]
        .into_iter()
        .find_map(|wanted| {
            let (_, slot) = stored.iter().find(|(kinship, _)| *kinship == wanted)?;
            Some((wanted, Opening::new(slot.journal()?, slot.clone())))
        });
    match nearest {
        Some((Kinship::Same, opening)) => Found::Game(opening),
        Some((kinship, opening)) => Found::Relative(Box::new(linked), kinship, opening),
        None => Found::Game(beside_the_others(linked)),
    }
}

fn beside_the_others(game: Game) -> Opening {
    Opening::new(Journal::new(game), Slot::unused())
}

fn choice(linked: &Game, kinship: Kinship, stored: &Opening, open: &Callback<Opening>) -> Html {
    let mine = stored.journal.game();
    let gap = counted(linked.table().decisions.abs_diff(mine.table().decisions) as i32, "decision");
    let (title, explanation) = match kinship {
        Kinship::Newer => ("This link is newer than your game", format!("It is {gap} further on.")),
        Kinship::Older => {
            ("This link is older than your game", format!("Your game is {gap} further on."))
        }
        _ => (
            "This link is a fork of your game",
            "They began alike, and then went different ways.".into(),
        ),
    };
    let option = |primary: bool, name: &str, note: String, opening: Opening| {
        html! {
            <button class={classes!("stacked", primary.then_some("primary"))} onclick={sends(open, opening)}>
                { name }{ " " }<small>{ note }</small>
            </button>
        }
    };
    let caught_up = (kinship == Kinship::Newer).then(|| {
        let mut journal = (*stored.journal).clone();
        journal.catch_up(linked.clone());
        let note = "Undo brings you back to where you are now".into();
        option(true, "Catch up my game", note, Opening::new(journal, stored.slot.clone()))
    });
    let content = html! {
        <div class="card options">
            <p>{ explanation }</p>
            { caught_up }
            { option(kinship == Kinship::Older, "Open my game", progress(mine.table()), stored.clone()) }
            { option(false, "Keep both, and open the link", progress(linked.table()), beside_the_others(linked.clone())) }
        </div>
    };
    page(title, content)
}
