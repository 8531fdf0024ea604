//! What can be asked without a game.

use custodian::{Battle, Calculator, Odds, Rulebook};
use js_sys::Date;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::values::{Returned, read, write};

const USUAL_PRESET: &str = "ti3";
const MOST_ENTRIES: usize = 10;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    rules: Option<String>,
    #[serde(default)]
    options: Vec<String>,
    #[serde(default)]
    without: Vec<String>,
    attacker: String,
    defender: String,
    #[serde(default)]
    ground: bool,
    #[serde(default)]
    attack: bool,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    odds: Odds,
    seconds: f64,
}

#[wasm_bindgen]
pub fn odds(battle: &JsValue) -> Returned {
    let asked: Question = read("battle", battle)?;
    let [with, without] =
        [&asked.options, &asked.without].map(|it| Vec::from_iter(it.iter().map(String::as_str)));
    let calculator =
        Calculator::new(asked.rules.as_deref().unwrap_or(USUAL_PRESET), &with, &without)?;
    let mut battle = Battle::in_space(&asked.attacker, &asked.defender);
    (battle.ground, battle.attack) = (asked.ground, asked.attack);
    let began = Date::now();
    let odds = calculator.odds(&battle)?;
    write(&Report { odds, seconds: (Date::now() - began) / 1000.0 })
}

#[wasm_bindgen(js_name = searchRules)]
pub fn search_rules(query: &JsValue, preset: &JsValue) -> Returned {
    let (query, preset): (String, Option<String>) =
        (read("query", query)?, read("preset", preset)?);
    let rulebook = Rulebook::new(preset.as_deref().unwrap_or(USUAL_PRESET), &[], &[])?;
    write(&rulebook.search(&query).take(MOST_ENTRIES).collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn rulesets() -> Returned {
    write(&custodian::rulesets())
}
