//! What changes between two presets.

use custodian_rulebook::{Change, Entry};
use custodian_rules::preset_of;
use custodian_table::RulesChoice;
use yew::prelude::*;

use super::address::Address;
use super::book::{Book, presets};
use super::search::excerpt;
use crate::components::controls::{aside, block, chip, chips, group};
use crate::scene::sends;

#[component]
pub fn Changes() -> Html {
    let all: Vec<RulesChoice> = presets().collect();
    let pair = use_state(|| [0, 1]);
    let (Some(from), Some(to)) = (all.get(pair[0]), all.get(pair[1])) else {
        let only = all.first().and_then(preset_of).map_or("", |preset| preset.title);
        return html! {
            <p class="card">
                { "This page sets two sets of rules side by side, and lists what is altered, added and removed. " }
                { "This version has only one, " }<b>{ only }</b>{ ", so there is nothing to compare." }
            </p>
        };
    };
    let setter = pair.setter();
    let set = Callback::from(move |next| setter.set(next));
    let side = |title: &str, side: usize| {
        let preset = |(at, choice): (usize, &RulesChoice)| {
            let mut next = *pair;
            next[side] = at;
            Some(chip(preset_of(choice)?.title.into(), at == pair[side], sends(&set, next)))
        };
        group(title, vec![chips(all.iter().enumerate().filter_map(preset).collect())])
    };
    html! { <>{ side("If you know", 0) }{ side("And will play", 1) }{ comparison(from, to) }</> }
}

fn comparison(from: &RulesChoice, to: &RulesChoice) -> Option<Html> {
    let (old, new) = (Book::open(Some(from)).ok()?, Book::open(Some(to)).ok()?);
    let shown = |entry: &Entry, rules| excerpt(entry, &Address::under(rules));
    let (mut altered, mut added, mut removed) = (Vec::new(), Vec::new(), Vec::new());
    for change in custodian_rulebook::changes(&old.rules, &new.rules) {
        match change {
            Change::Added(entry) => added.push(shown(&entry, to)),
            Change::Removed(entry) => removed.push(shown(&entry, from)),
            Change::Altered { from: was, to: is } => {
                let before = group(old.title(), vec![shown(&was, from)]);
                altered
                    .push(block("altered", vec![before, group(new.title(), vec![shown(&is, to)])]));
            }
        }
    }
    let mut parts = Vec::new();
    for (title, changes) in [("Altered", altered), ("Added", added), ("Removed", removed)] {
        if !changes.is_empty() {
            let summary = format!("{title}: {}", changes.len());
            parts.push(html! { <details open=true><summary>{ summary }</summary>{ block("excerpts", changes) }</details> });
        }
    }
    Some(if parts.is_empty() { aside("Nothing changes.") } else { block("group", parts) })
}
