//! The panel beside the map: what just happened, the open question, and undo.

use std::rc::Rc;

use custodian_language::{mark, tr};
use custodian_rules::solo::Briefing;
use custodian_table::{Level, LogEntry, Message, Prompt, Tone};
use yew::prelude::*;

use super::icon::Icon;
use super::post::{desk, reply};
use super::prompt::Asked;
use super::{assistant, battle, briefing, lanes, log, outcome, text, turn, vote};
use crate::action::Action;
use crate::asking::Asking;
use crate::components::text::tr_html;
use crate::scene::{Scene, sends};
use crate::sitting::Sitting;

/// How many lines of recent events the panel holds. The log has the rest.
const MOST_RECENT: usize = 60;

/// A direction in the game's history.
pub struct Way {
    icon: Icon,
    class: &'static str,
    verb: &'static str,
}

impl Way {
    pub const UNDO: Self = Self { icon: Icon::UNDO, class: "undo", verb: mark("Undo") };
    const REDO: Self = Self { icon: Icon::REDO, class: "redo", verb: mark("Redo") };
}

pub fn panel(
    scene: &Scene,
    sitting: &Sitting,
    asking: Option<&Rc<Asking>>,
    briefing: Option<&Briefing>,
    act: &Callback<Action>,
) -> Html {
    let uses_map = sitting.prompt().is_none() || asking.is_some_and(|it| it.needs_map());
    let reported = briefing.zip(sitting.report());
    let main = match (sitting.prompt(), &scene.table.outcome) {
        _ if let Some((whole, report)) = reported => {
            briefing::turn(scene, sitting, whole, report.player, act)
        }
        _ if sitting.is_at_desk() => desk::desk(scene, sitting, act),
        (Some(prompt), _) => Asked { scene, sitting, prompt, asking, act }.view(),
        (None, _)
            if let Some(seat) =
                sitting.seat.as_ref().filter(|it| it.link().table.outcome.is_none()) =>
        {
            reply::done(scene, seat, act).unwrap_or_default()
        }
        (None, Some(ended)) => outcome::outcome(scene, ended, &sitting.journal.clock),
        (None, None) if let Some(result) = lanes::result::result(scene) => result,
        (None, None) if scene.table.watched => watching(scene, sitting),
        (None, None) => waiting(scene, sitting, act),
    };
    let undoable = match &sitting.seat {
        Some(seat) => seat.last_step(),
        None => sitting.journal.undoable().cloned(),
    };
    let delegates =
        sitting.prompt().is_some_and(|it| !it.kind.is_chance()) && !sitting.is_at_desk();
    html! {
        <aside class={classes!("panel", uses_map.then_some("beside-map"))}>
            <button class="grip" aria-label={tr("Fold or unfold the panel")} onclick={sends(act, Action::Fold)} />
            if reported.is_none() {
                { briefing.map_or_else(|| recent(scene, sitting), |it| briefing::so_far(scene, it)) }
            }
            { sitting.seat.as_ref().map(reply::notice) }
            <>{ main }</>
            { sitting.seat.as_ref().map(|seat| reply::tools(scene, seat, act)) }
            { sitting.game().post().map(|_| desk::tools(sitting, act)) }
            { assistant::toolbar(scene, sitting, act) }
            <div class="history" hidden={scene.table.watched && sitting.seat.is_none()}>
                { history(scene, Way::UNDO, undoable.as_ref(), sends(act, Action::Undo)) }
                if let Some(label) = sitting.journal.redoable() {
                    { history(scene, Way::REDO, Some(label), sends(act, Action::Redo)) }
                }
                { turn::button(sitting, act) }
                if delegates && scene.table.tracks(Level::Board) {
                    <button class="delegate" title={tr("The steward makes this one decision for you")} onclick={sends(act, Action::Delegate)}>
                        { tr("Decide for me") }
                    </button>
                }
            </div>
        </aside>
    }
}

fn recent(scene: &Scene, sitting: &Sitting) -> Html {
    // Where ships fire one by one, the dice are the story.
    let has_details = custodian_rules::battle::is_on(scene.pos());
    let shown = |entry: &&LogEntry| {
        (has_details || entry.tone != Tone::Detail)
            && log::is_readable(scene, sitting.viewer(), entry)
    };
    let mut entries: Vec<_> = sitting.journal.log().rev().filter(shown).take(MOST_RECENT).collect();
    entries.reverse();
    let since = |prompt: &Prompt| {
        sitting.journal.log_since(prompt.player).rev().filter(shown).take(MOST_RECENT).count()
    };
    let fresh = sitting.prompt().filter(|_| !sitting.is_at_desk()).map_or(MOST_RECENT, since);
    html! {
        <section class="recent" aria-label={tr("What has happened")}>
            <div class="log" role="group" aria-label={tr("The latest lines")} tabindex="0">{ log::lines(scene, &entries, fresh, false) }</div>
        </section>
    }
}

fn waiting(scene: &Scene, sitting: &Sitting, act: &Callback<Action>) -> Html {
    let pause = sends(act, Action::Pause(!sitting.paused));
    let words = if sitting.paused { tr("{} is next") } else { tr("{} is thinking…") };
    html! {
        <section key="waiting" class="question">
            if let Some(prompt) = sitting.game().prompts().first() {
                <header>
                    <h2>{ text::filled(words, &[text::player(scene, prompt.player)]) }</h2>
                </header>
                <div class="question-body">{ battle::battle(scene) }{ vote::tally(scene) }</div>
                <footer class="answers">
                    <button onclick={pause}>{ if sitting.paused { tr("Let the stewards play") } else { tr("Pause") } }</button>
                </footer>
            } else {
                <header><h2>{ tr("This game cannot go on from here") }</h2></header>
            }
        </section>
    }
}

fn watching(scene: &Scene, sitting: &Sitting) -> Html {
    html! {
        <section key="watching" class="question watching">
            <header><h2>{ tr("You are watching") }</h2></header>
            <div class="question-body">
                { sitting.game().whose_turn().map(|it| html! { <p>{ tr_html!("{} is to play.", text::player_and_sitter(scene, it)) }</p> }) }
                { battle::battle(scene) }{ vote::tally(scene) }
                <p class="aside">{ tr("This is the table as it was when the link was made, without its secrets. To see what has happened since, ask for a new link.") }</p>
            </div>
        </section>
    }
}

pub fn history(
    scene: &Scene,
    Way { icon, class, verb }: Way,
    label: Option<&Message>,
    onclick: Callback<MouseEvent>,
) -> Html {
    let verb = tr(verb);
    let what = label.map_or(tr("nothing yet").into(), |label| scene.pos().text(label));
    html! {
        <button {class} disabled={label.is_none()} title={format!("{verb} {what}")} {onclick}>
            { icon.view() }<span><b>{ verb }</b>{ " " }<small>{ what }</small></span>
        </button>
    }
}
