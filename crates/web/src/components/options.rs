//! A preset's options, each with its one line, or with why it cannot be switched.

use custodian_engine::Module;
use custodian_rules::{OPTIONS, RulesError, choose, compile, preset_of};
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

/// The titles of the options that are on.
pub fn titles(choice: &RulesChoice) -> Vec<&'static str> {
    OPTIONS.iter().filter(|option| is_on(choice, option)).map(|option| option.title).collect()
}

/// The rules with one option switched, if they can be played.
fn switched(choice: &RulesChoice, option: &Module) -> Result<RulesChoice, RulesError> {
    let preset = preset_of(choice).ok_or(RulesError::UnknownRules)?;
    let mut with: Vec<&str> =
        OPTIONS.iter().filter(|it| is_on(choice, it)).map(|it| it.name).collect();
    let mut without: Vec<&str> = preset.options.iter().map(|it| it.name).collect();
    without.retain(|name| *name != option.name && !with.contains(name));
    if is_on(choice, option) { &mut without } else { &mut with }.push(option.name);
    let next = choose(preset.name, &with, &without)?;
    compile(&next).and(Ok(next))
}

#[component]
pub fn Options(Props { choice, choose }: &Props) -> Html {
    let outcomes = use_memo(choice.clone(), |choice| {
        OPTIONS.iter().map(|option| switched(choice, option)).collect::<Vec<_>>()
    });
    let row = OPTIONS.iter().zip(outcomes.iter().cloned()).map(|(option, outcome)| {
        let note = outcome.as_ref().map_or_else(|why| format!("{why}."), |_| option.summary.into());
        let onchange = outcome.ok().map(|next| choose.reform(move |_: Event| next.clone()));
        html! {
            <label>
                <input type="checkbox" checked={is_on(choice, option)} disabled={onchange.is_none()} {onchange} />
                <b>{ option.title }</b>
                <small>{ note }</small>
            </label>
        }
    });
    html! { <div class="radios switches">{ for row }</div> }
}
