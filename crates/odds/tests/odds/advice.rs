//! Casualty orders, the odds by round, and reinforcements.

use custodian_rules::unit::CRUISER;

use super::*;

#[test]
fn an_order_of_ones_own_is_followed() {
    let rules = rules("ti4");
    let survivor = |order: &str| {
        let found =
            odds(&rules, &format!("1 cruiser, 1 carrier, {order}"), "1 cruiser", Place::Space);
        found.fates[0].survivors.last().unwrap().units[0].0
    };
    assert_eq!(survivor("lose carrier"), CRUISER);
    assert_ne!(survivor("lose cruiser then carrier"), CRUISER);
}

#[test]
fn where_damage_costs_a_die_a_fighter_should_go_first() {
    let rules = rules("ascension-4");
    let (attacker, defender) = ("2 dreadnought, 3 fighter", "5 cruiser");
    let battle = Battle::parse(&rules, attacker, defender, Place::Space).unwrap();
    let better = battle.engaged(&rules, |it| it.better_order(true)).unwrap();
    let text = better.order.text(&rules);
    assert!(text.starts_with("lose fighter"), "{text}");
    let followed = odds(&rules, &format!("{attacker}, {text}"), defender, Place::Space);
    assert_close([followed.attacker_wins], [better.wins]);
    assert_close([better.wins - better.gain], [battle.odds(&rules).unwrap().attacker_wins]);
    assert!(better.gain > 0.01);
}

#[test]
fn a_duel_goes_on_while_both_miss() {
    let rules = rules("ti4");
    let battle = Battle::parse(&rules, "1 cruiser", "1 carrier", Place::Space).unwrap();
    let rounds = battle.engaged(&rules, |it| it.by_round(2)).unwrap();
    assert_close([0, 1, 2].map(|at| rounds[at].undecided), [1.0, 0.48, 0.48 * 0.48]);
    assert_close([rounds[1].attacker_wins, rounds[2].attacker_wins], [0.32, 0.32 * 1.48]);
}

#[test]
fn the_cheapest_reinforcements_are_found() {
    let rules = rules("ti4");
    let battle = Battle::parse(&rules, "1 infantry", "1 infantry", Place::Ground).unwrap();
    let cost = |wanted| battle.reinforcements(&rules, wanted).unwrap().map(|it| it.cost);
    assert_eq!([cost(0.4), cost(0.9), cost(1.1)], [Some(0), Some(1), None]);

    // Fighters would be cheaper, but nothing could carry them.
    let battle = Battle::parse(&rules, "1 cruiser", "2 cruiser", Place::Space).unwrap();
    let found = battle.reinforcements(&rules, 0.3).unwrap().unwrap();
    assert_eq!(found.units, [(custodian_rules::unit::DESTROYER, 1)]);
}
