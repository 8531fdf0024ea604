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
mod wording;

use custodian_language::tr;
use yew::prelude::*;

use crate::components::language::{LanguageNotice, SPOKEN};
use crate::components::tidings::{CrashReport, UpdateNotice};
use crate::route::Route;
use crate::services::focus;
use crate::services::language::{self, Tongue};

#[derive(Properties, PartialEq)]
struct Props {
    /// The report of a crash that the app has just restarted from.
    crash: Option<String>,
    /// The language that is wanted, if its files could not be fetched.
    unfetched: Option<&'static Tongue>,
}

#[component]
fn App(props: &Props) -> Html {
    let (route, visit) = hooks::route::use_route();
    let at_home = route == Route::Home;
    let unfetched = use_state(|| props.unfetched);
    let setter = unfetched.setter();
    // Setting it also draws everything again, in the new language.
    let switched = Callback::from(move |()| setter.set(None));
    let spoken = language::spoken().code;
    let shown = use_mut_ref(|| (visit, spoken));
    use_effect_with((visit, spoken), move |&now| match shown.replace(now) {
        before if before == now => {}
        (_, before) if before != spoken => focus::catch(SPOKEN),
        _ => focus::catch(pages::TITLE),
    });
    let page = match route {
        Route::Home => html! { <pages::Home {switched} /> },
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
            tr("There is no such page"),
            tr("Check the address, or start from the home page."),
        ),
    };
    // Each visit starts afresh, even if it is from one game's link to another's.
    let page = html! { <><div key={format!("{visit} {spoken}")} class="app">{ page }</div></> };
    html! {
        <>
            <div>{ page }</div>
            <UpdateNotice {at_home} />
            { unfetched.map(|tongue| html! { <LanguageNotice {tongue} /> }) }
            { props.crash.clone().map(|report| html! { <CrashReport {report} /> }) }
        </>
    }
}

fn main() {
    let crash = services::crash::guard();
    services::theme::restore();
    services::device::await_install_offer();
    wasm_bindgen_futures::spawn_local(async {
        let wanted = language::wanted();
        let unfetched = wanted.speak().await.is_none().then_some(wanted);
        yew::Renderer::<App>::with_props(Props { crash, unfetched }).render();
    });
}
