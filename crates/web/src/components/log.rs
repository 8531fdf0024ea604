//! Lines of the log. Each leads to its rule.

use custodian_table::{LogEntry, PlayerId, SeatId, Tone};
use yew::prelude::*;

use super::text;
use crate::scene::Scene;

pub fn is_readable(scene: &Scene, viewer: Option<SeatId>, entry: &LogEntry) -> bool {
    let seat = |player: PlayerId| scene.table.players.get(player.index()).map(|it| it.seat);
    scene.table.outcome.is_some()
        || entry.only_for.is_none_or(|it| viewer.is_some() && seat(it) == viewer)
}

/// Shows entries, given oldest first, scrolled to the newest. The last `fresh` stand out.
pub fn lines(scene: &Scene, entries: &[&LogEntry], fresh: usize) -> Html {
    let first_fresh = entries.len().saturating_sub(fresh);
    let line = |(at, entry): (usize, &&LogEntry)| {
        let tone = match entry.tone {
            Tone::Heading => "heading",
            Tone::Event => "event",
            Tone::Reminder => "reminder",
            Tone::Override => "override",
            Tone::Detail => "minor",
        };
        html! {
            <li class={classes!(tone, entry.only_for.map(|_| "secret"), (at < first_fresh).then_some("seen"))}>
                if at == first_fresh && at > 0 {
                    <h3>{ "Since your last move" }</h3>
                }
                <button onclick={entry.rule.clone().map(|rule| scene.explains(rule))}>
                    { text::message(scene, &entry.message) }
                </button>
            </li>
        }
    };
    html! { <div class="log"><ol>{ for entries.iter().enumerate().map(line) }</ol></div> }
}
