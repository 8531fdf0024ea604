//! The Prophecy, in a version that is newer than both editions. No other published layout is known.

use custodian_engine::Ruleset;
use custodian_table::{Blueprint, Table};

use super::pieces::DOUBLED_TROOPS;
use super::{OUTLYING, belt_between};
use crate::ascension::frontier::rifts;
use crate::common::galaxy;
use crate::common::galaxy::tokens::{Place, Token};
use crate::common::prelude::*;
use crate::ti3::options::exploration::NEXUS;
use crate::ti3::options::exploration::artifacts::ARTIFACT;

/// Each tile by its first planet, ring by ring and clockwise from the top.
const TILES: &str = "Mecatol Rex, Bereg, Empty space, Location V, Asteroid field, Hercalor, Beta wormhole, \
     Supernova, Primor, Abaddon, Empty space, Empty space, Asteroid field, Hope's End, Asteroid \
     field, Nebula, Location IV, Empty space, Empty space, Arcturus, Empty space, Empty space, \
     Lodor, Empty space, Mirage, Everra, El'Nath, Bellatrix, Empty space, Empty space, Location \
     VII, Alpha wormhole, Empty space, Ion storm, Empty space, Mellon, Asteroid field, Centauri, \
     Ion storm, Location I, Empty space, Arnor, Empty space, Location VI, Empty space, Lesab, \
     Empty space, Empty space, Quann, Tequ'Ran, Vefut II, Empty space, Mehar Xull, Nebula, \
     Arinam, Empty space, Location III, Coorneeq, Empty space, Ion storm, Dal Bootha, -, -, -, -, \
     -, -, -, -, -, -, -, -, Location II";

/// The source shows where in its hex a counter lies. We read that as the planet printed there.
#[rustfmt::skip]
const COUNTERS: [(&str, &str); 16] = [
    ("Resculon", "Hostile Locals 1"), ("Meer", "Hostile Locals 1"), ("Arinam", "Natural Wealth 4"),
    ("Mehar Xull", "Biohazard"), ("Xxehan", "Technological Society"),
    ("Centauri", "Hostile Locals 1"), ("Lirta IV", "Hostile Locals 2"),
    ("Hope's End", "Hostile Locals 2"), ("Tequ'Ran", "Lazax Survivors"), ("Primor", "Settlers"),
    ("Quann", "Hostile Locals 1"), ("Loki", "Natural Wealth 4"), ("Ashtroth", "Hostile Locals 2"),
    ("Mirage", "Fighter Ambush 2"), ("Arnor", "Hostile Locals 1"),
    ("Mecatol Rex", "Custodian Fighters"),
];
const ARTIFACT_PLANETS: [&str; 3] = ["Bereg", "Torkan", "Everra"];
const ARTIFACTS_IN_SPACE: [(i8, i8); 5] = [(-4, 4), (-3, 1), (-1, -1), (2, -3), (2, -1)];
/// Where the rift tokens lie, each with its first side up.
const RIFTS: [(i8, i8); 3] = [(-3, -1), (0, -4), (0, 3)];
#[rustfmt::skip]
const BELTS: [[(i8, i8); 2]; 13] = [
    [(-4, 3), (-3, 2)], [(-3, 0), (-2, -1)], [(-2, 1), (-1, 1)], [(-1, -3), (0, -3)],
    [(-1, 0), (0, -1)], [(-1, 3), (0, 2)], [(0, 0), (1, 0)], [(0, 4), (1, 3)],
    [(1, -3), (1, -2)], [(2, -2), (3, -3)], [(2, -1), (3, -1)], [(2, 1), (2, 2)],
    [(4, -2), (4, -1)],
];

/// The counters that these rules lack are left off.
pub fn map(rules: &Ruleset) -> Blueprint {
    let mut table = Table::default();
    let spiral = [Hex::CENTRE].into_iter().chain((1..=Hex::RINGS).flat_map(Hex::ring));
    for (hex, name) in spiral.zip(TILES.split(", ")) {
        galaxy::tile_named(rules, name).into_iter().for_each(|it| table.lay(hex, Some(it.id)));
    }
    table.lay(OUTLYING, Some(NEXUS));
    let hex = |(q, r)| Hex::new(q, r);
    let planet = |name| rules.planets().find(|it| it.name == name).map(|it| Place::from(it.id));
    let shown = |card: CardId, place| Token::face_up(rules.card(card).deck, card, place);
    let counters = COUNTERS.into_iter().filter_map(|(on, name)| {
        Some(shown(rules.cards().find(|card| card.name == name)?.id, planet(on)?))
    });
    let artifacts = ARTIFACT_PLANETS.into_iter().filter_map(planet);
    let artifacts = artifacts.chain(ARTIFACTS_IN_SPACE.map(|at| hex(at).into()));
    let tokens = counters
        .chain(planet("Mecatol Rex").map(|rex| shown(DOUBLED_TROOPS, rex)))
        .chain(artifacts.map(|place| Token::face_down(ARTIFACT, place)))
        .chain(
            RIFTS.into_iter().zip(rifts::TOKENS).map(|(at, [up, _])| shown(up.0, hex(at).into())),
        )
        .chain(BELTS.into_iter().filter_map(|[one, other]| belt_between(hex(one), hex(other))));
    tokens.for_each(|token| table.put_token(token));
    let name = "The Prophecy (newer version)".into();
    Blueprint { name, systems: table.systems, tokens: table.tokens }
}
