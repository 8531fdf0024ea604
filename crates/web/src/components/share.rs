//! Passing a game on: the players' link or a spectator's, as text, QR code or share sheet.

use custodian_language::{mark, tr};
use custodian_rules::map_string;
use custodian_table::Level;
use qrcodegen::{QrCode, QrCodeEcc};
use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::controls::stacked;
use super::post::seats;
use crate::action::Action;
use crate::route::Route;
use crate::scene::sends;
use crate::services::{browser, device};
use crate::sitting::Sitting;

/// In modules: the blank border that a reader needs around a code.
const QUIET_ZONE: i32 = 4;
/// In characters. The largest code has room for a hundred more, for the site's address.
const LONGEST_QR: usize = 2_850;

pub fn share(sitting: &Sitting, act: &Callback<Action>) -> Html {
    let game = sitting.game();
    let players = (!game.table().watched).then(|| browser::link(&sitting.route()));
    let spectators = browser::link(&Route::Game(game.spectator_save()));
    let by_post = game.post().is_some();
    let is_numbered = game.rules().tiles().any(|tile| tile.number.is_some());
    html! {
        <>
            <Share {players} {spectators} {by_post} {act} />
            if is_numbered && game.table().tracks(Level::Board) {
                <CopyButton what={Copyable::MAP_STRING} text={map_string::write(game.pos(), false)} plain=true />
            }
            { seats::beginning(sitting, act) }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    /// A spectator has no players' link to pass on.
    players: Option<String>,
    spectators: String,
    /// The whole game is then not for the players.
    by_post: bool,
    act: Callback<Action>,
}

#[component]
fn Share(props: &Props) -> Html {
    let for_players = use_state(|| !props.by_post);
    let (link, note) = match props.players.clone().filter(|_| *for_players) {
        Some(link) if props.by_post => (
            link,
            tr("Shows every secret, and is for another game master. Players get seat links."),
        ),
        Some(link) => {
            (link, tr("Plays on from here. It holds every hand, so keep it among the players."))
        }
        None => (
            props.spectators.clone(),
            tr("Shows the table as it is now. It holds no secrets, and cannot be played."),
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
                <div class="radios segmented" role="radiogroup" aria-label={tr("Whom the link is for")}>
                    { audience(if props.by_post { tr("The whole game") } else { tr("For players") }, true) }{ audience(tr("For spectators"), false) }
                </div>
            }
            <p class="aside">{ note }</p>
            <div class="answers">
                <CopyButton key={link.clone()} what={Copyable::LINK} text={link.clone()} />
                if device::can_share() {
                    <button onclick={move |_| device::share(&shared)}>{ tr("Send…") }</button>
                }
                if props.players.is_some() && *for_players {
                    <button onclick={sends(&props.act, Action::Download)}>{ tr("Save as a file") }</button>
                }
            </div>
            { qr_or_file(&link, "custodian-link.txt".into()) }
        </>
    }
}

/// What a button that copies something says before, and after.
#[derive(PartialEq)]
pub struct Copyable {
    offer: &'static str,
    done: &'static str,
}

impl Copyable {
    pub const LINK: Self = Self { offer: mark("Copy link"), done: mark("Link copied") };
    pub const MAP_STRING: Self =
        Self { offer: mark("Copy map string"), done: mark("Map string copied") };
    pub const MOVE: Self = Self { offer: mark("Copy move"), done: mark("Move copied") };
    pub const REPORT: Self = Self { offer: mark("Copy report"), done: mark("Report copied") };
    pub const SUMMARY: Self = Self { offer: mark("Copy summary"), done: mark("Summary copied") };
}

#[derive(Properties, PartialEq)]
pub struct CopyProps {
    pub what: Copyable,
    pub text: String,
    /// Whether it is not the chief button.
    #[prop_or_default]
    pub plain: bool,
    #[prop_or_default]
    pub copied: Callback<()>,
}

/// Copies a text. If the browser refuses, it gives way to a field to copy from.
#[component]
pub fn CopyButton(CopyProps { what, text, plain, copied: report }: &CopyProps) -> Html {
    let copied = use_state(|| None);
    let onclick = {
        let (text, copied, report) = (text.clone(), copied.setter(), report.clone());
        move |_| {
            report.emit(());
            let (text, copied) = (text.clone(), copied.clone());
            spawn_local(async move { copied.set(Some(browser::copy(&text).await)) });
        }
    };
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    match *copied {
        Some(false) => html! {
            <label class="by-hand">
                <small>{ tr("The browser would not copy it. Select it here, and copy it yourself.") }</small>
                <input readonly=true value={text.clone()} onfocus={select} />
            </label>
        },
        done => html! {
            <button class={classes!((!plain).then_some("primary"))} aria-live="polite" {onclick}>
                { tr(done.map_or(what.offer, |_| what.done)) }
            </button>
        },
    }
}

/// A screen is not smudged as paper is, so the least error correction does, and gives larger dots.
pub fn qr_or_file(link: &str, file_name: String) -> Html {
    let fits = link.rsplit('/').next().is_some_and(|code| code.len() <= LONGEST_QR);
    let Some(Ok(code)) = fits.then(|| QrCode::encode_text(link, QrCodeEcc::Low)) else {
        let link = link.to_owned();
        return stacked(
            tr("Save the link as a file"),
            tr("It is too long for a QR code. The home page opens the file"),
            Callback::from(move |_| browser::download(&file_name, &link)),
        );
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let d: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * QUIET_ZONE;
    html! {
        <svg class="qr" role="img" aria-label={tr("QR code of the link")} viewBox={format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")}>
            <path {d} />
        </svg>
    }
}
