//! Lines of the log. Each leads to its rule.

use custodian_table::{LogEntry, SeatId, Tone};
use yew::prelude::*;

use super::text;
use crate::scene::Scene;

pub fn is_readable(scene: &Scene, viewer: Option<SeatId>, entry: &LogEntry) -> bool {
    let seat = |player: custodian_table::PlayerId| {
        scene.table.players.get(player.index()).map(|it| it.seat)
    };
    scene.table.outcome.is_some()
        || entry.only_for.is_none_or(|it| viewer.is_some() && seat(it) == viewer)
}

/// Shows entries, given oldest first, scrolled to the newest.
pub fn lines<'a>(scene: &Scene, entries: impl Iterator<Item = &'a LogEntry>) -> Html {
    let line = |entry: &LogEntry| {
        let tone = match entry.tone {
            Tone::Heading => "heading",
            Tone::Event => "event",
            Tone::Detail => "minor",
        };
        html! {
            <li class={classes!(tone, entry.only_for.map(|_| "secret"))}>
                <button onclick={entry.rule.clone().map(|rule| scene.explains(rule))}>
                    { text::message(scene, &entry.message) }
                </button>
            </li>
        }
    };
    html! { <div class="log"><ol>{ for entries.map(line) }</ol></div> }
}
