//! Options in pairs: those that the rules allow are played together, and the rest are refused.
#![cfg(test)]

mod program;

use std::collections::BTreeSet;

use custodian_rules::{PRESETS, RulesError, choose, compile, player_counts};

type Pair = (&'static str, &'static str);

/// The presets that differ in more than their options.
const GAMES: [&str; 6] = ["ti3", "ascension-4", "ascension-later", "tacs", "ti4", "ti4-solo"];

fn offered(game: &str) -> impl Iterator<Item = &'static str> {
    PRESETS.iter().find(|preset| preset.name == game).unwrap().offered().map(|option| option.name)
}

fn pairs(game: &str) -> Vec<Pair> {
    let names: Vec<_> = offered(game).collect();
    let earlier = |at: usize| names[..at].iter().map(move |&other| (other, at));
    (0..names.len()).flat_map(earlier).map(|(other, at)| (other, names[at])).collect()
}

fn is_allowed(game: &str, options: &[&str]) -> bool {
    choose(game, options, &[]).is_ok()
}

/// Sets of options among which every allowed pair occurs. Each takes in as many open pairs as fit.
fn covering_sets(game: &str) -> Vec<Vec<&'static str>> {
    let mut open: Vec<Pair> =
        pairs(game).into_iter().filter(|&(a, b)| is_allowed(game, &[a, b])).collect();
    let mut sets = Vec::new();
    while !open.is_empty() {
        let mut set = BTreeSet::new();
        for &(one, other) in &open {
            if is_allowed(game, &set.iter().copied().chain([one, other]).collect::<Vec<_>>()) {
                set.extend([one, other]);
            }
        }
        open.retain(|(one, other)| !(set.contains(one) && set.contains(other)));
        sets.push(set.into_iter().collect());
    }
    sets
}

fn play(game: &str, options: &[&str], games: usize, extra: &str) {
    let counts = player_counts(&compile(&choose(game, options, &[]).unwrap()).unwrap());
    // A game for two leaves some options out.
    let players = counts.into_iter().find(|&count| count > 2).unwrap();
    let options = options.join(",");
    let line = format!(
        "selfplay --check --rules {game} --players {players} --games {games} --option {options} {extra}"
    );
    program::output(&line.split_whitespace().collect::<Vec<_>>());
}

#[test]
fn a_pair_is_refused_only_by_a_rule_that_the_rulebook_has() {
    for (game, (one, other)) in
        GAMES.iter().flat_map(|&game| pairs(game).into_iter().map(move |it| (game, it)))
    {
        match choose(game, &[one, other], &[]) {
            Ok(choice) => assert_eq!(compile(&choice).err(), None, "{one} + {other}"),
            Err(RulesError::Excludes(.., rule)) => {
                let has_entry = |option: &str| {
                    let rules = compile(&choose(game, &[option], &[]).unwrap()).unwrap();
                    custodian_rulebook::citation(&rules, rule).is_some()
                };
                assert!(has_entry(one) || has_entry(other), "{one} + {other} cites {rule}");
            }
            Err(error) => panic!("{one} + {other}: {error}"),
        }
    }
}

#[test]
fn a_refusal_names_both_options_and_the_rule() {
    let run =
        program::run(&["new", "--players", "3", "--option", "star-in-the-crown,ancient-throne"]);
    assert_eq!(run.status, 2);
    let reason = "The Star in the Crown cannot be played with The Ancient Throne (TI3-D14.6c)";
    assert!(run.remarks.contains(reason), "{}", run.remarks);
}

#[test]
fn an_option_of_another_game_is_refused() {
    let run = program::run(&[
        "new",
        "--rules",
        "ascension-4",
        "--players",
        "3",
        "--option",
        "ancient-throne",
    ]);
    assert_eq!(run.status, 2);
    assert!(run.remarks.contains("with The Ancient Throne (SA4-029)"), "{}", run.remarks);
}

#[test]
fn every_option_narrows_the_number_of_players() {
    let counts = |options: &[&str]| {
        player_counts(&compile(&choose("ascension-later", options, &[]).unwrap()).unwrap())
    };
    assert_eq!(counts(&["larger-galaxy"]), [5, 6]);
    assert_eq!(counts(&["pacts"]), [4, 6, 8]);
    assert_eq!(counts(&["larger-galaxy", "pacts"]), [6]);
}

#[test]
fn every_option_is_played_alone() {
    let mut played = BTreeSet::new();
    for game in GAMES {
        for option in offered(game).filter(|&option| played.insert(option)) {
            play(game, &[option], 1, "--bot random --max-rounds 3");
        }
    }
    assert_eq!(played.len(), program::json(&["rulesets"])["options"].as_array().unwrap().len());
}

#[test]
fn every_allowed_pair_is_played() {
    for game in GAMES {
        covering_sets(game)
            .iter()
            .for_each(|set| play(game, set, 1, "--bot random --max-rounds 5"));
    }
}

#[test]
#[ignore = "takes minutes"]
fn every_allowed_pair_is_played_to_the_end_by_both_bots() {
    for game in GAMES {
        for set in covering_sets(game) {
            play(game, &set, 5, "--bot random");
            play(game, &set, 5, "--bot steward");
        }
    }
}

#[test]
fn an_invented_value_travels_in_the_save_and_a_bad_one_is_refused() {
    let new = |values| ["new", "--rules", "tacs", "--players", "3", "--option", values];
    let save = program::output(&new("stalemate-rounds=5,berserker-needs=attacker-ii"));
    let scenario = program::output(&["export", save.trim()]);
    let rules = "rules tacs with stalemate-rounds=5, berserker-needs=Attacker II";
    assert!(scenario.contains(rules), "{scenario}");
    let run = program::run(&new("stalemate-rounds=-1"));
    assert_eq!(run.status, 2);
    assert!(run.remarks.contains("stalemate-rounds must be from 1 to 30"), "{}", run.remarks);
}
