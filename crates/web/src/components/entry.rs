//! An entry of the rulebook.

use custodian_engine::Ruleset;
use custodian_rulebook::Entry;
use custodian_table::Citation;
use yew::prelude::*;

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
    let facts = entry
        .facts
        .iter()
        .map(|it| html! { <div><dt>{ it.label }</dt><dd>{ &it.value }</dd></div> });
    html! {
        <div class="entry">
            { for entry.text.split('\n').filter(|it| !it.is_empty()).map(|it| html! { <p>{ it }</p> }) }
            if !entry.facts.is_empty() {
                <dl class="facts">{ for facts }</dl>
            }
            if let Some(ruling) = entry.ruling {
                <p class="aside"><b>{ "Our ruling: " }</b>{ ruling }</p>
            }
            if let Some(doubt) = entry.unverified {
                <p class="aside"><b>{ "Compare with your own copy: " }</b>{ doubt }</p>
            }
            <p class="source">{ &entry.section }{ " · " }{ entry.source }</p>
            if !entry.related.is_empty() {
                <nav class="chips" aria-label="Related rules">{ for related }</nav>
            }
        </div>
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
    (entry.map_or("Not allowed".into(), |entry| entry.title), content)
}
