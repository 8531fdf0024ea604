//! Where play stands within the present sequence.

use custodian_language::tr;
use custodian_table::{Frame, Key};
use yew::prelude::*;

use crate::scene::Scene;

/// The steps of the innermost sequence that has a title. Each leads to its rule.
pub fn steps(scene: &Scene) -> Html {
    let titled = |frame: &Frame| {
        let (sequence, steps) = scene.rules.sequence(frame.sequence)?;
        Some((sequence.title?, steps, frame.step))
    };
    let mut frames = scene.table.frames.iter().rev().filter(|frame| frame.has_begun());
    let Some((title, steps, now)) = frames.find_map(titled) else { return Html::default() };
    let reached = |step: Key| {
        steps.iter().position(|it| it.key == step) <= steps.iter().position(|it| it.key == now)
    };
    let shown: Vec<_> =
        steps.iter().filter_map(|it| Some((it.shown.as_ref()?, reached(it.key)))).collect();
    let current = shown.iter().rposition(|(_, reached)| *reached).unwrap_or(0);
    let marks = shown.iter().enumerate().map(|(at, ((name, rule), reached))| {
        html! {
            <button
                class={classes!(reached.then_some("reached"))}
                aria-label={scene.phrase(name)}
                aria-current={(at == current).then_some("step")}
                title={scene.phrase(name)}
                onclick={scene.explains(rule.clone())}
            />
        }
    });
    let Some(((name, _), _)) = shown.get(current).filter(|_| shown.len() > 1) else {
        return Html::default();
    };
    html! {
        <div class="steps">
            <span>{ scene.phrase(title) }{ " · " }<b>{ scene.phrase(name) }</b></span>
            <span class="step-marks" role="group" aria-label={tr("Steps")}>{ for marks }</span>
        </div>
    }
}
