//! Shattered Ascension's set-up, where a scenario cannot say it: views, whole galaxies and maps.

#![cfg(test)]

use std::sync::Arc;

use custodian_engine::{Agent, Machine, Position, Ruleset, TileKind, redact};
use custodian_rules::maps::{self, Prospect};
use custodian_rules::{
    Entrant, Galaxy, RulesError, Setup, choose, compile, deck, new_table, question, sheet, unit,
};
use custodian_table::{
    Answer, Blueprint, DeckId, Hex, Item, Kind, Level, Mode, Prompt, Question, SeatId, Table,
    TileId,
};

const EDITIONS: [&str; 2] = ["ascension-4", "ascension-later"];
const EMPTY: TileId = TileId(32);

/// Does as suggested, or takes the first choice, until a question comes.
struct Until(Question);

impl Agent for Until {
    fn answer(&mut self, _: Position, prompt: &Prompt) -> Option<Answer> {
        let first = || Answer::list(prompt.allowed().take(1).map(|it| it.item));
        let is_ours = !prompt.kind.is_chance() && prompt.question != self.0;
        is_ours.then(|| prompt.suggestion.clone().unwrap_or_else(first))
    }
}

fn begin(
    (preset, options): (&str, &[&str]),
    players: usize,
    galaxy: Galaxy,
    seed: u64,
) -> Result<Machine, RulesError> {
    let choice = choose(preset, options, &[])?;
    let rules = Arc::new(compile(&choice)?);
    let entrants = vec![Entrant::default(); players];
    let setup = Setup { rules: choice, seed, entrants, galaxy, mode: Mode::default() };
    Ok(Machine::new(rules.clone(), new_table(&rules, &setup)?))
}

fn until(mut machine: Machine, question: Question) -> Machine {
    machine.run(&mut Until(question)).unwrap();
    assert_eq!(machine.prompts()[0].question, question);
    machine
}

fn set_up(rules: (&str, &[&str]), players: usize, galaxy: Galaxy, seed: u64) -> Machine {
    until(begin(rules, players, galaxy, seed).unwrap(), question::PICK_STRATEGY)
}

fn resources(pos: Position, hex: Hex) -> i32 {
    let tile = pos.tile(hex).filter(|tile| tile.kind != TileKind::Home);
    tile.into_iter().flat_map(|tile| &tile.planets).map(|planet| planet.resources).sum()
}

/// Empty space, with starting locations at some hexes.
fn drawn(space: Vec<Hex>, locations: &[Hex]) -> Blueprint {
    let mut table = Table::default();
    space.into_iter().for_each(|hex| table.lay(hex, Some(EMPTY)));
    locations.iter().zip(maps::location_tiles()).for_each(|(&hex, it)| table.lay(hex, Some(it)));
    Blueprint { systems: table.systems, ..Blueprint::default() }
}

fn rings(count: u8) -> Vec<Hex> {
    [Hex::CENTRE].into_iter().chain((1..=count).flat_map(Hex::ring)).collect()
}

/// SA4-007 SAL-010 SA4-350 SAL-338
#[test]
fn a_secret_race_is_in_no_view_but_its_own() {
    for preset in EDITIONS {
        let machine = until(begin((preset, &[]), 4, Galaxy::Generated, 1).unwrap(), question::BID);
        let races_seen = |seat| {
            let view = redact(machine.table(), seat);
            let named = view.effects.iter().flat_map(|effect| &effect.targets);
            named.filter(|it| matches!(it, Item::Race(_))).count()
                + view.players.iter().filter(|player| player.race.is_some()).count()
        };
        assert_eq!((races_seen(None), races_seen(Some(SeatId(2)))), (0, 1));
    }
}

/// SA4-309 SAL-297 SA4-324 SA4-325 SAL-178
#[test]
fn every_number_of_players_gets_a_whole_galaxy_and_a_home_each() {
    for (preset, (players, tiles)) in EDITIONS
        .into_iter()
        .flat_map(|it| (2..=8).zip([19, 28, 37, 37, 37, 61, 61]).map(move |size| (it, size)))
    {
        for galaxy in [Galaxy::Generated, Galaxy::BuiltByPlayers] {
            let machine = set_up((preset, &[]), players, galaxy, 3);
            let pos = machine.pos();
            let board = pos.hexes().filter(|&hex| !hex.is_off_board() && pos.tile(hex).is_some());
            assert_eq!(board.count(), tiles, "{preset}, {players}");
            for player in pos.player_ids() {
                let home = pos.tile(pos[player].home.unwrap()).unwrap();
                assert_eq!(home.id, pos.race(player).unwrap().home);
            }
            assert_eq!(pos.anomaly(Hex::CENTRE).is_some(), players == 2);
            let is_rich =
                |it| ["Abyz", "Ashtroth", "Bereg", "Meer"].contains(&pos.rules.planet(it).name);
            if players == 2 || preset == "ascension-later" {
                assert!(!pos.planets().any(is_rich), "{preset}, {players}");
            }
        }
    }
}

/// SAL-179 SAL-180 SAL-181
#[test]
fn the_later_editions_galaxies_keep_both_resource_limits() {
    let ways: [(&[&str], Galaxy); 3] = [
        (&[], Galaxy::Generated),
        (&[], Galaxy::BuiltByPlayers),
        (&["star-by-star"], Galaxy::Generated),
    ];
    for (players, (options, galaxy)) in (2..=8).flat_map(|it| ways.clone().map(|way| (it, way))) {
        let machine = set_up(("ascension-later", options), players, galaxy, 5);
        let pos = machine.pos();
        let total: i32 = pos.hexes().map(|hex| resources(pos, hex)).sum();
        assert!(total <= 8 * players as i32, "{players}: {total}");
        let homes: Vec<Hex> = pos.players.iter().filter_map(|player| player.home).collect();
        for home in &homes {
            let is_own = |hex: &Hex| homes.iter().all(|it| it.touches(*hex) == (it == home));
            assert!(pos.hexes().filter(is_own).map(|hex| resources(pos, hex)).sum::<i32>() <= 4);
        }
    }
}

/// Six players, with `total` resources on the board. None lie beside a home, and the richest lie
/// near the first home. Gives the systems that the limits swap.
fn swapped(total: i32) -> Vec<Hex> {
    let choice = choose("ascension-later", &[], &[]).unwrap();
    let rules: Arc<Ruleset> = Arc::new(compile(&choice).unwrap());
    let races: Vec<_> = rules.races().take(6).map(|race| race.id).collect();
    let mut table = custodian_rules::bare_table(&rules, choice, &races).unwrap();
    let homes: Vec<Hex> = table.players.iter().filter_map(|player| player.home).collect();
    let mut spots: Vec<Hex> = rings(4).split_off(1);
    spots.retain(|&hex| homes.iter().all(|home| home.distance(hex) > 1));
    spots.sort_by_key(|hex| hex.distance(homes[0]));
    let worth =
        |tile: &custodian_engine::Tile| tile.planets.iter().map(|it| it.resources).sum::<i32>();
    let mut tiles: Vec<_> = rules.tiles().filter(|it| it.kind == TileKind::Dealt).collect();
    tiles.sort_by_key(|tile| -worth(tile));
    let (mut left, mut spots) = (total - 1, spots.into_iter());
    for tile in tiles {
        if (1..=left).contains(&worth(tile)) {
            left -= worth(tile);
            table.lay(spots.next().unwrap(), Some(tile.id));
        }
    }
    assert_eq!(left, 0);
    let limits = rules.sequences().find(|(it, _)| it.name == "resource-limits").unwrap().0;
    table.frames.push(limits.call());
    let mut machine = Machine::new(rules.clone(), table.clone());
    machine.run(&mut Until(question::TURN)).unwrap();
    table.hexes().filter(|&hex| machine.table().system(hex) != table.system(hex)).collect()
}

/// SAL-180 SAL-182
#[test]
fn six_players_may_have_48_resources_and_the_richest_loses_what_is_over() {
    assert_eq!(swapped(48), []);
    for total in [49, 50] {
        let [hex] = swapped(total)[..] else { panic!("one swap is enough") };
        assert_eq!(hex.distance(Hex::new(0, -3)), 2);
    }
}

/// SA4-352
#[test]
fn a_map_may_have_a_detached_galaxy_no_nexus_and_free_locations() {
    let island = [Hex::new(4, 0), Hex::new(5, 0), Hex::new(5, -1)];
    let small = drawn([&rings(2)[..], &island].concat(), &[Hex::new(0, -2), Hex::new(0, 2)]);
    let scattered: Vec<Hex> = rings(4).into_iter().skip(2).step_by(7).take(8).collect();
    for preset in EDITIONS {
        for (players, map) in [(2, small.clone()), (8, drawn(rings(4), &scattered))] {
            let machine = set_up((preset, &[]), players, Galaxy::Drawn(map.clone()), 1);
            assert!(machine.table().hexes().eq(map.systems.iter().map(|system| system.hex)));
            assert!(
                machine.table().player_ids().all(|it| machine.table().units.of(it).count() > 0)
            );
        }
    }
}

#[test]
fn a_map_with_a_tile_that_the_rules_lack_is_refused() {
    let mut map = drawn(rings(2), &[Hex::new(0, -2), Hex::new(0, 2)]);
    map.systems[0].tile = Some(TileId(999));
    assert!(begin(("ascension-4", &[]), 2, Galaxy::Drawn(map), 1).is_err());
}

/// SA4-353
#[test]
fn a_map_is_for_as_many_players_as_it_has_locations() {
    let corners: Vec<Hex> = Hex::ring(3).into_iter().step_by(3).collect();
    let for_five =
        |locations| begin(("ascension-4", &[]), 5, Galaxy::Drawn(drawn(rings(3), locations)), 1);
    let Err(refusal) = for_five(&corners) else { panic!("six locations are not for five") };
    assert!(refusal.to_string().contains("it is for 6 players and not 5"));
    assert!(for_five(&corners[1..]).is_ok());
}

#[test]
fn the_prophecy_has_all_that_its_source_lists() {
    let rules = maps::drafting_rules().unwrap();
    let map = maps::published(&rules).remove(0);
    assert_eq!((maps::players(&map), map.systems.len()), (7, 63));
    // 15 domain counters, 2 of custodians, 8 artifacts, 3 wormholes and 13 belts.
    assert_eq!(map.tokens.len(), 41);
    for preset in EDITIONS {
        let machine = set_up((preset, &[]), 7, Galaxy::Drawn(map.clone()), 1);
        assert_eq!(machine.table().tokens, map.tokens);
    }
}

#[test]
fn a_location_is_measured_by_the_planets_that_are_nearest_to_it() {
    let rules = maps::drafting_rules().unwrap();
    let mut table = maps::on_a_table(&drawn(rings(2), &[Hex::new(0, -2), Hex::new(0, 2)]));
    // Lodor, with 3 resources, lies beside the first. Saudor, with 2, lies between the two.
    table.lay(Hex::new(1, -2), Some(TileId(20)));
    table.lay(Hex::CENTRE, Some(TileId(26)));
    let shares = |table: &Table| -> Vec<_> {
        let all = Prospect::of_all(Position { rules: &rules, table });
        all.iter().map(|it| (it.own.resources, it.contested.resources, it.to_centre)).collect()
    };
    assert_eq!(shares(&table), [(3, 2, Some(2)), (0, 2, Some(2))]);
    table.put_token(maps::belt_between(Hex::CENTRE, Hex::new(0, -1)).unwrap());
    assert_eq!(shares(&table), [(3, 0, Some(3)), (2, 0, Some(2))]);
}

/// SA4-314 SAL-302 SA4-326 SAL-305
#[test]
fn two_players_leave_out_empty_artifacts() {
    let map = || Galaxy::Drawn(drawn(rings(2), &[Hex::new(0, -2), Hex::new(0, 2)]));
    let left_out = |rules, galaxy| {
        let machine = set_up(rules, 2, galaxy, 1);
        machine.table().pile(DeckId(14)).map_or(0, |pile| pile.discards.len())
    };
    assert_eq!(left_out(("ascension-4", &[]), Galaxy::BuiltByPlayers), 2);
    assert_eq!(left_out(("ascension-later", &[]), map()), 0);
    assert_eq!(left_out(("ascension-later", &["fewer-empty-artifacts"]), map()), 2);
    assert_eq!(left_out(("ascension-4", &["no-empty-artifacts"]), map()), 4);
}

/// SA4-248 SAL-198
#[test]
fn star_by_star_needs_the_custodians() {
    for preset in EDITIONS {
        let choice = choose(preset, &["star-by-star"], &["custodians"]);
        assert!(matches!(choice, Err(RulesError::Needs("Star by Star", _))));
    }
}

/// SAL-213
#[test]
fn under_pacts_two_to_four_people_run_two_races_each() {
    let pacts = |races| begin(("ascension-later", &["pacts"]), races, Galaxy::Generated, 1);
    let machine = pacts(6).unwrap();
    let seats: Vec<_> = machine.table().players.iter().map(|player| player.seat.0).collect();
    assert_eq!((machine.table().seats.len(), seats), (3, vec![0, 1, 2, 0, 1, 2]));
    assert!([2, 5, 10].into_iter().all(|races| pacts(races).is_err()));
}

/// SA4-352
#[test]
fn nothing_moves_or_fires_across_an_asteroid_belt() {
    let mut table = set_up(("ascension-4", &[]), 3, Galaxy::Generated, 1).table().clone();
    let rules = compile(&table.rules).unwrap();
    let gun = *table.units.iter().find(|unit| unit.kind == unit::PDS).unwrap();
    let deep_space = rules.cards().find(|card| card.name == "Deep Space Cannon").unwrap();
    table[gun.owner].gain(deep_space.id);
    let beside = table.hexes().find(|hex| hex.touches(gun.system)).unwrap();
    let is_open = |table: &Table| {
        let pos = Position { rules: &rules, table };
        let moves = |from, to| sheet::exits(pos, gun.owner, from).contains(&to);
        let fires = sheet::cannons_in_range(pos, gun.owner, beside).next().is_some();
        [moves(gun.system, beside), moves(beside, gun.system), fires]
    };
    assert_eq!(is_open(&table), [true; 3]);
    table.put_token(maps::belt_between(beside, gun.system).unwrap());
    assert_eq!(is_open(&table), [false; 3]);
}

/// People roll the dice in turn from 1 to 10, and draw the first card that there is.
struct AtARealTable(i32);

impl Agent for AtARealTable {
    fn answer(&mut self, pos: Position, prompt: &Prompt) -> Option<Answer> {
        self.0 += i32::from(prompt.kind == Kind::Roll { dice: 1 });
        match prompt.kind {
            Kind::Roll { .. } => Some(Answer::one(self.0 % 10 + 1)),
            Kind::Draw => Some(Answer::list(prompt.allowed().take(1).map(|it| it.item))),
            _ => Until(question::PICK_STRATEGY).answer(pos, prompt),
        }
    }
}

/// SA4-017 SA4-023 SA4-024 SAL-218
#[test]
fn the_set_up_ends_alike_beside_a_real_board_at_every_level() {
    let corners: Vec<Hex> = Hex::ring(3).into_iter().step_by(3).collect();
    let galaxies = [Galaxy::Real, Galaxy::Drawn(drawn(rings(3), &corners))];
    for (level, options) in Level::ALL.into_iter().flat_map(|it| [(it, &[][..]), (it, &["pacts"])])
    {
        for galaxy in galaxies.clone() {
            let choice = choose("ascension-later", options, &[]).unwrap();
            let rules = Arc::new(compile(&choice).unwrap());
            let mode = Mode { level, real_dice: true, real_cards: true };
            let entrants = vec![Entrant::default(); 6];
            let setup = Setup { rules: choice, seed: 1, entrants, galaxy, mode };
            let mut machine = Machine::new(rules.clone(), new_table(&rules, &setup).unwrap());
            machine.run(&mut AtARealTable(0)).unwrap();
            assert_eq!(machine.prompts()[0].question, question::PICK_STRATEGY);
            for player in &machine.table().players {
                assert!(player.race.is_some() && player.home.is_some(), "{level:?}");
                assert_eq!(player.hand_size(deck::SECRET), 1, "{level:?}");
            }
            assert_eq!(machine.table().players.iter().map(|player| player.goods).min(), Some(1));
        }
    }
}
