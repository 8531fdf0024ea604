//! The steps of the present phase or action, with the reminders and house rules for each.

use custodian_engine::ChecklistLine;
use custodian_language::tr;
use custodian_rules::question::{CHECKLIST, TURN};
use custodian_rules::sheet;
use custodian_table::{CardId, Citation, Level, PlayerId, Prompt};
use yew::prelude::*;

use crate::components::controls::group;
use crate::components::icon::emblem;
use crate::scene::Scene;
use crate::sitting::Sitting;

/// The reminders are the asked player's, or everybody's when all go through the steps together.
pub fn view(scene: &Scene, sitting: &Sitting) -> Html {
    let pos = scene.pos();
    let sequence = sheet::checklist_sequence(pos).and_then(|key| pos.rules.sequence(key));
    let (Some((sequence, _)), Some(prompt)) = (sequence, sitting.prompt()) else {
        return Html::default();
    };
    let players = if prompt.question == CHECKLIST { pos.play_order() } else { vec![prompt.player] };
    let frame = pos.frames.iter().rfind(|it| it.sequence == sequence.key && it.has_begun());
    let line = |line: ChecklistLine| {
        let mut cards: Vec<CardId> = Vec::new();
        for &(_, card) in &line.reminders {
            cards.extend((!cards.contains(&card)).then_some(card));
        }
        let reminder = |card: CardId| {
            let holders = line.reminders.iter().filter(|(_, it)| *it == card);
            reminder(scene, card, holders.map(|&(player, _)| player).collect())
        };
        let is_now = frame.is_some_and(|frame| frame.step == line.step);
        html! {
            <li class={classes!(line.by_hand.then_some("by-hand"))} aria-current={is_now.then_some("step")}>
                <button class="step" onclick={scene.explains(line.rule.clone())}>
                    { scene.phrase(line.title) }
                    if !line.by_hand {
                        <small>{ tr("on screen") }</small>
                    }
                </button>
                { for cards.into_iter().map(reminder) }
                { for line.house_rules.iter().map(|text| house_rule(tr("House rule"), text)) }
            </li>
        }
    };
    let lines = pos.checklist(sequence.key, &players).into_iter().map(line);
    group(
        &scene.phrase(sequence.title.unwrap_or_default()),
        vec![html! { <ol class="checklist">{ for lines }</ol> }],
    )
}

fn reminder(scene: &Scene, card: CardId, holders: Vec<PlayerId>) -> Html {
    html! {
        <button class="cue" onclick={scene.explains(Citation::from(card))}>
            { for holders.into_iter().map(emblem) }
            <b>{ scene.title(card) }</b>{ " " }<small>{ tr(scene.rules.card(card).summary) }</small>
        </button>
    }
}

fn house_rule(label: &str, text: &str) -> Html {
    html! { <p class="house-rule"><b>{ label }{ ": " }</b><bdi>{ text }</bdi></p> }
}

/// The house rules for the open question. Where the map takes the checklist's place, those of the
/// steps around it show too, since many a step asks nothing.
pub fn house_rules(scene: &Scene, prompt: &Prompt) -> Html {
    let (pos, now) = (scene.pos(), scene.pos().house_rules_now());
    let mut notes: Vec<Html> = now.iter().map(|text| house_rule(tr("House rule"), text)).collect();
    let has_no_list = pos.tracks(Level::Board) && prompt.question != TURN;
    if let Some(sequence) = sheet::checklist_sequence(pos).filter(|_| has_no_list) {
        for line in pos.checklist(sequence, &[]) {
            let others = line.house_rules.iter().filter(|text| !now.contains(text));
            notes
                .extend(others.map(|it| {
                    house_rule(&tr!("House rule at “{}”", scene.phrase(line.title)), it)
                }));
        }
    }
    notes.into_iter().collect()
}
