//! The choice of language, and what is said when one cannot be had.

use custodian_language::tr;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::icon::Icon;
use crate::services::language::{self, TONGUES, Tongue};

/// The id of the spoken language's button.
pub const SPOKEN: &str = "spoken";

#[derive(Properties, PartialEq)]
pub struct SwitchProps {
    pub switched: Callback<()>,
}

#[component]
pub fn LanguageSwitch(SwitchProps { switched }: &SwitchProps) -> Html {
    let (fetching, unfetched) = (use_state(|| false), use_state(|| None));
    let button = |tongue: &'static Tongue| {
        let (switched, fetching, unfetched) =
            (switched.clone(), fetching.clone(), unfetched.setter());
        let onclick = move |_| {
            if *fetching {
                return;
            }
            fetching.set(true);
            unfetched.set(None);
            let (switched, fetching, unfetched) =
                (switched.clone(), fetching.setter(), unfetched.clone());
            spawn_local(async move {
                match tongue.choose().await {
                    Some(()) => switched.emit(()),
                    None => unfetched.set(Some(tongue)),
                }
                fetching.set(false);
            });
        };
        let is_spoken = tongue == language::spoken();
        html! {
            <button class="chip" id={is_spoken.then_some(SPOKEN)} lang={tongue.code} aria-pressed={is_spoken.to_string()} {onclick}>
                { tongue.name }
            </button>
        }
    };
    html! {
        <>
            <div class="chips languages" role="group" aria-label={tr("Language")} aria-busy={fetching.to_string()}>
                { for TONGUES.iter().map(button) }
            </div>
            { unfetched.map(|tongue| html! { <LanguageNotice {tongue} /> }) }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct NoticeProps {
    pub tongue: &'static Tongue,
}

/// Says that a language could not be fetched, in that language and in the one that is spoken.
#[component]
pub fn LanguageNotice(&NoticeProps { tongue }: &NoticeProps) -> Html {
    let dismissed = use_state(|| false);
    html! {
        if !*dismissed {
            <div class="update card" role="alert">
                <p>
                    <b lang={tongue.code}>{ tongue.unfetched }</b>{ " " }
                    <small>{ tr!("{} could not be downloaded. Check the connection, and choose it again on the home page.", tongue.name) }</small>
                </p>
                { Icon::CLOSE.button(tr("Close"), (move |_| dismissed.set(true)).into()) }
            </div>
        }
    }
}
