//! What scenarios cannot say of Shattered Ascension's cards and council.
#![cfg(test)]

use custodian_engine::{Position, Ruleset};
use custodian_rules::{bare_table, check_players, choose, compile, council, deck};

const EDITIONS: [&str; 2] = ["ascension-4", "ascension-later"];

fn rules(preset: &str, with: &[&str]) -> Ruleset {
    compile(&choose(preset, with, &[]).unwrap()).unwrap()
}

/// SAL-003.
#[test]
fn the_later_edition_adds_16_political_cards() {
    let [earlier, later] = EDITIONS.map(|preset| rules(preset, &[]));
    let added: Vec<_> =
        later.cards_in(deck::POLITICAL).filter(|it| !earlier.has_card(it.id)).collect();
    assert_eq!(added.len(), 16);
    assert!(added.iter().all(|card| card.stand_in.is_some() && card.is_automated()));
}

/// SAL-375.
#[test]
fn the_later_edition_has_no_supernova_counter() {
    let has_one =
        |preset| rules(preset, &["final-frontier"]).cards().any(|it| it.name == "Supernova");
    assert!(has_one("ti3"));
    assert!(!has_one("ascension-later"));
}

/// SA4-313 and SAL-301.
#[test]
fn two_cannot_play_crimson_suns_or_twilight_council() {
    for preset in EDITIONS {
        assert!(check_players(&rules(preset, &[]), 2).is_ok());
        for option in ["crimson-suns", "twilight-council"] {
            assert!(check_players(&rules(preset, &[option]), 2).is_err(), "{option}");
            assert!(check_players(&rules(preset, &[option]), 3).is_ok(), "{option}");
        }
    }
}

/// SA4-020 and SAL-022, and for two, SA4-312 and SAL-300.
#[test]
fn magisterial_and_imperial_lie_open_unless_two_play() {
    for (preset, players) in EDITIONS.into_iter().flat_map(|it| [(it, 2), (it, 6)]) {
        let rules = rules(preset, &[]);
        let races: Vec<_> = rules.races().map(|race| race.id).take(players).collect();
        let table = bare_table(&rules, choose(preset, &[], &[]).unwrap(), &races).unwrap();
        let open = council::special_objectives(Position { rules: &rules, table: &table });
        let is_open = |name| open.iter().any(|&card| rules.card(card).name == name);
        assert!(is_open("Voice of the Council") && is_open("Lazax Armory"));
        assert_eq!([is_open("Magisterial"), is_open("Imperial")], [players > 2; 2]);
    }
}
