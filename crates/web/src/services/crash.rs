//! After a panic, the page reloads at the last position that it had drawn, with a report.
//!
//! The report crosses the reload in the browser's history entry, so it needs no storage.

use std::cell::{Cell, RefCell};

use custodian_language::tr;
use gloo::utils::{body, window};
use wasm_bindgen::JsValue;

use super::browser;
use crate::route::Route;

/// In milliseconds. A second crash this soon after a first would come again at every reload.
const RELAPSE: u64 = 3000;

thread_local! {
    static LAST_GOOD: RefCell<Option<Route>> = const { RefCell::new(None) };
    static RECOVERING: Cell<bool> = const { Cell::new(false) };
}

/// Catches panics from now on. Returns the report of the one that led to this load, if any.
pub fn guard() -> Option<String> {
    let report = window().history().and_then(|it| it.state()).ok().and_then(|it| it.as_string());
    if report.is_some() {
        RECOVERING.set(browser::route() != Route::Home);
        leave(&JsValue::NULL, None);
    }
    let calm_from = report.as_ref().map_or(0, |_| browser::now() + RELAPSE);
    // Yew would put its own hook in place of one that was set directly.
    yew::set_custom_panic_hook(Box::new(move |panic| restart(&panic.to_string(), calm_from)));
    report
}

/// Notes a game that is on the screen, or with `None` that no game is.
pub fn note_good(route: Option<Route>) {
    RECOVERING.set(false);
    LAST_GOOD.set(route);
}

/// Whether the game that is being opened is the one to go back to after a crash.
pub fn is_recovering() -> bool {
    RECOVERING.get()
}

fn restart(cause: &str, calm_from: u64) {
    let (here, good) = (browser::route(), LAST_GOOD.take());
    let report = format!(
        "Custodian {} {cause}\n\nBrowser: {}\n\nLast good position: {}\n\nAddress: {}",
        env!("CARGO_PKG_VERSION"),
        window().navigator().user_agent().unwrap_or_default(),
        good.as_ref().map_or("none".into(), browser::link),
        browser::link(&here),
    );
    let relapsed = browser::now() < calm_from;
    if relapsed && here == Route::Home {
        body().set_text_content(Some(&format!("{} {report}", tr("Your games are still stored."))));
    } else {
        leave(&report.into(), Some(&good.filter(|_| !relapsed).unwrap_or(Route::Home).href()));
        window().location().reload().ok();
    }
}

fn leave(report: &JsValue, address: Option<&str>) {
    window().history().and_then(|it| it.replace_state_with_url(report, "", address)).ok();
}
