//! The screens, one for each route.

mod arrival;
mod battle;
mod cards;
pub mod check;
mod home;
mod maps;
mod new_game;
mod night;
pub mod rules;
mod table;

pub use arrival::{Arrival, SeatArrival};
pub use battle::Battle;
pub use cards::Cards;
pub use check::Check;
use custodian_game::{Game, GameError, Journal};
use custodian_language::{capitalised, tr};
use custodian_rules::Setup;
pub use home::Home;
pub use maps::Maps;
pub use new_game::NewGame;
pub use rules::Rules;
use yew::prelude::*;

use crate::components::icon::Icon;
use crate::route::Route;
use crate::services::library::Slot;

/// The id of a page's heading, which takes the focus when a link leads there.
pub const TITLE: &str = "title";

/// A page with a title and a way home.
fn page(title: &str, content: Html) -> Html {
    html! {
        <main class="page">
            <header class="page-head">
                <a class="icon-button" href={Route::Home.href()} aria-label={tr("Home")}>{ Icon::BACK.view() }</a>
                <h1 id={TITLE} tabindex="-1">{ title }</h1>
            </header>
            { content }
        </main>
    }
}

pub fn problem(title: &str, advice: &str) -> Html {
    page(title, alert(advice))
}

/// An error as a sentence.
fn alert(text: &str) -> Html {
    html! { <p class="alert" role="alert">{ capitalised(text.trim_end_matches('.')) }{ "." }</p> }
}

fn start(setup: &Setup) -> Result<(), GameError> {
    sit_down(Journal::new(Game::create(setup)?));
    Ok(())
}

fn sit_down(journal: Journal) {
    // Stored first, or an earlier game with the same seed would pass for this one's future.
    Slot::unused().keep(&journal).ok();
    arrival::bring(journal);
}
