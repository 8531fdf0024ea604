//! Cards and votes.

use custodian_rules::unit::{CARRIER, CRUISER, DESTROYER, DREADNOUGHT, GROUND_FORCE};

use crate::scene::{FAR, HOME, ME, NEAR, RIVAL, Scene};

#[test]
fn a_card_is_aimed_where_it_hurts_most() {
    let mut scene = Scene::new();
    scene.deal(ME, "Lucky Shot");
    scene.ships(RIVAL, 1, DESTROYER, HOME);
    scene.ships(RIVAL, 1, DREADNOUGHT, HOME);
    let log = scene.turn();
    assert!(log.contains("Letnev loses 1 dreadnought"), "{log}");
}

#[test]
fn a_card_that_could_only_harm_its_holder_is_kept() {
    let mut scene = Scene::new();
    scene.deal(ME, "Local Unrest");
    scene.lay("Wellon", NEAR);
    scene.own(ME, "Wellon");
    let log = scene.turn();
    assert!(!log.contains("Local Unrest"), "{log}");
}

#[test]
fn it_cancels_a_card_that_would_hurt_it() {
    let mut scene = Scene::new();
    scene.deal(ME, "Sabotage");
    scene.deal(RIVAL, "Lucky Shot");
    let home = scene.table[RIVAL].home.unwrap();
    scene.ships(ME, 1, DREADNOUGHT, home);
    let log = scene.play("turn", RIVAL);
    assert!(log.contains("Lucky Shot is cancelled"), "{log}");
}

#[test]
fn each_votes_in_its_own_interest() {
    let mut scene = Scene::new();
    scene.ships(RIVAL, 3, DREADNOUGHT, FAR);
    scene.ships(RIVAL, 2, DREADNOUGHT, NEAR);
    scene.put_on_top("Arms Reduction");
    let log = scene.play("agenda", ME);
    assert!(log.contains("Sol casts 1 vote: for"), "{log}");
    assert!(log.contains("Letnev casts 1 vote: against"), "{log}");
}

#[test]
fn an_opponents_hand_does_not_change_its_choice() {
    let opening = |card: &str| {
        let mut scene = Scene::new();
        scene.deal(ME, "Lucky Shot");
        scene.deal(RIVAL, card);
        scene.ships(RIVAL, 1, CRUISER, HOME);
        scene.ships(ME, 1, CARRIER, FAR);
        scene.garrison(ME, 1, GROUND_FORCE, "Jord");
        scene.turn().lines().take_while(|it| !it.starts_with("Letnev")).collect::<String>()
    };
    assert!(opening("Sabotage").contains("Sol plays Lucky Shot"));
    assert_eq!(opening("Sabotage"), opening("Good Year"));
}
