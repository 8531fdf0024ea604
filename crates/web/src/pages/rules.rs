//! The rulebook: its contents, or one entry.

use std::rc::Rc;

use custodian_engine::Ruleset;
use custodian_rulebook::Entry;
use custodian_rules::PRESETS;
use yew::prelude::*;

use super::{page, problem};
use crate::components::entry;
use crate::route::Route;
use crate::services::browser;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub id: Option<String>,
}

#[component]
pub fn Rules(Props { id }: &Props) -> Html {
    // The first preset that has the entry.
    let mut rulesets = PRESETS.iter().filter_map(|preset| {
        custodian_rules::compile(&custodian_rules::choose(preset.name, &[], &[]).ok()?).ok()
    });
    let found = match id {
        Some(id) => rulesets.find_map(|rules| one(rules, id)),
        None => rulesets.next().map(|rules| contents(&rules)),
    };
    found.unwrap_or_else(|| {
        problem(
            "There is no such rule",
            "Check the address, or look through the rules from the home page.",
        )
    })
}

fn one(rules: Ruleset, id: &str) -> Option<Html> {
    let entry = custodian_rulebook::entry(&rules, &custodian_rulebook::citation(&rules, id)?)?;
    let rules = Rc::new(rules);
    let open = {
        let rules = rules.clone();
        Callback::from(move |cited| {
            browser::go(&Route::Rules(Some(custodian_rulebook::id(&rules, &cited))))
        })
    };
    let content = html! {
        <>
            <article class="card">{ entry::body(&rules, &entry, &open) }</article>
            <p><a href={Route::Rules(None).href()}>{ "All rules and cards" }</a></p>
        </>
    };
    Some(page(&entry.title, content))
}

fn contents(rules: &Ruleset) -> Html {
    let entries = custodian_rulebook::entries(rules);
    let link = |entry: &Entry| {
        html! { <li><a href={Route::Rules(Some(entry.id.clone())).href()}>{ &entry.title }</a></li> }
    };
    let mut sections: Vec<&str> = Vec::new();
    for entry in &entries {
        if !sections.contains(&entry.section.as_str()) {
            sections.push(&entry.section);
        }
    }
    let section = |name: &str| {
        html! {
            <details class="card contents">
                <summary>{ name }</summary>
                <ul>{ for entries.iter().filter(|entry| entry.section == name).map(link) }</ul>
            </details>
        }
    };
    page("Rules", sections.into_iter().map(section).collect())
}
