//! Custodian in the browser. No rule, card or race is named in this crate.
//!
//! `pages` hold state, `components` draw it, `hooks` and `services` reach the browser.

mod action;
mod asking;
mod commanding;
mod components;
mod hooks;
mod matching;
mod pages;
mod route;
mod scene;
mod services;
mod sitting;

use yew::prelude::*;

use crate::components::tidings::{CrashReport, UpdateNotice};
use crate::route::Route;

#[derive(Properties, PartialEq)]
struct Props {
    /// The report of a crash that the app has just restarted from.
    crash: Option<String>,
}

#[component]
fn App(props: &Props) -> Html {
    let (route, visit) = hooks::route::use_route();
    let at_home = route == Route::Home;
    let page = match route {
        Route::Home => html! { <pages::Home /> },
        Route::NewGame => html! { <pages::NewGame real=false /> },
        Route::NewRealGame => html! { <pages::NewGame real=true /> },
        Route::NewSoloGame => html! { <pages::NewGame real=false solo=true /> },
        Route::NewGameOn(map) => html! { <pages::NewGame real=false {map} /> },
        Route::Maps(code) => html! { <pages::Maps {code} /> },
        Route::Game(save) => html! { <pages::Arrival {save} /> },
        Route::Seat(link) => html! { <pages::SeatArrival {link} /> },
        Route::Rules(address) => html! { <pages::Rules {address} /> },
        Route::Check(save) => html! { <pages::Check {save} /> },
        Route::Battle(query) => html! { <pages::Battle {query} /> },
        Route::Cards => html! { <pages::Cards /> },
        Route::Unknown => pages::problem(
            "There is no such page",
            "Check the address, or start from the home page.",
        ),
    };
    // Each visit starts afresh, even if it is from one game's link to another's.
    let page = html! { <><div key={visit} class="app">{ page }</div></> };
    html! {
        <>
            <div>{ page }</div>
            <UpdateNotice {at_home} />
            { props.crash.clone().map(|report| html! { <CrashReport {report} /> }) }
        </>
    }
}

fn main() {
    let crash = services::crash::guard();
    services::theme::restore();
    services::device::await_install_offer();
    yew::Renderer::<App>::with_props(Props { crash }).render();
}
