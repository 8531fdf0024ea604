//! The choice of a preset and its options.

use custodian_language::tr;
use custodian_rules::preset_of;
use custodian_table::RulesChoice;
use yew::prelude::*;

use super::presets;
use crate::components::controls::{block, folded, radio};
use crate::components::options::{Options, titles};

pub fn chooser(choice: &RulesChoice, choose: &Callback<RulesChoice>) -> Html {
    headed(tr("Rules"), choice, choose)
}

/// A page with two choosers gives each its own heading.
pub fn headed(heading: &str, choice: &RulesChoice, choose: &Callback<RulesChoice>) -> Html {
    let preset = |usual: RulesChoice| {
        let (preset, chosen) = (preset_of(&usual)?, usual.preset == choice.preset);
        Some(radio(
            heading,
            (tr(preset.title), tr(preset.summary)),
            chosen,
            choose.reform(move |_| usual.clone()),
        ))
    };
    let mut names = titles(choice);
    names.splice(0..0, preset_of(choice).map(|preset| tr(preset.title).into()));
    let options = html! { <Options choice={choice.clone()} {choose} /> };
    let parts = vec![block("radios", presets().filter_map(preset).collect()), options];
    folded(&format!("{heading}: {}", names.join(", ")), block("group", parts))
}
