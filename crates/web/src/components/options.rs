//! A preset's options, each with its one line, or with why it cannot be switched.

use custodian_engine::Module;
use custodian_rules::{RulesError, choose, options, options_of, preset_of};
use custodian_table::{Key, RulesChoice};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub choice: RulesChoice,
    pub choose: Callback<RulesChoice>,
}

fn is_on(choice: &RulesChoice, option: &Module) -> bool {
    choice.options.contains(&Key::of(option.name))
}

/// How the options differ from the preset's: "Leaders", "no Artifacts".
pub fn titles(choice: &RulesChoice) -> Vec<String> {
    let usual = preset_of(choice).map_or(&[][..], |preset| preset.options);
    let title = |option: &Module| match (is_on(choice, option), usual.contains(&option.name)) {
        (true, false) => Some(option.title.into()),
        (false, true) => Some(format!("no {}", option.title)),
        _ => None,
    };
    options().filter_map(title).collect()
}

/// The rules with one option switched, if they can be played. What needs it goes off with it.
fn switched(choice: &RulesChoice, option: &Module) -> Result<RulesChoice, RulesError> {
    let preset = preset_of(choice).ok_or(RulesError::UnknownRules)?;
    let kept = options_of(choice).filter(|other| !other.is_or_builds_on(option));
    let mut with: Vec<&str> = kept.map(|it| it.name).collect();
    with.extend((!is_on(choice, option)).then_some(option.name));
    let needed = |module: &Module| !is_on(choice, option) && option.is_or_builds_on(module);
    let unwanted = options().filter(|it| !with.contains(&it.name) && !needed(it));
    choose(preset.name, &with, &unwanted.map(|it| it.name).collect::<Vec<_>>())
}

/// The box that an option comes in: the first option that it builds on and that others do too.
fn shelf(option: &Module) -> Option<&'static str> {
    let is_box = |it: &&Module| options().filter(|other| other.is_or_builds_on(it)).count() > 5;
    options().filter(is_box).find(|it| option.is_or_builds_on(it)).map(|it| it.title)
}

#[component]
pub fn Options(Props { choice, choose }: &Props) -> Html {
    let row = |option: &Module| {
        let outcome = switched(choice, option);
        let note = outcome.as_ref().map_or_else(|why| format!("{why}."), |_| option.summary.into());
        let onchange = outcome.ok().map(|next| choose.reform(move |_: Event| next.clone()));
        html! {
            <label>
                <input type="checkbox" checked={is_on(choice, option)} disabled={onchange.is_none()} {onchange} />
                <b>{ option.title }</b>
                <small>{ note }</small>
            </label>
        }
    };
    let mut shelves: Vec<(Option<&str>, Vec<Html>)> = vec![(None, Vec::new())];
    for option in options() {
        let title = shelf(option);
        match shelves.iter_mut().find(|(other, _)| *other == title) {
            Some((_, rows)) => rows.push(row(option)),
            None => shelves.push((title, vec![row(option)])),
        }
    }
    let shelves = shelves.into_iter().map(|(title, rows)| {
        html! { <><h4>{ title.unwrap_or("Base game") }</h4><div class="radios switches">{ for rows }</div></> }
    });
    shelves.collect()
}
