//! Following the address bar.

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use crate::route::Route;
use crate::services::browser;

/// The page that was last gone to, and how many were gone to before it.
#[hook]
pub fn use_route() -> (Route, u32) {
    let visit = use_state(|| (browser::route(), 0));
    let setter = visit.setter();
    use_effect_with((), move |()| {
        let mut visits = 0;
        let listener = EventListener::new(&window(), "hashchange", move |_| {
            visits += 1;
            setter.set((browser::route(), visits));
            browser::scroll_to_top();
        });
        move || drop(listener)
    });
    (*visit).clone()
}
