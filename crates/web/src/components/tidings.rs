//! What the app has to say about itself, on any page: an update, a crash, and installing it.

use custodian_language::tr;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::dialog::Dialog;
use super::icon::Icon;
use super::share::{CopyButton, Copyable};
use crate::components::text::tr_html;
use crate::services::{device, offline};

#[derive(Properties, PartialEq)]
pub struct UpdateProps {
    /// Only there is nothing interrupted by a reload.
    pub at_home: bool,
}

#[component]
pub fn UpdateNotice(&UpdateProps { at_home }: &UpdateProps) -> Html {
    let update = use_state_eq(|| None::<offline::Update>);
    let (dismissed, refused) = (use_state(|| false), use_state(|| false));
    let ready = update.setter();
    use_effect_with((), |()| spawn_local(offline::start((move |it| ready.set(Some(it))).into())));
    let Some(update) = (*update).clone().filter(|_| !*dismissed) else { return Html::default() };
    let advice = match (at_home, *refused) {
        (false, _) => tr("It waits until you take it on the home page."),
        (true, true) => tr("Close Custodian's other tabs first."),
        (true, false) => tr("Your games are kept."),
    };
    let refuse = Callback::from(move |()| refused.set(true));
    html! {
        <aside class="update card" role="status">
            <p><b>{ tr("An update is ready.") }</b>{ " " }<small>{ advice }</small></p>
            if at_home {
                <button class="primary" onclick={move |_| update.apply(refuse.clone())}>{ tr("Update now") }</button>
            }
            { Icon::CLOSE.button(tr("Not now"), (move |_| dismissed.set(true)).into()) }
        </aside>
    }
}

#[derive(Properties, PartialEq)]
pub struct CrashProps {
    pub report: String,
}

#[component]
pub fn CrashReport(CrashProps { report }: &CrashProps) -> Html {
    let open = use_state(|| true);
    let setter = open.setter();
    html! {
        if *open {
            <Dialog title={tr("Custodian had to restart")} close={move |()| setter.set(false)}>
                <p>{ tr("Something went wrong in the app. Your game is kept at its last good position, so you may have to make the last move again.") }</p>
                <p class="aside">{ tr("This report helps to mend the fault. Its links hold every hand.") }</p>
                <pre class="report" tabindex="0">{ report }</pre>
                <CopyButton what={Copyable::REPORT} text={report.clone()} />
            </Dialog>
        }
    }
}

/// The style sheet hides it in the installed app.
#[component]
pub fn InstallOffer() -> Html {
    let by_hand = use_state(|| false);
    let setter = by_hand.setter();
    let warning =
        html! { <b>{ tr("Safari clears a site's storage after a week without a visit") }</b> };
    html! {
        <section class="install card">
            <p>
                { tr_html!("{}, unless the site is on the home screen. Install Custodian, or keep your game's file.", warning) }
            </p>
            if *by_hand {
                <p class="aside" role="status">
                    { tr("On an iPad or iPhone, tap the browser's Share button and then Add to Home Screen.") }{ " " }
                    { tr("The installed app starts empty there, so open your game's file in it.") }{ " " }
                    { tr("Other browsers have Install or Add to Dock in their menu.") }
                </p>
            } else {
                <button onclick={move |_| setter.set(!device::install())}>{ tr("Install Custodian") }</button>
            }
        </section>
    }
}
