//! A preset's options, each with its one line, or with why it cannot be added.

use custodian_rules::{OPTIONS, Preset, RulesError, choose, compile};
use custodian_table::{Key, RulesChoice};
use yew::prelude::*;

/// The options that have been turned on or off, against a preset's own.
#[derive(Default)]
pub struct Options {
    switched: Vec<&'static str>,
    /// For each of [`OPTIONS`]: whether it is on, and why it cannot be switched.
    states: Vec<(bool, Option<String>)>,
}

fn choice(preset: &Preset, switched: &[&'static str]) -> Result<RulesChoice, RulesError> {
    let is_usual = |name: &&str| preset.options.iter().any(|usual| usual.name == *name);
    let (without, with): (Vec<&str>, Vec<&str>) = switched.iter().copied().partition(is_usual);
    choose(preset.name, &with, &without)
}

impl Options {
    pub fn of(preset: &Preset) -> Self {
        Self::new(preset, Vec::new())
    }

    pub fn choice(&self, preset: &Preset) -> Result<RulesChoice, RulesError> {
        choice(preset, &self.switched)
    }

    pub fn switch(&mut self, preset: &Preset, name: &'static str) {
        *self = Self::new(preset, toggled(&self.switched, name));
    }

    fn new(preset: &Preset, switched: Vec<&'static str>) -> Self {
        let on = choice(preset, &switched).map(|choice| choice.options).unwrap_or_default();
        let state = |name: &'static str| {
            let is_on = on.contains(&Key::of(name));
            let refusal = match choice(preset, &toggled(&switched, name)) {
                Ok(other) if other.options.contains(&Key::of(name)) == is_on => {
                    Some("Another option that is on needs it.".into())
                }
                other => other.and_then(|it| compile(&it)).err().map(|error| format!("{error}.")),
            };
            (is_on, refusal)
        };
        Self { states: OPTIONS.iter().map(|option| state(option.name)).collect(), switched }
    }

    pub fn view(&self, switch: &Callback<&'static str>) -> Html {
        let on = OPTIONS.iter().zip(&self.states).filter(|(_, (on, _))| *on);
        let on: Vec<&str> = on.map(|(option, _)| option.title).collect();
        let row = OPTIONS.iter().zip(&self.states).map(|(option, (on, refusal))| {
            html! {
                <label>
                    <input type="checkbox" checked={*on} disabled={refusal.is_some()} onchange={switch.reform(|_| option.name)} />
                    <b>{ option.title }</b>
                    <small>{ refusal.clone().unwrap_or_else(|| option.summary.into()) }</small>
                </label>
            }
        });
        html! {
            <details class="options">
                <summary>{ "Options: " }{ if on.is_empty() { "none".into() } else { on.join(", ") } }</summary>
                <div class="radios">{ for row }</div>
            </details>
        }
    }
}

fn toggled(names: &[&'static str], name: &'static str) -> Vec<&'static str> {
    let others = names.iter().copied().filter(|&other| other != name);
    others.chain((!names.contains(&name)).then_some(name)).collect()
}
