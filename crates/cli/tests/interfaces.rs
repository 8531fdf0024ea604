//! What other programs and old saves rely on. The lists in `interfaces/` may only grow.
#![cfg(test)]

mod program;

use std::collections::BTreeSet;
use std::fs;

use custodian_rules::{compile, samples};
use serde_json::Value;

use crate::program::{json, output};

const SAVES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/saves/1");

/// With `EXTEND_INTERFACES` set, what is new is added to the list. Nothing is ever taken out.
fn locked(list: &str, offered: BTreeSet<String>) {
    let file = format!("{}/tests/interfaces/{list}.txt", env!("CARGO_MANIFEST_DIR"));
    let listed: BTreeSet<_> =
        fs::read_to_string(&file).unwrap().lines().map(String::from).collect();
    let lost: Vec<_> = listed.difference(&offered).collect();
    assert!(lost.is_empty(), "these were released, and must stay: {lost:#?}");
    if std::env::var_os("EXTEND_INTERFACES").is_some() {
        return fs::write(file, offered.into_iter().map(|line| line + "\n").collect::<String>())
            .unwrap();
    }
    let new: Vec<_> = offered.difference(&listed).collect();
    assert!(
        new.is_empty(),
        "to promise these too, run this test with EXTEND_INTERFACES=1: {new:#?}"
    );
}

fn usage(command: &[&str], found: &mut BTreeSet<String>) {
    let (help, name) =
        (output(&[command, &["-h"]].concat()), [&["custodian"], command].concat().join(" "));
    let flags = help.split([' ', '\n']).filter(|word| word.starts_with("--"));
    found.extend(flags.map(|flag| format!("{name} {}", flag.trim_end_matches([',', '.']))));
    let commands = help
        .lines()
        .skip_while(|&line| line != "Commands:")
        .skip(1)
        .take_while(|it| !it.is_empty());
    for inner in commands.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()) {
        if !["", "help"].contains(&inner) {
            usage(&[command, &[inner]].concat(), found);
        }
    }
}

#[test]
fn commands_and_flags() {
    let mut found = BTreeSet::new();
    usage(&[], &mut found);
    locked("commands", found);
}

fn fields(path: &str, value: &Value, found: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Object(all) => {
            return all.iter().for_each(|(key, it)| fields(&format!("{path}.{key}"), it, found));
        }
        Value::Array(all) if !all.is_empty() => {
            return all.iter().for_each(|it| fields(&format!("{path}[]"), it, found));
        }
        Value::Array(_) | Value::Null => "",
        Value::Bool(_) => ": boolean",
        Value::Number(_) => ": number",
        Value::String(_) => ": string",
    };
    found.insert(format!("{path}{kind}"));
}

#[test]
fn json_fields() {
    let mut found = BTreeSet::new();
    let mut ask = |arguments: &[&str]| fields(arguments[0], &json(arguments), &mut found);
    for name in ["ti3-full-moving.save", "ti4-moving.save", "tacs-battle.save"] {
        let save = format!("{SAVES}/{name}");
        ask(&["show", &save, "--seat", "1"]);
        ask(&["choices", &save]);
        ask(&["autoplay", &save, "--decisions", "9"]);
    }
    ask(&["rulesets"]);
    ask(&["new", "--players", "3", "--seed", "1"]);
    ask(&["rules", "carrier"]);
    ask(&["coverage"]);
    ask(&[
        "odds",
        "--attacker",
        "1 cruiser",
        "--defender",
        "2 cruiser",
        "--rounds",
        "1",
        "--best-order",
        "--reach",
        "50",
    ]);
    ask(&["selfplay", "--players", "3", "--games", "1", "--max-rounds", "1", "--check"]);
    ask(&["scenario", &format!("{SAVES}/../../scenarios/ti3/stalemate.scenario")]);
    ask(&["post", "desk", &format!("{SAVES}/game.post")]);
    ask(&["post", "reply", &format!("{SAVES}/game.seat")]);
    locked("json", found);
}

/// Saves name presets, options, sequences and steps. Links and scenarios name rules.
#[test]
fn names_and_rule_ids() {
    let all = custodian::rulesets();
    let mut names = BTreeSet::from_iter(all.presets.iter().map(|it| format!("preset {}", it.name)));
    names.extend(all.options.iter().map(|it| format!("option {}", it.name)));
    names.extend(all.invented.iter().map(|it| format!("value {}", it.name)));
    let mut ids = BTreeSet::new();
    for rules in samples().map(|choice| compile(&choice).unwrap()) {
        for (sequence, steps) in rules.sequences() {
            names.extend(steps.iter().map(|step| format!("step {} {}", sequence.name, step.name)));
        }
        ids.extend(custodian_rulebook::entries(&rules).into_iter().map(|entry| entry.id));
    }
    locked("names", names);
    locked("rule-ids", ids);
}
