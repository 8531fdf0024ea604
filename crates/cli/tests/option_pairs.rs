//! Options in pairs: those that the rules allow are played together, and the rest are refused.
#![cfg(test)]

mod program;

use std::collections::BTreeSet;

use custodian_rules::{RulesError, choose, compile, options};

type Pair = (&'static str, &'static str);

fn pairs() -> Vec<Pair> {
    let names: Vec<_> = options().map(|option| option.name).collect();
    let earlier = |at: usize| names[..at].iter().map(move |&other| (other, at));
    (0..names.len()).flat_map(earlier).map(|(other, at)| (other, names[at])).collect()
}

fn is_allowed(options: &[&str]) -> bool {
    choose("ti3", options, &[]).is_ok()
}

/// Sets of options among which every allowed pair occurs. Each takes in as many open pairs as fit.
fn covering_sets() -> Vec<Vec<&'static str>> {
    let mut open: Vec<Pair> = pairs().into_iter().filter(|&(a, b)| is_allowed(&[a, b])).collect();
    let mut sets = Vec::new();
    while !open.is_empty() {
        let mut set = BTreeSet::new();
        for &(one, other) in &open {
            if is_allowed(&set.iter().copied().chain([one, other]).collect::<Vec<_>>()) {
                set.extend([one, other]);
            }
        }
        open.retain(|(one, other)| !(set.contains(one) && set.contains(other)));
        sets.push(set.into_iter().collect());
    }
    sets
}

fn play(options: &[&str], games: usize, extra: &str) {
    let fewest = *compile(&choose("ti3", options, &[]).unwrap()).unwrap().players().start();
    let options = options.join(",");
    let line =
        format!("selfplay --check --players {fewest} --games {games} --option {options} {extra}");
    program::output(&line.split_whitespace().collect::<Vec<_>>());
}

#[test]
fn a_pair_is_refused_only_by_a_rule_that_the_rulebook_has() {
    for (one, other) in pairs() {
        match choose("ti3", &[one, other], &[]) {
            Ok(choice) => assert_eq!(compile(&choice).err(), None, "{one} + {other}"),
            Err(RulesError::Excludes(.., rule)) => {
                let has_entry = |option: &str| {
                    let rules = compile(&choose("ti3", &[option], &[]).unwrap()).unwrap();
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
fn every_option_is_played_alone() {
    for option in program::json(&["rulesets"])["options"].as_array().unwrap() {
        play(&[option["name"].as_str().unwrap()], 1, "--bot random --max-rounds 3");
    }
}

#[test]
fn every_allowed_pair_is_played() {
    covering_sets().iter().for_each(|set| play(set, 2, "--bot random --max-rounds 5"));
}

#[test]
#[ignore = "takes minutes"]
fn every_allowed_pair_is_played_to_the_end_by_both_bots() {
    for set in covering_sets() {
        play(&set, 10, "--bot random");
        play(&set, 10, "--bot steward");
    }
}
