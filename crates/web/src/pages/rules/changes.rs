//! What changes between two sets of rules.

use custodian_language::tr;
use custodian_rulebook::{Change, Entry};
use custodian_table::RulesChoice;
use yew::prelude::*;

use super::address::Address;
use super::book::{Book, presets};
use super::chooser::headed;
use super::search::excerpt;
use crate::components::controls::{aside, block, group};

#[component]
pub fn Changes() -> Html {
    let known = use_state(|| presets().next().unwrap_or_default());
    let next = use_state(|| presets().take(2).last().unwrap_or_default());
    let side = |heading: &str, state: &UseStateHandle<RulesChoice>| {
        let setter = state.setter();
        headed(heading, state, &Callback::from(move |choice| setter.set(choice)))
    };
    html! { <>{ side(tr("If you know"), &known) }{ side(tr("And will play"), &next) }{ comparison(&known, &next) }</> }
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
                let before = group(tr("Before"), vec![shown(&was, from)]);
                altered
                    .push(block("altered", vec![before, group(tr("Now"), vec![shown(&is, to)])]));
            }
        }
    }
    let mut parts = Vec::new();
    for (title, changes) in
        [(tr("Altered"), altered), (tr("Added"), added), (tr("Removed"), removed)]
    {
        if !changes.is_empty() {
            let summary = format!("{title}: {}", changes.len());
            parts.push(html! { <details open=true><summary>{ summary }</summary>{ block("excerpts", changes) }</details> });
        }
    }
    Some(if parts.is_empty() {
        aside(tr("Nothing changes. Choose other rules or options on either side."))
    } else {
        block("group", parts)
    })
}
