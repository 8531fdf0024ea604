//! The values that no source gives for the chosen rules, each of which a group may change.

use custodian_engine::Ruleset;
use custodian_language::{mark, tr};
use custodian_rules::invented::{self, Invented};
use custodian_table::RulesChoice;
use yew::prelude::*;

use super::controls::value;
use crate::pages::rules::{Address, Leaf};

/// Each invented value of some rules, with the names of what it may be.
pub type Menu = Vec<(&'static Invented, Vec<(i32, String)>)>;

pub fn menu(rules: &Ruleset) -> Menu {
    invented::of(rules).map(|it| (it, it.choices(rules))).collect()
}

pub fn fields(menu: &Menu, choice: &RulesChoice, choose: &Callback<RulesChoice>) -> Option<Html> {
    menu.first()?;
    let row = |&(invented, ref choices): &(&'static Invented, Vec<(i32, String)>)| {
        let now = invented.under(choice);
        let option = |(number, name): &(i32, String)| {
            let name = if *number == invented.usual {
                tr!("{} (usual)", tr(name))
            } else {
                tr(name).into()
            };
            html! { <option value={number.to_string()} selected={*number == now}>{ name }</option> }
        };
        let is_listed = choices.iter().any(|&(number, _)| number == invented.usual);
        let unlisted =
            (!is_listed).then(|| option(&(invented.usual, mark("as the rules allow").into())));
        let before = choice.clone();
        let onchange = choose.reform(move |event: Event| {
            invented.set(&before, value(&event).parse().unwrap_or(invented.usual))
        });
        let href = Address::under(choice).to(Leaf::Entry(invented.rule.into())).href();
        html! {
            <li>
                <a {href} target="_blank">{ tr(invented.title) }</a>
                <select aria-label={tr(invented.title)} {onchange}>{ unlisted }{ for choices.iter().map(option) }</select>
            </li>
        }
    };
    let changed = match choice.invented.len() {
        0 => tr("as usual").into(),
        changed => tr!("{} changed", changed),
    };
    Some(html! {
        <details>
            <summary>{ tr!("Invented values: {}", changed) }</summary>
            <p class="aside">{ tr("No source gives these, so we made them up. They are saved with the game.") }</p>
            <ul class="invented">{ for menu.iter().map(row) }</ul>
        </details>
    })
}
