//! The choice of a preset and its options.

use custodian_engine::Module;
use custodian_rules::{OPTIONS, preset_of};
use custodian_table::{Key, RulesChoice};
use yew::prelude::*;

use super::presets;
use crate::components::controls::{aside, block, folded, radio};
use crate::scene::{capitalised, counted};

pub fn chooser(choice: &RulesChoice, choose: &Callback<RulesChoice>) -> Html {
    let preset = |usual: RulesChoice| {
        let (preset, chosen) = (preset_of(&usual)?, usual.preset == choice.preset);
        Some(radio(
            "rules",
            (preset.title, preset.summary),
            chosen,
            choose.reform(move |_| usual.clone()),
        ))
    };
    let option = |module: &&Module| {
        let (key, mut turned) = (Key::of(module.name), choice.clone());
        let checked = choice.options.contains(&key);
        turned.options.retain(|&it| it != key);
        turned.options.extend((!checked).then_some(key));
        turned.options.sort();
        html! {
            <label>
                <input type="checkbox" {checked} onchange={choose.reform(move |_| turned.clone())} />
                <b>{ capitalised(&module.name.replace('-', " ")) }</b><small>{ module.summary }</small>
            </label>
        }
    };
    let options = match OPTIONS {
        [] => aside("These rules have no options."),
        options => block("radios", options.iter().map(option).collect()),
    };
    let mut summary = format!("Rules: {}", preset_of(choice).map_or("", |preset| preset.title));
    if let Ok(count @ 1..) = i32::try_from(choice.options.len()) {
        summary = format!("{summary}, with {}", counted(count, "option"));
    }
    let parts = vec![block("radios", presets().filter_map(preset).collect()), options];
    folded(&summary, block("group", parts))
}
