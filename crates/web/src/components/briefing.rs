//! A solo bot's turn as instructions for a real board, each with the rolls and priorities behind it.

use custodian_language::tr;
use custodian_rules::solo::{Briefing, Instruction};
use custodian_table::{Hex, LogEntry, PlayerId};
use yew::prelude::*;

use super::icon::colour_of;
use super::{controls, text};
use crate::action::Action;
use crate::components::text::tr_html;
use crate::scene::{Scene, sends};
use crate::sitting::Sitting;

/// The arrows for the map: of the present step, or else of the whole turn.
pub fn courses(sitting: &Sitting, briefing: &Briefing) -> Vec<(PlayerId, Hex, Hex)> {
    let mut courses = Vec::new();
    for (at, instruction) in briefing.turn.iter().enumerate() {
        for leg in instruction.course().windows(2) {
            if let (Some(bot), &[from, to]) = (briefing.bot, leg)
                && sitting.step.is_none_or(|step| step == at)
            {
                courses.push((bot, from, to));
            }
        }
    }
    courses
}

/// What has happened so far, above a question for the person.
pub fn so_far(scene: &Scene, briefing: &Briefing) -> Html {
    html! {
        <section class={classes!("so-far", briefing.bot.map(colour_of))} aria-label={tr("What has happened")}>
            <div>
                { list(scene, "earlier", &briefing.earlier, None) }
                if let Some(bot) = briefing.bot {
                    <h3>{ tr_html!("{} takes its turn", text::player(scene, bot)) }</h3>
                    { list(scene, "numbered", &briefing.turn, None) }
                }
            </div>
        </section>
    }
}

/// A whole turn, which waits until it has been carried out.
pub fn turn(
    scene: &Scene,
    sitting: &Sitting,
    briefing: &Briefing,
    bot: PlayerId,
    act: &Callback<Action>,
) -> Html {
    let steps = briefing.turn.len();
    let go_to = |label, class, step| controls::button(class, label, sends(act, Action::Step(step)));
    let done = |label, class| controls::button(class, label, sends(act, Action::CarriedOut));
    let buttons = match sitting.step {
        None if steps < 2 => vec![done(tr("Done"), "primary")],
        None => vec![go_to(tr("Step by step"), "", Some(0)), done(tr("Done"), "primary")],
        Some(step) if step + 1 < steps => vec![
            go_to(tr("Back"), "", step.checked_sub(1)),
            go_to(tr("All at once"), "", None),
            go_to(tr("Next step"), "primary", Some(step + 1)),
        ],
        Some(step) => vec![go_to(tr("Back"), "", step.checked_sub(1)), done(tr("Done"), "primary")],
    };
    html! {
        <section key="briefing" class={classes!("question", "briefing", colour_of(bot))} aria-label={tr("A bot's turn")}>
            <header>
                <h2 id={super::prompt::QUESTION} tabindex="-1">{ tr_html!("{} takes its turn", text::player(scene, bot)) }</h2>
                { sitting.step.map(|step| controls::aside(&tr!("Step {} of {}", step + 1, steps))) }
            </header>
            <div class={classes!("question-body", sitting.step.map(|_| "stepping"))} aria-live="polite">
                if sitting.step.is_none() && !briefing.earlier.is_empty() {
                    <h3>{ tr("First") }</h3>
                    { list(scene, "earlier", &briefing.earlier, None) }
                    <h3>{ tr("Then its turn") }</h3>
                }
                { list(scene, "numbered", &briefing.turn, sitting.step) }
            </div>
            <footer class="answers">{ for buttons }</footer>
        </section>
    }
}

/// With a step, it goes as far as that one, whose reasons are in sight.
fn list(
    scene: &Scene,
    class: &'static str,
    instructions: &[Instruction],
    step: Option<usize>,
) -> Html {
    let reason = |line: &LogEntry| {
        html! {
            <button onclick={line.rule.clone().map(|rule| scene.explains(rule))}>
                { text::message(scene, &line.message) }
            </button>
        }
    };
    let item = |(at, it): (usize, &Instruction)| {
        html! {
            <li key={it.at} data-number={(at + 1).to_string()} aria-current={(step == Some(at)).then_some("step")}>
                <button onclick={it.rule.clone().map(|rule| scene.explains(rule))}>
                    { text::message(scene, &it.text) }
                </button>
                if !it.reasons.is_empty() {
                    <details open={step == Some(at)}>
                        <summary>{ tr("why?") }</summary>
                        { for it.reasons.iter().map(reason) }
                    </details>
                }
            </li>
        }
    };
    let shown = instructions.iter().enumerate().take(step.map_or(usize::MAX, |step| step + 1));
    html! { <ol class={classes!("instructions", class)}>{ for shown.map(item) }</ol> }
}
