//! `custodian odds`.
#![cfg(test)]

mod program;

use program::{json, output, run};

fn battle<'a>(preset: &'a str, attacker: &'a str, defender: &'a str) -> [&'a str; 7] {
    ["odds", "--rules", preset, "--attacker", attacker, "--defender", defender]
}

#[test]
fn a_duel_has_the_odds_of_its_two_dice() {
    let duel = battle("ti4", "1 cruiser", "1 carrier");
    let odds = json(&duel);
    let chance = |name: &str| odds[name].as_f64().unwrap();
    let thirteenths =
        ["attacker_wins", "draw", "defender_wins"].map(|it| (13e6 * chance(it)).round());
    assert_eq!(thirteenths, [8e6, 2e6, 3e6]);
    assert!(odds["exact"] == true && chance("seconds") >= 0.0);
    assert!(output(&duel).starts_with("Attacker wins   61.5%"));
}

#[test]
fn advice_and_omissions_are_told() {
    let invasion = battle("ti4", "1 infantry", "1 infantry, faction yin");
    let text = output(&[&invasion[..], &["--ground", "--rounds", "1", "--reach", "90"]].concat());
    for part in ["Indoctrination", "49.0%", "For 1 resource, 2 infantry"] {
        assert!(text.contains(part), "{part} is not in:\n{text}");
    }
}

#[test]
fn a_whole_attack_wins_in_space_and_then_on_the_ground() {
    let side = "1 carrier, 1 infantry";
    let odds = json(&[&battle("ti4", side, side)[..], &["--attack"]].concat());
    assert!((odds["takes_planet"].as_f64().unwrap() - 4.0 / 9.0 * 7.0 / 17.0).abs() < 1e-9);
}

#[test]
fn a_side_that_cannot_be_read_is_refused() {
    let typo = run(&battle("ti3", "2 crusier", "1 carrier"));
    assert!(typo.status == 1 && typo.remarks.contains("did you mean \"cruiser\"?"));
    assert!(run(&battle("ti3", "121 fighter", "1 carrier")).remarks.contains("at most 120"));
}
