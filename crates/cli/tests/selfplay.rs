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

/// Plays some games under the harness, and gives the longest save.
fn longest_save(rules: &str, players: usize, games: usize, bot: &str) -> u64 {
    let played =
        selfplay(&format!("{rules} --players {players} --games {games} --bot {bot} --check"));
    assert!(bot == "random" || played.iter().all(|game| game["finished"] == true), "{rules}");
    played.iter().map(|game| game["longest_save"].as_u64().unwrap()).max().unwrap()
}

fn check_full_games(players: usize, games: usize, bot: &str) {
    let longest = longest_save("--rules ti3-full", players, games, bot);
    assert!(longest <= if players > 6 { 2_400 } else { 2_000 - 60 }, "{players}: {longest}");
}

#[test]
fn games_with_both_expansions_are_sound_and_their_links_short() {
    check_full_games(6, 2, "steward");
    check_full_games(8, 2, "random");
}

#[test]
fn the_fall_of_the_empire_is_played_to_its_end() {
    assert!(longest_save("--rules ti3-fall", 4, 1, "steward") <= 2_000 - 60);
    assert!(longest_save("--rules ti3-fall", 7, 2, "random") <= 2_400);
}

#[test]
#[ignore = "takes minutes"]
fn stewards_finish_twenty_five_falls_of_the_empire_of_each_size() {
    for players in 4..=7 {
        assert!(longest_save("--rules ti3-fall", players, 25, "steward") <= 2_400);
    }
}

#[test]
#[ignore = "takes many minutes"]
fn stewards_finish_a_hundred_games_of_each_size_with_both_expansions() {
    (3..=8).for_each(|players| check_full_games(players, 100, "steward"));
}

fn check_ascension(players: usize, games: usize, bot: &str) {
    for preset in ["ascension-4", "ascension-later"] {
        let longest = longest_save(&format!("--rules {preset}"), players, games, bot);
        assert!(players > 6 || longest <= 2_000 - 60, "{preset}, {players}: {longest}");
    }
}

#[test]
fn games_of_shattered_ascension_are_sound_and_their_links_short() {
    check_ascension(2, 1, "steward");
    check_ascension(6, 1, "steward");
}

#[test]
#[ignore = "takes many minutes"]
fn stewards_finish_fifty_games_of_each_size_of_shattered_ascension() {
    (2..=8).for_each(|players| check_ascension(players, 50, "steward"));
}
