//! An entry of the rulebook.

use custodian_engine::Ruleset;
use custodian_language::{mark, tr};
use custodian_rulebook::Entry;
use custodian_table::Citation;
use yew::prelude::*;

use super::card::fact;
use super::icon::Icon;
use super::text;
use crate::scene::{Scene, Why, sends};

/// Everything but the title. `open` leads to a related entry.
pub fn body(rules: &Ruleset, entry: &Entry, open: &Callback<Citation>) -> Html {
    let related = entry.related.iter().filter_map(|id| {
        let citation = custodian_rulebook::citation(rules, id)?;
        let title = custodian_rulebook::entry(rules, &citation)?.title;
        Some(html! { <button class="chip" onclick={sends(open, citation)}>{ title }</button> })
    });
    html! {
        <div class="entry">
            { substance(entry) }
            { provenance(entry) }
            if !entry.related.is_empty() {
                <nav class="chips" aria-label={tr("Related rules")}>{ for related }</nav>
            }
        </div>
    }
}

/// What an entry says, with whatever in it is our decision or unconfirmed marked.
pub fn substance(entry: &Entry) -> Html {
    let facts = entry.facts.iter().map(|it| fact(it.label, it.value.as_str().into()));
    let remarks = [
        (
            tr("Our ruling:"),
            entry.is_our_ruling().then_some(mark("no published rule settles this.")),
        ),
        (tr("Our ruling:"), entry.ruling),
        (tr("Compare with your own copy:"), entry.unverified),
        (tr("A stand-in for a card whose text is lost:"), entry.stand_in),
        (tr("By hand:"), entry.by_hand.then_some(mark("you resolve this card yourselves."))),
    ];
    let remark = |(mark, text): (&str, Option<&str>)| {
        Some(html! { <p class="aside remark"><b>{ mark }</b>{ " " }{ tr(text?) }</p> })
    };
    html! {
        <>
            { for entry.text.split('\n').filter(|it| !it.is_empty()).map(|it| html! { <p>{ it }</p> }) }
            if !entry.facts.is_empty() {
                <dl class="facts">{ for facts }</dl>
            }
            { for remarks.into_iter().filter_map(remark) }
        </>
    }
}

/// Where an entry comes from, and the chain of those that it replaced.
pub fn provenance(entry: &Entry) -> Html {
    html! {
        <>
            <p class="source">{ &entry.section }{ " · " }{ entry.source }</p>
            if let Some(old) = &entry.replaces {
                <details>
                    <summary>{ tr!("Replaces: {}", old.title) }</summary>
                    <div class="entry">{ substance(old) }{ provenance(old) }</div>
                </details>
            }
        </>
    }
}

/// The title and content of the answer to "why?": what stands in the way, and then the rule.
pub fn explanation(scene: &Scene, why: &Why) -> (String, Html) {
    let entry = custodian_rulebook::entry(&scene.rules, &why.rule);
    let content = html! {
        <>
            if let Some(reason) = &why.reason {
                <p class="refusal">{ Icon::BLOCKED.view() }<span>{ text::message(scene, reason) }</span></p>
            }
            if let Some(entry) = &entry {
                { body(&scene.rules, entry, &scene.explain.reform(Why::from)) }
            }
        </>
    };
    (entry.map_or(tr("Not allowed").into(), |entry| entry.title), content)
}
