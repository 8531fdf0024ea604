//! Plain controls, from which forms are put together.

use custodian_language::tr;
use custodian_table::PlayerId;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::icon::Icon;
use super::number_field::NumberField;
use super::text;
use crate::scene::{Scene, sends};
use crate::services::browser;

pub type Click = Callback<MouseEvent>;

/// What the field that an event came from holds.
pub fn value(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

pub fn button(class: &'static str, label: &str, onclick: Click) -> Html {
    html! { <button type="button" {class} {onclick}>{ label }</button> }
}

/// A button with a line of explanation under its label.
pub fn stacked(label: &str, note: &str, onclick: Click) -> Html {
    html! { <button class="stacked" {onclick}>{ label }{ " " }<small>{ note }</small></button> }
}

pub fn chip(label: Html, pressed: bool, onclick: Click) -> Html {
    html! { <button type="button" class="chip" aria-pressed={pressed.to_string()} {onclick}>{ label }</button> }
}

/// A row to pick, with a line of explanation.
pub fn choice(name: Html, detail: Html, onclick: Click) -> Html {
    html! {
        <div class="choice">
            <button type="button" class="choice-face" {onclick}>
                <span class="face">
                    <span class="face-name">{ name }</span>{ " " }<span class="detail">{ detail }</span>
                </span>
            </button>
        </div>
    }
}

pub fn block(class: &'static str, parts: Vec<Html>) -> Html {
    html! { <div {class}>{ for parts }</div> }
}

pub fn chips(parts: Vec<Html>) -> Html {
    block("chips", parts)
}

/// A chip for each player. `state` says whether it is pressed, and what a tap does.
pub fn players(scene: &Scene, state: &dyn Fn(PlayerId) -> (bool, Click)) -> Html {
    let chip = |player| {
        let (pressed, onclick) = state(player);
        chip(text::player(scene, player), pressed, onclick)
    };
    chips(scene.table.player_ids().map(chip).collect())
}

pub fn group(title: &str, parts: Vec<Html>) -> Html {
    html! { <section class="group" aria-label={title.to_owned()}><h3>{ title }</h3>{ for parts }</section> }
}

pub fn aside(text: &str) -> Html {
    html! { <p class="aside">{ text }</p> }
}

/// Something to open, when it is wanted.
pub fn folded(summary: &str, content: Html) -> Html {
    html! { <details><summary>{ summary }</summary>{ content }</details> }
}

/// A line with its controls at the end.
pub fn line(label: Html, controls: Vec<Html>) -> Html {
    html! { <div class="line"><span>{ label }</span>{ for controls }</div> }
}

/// A number that can be stepped or typed, and is never negative.
pub fn stepper(name: &str, now: i32, set: Callback<i32>) -> Html {
    let set = Callback::from(move |number: i32| {
        if number >= 0 && number != now {
            set.emit(number);
        }
    });
    html! {
        <span class="stepper">
            { Icon::MINUS.button(tr!("Fewer: {}", name), sends(&set, now - 1)) }
            <NumberField name={name.to_owned()} {now} set={&set} />
            { Icon::PLUS.button(tr!("More: {}", name), sends(&set, now.saturating_add(1))) }
        </span>
    }
}

/// A line of text, and the button that sends it.
pub fn text_field(label: &str, verb: &str, longest: usize, send: Callback<String>) -> Html {
    let field = NodeRef::default();
    let onsubmit = {
        let field = field.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            let Some(field) = field.cast::<HtmlInputElement>() else { return };
            let typed = field.value();
            field.set_value("");
            if !typed.trim().is_empty() {
                send.emit(typed.trim().into());
            }
        }
    };
    let label = AttrValue::from(label.to_owned());
    html! {
        <form class="text-field" {onsubmit}>
            <input ref={field} dir="auto" aria-label={&label} placeholder={&label} maxlength={longest.to_string()} />
            <button>{ verb }</button>
        </form>
    }
}

/// A button that picks a file. `opened` is given its text, or `None` if it cannot be read.
pub fn file_button(label: &str, opened: Callback<Option<String>>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            let opened = opened.clone();
            spawn_local(async move { opened.emit(browser::read(file).await) });
        }
        input.set_value("");
    };
    html! { <label class="button">{ label }<input class="unseen" type="file" {onchange} /></label> }
}

pub fn radio(
    group: &str,
    (title, note): (&str, &str),
    checked: bool,
    pick: Callback<Event>,
) -> Html {
    html! {
        <label>
            <input type="radio" name={group.to_owned()} {checked} onchange={pick} />
            <b>{ title }</b>
            if !note.is_empty() {
                <small>{ note }</small>
            }
        </label>
    }
}
