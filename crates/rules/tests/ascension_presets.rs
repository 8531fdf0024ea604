//! Which options go with Shattered Ascension.
#![cfg(test)]

use custodian_engine::Ruleset;
use custodian_rules::{RulesError, choose, compile};

const EDITIONS: [&str; 2] = ["ascension-4", "ascension-later"];

fn rules(preset: &str, with: &[&str]) -> Ruleset {
    compile(&choose(preset, with, &[]).unwrap()).unwrap()
}

fn has(rules: &Ruleset, option: &str) -> bool {
    rules.modules().contains(&option)
}

fn bar(preset: &str, option: &str) -> Option<&'static str> {
    match choose(preset, &[option], &[]) {
        Err(RulesError::Excludes(.., rule)) => Some(rule),
        _ => None,
    }
}

/// SA4-001, SAL-001.
#[test]
fn both_need_shattered_empire_and_only_the_later_takes_shards_of_the_throne() {
    for preset in EDITIONS {
        let without = choose(preset, &[], &["shattered-empire"]);
        assert!(matches!(without, Err(RulesError::Needs(_, "Shattered Empire"))));
        assert!(!has(&rules(preset, &[]), "shards-of-the-throne"));
    }
    assert_eq!(bar("ascension-4", "flagships"), Some("SA4-001"));
    assert!(has(&rules("ascension-later", &["flagships"]), "shards-of-the-throne"));
}

/// SA4-028, SAL-029, SAL-030.
#[test]
fn the_usual_options_are_shattered_empire_s_and_leaders() {
    for usual in EDITIONS.map(|preset| rules(preset, &[])) {
        let on = ["artifacts", "shock-troops", "space-mines", "facilities", "leaders"];
        assert!(on.iter().all(|option| has(&usual, option)));
        assert!(!has(&usual, "simulated-early-turns") && !has(&usual, "territorial-distant-suns"));
    }
}

/// SA4-029, SAL-377, SAL-378.
#[test]
fn older_variants_representatives_and_preliminary_objectives_are_refused() {
    assert_eq!(bar("ascension-4", "ancient-throne"), Some("SA4-029"));
    assert_eq!(bar("ascension-4", "leaders"), None);
    assert_eq!(bar("ascension-later", "political-intrigue"), Some("SAL-377"));
    assert_eq!(bar("ascension-later", "preliminary-objectives"), Some("SAL-378"));
}

/// SA4-030, SAL-031.
#[test]
fn each_of_the_patch_s_options_is_a_separate_switch() {
    let shared = ["star-by-star", "twilight-council", "crimson-suns", "simultaneous-action"];
    let later = ["ascension", "paths-of-destiny", "pacts", "ancient-empire"];
    for (preset, options) in EDITIONS.into_iter().zip([shared.to_vec(), [shared, later].concat()]) {
        for &option in &options {
            let alone = rules(preset, &[option]);
            assert!(
                options.iter().all(|&other| has(&alone, other) == (other == option)),
                "{option}"
            );
        }
        let without = compile(&choose(preset, &[], &["dimension-rifts"]).unwrap()).unwrap();
        assert!(!has(&without, "dimension-rifts"));
    }
    assert!(matches!(choose("ascension-4", &["pacts"], &[]), Err(RulesError::Needs(..))));
    assert!(matches!(choose("ti3", &["crimson-suns"], &[]), Err(RulesError::Needs(..))));
}

#[test]
fn stand_ins_can_be_left_out() {
    let added = |with: &[&str]| {
        let (rules, official) = (rules("ascension-later", with), rules("ti3-full", &[]));
        let drawn = rules.cards().filter(|card| custodian_rules::deck::DRAWN.contains(&card.deck));
        drawn.filter(|card| !official.has_card(card.id) && card.stand_in.is_some()).count()
    };
    assert_eq!((added(&[]), added(&["no-stand-ins"])), (16 + 16, 0));
}
