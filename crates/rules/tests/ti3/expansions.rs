//! The expansions' tiles, the galaxies that they make, and what is dealt onto those.

use std::collections::BTreeSet;
use std::sync::Arc;

use custodian_engine::{Machine, Nobody, Position, Tile, TileKind, redact};
use custodian_rules::{Entrant, Galaxy, Setup, choose, compile, new_table, question};
use custodian_table::{Answer, Hex, Mode, Place, PlayerId, SeatId, Stream, Token};

const EMPIRE: &str = "shattered-empire";
const SHARDS: &str = "shards-of-the-throne";

/// A game in which every question before the first strategy pick has been answered at random.
fn set_up(options: &[&str], players: usize, seed: u64, galaxy: Galaxy) -> Machine {
    let choice = choose("ti3", options, &[]).unwrap();
    let (rules, entrants) =
        (Arc::new(compile(&choice).unwrap()), vec![Entrant::default(); players]);
    let setup = Setup { rules: choice, seed, entrants, galaxy, mode: Mode::default() };
    let mut machine = Machine::new(rules.clone(), new_table(&rules, &setup).unwrap());
    machine.run(&mut Nobody).unwrap();
    let mut whim = Stream::new(seed, 0);
    while machine.table().round == 0 {
        let prompt = &machine.prompts()[0];
        let allowed: Vec<_> = prompt.allowed().map(|it| it.item).collect();
        let answer = match prompt.question {
            question::DEPLOY => prompt.suggestion.clone().unwrap(),
            _ => Answer::one(*whim.choose(&allowed).unwrap()),
        };
        machine.answer(prompt.player, answer, &mut Nobody).unwrap();
    }
    machine
}

/// How many are special, empty and regular.
fn sorted<'a>(tiles: impl Iterator<Item = &'a Tile>) -> [usize; 3] {
    let mut counts = [0; 3];
    for tile in tiles.filter(|tile| tile.kind == TileKind::Dealt) {
        let sort =
            if tile.anomaly.is_some() { 0 } else { 2 - usize::from(tile.planets.is_empty()) };
        counts[sort] += 1;
    }
    counts
}

#[test]
fn each_box_has_all_its_tiles() {
    let boxes: [(&[&str], _); 3] =
        [(&[EMPIRE], [9, 12, 34]), (&[SHARDS], [8, 10, 25]), (&[EMPIRE, SHARDS], [13, 14, 39])];
    for (options, printed) in boxes {
        let rules = compile(&choose("ti3", options, &[]).unwrap()).unwrap();
        assert_eq!(sorted(rules.tiles().flat_map(|it| vec![it; it.copies.into()])), printed);
    }
}

#[test]
fn the_new_planets_have_their_printed_values() {
    let rules = compile(&choose("ti3", &[EMPIRE, SHARDS, "wormhole-nexus"], &[]).unwrap()).unwrap();
    let printed =
        include_str!("planets.txt").lines().chain(include_str!("more_planets.txt").lines());
    let printed = printed.filter(|line| !line.starts_with('#')).map(String::from);
    assert_eq!(crate::components::planets(&rules), printed.collect());
}

/// TI3-D3.1, TI3-D3.2, TI3-D3.5, TI3-C21 and TI3-C23.
#[test]
fn a_galaxy_draws_its_tiles_by_kind() {
    let games: [(&[&str], usize, usize, [usize; 3]); 9] = [
        (&[EMPIRE], 3, 24, [3, 5, 16]),
        (&[SHARDS], 3, 24, [3, 5, 16]),
        (&[SHARDS], 4, 32, [4, 8, 20]),
        (&[EMPIRE, SHARDS], 5, 31, [4, 8, 20]),
        (&[EMPIRE], 6, 30, [4, 8, 20]),
        (&[EMPIRE], 7, 53, [9, 12, 34]),
        (&[EMPIRE, SHARDS], 8, 52, [9, 12, 34]),
        (&["larger-galaxy", SHARDS], 5, 55, [9, 12, 34]),
        (&["larger-galaxy"], 6, 54, [9, 12, 34]),
    ];
    for (options, players, in_play, pool) in games {
        for (seed, galaxy) in (0..6).zip([Galaxy::Generated, Galaxy::BuiltByPlayers].iter().cycle())
        {
            let machine = set_up(options, players, seed, galaxy.clone());
            let pos = machine.pos();
            let laid = sorted(pos.hexes().map(|hex| pos.tile(hex).unwrap()));
            assert_eq!(laid.iter().sum::<usize>(), in_play, "{options:?}, {players}");
            assert!(laid.iter().zip(pool).all(|(&laid, most)| laid <= most), "{laid:?}");
            let specials = || pos.hexes().filter(|&hex| pos.anomaly(hex).is_some());
            let touch = specials().any(|hex| specials().any(|other| other.touches(hex)));
            assert!(!touch || *galaxy != Galaxy::Generated, "{options:?}, {players}, {seed}");
        }
    }
}

/// TI3-D3.7.
#[test]
fn seven_and_eight_homes_lie_in_the_fourth_ring() {
    let seven = [(0, -4), (3, -4), (4, -1), (2, 2), (-1, 4), (-4, 3), (-4, 0)];
    let eight = [(1, -4), (4, -4), (4, -1), (2, 2), (-1, 4), (-4, 4), (-4, 1), (-2, -2)];
    for homes in [&seven[..], &eight] {
        let machine = set_up(&[EMPIRE, SHARDS], homes.len(), 1, Galaxy::Generated);
        let seats = machine.table().player_ids().map(|it| machine.pos().doorstep(it).unwrap());
        assert_eq!(seats.map(|hex| (hex.q, hex.r)).collect::<Vec<_>>(), homes);
    }
}

#[test]
fn a_larger_galaxy_is_for_five_or_six() {
    let rules = compile(&choose("ti3", &["larger-galaxy"], &[]).unwrap()).unwrap();
    assert_eq!(rules.players(), 5..=6);
}

/// The names of what the counter on a planet may turn out to be.
fn possible(pos: Position, planet: custodian_table::PlanetId) -> BTreeSet<String> {
    let lots = custodian_rules::sheet::possible_counters(pos, PlayerId(0), planet);
    lots.into_iter().map(|card| pos.name(card.into())).collect()
}

/// TI3-130 and TI3-131.
#[test]
fn sheltered_planets_hide_only_low_risk_counters() {
    let low =
        ["Biohazard", "Hostile Locals 1", "Natural Wealth 2", "Peaceful Annexation", "Settlers"];
    let machine = set_up(&["territorial-distant-suns"], 6, 1, Galaxy::Generated);
    let pos = machine.pos();
    for token in &pos.tokens {
        let Place::Planet(planet) = token.place else { continue };
        let hex = pos.system_of(planet).unwrap();
        let sheltered = hex.distance(Hex::CENTRE) == 3
            || pos.player_ids().any(|it| pos.doorstep(it).unwrap().touches(hex));
        let names = possible(pos, planet);
        assert_eq!(names == low.map(String::from).into(), sheltered, "{names:?}");
        assert_eq!(names.contains("Radiation"), !sheltered);
        assert!(!names.contains("Hidden Factory"));
    }
    assert!(pos.tokens.len() > 20);
}

/// TI3-023.
#[test]
fn a_probed_counter_is_in_the_probers_view_alone() {
    let machine = set_up(&["distant-suns"], 3, 1, Galaxy::Generated);
    let mut table = machine.table().clone();
    let token = table.tokens.remove(0).seen(PlayerId(1));
    let face = machine.rules().cards().find(|card| card.name == "Radiation").map(|card| card.id);
    table.put_token(Token { face, ..token });
    let known = |seat| redact(&table, seat).tokens.iter().find_map(|token| token.face);
    assert_eq!([Some(SeatId(1)), Some(SeatId(0)), None].map(known), [face, None, None]);
}
