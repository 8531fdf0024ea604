//! A preset's options, box by box, each with its one line, or with why it cannot be switched.

use custodian_engine::Module;
use custodian_language::{tr, tr_error};
use custodian_rules::{RulesError, choose, expansion_of, is_on, options, preset_of, switched};
use custodian_table::RulesChoice;
use yew::prelude::*;

use crate::pages::rules::{Address, Leaf};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub choice: RulesChoice,
    pub choose: Callback<RulesChoice>,
}

/// How the options differ from the preset's: "Leaders", "no Artifacts".
pub fn titles(choice: &RulesChoice) -> Vec<String> {
    let usual = preset_of(choice).and_then(|preset| choose(preset.name, &[], &[]).ok());
    let usual = usual.unwrap_or_default();
    let title = |option: &Module| match (is_on(choice, option), is_on(&usual, option)) {
        (true, false) => Some(tr(option.title).into()),
        (false, true) => Some(tr!("no {}", tr(option.title))),
        _ => None,
    };
    options().filter_map(title).collect()
}

/// The rule of a conflict opens in another tab, so that the form is kept.
fn refusal(why: &RulesError) -> Html {
    let &RulesError::Excludes(one, other, rule) = why else {
        return format!("{}.", tr_error(why)).into();
    };
    let href = Address::default().to(Leaf::Entry(rule.into())).href();
    html! { <>{ tr!("{} cannot be played with {}", tr(one), tr(other)) }{ " (" }<a {href} target="_blank">{ rule }</a>{ ")." }</> }
}

#[component]
pub fn Options(Props { choice, choose }: &Props) -> Html {
    let row = |option: &Module| {
        let outcome = switched(choice, option);
        let note = outcome.as_ref().map_or_else(refusal, |_| tr(option.summary).into());
        let onchange = outcome.ok().map(|next| choose.reform(move |_: Event| next.clone()));
        html! {
            <label>
                <input type="checkbox" checked={is_on(choice, option)} disabled={onchange.is_none()} {onchange} />
                <b>{ tr(option.title) }</b>
                <small>{ note }</small>
            </label>
        }
    };
    let offered = preset_of(choice)
        .into_iter()
        .flat_map(|preset| preset.offered().filter(|it| !preset.needs(it)));
    let shelf_of =
        |option: &Module| expansion_of(option).map_or(tr("Base game"), |it| tr(it.title));
    let mut shelves: Vec<&str> = Vec::new();
    for title in offered.clone().map(shelf_of) {
        shelves.extend((!shelves.contains(&title)).then_some(title));
    }
    let shelf = |title: &'static str| {
        let all = offered.clone().filter(|it| shelf_of(it) == title);
        let on: Vec<_> =
            all.clone().filter(|it| is_on(choice, it)).map(|it| tr(it.title)).collect();
        let extras: Vec<_> = on.iter().copied().filter(|&it| it != title).collect();
        html! {
            <details class="box">
                <summary>
                    <b>{ title }</b>{ " · " }{ tr!("{} of {} on", on.len(), all.clone().count()) }{ " " }
                    <small>{ extras.join(", ") }</small>
                </summary>
                <div class="switches">{ for all.map(row) }</div>
            </details>
        }
    };
    shelves.into_iter().map(shelf).collect()
}
