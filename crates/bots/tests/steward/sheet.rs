//! Building, saving, researching and trading.

use custodian_rules::strategy_card::{TECHNOLOGY, TRADE};
use custodian_rules::unit::{CARRIER, CRUISER, GROUND_FORCE, SPACE_DOCK};
use custodian_table::Pool;

use crate::scene::{FAR, HOME, ME, NEAR, Scene};

fn with_dock() -> Scene {
    let mut scene = Scene::new();
    scene.own(ME, "Jord");
    scene.garrison(ME, 1, SPACE_DOCK, "Jord");
    scene
}

#[test]
fn without_a_carrier_it_builds_one_and_troops_for_it() {
    let mut scene = with_dock();
    let log = scene.turn();
    assert_eq!([CARRIER, GROUND_FORCE].map(|kind| scene.mine(kind, HOME)), [1, 2], "{log}");
}

#[test]
fn ships_leave_before_it_builds_in_their_system() {
    let mut scene = with_dock();
    scene.table[ME].goods = 20;
    scene.lay("Wellon", NEAR);
    scene.ships(ME, 1, CARRIER, HOME);
    scene.garrison(ME, 3, GROUND_FORCE, "Jord");
    let log = scene.turn() + &scene.turn();
    assert_eq!(scene.owner("Wellon"), Some(ME), "{log}");
    assert!(log.contains("Sol produces"), "{log}");
}

#[test]
fn a_rich_colony_gets_a_second_dock() {
    let mut scene = with_dock();
    scene.lay("Abyz", FAR);
    ["Abyz", "Fria"].iter().for_each(|planet| scene.own(ME, planet));
    scene.table.set_counter(ME, HOME, true);
    let log = scene.turn();
    assert!(log.contains("1 space dock at Abyz"), "{log}");
}

#[test]
fn it_keeps_trade_goods_for_an_objective_and_scores_it() {
    let mut scene = with_dock();
    scene.table[ME].goods = 6;
    let mut spender = scene.clone();
    scene.reveal("Six Trade Goods");
    let log = spender.turn() + &scene.turn() + &scene.play("status-phase", ME);
    assert!(spender.table[ME].goods < 6, "{log}");
    assert_eq!(scene.table[ME].score(), 1, "{log}");
}

#[test]
fn it_researches_the_colour_that_an_objective_lacks() {
    let mut scene = Scene::new();
    for name in ["Antimass Deflectors", "Cybernetics", "Enviro Compensator"] {
        let card = scene.card(name);
        scene.table[ME].gain(card);
    }
    scene.table[ME].gain(TECHNOLOGY);
    scene.reveal("All Four Colours");
    scene.ships(ME, 2, CARRIER, HOME);
    let log = scene.turn();
    assert!(log.contains("Sol gains the technology Hylar V"), "{log}");
}

#[test]
fn everyone_makes_trade_agreements() {
    let mut scene = Scene::new();
    scene.table[ME].gain(TRADE);
    let log = scene.turn();
    assert_eq!(scene.table.agreements.len(), 3, "{log}");
}

#[test]
fn fleet_supply_is_never_cut_below_a_fleet() {
    let mut scene = Scene::new();
    scene.table[ME].pools.0 = [0, 6, 0];
    scene.ships(ME, 6, CRUISER, HOME);
    let log = scene.play("status-phase", ME);
    assert_eq!((scene.mine(CRUISER, HOME), scene.table[ME].pools[Pool::Command]), (6, 2), "{log}");
}
