//! Stop for tonight: what has been saved, and the sheet to print.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::action::Action;
use crate::components::packing;
use crate::components::tidings::InstallOffer;
use crate::scene::{Scene, sends};
use crate::services::device;
use crate::sitting::Sitting;

/// In milliseconds. The print dialog stops the page, so the download and the drawing go first.
const BEFORE_PRINTING: u32 = 600;

pub fn night(sitting: &Sitting, act: &Callback<Action>) -> Html {
    let scene = Rc::new(Scene::public(sitting.game()));
    html! {
        <main class="page night">
            <h1>{ "Stopped for tonight" }</h1>
            <p>
                { "The timers are paused until the next move. The game, with its log and undo, is in your downloads as " }
                <b>{ sitting.file_name() }</b>
                { ". To go on, choose the game on the home page, or open that file there." }
            </p>
            <div class="answers">
                <PrintButton />
                <button onclick={sends(act, Action::Download)}>{ "Save the file again" }</button>
                <button onclick={sends(act, Action::Night(false))}>{ "Back to the game" }</button>
            </div>
            <InstallOffer />
            { packing::sheet(&scene, sitting.game().whose_turn()) }
        </main>
    }
}

/// Prints once by itself.
#[component]
fn PrintButton() -> Html {
    use_memo((), |()| Timeout::new(BEFORE_PRINTING, device::print));
    html! { <button class="primary" onclick={|_| device::print()}>{ "Print the sheet" }</button> }
}
