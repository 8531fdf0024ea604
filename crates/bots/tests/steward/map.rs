//! Settling, fighting and defending.

use custodian_rules::unit::{CARRIER, CRUISER, DESTROYER, DREADNOUGHT, GROUND_FORCE};
use custodian_table::{Hex, Pool};

use crate::scene::{FAR, HOME, ME, NEAR, RIVAL, Scene};

fn with_carriers(carriers: usize, troops: usize) -> Scene {
    let mut scene = Scene::new();
    scene.table.round = 1;
    scene.ships(ME, carriers, CARRIER, HOME);
    scene.garrison(ME, troops, GROUND_FORCE, "Jord");
    scene
}

#[test]
fn two_carriers_settle_two_systems() {
    let mut scene = with_carriers(2, 4);
    scene.lay("Abyz", NEAR);
    scene.lay("Arnor", Hex::new(1, -3));
    let log = scene.turn() + &scene.turn();
    assert_eq!(["Abyz", "Fria", "Arnor", "Lor"].map(|it| scene.owner(it)), [Some(ME); 4], "{log}");
}

#[test]
fn a_carrier_with_nothing_to_carry_stays() {
    let mut scene = with_carriers(1, 0);
    scene.lay("Abyz", NEAR);
    let log = scene.turn();
    assert!(scene.table[ME].passed, "{log}");
}

#[test]
fn troops_set_out_for_planets_beyond_one_move() {
    let mut scene = with_carriers(1, 2);
    scene.lay("Abyz", FAR);
    let log = scene.turn();
    assert_eq!(scene.mine(GROUND_FORCE, NEAR), 2, "{log}");
}

#[test]
fn it_attacks_only_when_it_is_ahead() {
    for (mine, theirs, attacks) in [(3, 1, true), (2, 2, false), (1, 3, false)] {
        let mut scene = Scene::new();
        scene.ships(ME, mine, CRUISER, HOME);
        scene.ships(RIVAL, theirs, CRUISER, NEAR);
        let log = scene.turn();
        assert_eq!(log.contains("Sol attacks Letnev"), attacks, "{log}");
    }
}

/// The rough measure knows nothing of a volley before the battle. The odds do.
#[test]
fn it_keeps_away_from_assault_cannons_that_turn_the_odds() {
    for (has_cannons, attacks) in [(false, true), (true, false)] {
        let mut scene = Scene::new();
        scene.table[ME].pools[Pool::Fleet] = 5;
        scene.ships(ME, 5, CRUISER, HOME);
        scene.ships(RIVAL, 2, DREADNOUGHT, NEAR);
        let cannon = scene.card("Assault Cannon");
        scene.table[RIVAL].cards.extend(has_cannons.then_some(cannon));
        let log = scene.turn();
        assert_eq!(log.contains("Sol attacks Letnev"), attacks, "{log}");
    }
}

#[test]
fn it_invades_only_with_enough_ground_forces() {
    for (defenders, invades) in [(1, true), (6, false)] {
        let mut scene = with_carriers(1, 4);
        scene.lay("Wellon", NEAR);
        scene.own(RIVAL, "Wellon");
        scene.garrison(RIVAL, defenders, GROUND_FORCE, "Wellon");
        let log = scene.turn();
        assert_eq!(log.contains("Sol invades Wellon"), invades, "{log}");
    }
}

#[test]
fn ships_come_back_to_a_threatened_home() {
    let mut scene = Scene::new();
    scene.ships(ME, 2, DREADNOUGHT, Hex::new(1, -3));
    scene.lay("Wellon", Hex::new(-1, -2));
    scene.own(RIVAL, "Wellon");
    scene.garrison(RIVAL, 4, GROUND_FORCE, "Wellon");
    scene.ships(RIVAL, 1, CARRIER, Hex::new(-1, -2));
    scene.ships(RIVAL, 2, DESTROYER, Hex::new(-1, -2));
    let log = scene.turn();
    assert!(scene.mine(DREADNOUGHT, HOME) > 0, "{log}");
}

#[test]
fn an_objective_decides_between_planets() {
    let mut scene = with_carriers(0, 0);
    scene.lay("Wellon", FAR);
    scene.lay("Abyz", NEAR);
    scene.lay("Bereg", Hex::new(1, -2));
    scene.own(ME, "Wellon");
    scene.ships(ME, 1, CARRIER, FAR);
    scene.garrison(ME, 2, GROUND_FORCE, "Wellon");
    let mut ambitious = scene.clone();
    ambitious.reveal("Hold Mecatol Rex");
    let log = scene.turn() + &ambitious.turn();
    assert_eq!([scene, ambitious].map(|it| it.owner("Mecatol Rex")), [None, Some(ME)], "{log}");
}
