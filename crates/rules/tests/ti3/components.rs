//! The components, against the contents of the box.

use std::collections::BTreeSet;

use custodian_engine::{Anomaly, Ruleset, Tile, TileKind, Wormhole};
use custodian_rules::deck;

use crate::RULES;

fn tiles(such: impl Fn(&Tile) -> bool) -> u8 {
    RULES.tiles().filter(|tile| such(tile)).map(|tile| tile.copies).sum()
}

#[test]
fn the_box_has_all_its_cards() {
    let cards = |deck| RULES.cards_in(deck).map(|card| card.copies).sum::<u8>();
    assert_eq!(RULES.races().count(), 10);
    assert_eq!(cards(deck::ABILITY), 30);
    assert_eq!(cards(deck::TECHNOLOGY), 24);
    assert_eq!(cards(deck::STRATEGY), 8);
    assert_eq!([deck::STAGE_ONE, deck::STAGE_TWO, deck::SECRET].map(cards), [10, 10, 10]);
    assert_eq!(cards(deck::ACTION), 103);
    assert_eq!(cards(deck::POLITICAL), 60);
}

#[test]
fn the_box_has_all_its_tiles() {
    assert_eq!(tiles(|_| true), 43);
    let kinds = [TileKind::Home, TileKind::Centre, TileKind::Dealt];
    assert_eq!(kinds.map(|kind| tiles(|tile| tile.kind == kind)), [10, 1, 32]);
    let anomalies = [Anomaly::AsteroidField, Anomaly::Nebula, Anomaly::Supernova];
    assert_eq!(anomalies.map(|it| tiles(|tile| tile.anomaly == Some(it))), [2, 1, 1]);
    assert_eq!(tiles(|tile| tile.planets.is_empty() && tile.anomaly.is_none()), 8);
    let gates = |wormhole| {
        let gates = RULES.tiles().filter(|tile| tile.wormholes.contains(&wormhole));
        gates.map(Tile::name).collect::<BTreeSet<_>>().into_iter().collect::<Vec<_>>()
    };
    assert_eq!(gates(Wormhole::Alpha), ["Alpha wormhole", "Lodor"]);
    assert_eq!(gates(Wormhole::Beta), ["Beta wormhole", "Quann"]);
}

/// As the lists of planets write them.
pub fn planets(rules: &Ruleset) -> BTreeSet<String> {
    let described = rules.planets().map(|planet| {
        let colours = planet.specialties.iter().flat_map(|colour| [" ", colour.name()]);
        let colours: String = colours.collect();
        format!("{} {}/{}{colours}", planet.name, planet.resources, planet.influence)
    });
    described.collect()
}

#[test]
fn the_planets_have_their_printed_values() {
    let printed = include_str!("planets.txt").lines().skip(1).map(String::from);
    assert_eq!(RULES.planets().count(), 51);
    assert_eq!(planets(&RULES), printed.collect());
}

#[test]
fn the_races_have_their_printed_contracts() {
    let printed = [
        ("Letnev", [1, 1]),
        ("Hacan", [3, 3]),
        ("Sol", [2, 2]),
        ("L1Z1X", [1, 1]),
        ("Mentak", [1, 1]),
        ("Naalu", [1, 2]),
        ("N'orr", [1, 2]),
        ("Jol-Nar", [1, 3]),
        ("Xxcha", [2, 2]),
        ("Yssaril", [1, 2]),
    ];
    for (name, contracts) in printed {
        let race = RULES.races().find(|race| race.name == name).unwrap();
        assert_eq!(race.contracts(), contracts, "{name}");
    }
}
