//! Stop for tonight: what has been saved, and the sheet to print.

use std::rc::Rc;

use custodian_language::tr;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::action::Action;
use crate::components::packing;
use crate::components::text::tr_html;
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
            <h1>{ tr("Stopped for tonight") }</h1>
            <p>
                { tr("The timers are paused until the next move.") }{ " " }
                { tr_html!("The game, with its log and undo, is in your downloads as {}.", html! { <b>{ sitting.file_name() }</b> }) }
                { " " }{ tr("To go on, choose the game on the home page, or open that file there.") }
            </p>
            <div class="answers">
                <PrintButton />
                <button onclick={sends(act, Action::Download)}>{ tr("Save the file again") }</button>
                <button onclick={sends(act, Action::Night(false))}>{ tr("Back to the game") }</button>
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
    html! { <button class="primary" onclick={|_| device::print()}>{ tr("Print the sheet") }</button> }
}
