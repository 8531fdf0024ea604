//! The variant strategy cards, and councils with representatives.

use custodian_rules::council::representative;
use custodian_rules::strategy_card::{ASSEMBLY, BUREAUCRACY, DIPLOMACY_TWO};
use custodian_rules::unit::{CRUISER, DREADNOUGHT};
use custodian_table::{PlayerId, Pool};

use crate::scene::{FAR, HOME, ME, NEAR, RIVAL, Scene};

fn variant() -> Scene {
    Scene::with(&["variant-strategy-cards"])
}

#[test]
fn it_picks_bureaucracy_when_it_could_score_and_then_scores() {
    let mut scene = variant();
    assert!(
        !scene
            .clone()
            .play("strategy-phase", ME)
            .starts_with("Round 3: strategy phase\nSol picks Bureaucracy")
    );
    scene.reveal("Six Trade Goods");
    scene.table[ME].goods = 6;
    let log = scene.clone().play("strategy-phase", ME);
    assert!(log.starts_with("Round 3: strategy phase\nSol picks Bureaucracy"), "{log}");
    scene.table[ME].gain(BUREAUCRACY);
    scene.turn();
    assert_eq!(scene.table[ME].score(), 1);
}

#[test]
fn it_annexes_the_better_planet() {
    let mut scene = variant();
    scene.lay("Abyz", NEAR);
    scene.ships(ME, 1, CRUISER, HOME);
    scene.table[ME].pools[Pool::Command] = 0;
    scene.table[ME].gain(DIPLOMACY_TWO);
    let log = scene.turn();
    assert_eq!(scene.owner("Abyz"), Some(ME), "{log}");
}

#[test]
fn it_proposes_the_card_that_can_only_hurt_a_rival() {
    let mut scene = variant();
    scene.ships(RIVAL, 3, DREADNOUGHT, FAR);
    scene.ships(RIVAL, 2, DREADNOUGHT, NEAR);
    scene.table[ME].goods = 9;
    scene.deal(ME, "Arms Reduction");
    scene.put_on_top("Cost Overruns");
    scene.table[ME].gain(ASSEMBLY);
    let log = scene.turn();
    assert!(log.contains("The council takes up Arms Reduction"), "{log}");
}

#[test]
fn it_offers_a_note_when_its_fleet_is_at_stake_and_not_otherwise() {
    let mut scene = Scene::with(&["political-intrigue"]);
    for (player, name) in
        [(ME, "Claire Gibson"), (RIVAL, "Captain Lassir"), (PlayerId(2), "An'grag")]
    {
        let others =
            representative::all(scene.pos(), player).filter(|it| it.card != scene.card(name));
        let dead: Vec<_> = others.map(|it| representative::epitaph(it.card, player)).collect();
        scene.table.effects.extend(dead);
    }
    scene.put_on_top("Arms Reduction");
    assert!(!scene.clone().play("agenda", ME).contains("offers"));
    scene.ships(RIVAL, 3, DREADNOUGHT, FAR);
    scene.ships(RIVAL, 2, DREADNOUGHT, NEAR);
    let log = scene.play("agenda", ME);
    let offer = log.lines().find(|line| line.starts_with("Letnev offers"));
    assert!(offer.is_some_and(|line| line.ends_with("to vote: against")), "{log}");
}
