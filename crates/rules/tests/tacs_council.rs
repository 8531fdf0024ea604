//! The TACS preset: its options, decks, tiles, draft and invented values.
#![cfg(test)]

use custodian_engine::{Anomaly, Machine, Nobody, Position, Ruleset, TileKind, redact};
use custodian_rules::{
    Entrant, Galaxy, PRESETS, RulesError, Setup, choose, compile, deck, invented, new_table,
    player_counts, question, samples,
};
use custodian_table::{
    Answer, Hex, Item, Mode, Place, PlayerId, Prompt, SeatId, Table, TileId, Word, rule,
};

fn rules(preset: &str, with: &[&str]) -> Ruleset {
    compile(&choose(preset, with, &[]).unwrap()).unwrap()
}

/// A game at its first question.
fn begin(players: usize, seed: u64, galaxy: Galaxy) -> Machine {
    begin_in(Mode::default(), players, seed, galaxy)
}

fn begin_in(mode: Mode, players: usize, seed: u64, galaxy: Galaxy) -> Machine {
    let (choice, entrants) = (choose("tacs", &[], &[]).unwrap(), vec![Entrant::default(); players]);
    let rules = compile(&choice).unwrap();
    let table = new_table(&rules, &Setup { rules: choice, seed, entrants, galaxy, mode }).unwrap();
    let mut game = Machine::new(rules.into(), table);
    game.run(&mut Nobody).unwrap();
    game
}

fn answer(game: &mut Machine, prompt: &Prompt, answer: Answer) {
    game.answer(prompt.player, answer, &mut Nobody).unwrap();
}

fn generated(players: usize, seed: u64) -> Machine {
    begin(players, seed, Galaxy::Generated)
}

fn artifacts(table: &Table) -> Vec<Place> {
    table.tokens.iter().map(|token| token.place).collect()
}

/// TACS-001, TACS-014
#[test]
fn the_options_that_tacs_leaves_out_are_refused() {
    let off = ["leaders", "sabotage-runs", "shock-troops", "wormhole-nexus", "facilities"];
    let off = off.into_iter().chain(["custodians"]).map(|option| (option, "TACS-014"));
    for (option, rule) in off.chain([("flagships", "TACS-001")]) {
        let refusal = choose("tacs", &[option], &[]).unwrap_err();
        assert!(matches!(refusal, RulesError::Excludes(.., cited) if cited == rule), "{refusal}");
    }
    assert!(rules("tacs", &[]).units().all(|unit| unit.name != "shock troop"));
    assert_eq!(player_counts(&rules("tacs", &[])), [3, 4, 5, 6, 7, 8]);
}

/// TACS-015
#[test]
fn the_public_objectives_come_from_both_sets_and_never_hold_imperium_rex() {
    let names = |rules: &Ruleset| {
        let cards = rules.cards_in(deck::STAGE_ONE).chain(rules.cards_in(deck::STAGE_TWO));
        cards.map(|card| (card.id, card.name)).collect::<Vec<_>>()
    };
    let mut both =
        [names(&rules("ti3", &[])), names(&rules("ti3", &["variant-objectives"]))].concat();
    both.retain(|&(_, name)| name != "Imperium Rex");
    let mut pooled = names(&rules("tacs", &[]));
    both.sort();
    pooled.sort();
    assert_eq!(pooled, both);
}

/// TACS-016
#[test]
fn each_player_keeps_a_tile_and_passes_the_rest_to_the_left() {
    let mut game = begin(6, 3, Galaxy::BuiltByPlayers);
    let mut hands: Vec<Vec<Vec<TileId>>> = vec![Vec::new(); 6];
    let mut kept: Vec<Vec<TileId>> = vec![Vec::new(); 6];
    while let Some(prompt) =
        game.prompts().first().filter(|it| it.question == question::DRAFT_TILE).cloned()
    {
        assert!(prompt.sealed);
        let hand = prompt.allowed().flat_map(|it| (0..it.most).filter_map(|_| it.item.get()));
        let mut hand: Vec<TileId> = hand.collect();
        hand.sort();
        let pick = hand[0];
        kept[prompt.player.index()].push(pick);
        hands[prompt.player.index()].push(hand);
        answer(&mut game, &prompt, Answer::one(pick));
    }
    for seat in 0..6 {
        let (first, left) = (&hands[seat][0], &hands[(seat + 1) % 6]);
        assert_eq!((first.len(), &left[1][..]), (5, &first[1..]));
        let own = &game.table().players[seat].tiles;
        assert_eq!(own.len(), 5);
        assert!(kept[seat].iter().all(|&tile| own.contains(&Some(tile))));
    }
    assert_eq!(redact(game.table(), Some(SeatId(0)))[PlayerId(1)].tiles, [None; 5]);
}

#[test]
fn the_draft_suggests_the_richest_tile_and_counts_resources_double() {
    for seed in 0..8 {
        let game = begin(6, seed, Galaxy::BuiltByPlayers);
        let prompt = &game.prompts()[0];
        let riches = |tile: TileId| -> i32 {
            let planets = game.rules().tile(tile).unwrap().planets.iter();
            planets.map(|it| 2 * it.resources + it.influence + it.specialties.len() as i32).sum()
        };
        let suggested = prompt.suggestion.as_ref().unwrap().first().unwrap();
        let richest = prompt.allowed().filter_map(|it| it.item.get()).map(riches).max();
        assert_eq!(Some(riches(suggested)), richest, "seed {seed}");
    }
}

/// TACS-009
#[test]
fn drafted_artifacts_end_up_in_space_where_a_ship_can_stop() {
    for galaxy in [Galaxy::BuiltByPlayers, Galaxy::Generated] {
        let mut game = begin(6, 5, galaxy);
        while let Some(prompt) = game.prompts().first().filter(|_| game.table().round == 0).cloned()
        {
            let first = || Answer::list(prompt.allowed().next().map(|it| it.item));
            answer(&mut game, &prompt, prompt.suggestion.clone().unwrap_or_else(first));
        }
        let (pos, mut sites) = (game.pos(), artifacts(game.table()));
        sites.dedup();
        assert_eq!(sites.len(), 6);
        for site in sites {
            let tile = pos.tile(Item::from(site).get().unwrap()).unwrap();
            assert!(tile.planets.is_empty() && tile.kind == TileKind::Dealt);
            assert!(!matches!(tile.anomaly, Some(Anomaly::Supernova | Anomaly::AsteroidField)));
        }
    }
}

/// TACS-009
#[test]
fn a_real_artifact_may_lie_in_a_nebula_but_not_with_a_planet() {
    let mode = Mode { real_cards: true, ..Mode::default() };
    let mut game = begin_in(mode, 8, 1, Galaxy::Generated);
    let prompt = loop {
        let prompt = game.prompts()[0].clone();
        if prompt.rule == rule("TACS-009") {
            break prompt;
        }
        answer(&mut game, &prompt, Answer::one(Word::AT_RANDOM));
    };
    let pos = game.pos();
    let nebula = pos.hexes().find(|&hex| pos.anomaly(hex) == Some(Anomaly::Nebula)).unwrap();
    assert_eq!(prompt.check(&Answer::one(nebula)), Ok(()));
    assert_eq!(prompt.check(&Answer::one(Hex::CENTRE)).unwrap_err().rule, rule("TACS-009"));
}

/// TACS-017
#[test]
fn every_tile_has_at_most_one_planet_and_all_that_its_planets_had() {
    let (printed, merged) = (rules("ti3", &["shattered-empire"]), rules("tacs", &[]));
    let worth = |rules: &Ruleset, id| {
        let planets = rules.tile(id).unwrap().planets.iter();
        planets.fold((0, 0, Vec::new()), |(resources, influence, colours), it| {
            let colours = [&colours[..], it.specialties].concat();
            (resources + it.resources, influence + it.influence, colours)
        })
    };
    for tile in printed.tiles() {
        assert_eq!(worth(&merged, tile.id), worth(&printed, tile.id), "{}", tile.name());
    }
    assert!(merged.tiles().all(|tile| tile.planets.len() < 2));
    assert!(merged.planets().all(|planet| !planet.is_station && planet.name != "Fria"));
    for players in 3..=8 {
        let game = generated(players, 7);
        let pos: Position = game.pos();
        assert!(pos.hexes().all(|hex| pos.tile(hex).is_some_and(|it| it.planets.len() < 2)));
    }
}

/// TACS-184
#[test]
fn six_random_races_are_the_six_of_tacs() {
    for seed in 0..3 {
        let game = generated(6, seed);
        let pos = game.pos();
        let mut races: Vec<_> = pos.player_ids().map(|it| pos.race(it).unwrap().name).collect();
        races.sort_unstable();
        assert_eq!(races, ["L1Z1X", "Mentak", "Muaat", "Sol", "Winnu", "Yin"]);
    }
}

/// TACS-202, TACS-207, TACS-211, TACS-213, TACS-214, TACS-220, TACS-221, TACS-222, TACS-223, TACS-224
#[test]
fn the_action_deck_has_the_copies_of_the_table() {
    let rules = rules("tacs", &[]);
    let copies = |name| rules.cards_in(deck::ACTION).find(|it| it.name == name).map(|it| it.copies);
    for (name, wanted) in [
        ("Battle Stations", 4),
        ("Chain Reaction", 4),
        ("Emergency Propulsion", 2),
        ("Minesweepers", 2),
        ("Risky Attack", 1),
        ("Strategic Redeployment", 5),
        ("Direct Hit", 2),
        ("Fighter Prototype", 2),
        ("Flanking Tactic", 3),
        ("First Strike", 4),
        ("Morale Boost", 4),
        ("Recheck", 8),
        ("Transport", 4),
    ] {
        assert_eq!(copies(name), Some(wanted), "{name}");
    }
    let removed = ["Council Dissolved", "Enhanced Armor", "Rule by Terror", "Sabotage"];
    for name in removed.into_iter().chain(["Target Their Flagship!"]) {
        assert_eq!(copies(name), None, "{name}");
    }
}

/// TACS-175 to TACS-181
#[test]
fn every_technology_can_be_reached_in_every_preset_and_with_every_option() {
    assert!(PRESETS.iter().any(|preset| preset.name == "tacs"));
    for choice in samples() {
        let rules = compile(&choice).unwrap();
        let lost = invented::out_of_reach(&rules, &choice, deck::TECHNOLOGY);
        assert_eq!(lost, None, "under {:?}", rules.modules());
    }
}

#[test]
fn a_bad_invented_value_is_refused_with_a_reason() {
    for (preset, values, reason) in [
        ("tacs", &["stalemate-rounds=0"][..], "stalemate-rounds must be from 1 to 30"),
        ("tacs", &["stalemate-rounds=many"], "must be from 1 to 30"),
        ("tacs", &["resister-kills=3"], "must be from 1 to 2"),
        ("tacs", &["berserker-needs=Berserker"], "the name of another promotion"),
        ("tacs", &["immunity-a-needs=Immunity B"], "nobody could ever gain Immunity A"),
        ("tacs", &["hyper-metabolism-needs=gen-synthesis"], "go round in a circle"),
        ("tacs", &["luck=7"], "none called \"luck\""),
        ("ti3", &["stalemate-rounds=5"], "none called \"stalemate-rounds\""),
    ] {
        let refusal = choose(preset, values, &[]).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
    let usual = choose("tacs", &[], &[]).unwrap();
    assert_eq!(choose("tacs", &["Stalemate-Rounds = 10"], &[]), Ok(usual.clone()));
    assert!(compile(&invented::STALEMATE_ROUNDS.set(&usual, i32::MIN)).is_err());
}
