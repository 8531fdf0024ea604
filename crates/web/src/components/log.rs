//! Lines of the log. Each leads to its rule.

use std::rc::Rc;

use custodian_language::tr;
use custodian_table::{LogEntry, PlayerId, SeatId, Tone};
use yew::prelude::*;

use super::text;
use crate::scene::Scene;

/// How many lines of the whole log are drawn at a time. A long game has thousands.
const STRETCH: usize = 400;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Rc<Scene>,
    pub entries: Rc<[LogEntry]>,
}

#[component]
pub fn WholeLog(Props { scene, entries }: &Props) -> Html {
    let wanted = use_state(|| STRETCH);
    let earlier = entries.len().saturating_sub(*wanted);
    let shown: Vec<_> = entries.iter().skip(earlier).collect();
    html! {
        <>
            if earlier > 0 {
                <button onclick={move |_| wanted.set(*wanted + STRETCH)}>{ tr("Show earlier lines") }</button>
            }
            <div class="log">{ lines(scene, &shown, shown.len(), true) }</div>
        </>
    }
}

pub fn is_readable(scene: &Scene, viewer: Option<SeatId>, entry: &LogEntry) -> bool {
    let seat = |player: PlayerId| scene.table.players.get(player.index()).map(|it| it.seat);
    scene.table.outcome.is_some()
        || entry.only_for.is_none_or(|it| viewer.is_some() && seat(it) == viewer)
}

/// Shows entries, given oldest first, scrolled to the newest. The last `fresh` stand out.
///
/// Lines that are no tab stops do not lie between the question and the map.
pub fn lines(scene: &Scene, entries: &[&LogEntry], fresh: usize, are_tab_stops: bool) -> Html {
    let first_fresh = entries.len().saturating_sub(fresh);
    let line = |(at, entry): (usize, &&LogEntry)| {
        let tone = match entry.tone {
            Tone::Heading => "heading",
            Tone::Event => "event",
            Tone::Reminder => "reminder",
            Tone::Override => "override",
            Tone::Detail | Tone::Reason => "minor",
        };
        // An entry stays where it is in memory. Without a key, each new line would rewrite them all.
        let key = std::ptr::from_ref(*entry).addr();
        html! {
            <li {key} class={classes!(tone, entry.only_for.map(|_| "secret"), (at < first_fresh).then_some("seen"))}>
                if at == first_fresh && at > 0 {
                    <h3>{ tr("Since your last move") }</h3>
                }
                <button tabindex={(!are_tab_stops).then_some("-1")} onclick={entry.rule.clone().map(|rule| scene.explains(rule))}>
                    { text::message(scene, &entry.message) }
                </button>
            </li>
        }
    };
    html! { <ol>{ for entries.iter().enumerate().map(line) }</ol> }
}
