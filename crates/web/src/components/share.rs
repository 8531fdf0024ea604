//! Passing a game on: the players' link or a spectator's, as text, QR code or share sheet.

use qrcodegen::{QrCode, QrCodeEcc};
use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::action::Action;
use crate::route::Route;
use crate::scene::sends;
use crate::services::{browser, device};
use crate::sitting::Sitting;

/// In modules: the blank border that a reader needs around a code.
const QUIET_ZONE: i32 = 4;

pub fn share(sitting: &Sitting, act: &Callback<Action>) -> Html {
    let game = sitting.game();
    let players = (!game.table().watched).then(|| browser::link(&sitting.route()));
    let spectators = browser::link(&Route::Game(game.spectator_save()));
    html! { <Share {players} {spectators} {act} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    /// A spectator has no players' link to pass on.
    players: Option<String>,
    spectators: String,
    act: Callback<Action>,
}

#[component]
fn Share(props: &Props) -> Html {
    let for_players = use_state(|| true);
    let (link, note) = match props.players.clone().filter(|_| *for_players) {
        Some(link) => {
            (link, "Plays on from here. It holds every hand, so keep it among the players.")
        }
        None => (
            props.spectators.clone(),
            "Shows the table as it is now. It holds no secrets, and cannot be played.",
        ),
    };
    let audience = |name: &'static str, players: bool| {
        let setter = for_players.setter();
        html! {
            <label>
                <input type="radio" name="audience" checked={*for_players == players} onchange={move |_| setter.set(players)} />
                { name }
            </label>
        }
    };
    let shared = link.clone();
    html! {
        <>
            if props.players.is_some() {
                <div class="radios segmented" role="radiogroup" aria-label="Whom the link is for">
                    { audience("For players", true) }{ audience("For spectators", false) }
                </div>
            }
            <p class="aside">{ note }</p>
            <div class="answers">
                <CopyButton key={link.clone()} what="Link" text={link.clone()} />
                if device::can_share() {
                    <button onclick={move |_| device::share(&shared)}>{ "Send…" }</button>
                }
                if props.players.is_some() && *for_players {
                    <button onclick={sends(&props.act, Action::Download)}>{ "Save as a file" }</button>
                }
            </div>
            { qr_code(&link) }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct CopyProps {
    /// What the text is, as the start of a sentence.
    pub what: &'static str,
    pub text: String,
}

/// Copies a text. If the browser refuses, it gives way to a field to copy from.
#[component]
pub fn CopyButton(CopyProps { what, text }: &CopyProps) -> Html {
    let copied = use_state(|| None);
    let onclick = {
        let (text, copied) = (text.clone(), copied.setter());
        move |_| {
            let (text, copied) = (text.clone(), copied.clone());
            spawn_local(async move { copied.set(Some(browser::copy(&text).await)) });
        }
    };
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    match *copied {
        Some(false) => html! {
            <label class="by-hand">
                <small>{ "The browser would not copy it. Select it here, and copy it yourself." }</small>
                <input readonly=true value={text.clone()} onfocus={select} />
            </label>
        },
        done => html! {
            <button class="primary" aria-live="polite" {onclick}>
                { done.map_or(format!("Copy {}", what.to_lowercase()), |_| format!("{what} copied")) }
            </button>
        },
    }
}

/// A screen is not smudged as paper is, so the least error correction does, and gives larger dots.
fn qr_code(link: &str) -> Html {
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Low) else {
        return html! { <p class="aside">{ "This link is too long for a QR code. Copy it, or save the file." }</p> };
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let d: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * QUIET_ZONE;
    html! {
        <svg class="qr" role="img" aria-label="QR code of the link" viewBox={format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")}>
            <path {d} />
        </svg>
    }
}
