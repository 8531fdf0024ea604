//! The published battles as WebAssembly, for `benches/wasm.mjs` to time.

#![cfg(target_arch = "wasm32")]

use std::cell::RefCell;

use custodian_engine::Ruleset;
use custodian_odds::{Battle, Place};
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static CHOSEN: RefCell<Option<(Ruleset, [&'static str; 2])>> = const { RefCell::new(None) };
}

/// Compiles the rules of the space battle on one line of the published figures.
#[wasm_bindgen]
pub fn choose(line: usize) {
    let read = || {
        let row = include_str!("../tests/odds/published.tsv").lines().nth(line)?;
        let [_, preset, _, attacker, defender, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let rules =
            custodian_rules::compile(&custodian_rules::choose(preset, &[], &[]).ok()?).ok()?;
        Some((rules, [attacker, defender]))
    };
    CHOSEN.set(read());
}

/// The attacker's chance in that battle, from its text.
#[wasm_bindgen]
pub fn solve() -> f64 {
    let odds = CHOSEN.with_borrow(|chosen| {
        let (rules, [attacker, defender]) = chosen.as_ref()?;
        Battle::parse(rules, attacker, defender, Place::Space).ok()?.odds(rules).ok()
    });
    odds.map_or(f64::NAN, |odds| odds.attacker_wins)
}
