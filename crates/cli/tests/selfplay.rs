//! Whole games by bots, under the harness.
#![cfg(test)]

mod program;

use custodian::{Bot, Game, Setup};
use program::{json, output};
use serde_json::Value;

/// What a six-player save may take of a chat message.
const LONGEST_SAVE: usize = 1_600;

fn selfplay(arguments: &str) -> Vec<Value> {
    let arguments: Vec<_> = ["selfplay"].into_iter().chain(arguments.split(' ')).collect();
    output(&arguments).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn check_games(bot: &str, games: usize) {
    for players in 3..=6 {
        let played = selfplay(&format!("--players {players} --games {games} --bot {bot} --check"));
        assert_eq!(played.len(), games);
        for (game, seed) in played.iter().zip(1..) {
            assert_eq!(game["seed"], seed);
            assert!(game["longest_save"].as_u64().unwrap() <= LONGEST_SAVE as u64, "{game}");
            assert!(bot == "random" || game["finished"] == true, "{game}");
        }
        for event in ["battles", "technologies", "objectives"] {
            assert!(bot == "random" || played.iter().all(|game| game[event] != 0), "no {event}");
        }
    }
}

#[test]
fn stewards_finish_sound_games() {
    check_games("steward", 1);
}

#[test]
fn random_play_breaks_nothing() {
    check_games("random", 2);
}

#[test]
#[ignore = "takes minutes"]
fn stewards_finish_a_hundred_sound_games_of_each_size() {
    check_games("steward", 100);
}

#[test]
#[ignore = "takes minutes"]
fn a_hundred_random_games_of_each_size_break_nothing() {
    check_games("random", 100);
}

#[test]
fn the_round_limit_stops_a_game_alike_with_and_without_checks() {
    let game =
        ["selfplay", "--players", "3", "--games", "1", "--bot", "random", "--max-rounds", "2"];
    let (plain, checked) = (json(&game), json(&[&game[..], &["--check"]].concat()));
    assert_eq!((&plain["finished"], &plain["rounds"]), (&false.into(), &2.into()));
    assert!(plain["longest_save"].is_null() && checked["longest_save"].is_u64());
    assert_eq!(plain["decisions"], checked["decisions"]);
}

#[test]
fn a_save_fits_in_a_chat_message_with_the_longest_names() {
    let mut setup = Setup::new("ti3", 6, 2);
    setup.names = vec!["Александра Константиновна Петров".into(); 6];
    let mut game = Game::create(&setup).unwrap();
    while !game.waiting_for().is_empty() {
        game.autoplay(Bot::Steward, 1, None).unwrap();
        assert!(game.save().len() <= LONGEST_SAVE, "{}", game.save());
    }
}

#[test]
fn every_pair_of_options_is_played_soundly_or_refused_with_its_rules() {
    let options: Vec<_> = custodian::rulesets().options.into_iter().map(|it| it.name).collect();
    let mut refused = Vec::new();
    for (at, one) in options.iter().enumerate() {
        for other in &options[..at] {
            let game = format!(
                "selfplay --players 3 --games 1 --bot random --check --option {one},{other}"
            );
            let run = program::run(&game.split(' ').collect::<Vec<_>>());
            if run.status != 0 {
                assert!(
                    run.status == 2 && run.remarks.contains("(TI3-"),
                    "{game}: {}",
                    run.remarks
                );
                refused.push(format!("{other} + {one}"));
            }
        }
    }
    let clocks = ["age-of-empire", "star-in-the-crown", "ancient-throne"]
        .map(|it| format!("no-imperium-rex + {it}"));
    assert_eq!(refused, [&clocks[..], &["star-in-the-crown + ancient-throne".into()]].concat());
}
