//! The game master's panel: moves come in, links and the summary go out.

use custodian_game::{Move, Owed, Receipt, Refusal};
use custodian_language::{capitalised, tr, tr_error};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::seats::Letter;
use super::{deadline, write_button};
use crate::action::{Action, Drawer};
use crate::components::controls::{block, button};
use crate::components::icon::{Icon, colour_of};
use crate::components::prompt::QUESTION;
use crate::components::share::{CopyButton, Copyable};
use crate::components::{battle, text};
use crate::scene::{Scene, sends};
use crate::services::browser;
use crate::sitting::Sitting;

pub fn desk(scene: &Scene, sitting: &Sitting, act: &Callback<Action>) -> Html {
    let owed = sitting.game().owed();
    html! {
        <section key="desk" class="question desk" aria-label={tr("Game master's desk")}>
            <header>
                <h2 id={QUESTION} tabindex="-1">{ if owed.len() > 1 { tr("Waiting for sealed choices") } else { tr("Waiting for a move") } }</h2>
            </header>
            <div class="question-body">
                { for sitting.verdicts.iter().map(|it| verdict(scene, it)) }
                <ul class={classes!("owed", (owed.len() > 1).then_some("several"))}>{ for owed.iter().filter_map(|it| debt(scene, sitting, it, act)) }</ul>
                { battle::battle(scene) }
            </div>
            <footer>{ inbox(act) }</footer>
        </section>
    }
}

/// What is for everybody, in a row under the desk.
pub fn tools(sitting: &Sitting, act: &Callback<Action>) -> Html {
    let summary = sitting.journal.summary();
    let sent = act.reform(|()| Action::SummarySent);
    let tools = vec![
        html! { <CopyButton key={summary.clone()} what={Copyable::SUMMARY} text={summary.clone()} plain=true copied={sent} /> },
        button("", tr("Map picture"), sends(act, Action::Picture(true))),
        button("", tr("All seats"), sends(act, Action::Open(Some(Drawer::Seats)))),
    ];
    block("aids", tools)
}

fn verdict(scene: &Scene, verdict: &Result<Receipt, Refusal>) -> Html {
    match verdict {
        Ok(Receipt { text, remark, .. }) => html! {
            <p class="receipt" role="status">
                { Icon::CHECK.view() }
                <span>
                    { text::message(scene, text) }
                    if !remark.is_empty() {
                        { " " }<q dir="auto">{ remark }</q>
                    }
                </span>
            </p>
        },
        Err(refusal) => html! {
            <p class="refusal" role="alert">{ Icon::BLOCKED.view() }{ capitalised(&tr_error(refusal)) }{ "." }</p>
        },
    }
}

fn debt(scene: &Scene, sitting: &Sitting, owed: &Owed, act: &Callback<Action>) -> Option<Html> {
    let Letter { message, subject, .. } = Letter::to(scene, sitting, owed.seat)?;
    let is_late = owed.due.is_some_and(|due| due < browser::now());
    Some(html! {
        <li class={colour_of(owed.player)}>
            <p>
                <span>{ text::player_and_sitter(scene, owed.player) }</span>{ " " }
                { owed.due.map(deadline) }{ " " }
                <span class="what">{ text::message(scene, &owed.what) }</span>
            </p>
            <div class="answers">
                <CopyButton key={message.clone()} what={Copyable::LINK} text={message.clone()} />
                <>{ write_button(tr("Write"), &subject, message) }</>
                if is_late {
                    { button("danger", tr("Default"), sends(act, Action::Play(Move::Default(owed.seat)))) }
                }
                <>{ button("", tr("More"), sends(act, Action::Open(Some(Drawer::Seat(owed.seat))))) }</>
            </div>
        </li>
    })
}

/// A paste is entered at once.
fn inbox(act: &Callback<Action>) -> Html {
    let field = NodeRef::default();
    let enter = {
        let (field, act) = (field.clone(), act.clone());
        Callback::from(move |()| {
            if let Some(field) = field.cast::<HtmlInputElement>() {
                act.emit(Action::Receive(field.value()));
                field.set_value("");
            }
        })
    };
    let onsubmit = enter.reform(|event: SubmitEvent| event.prevent_default());
    let oninput = move |event: InputEvent| {
        if event.input_type().starts_with("insertFrom") {
            enter.emit(());
        }
    };
    html! {
        <form class="text-field" {onsubmit}>
            <input ref={field} aria-label={tr("Players' moves")} placeholder={tr("Paste moves here")} required=true autocomplete="off" {oninput} />
            <button>{ tr("Enter") }</button>
        </form>
    }
}
