//! Custodian in the browser. No rule, card or race is named in this crate.
//!
//! `pages` hold state, `components` draw it, `hooks` and `services` reach the browser.

mod action;
mod asking;
mod components;
mod hooks;
mod matching;
mod pages;
mod route;
mod scene;
mod services;
mod sitting;

use yew::prelude::*;

use crate::route::Route;

#[component]
fn App() -> Html {
    let (route, visit) = hooks::route::use_route();
    let page = match route {
        Route::Home => html! { <pages::Home /> },
        Route::NewGame => html! { <pages::NewGame real=false /> },
        Route::NewRealGame => html! { <pages::NewGame real=true /> },
        Route::Game(save) => html! { <pages::Arrival {save} /> },
        Route::Rules(address) => html! { <pages::Rules {address} /> },
        Route::Check(save) => html! { <pages::Check {save} /> },
        Route::Unknown => pages::problem(
            "There is no such page",
            "Check the address, or start from the home page.",
        ),
    };
    // Each visit starts afresh, even if it is from one game's link to another's.
    html! { <><div key={visit} class="app">{ page }</div></> }
}

fn main() {
    services::theme::restore();
    yew::Renderer::<App>::new().render();
}
