//! What this crate writes about real games, it reads back.
#![cfg(test)]

use std::sync::Arc;

use custodian_bots::Bot;
use custodian_engine::{Agent, Machine, Nobody};
use custodian_rules::{Entrant, Galaxy, Setup, choose, compile, new_table, question};
use custodian_scenario::{Notation, export, map, run};
use custodian_table::Mode;

fn game(players: usize, seed: u64, galaxy: Galaxy) -> Machine {
    game_of("ti3", players, seed, galaxy)
}

fn game_of(preset: &str, players: usize, seed: u64, galaxy: Galaxy) -> Machine {
    let entrants = vec![Entrant::default(); players];
    let setup = Setup {
        rules: choose(preset, &[], &[]).unwrap(),
        seed,
        entrants,
        galaxy,
        mode: Mode::default(),
    };
    let rules = Arc::new(compile(&setup.rules).unwrap());
    let mut machine = Machine::new(rules.clone(), new_table(&rules, &setup).unwrap());
    machine.run(&mut Nobody).unwrap();
    machine
}

/// Plays at random, and shows each position to `look`.
fn play(mut machine: Machine, decisions: usize, mut look: impl FnMut(&Machine)) {
    for _ in 0..decisions {
        let Some(prompt) = machine.prompts().first() else { return };
        look(&machine);
        let answer = Agent::answer(&mut Bot::Random, machine.pos(), prompt).unwrap();
        machine.answer(prompt.player, answer, &mut Nobody).unwrap();
    }
}

#[test]
fn every_choice_and_answer_has_words() {
    let games = [
        ("ti3", 3, Galaxy::BuiltByPlayers),
        ("ti3", 6, Galaxy::Generated),
        ("ti3-full", 8, Galaxy::BuiltByPlayers),
    ];
    for (preset, players, galaxy) in games {
        play(game_of(preset, players, 1, galaxy), 700, |machine| {
            let (pos, prompt) = (machine.pos(), &machine.prompts()[0]);
            let notation = Notation::new(pos, prompt);
            for item in prompt.candidates.iter().map(|candidate| candidate.item) {
                assert_eq!(notation.find(&notation.name(item).to_uppercase()), Ok(item));
            }
            let answer = Agent::answer(&mut Bot::Random, pos, prompt).unwrap();
            let words = notation.write(&answer);
            assert_eq!(notation.parse(&words), Ok(answer), "{words}");
        });
    }
}

#[test]
fn an_exported_position_runs_and_is_as_it_says() {
    check_exports(game(4, 2, Galaxy::Generated));
    check_exports(game_of("ti3-full", 8, 2, Galaxy::Generated));
}

fn check_exports(machine: Machine) {
    let mut turns = 0;
    play(machine, 900, |machine| {
        turns += usize::from(machine.prompts()[0].question == question::TURN);
        if machine.prompts()[0].question == question::TURN && turns % 16 == 0 {
            let exported = export(machine.pos());
            let givens = exported.lines().filter_map(|line| line.strip_prefix("given "));
            let mut file: String = givens.map(|fact| format!("expect {fact}\n")).collect();
            let player = machine.pos().name(machine.prompts()[0].player.into());
            file = format!("{exported}{file}expect {player} is asked turn");
            if let Some(report) = run(&file)[0].report("export") {
                panic!("{report}");
            }
        }
    });
    assert!(turns > 32);
}

#[test]
fn a_written_map_lays_the_same_galaxy() {
    for (preset, players) in
        [("ti3", 3), ("ti3", 4), ("ti3", 5), ("ti3", 6), ("ti3-full", 7), ("ti3-full", 8)]
    {
        let first = game_of(preset, players, 3, Galaxy::Generated);
        let text = map::write(first.pos());
        for text in [format!("Mecatol Rex\r\n{}", text.to_lowercase()), text] {
            let tiles = map::parse(first.rules(), &text).unwrap();
            let second = game_of(preset, players, 4, Galaxy::Given(tiles));
            assert_eq!(second.table().systems, first.table().systems);
        }
    }
}

#[test]
fn a_bad_map_entry_is_named() {
    let rules = compile(&choose("ti3", &[], &[]).unwrap()).unwrap();
    let error = map::parse(&rules, "Lodor, empty, Quan").unwrap_err().to_string();
    assert!(error.starts_with("entry 3 of the map, for 1-3: "), "{error}");
    assert!(error.contains("\"Quan\"; try: Quann"), "{error}");
}
