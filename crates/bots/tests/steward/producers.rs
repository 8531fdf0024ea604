//! Building and researching with the expansions' races, units and technologies.

use std::sync::Arc;

use custodian_rules::strategy_card::TECHNOLOGY;
use custodian_rules::unit::{CARRIER, FLAGSHIP, GROUND_FORCE, MECHANIZED, SPACE_DOCK};
use custodian_rules::{bare_table, choose, compile};
use custodian_table::{Phase, Pool};

use crate::scene::{HOME, ME, Scene};

/// The steward plays `race`, with 12 trade goods and nothing else to spend.
fn playing(race: &str, options: &[&str]) -> Scene {
    let choice = choose("ti3", options, &[]).unwrap();
    let rules = compile(&choice).unwrap();
    let id = |name| rules.races().find(|race| race.name == name).unwrap().id;
    let mut table = bare_table(&rules, choice, &[race, "Letnev", "N'orr"].map(id)).unwrap();
    (table.round, table.phase, table[ME].goods) = (3, Phase::Action, 12);
    table.holdings.iter_mut().for_each(|holding| holding.exhausted = true);
    Scene { rules: Arc::new(rules), table }
}

#[test]
fn it_builds_at_a_dock_in_space() {
    let mut scene = playing("Saar", &["shattered-empire"]);
    scene.ships(ME, 1, SPACE_DOCK, HOME);
    let log = scene.turn();
    assert!(scene.mine(CARRIER, HOME) > 0 && scene.mine(GROUND_FORCE, HOME) > 0, "{log}");
}

#[test]
fn it_builds_with_ground_forces() {
    let mut scene = playing("Arborec", &["shards-of-the-throne"]);
    scene.garrison(ME, 3, GROUND_FORCE, "Nestphar");
    let log = scene.turn();
    assert!(log.contains("with the ground forces"), "{log}");
    assert!(scene.mine(CARRIER, HOME) > 0, "{log}");
}

#[test]
fn it_buys_mechanized_units_when_it_is_short_of_troops() {
    let mut scene = playing("Sol", &["mechanized-units"]);
    scene.garrison(ME, 1, SPACE_DOCK, "Jord");
    scene.ships(ME, 2, CARRIER, HOME);
    let log = scene.turn();
    assert!(scene.mine(MECHANIZED, HOME) > 0, "{log}");
}

#[test]
fn it_buys_its_flagship_when_it_is_rich() {
    let mut scene = playing("Sol", &["flagships"]);
    scene.table[ME].goods = 20;
    scene.garrison(ME, 1, SPACE_DOCK, "Jord");
    scene.ships(ME, 1, CARRIER, HOME);
    let log = scene.turn();
    assert_eq!(scene.mine(FLAGSHIP, HOME), 1, "{log}");
}

#[test]
fn it_takes_a_racial_technology_that_suits_its_fleet() {
    let mut scene = playing("Muaat", &["shattered-empire", "race-technologies"]);
    scene.ships(ME, 2, custodian_rules::unit::WAR_SUN, HOME);
    scene.table[ME].gain(TECHNOLOGY);
    let log = scene.turn();
    assert!(log.contains("Muaat gains the technology Magmus Reactor"), "{log}");
}

#[test]
fn it_takes_counters_in_place_of_a_technology() {
    let mut scene = playing("Nekro", &["shards-of-the-throne"]);
    scene.table[ME].gain(TECHNOLOGY);
    let log = scene.turn();
    assert_eq!(Pool::ALL.map(|pool| scene.table[ME].pools[pool]).iter().sum::<i32>(), 11, "{log}");
}
