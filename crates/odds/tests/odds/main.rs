//! The odds against public calculators, against sums done on paper, and against the engine.

#![cfg(test)]

mod advice;
mod effects;
mod forecasts;
mod forms;
mod games;
mod notation;
mod played;
mod published;

use custodian_engine::Ruleset;
use custodian_odds::{Battle, Odds, Place};

fn rules(preset: &str) -> Ruleset {
    custodian_rules::compile(&custodian_rules::choose(preset, &[], &[]).unwrap()).unwrap()
}

fn odds(rules: &Ruleset, attacker: &str, defender: &str, place: Place) -> Odds {
    Battle::parse(rules, attacker, defender, place).unwrap().odds(rules).unwrap()
}

fn figures(odds: &Odds) -> [f64; 3] {
    [odds.attacker_wins, odds.draw, odds.defender_wins]
}

/// One unit against one, each with this chance to hit.
fn duel(attacker: f64, defender: f64) -> [f64; 3] {
    let ends = 1.0 - (1.0 - attacker) * (1.0 - defender);
    [attacker * (1.0 - defender), attacker * defender, (1.0 - attacker) * defender]
        .map(|it| it / ends)
}

#[track_caller]
fn assert_close<const N: usize>(found: [f64; N], expected: [f64; N]) {
    assert!(
        found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-9),
        "{found:?} is not {expected:?}"
    );
}
