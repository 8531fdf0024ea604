//! What a form needs: the things worth offering, and a side as text.

use custodian_odds::{Forces, Menu, Terrain};
use custodian_rules::unit::{CRUISER, DREADNOUGHT, GROUND_FORCE};
use custodian_table::CardId;

use super::*;

fn names(rules: &Ruleset, cards: &[CardId]) -> Vec<&'static str> {
    cards.iter().map(|&card| rules.card(card).name).collect()
}

#[test]
fn a_side_is_read_as_it_was_written() {
    let rules = rules("ti4");
    let text = "2 cruiser, 1 damaged dreadnought, faction Sol, tech Duranium Armor, nebula";
    let forces = Forces::parse(&rules, text).unwrap();
    assert_eq!(forces.text(&rules), text);
    assert_eq!([0, 1].map(|wounds| forces.count(DREADNOUGHT, wounds)), [0, 1]);
}

#[test]
fn a_technology_is_offered_where_it_changes_the_fight() {
    let rules = rules("ti3");
    let [space, ground] =
        [Place::Space, Place::Ground].map(|place| Menu::new(&rules, &[place], false, None));
    let offers = |menu: &Menu, name| names(&rules, &menu.technologies).contains(&name);
    assert!(offers(&space, "Hylar V Assault Laser") && !offers(&ground, "Hylar V Assault Laser"));
    assert!(offers(&ground, "Gen Synthesis") && !offers(&space, "Gen Synthesis"));
    assert!(!offers(&space, "Sarween Tools"));
    assert!(space.units.contains(&CRUISER) && !space.units.contains(&GROUND_FORCE));
    assert!(ground.units.contains(&GROUND_FORCE) && !ground.units.contains(&CRUISER));
}

#[test]
fn a_nebula_is_offered_to_the_defender() {
    let menu = Menu::new(&rules("ti4"), &[Place::Space], false, None);
    assert_eq!(menu.terrains, [Terrain::Nebula]);
}

#[test]
fn a_faction_technology_is_offered_to_its_faction() {
    let rules = rules("ti4");
    for (faction, is_offered) in [("Letnev", true), ("Sol", false)] {
        let race = rules.races().find(|race| race.name == faction).map(|race| race.id);
        let menu = Menu::new(&rules, &[Place::Space], true, race);
        let offered = names(&rules, &menu.technologies);
        assert_eq!(offered.contains(&"Non-Euclidean Shielding"), is_offered);
    }
}
