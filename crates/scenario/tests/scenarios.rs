//! Runs every file under `tests/scenarios`, or those whose path holds the text in `SCENARIOS`.
#![cfg(test)]

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use custodian_rules::{PRESETS, choose, compile};

fn scenario_files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(folder) => folder.flat_map(|entry| scenario_files(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|it| it == "scenario") => vec![path.into()],
        Err(_) => Vec::new(),
    }
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Stops at the first file that has a failure.
fn passes(is_mine: impl Fn(&str) -> bool) {
    let root = root();
    let wanted = std::env::var("SCENARIOS").unwrap_or_default();
    let mut files = scenario_files(&root.join("tests/scenarios"));
    files.sort();
    let names: Vec<_> =
        files.iter().map(|it| it.strip_prefix(&root).unwrap().display().to_string()).collect();
    assert!(names.iter().any(|name| name.contains(&wanted)), "no scenario was found");
    for (file, name) in
        files.iter().zip(&names).filter(|(_, it)| it.contains(&wanted) && is_mine(it))
    {
        let verdicts = custodian_scenario::run(&fs::read_to_string(file).unwrap());
        let reports: Vec<_> = verdicts.iter().filter_map(|verdict| verdict.report(name)).collect();
        assert!(reports.is_empty(), "{}", reports.join("\n"));
    }
}

/// Two tests, so that two cores share the work.
#[test]
fn every_scenario_of_the_third_edition_passes() {
    passes(|name| name.contains("ti3"));
}

#[test]
fn every_other_scenario_passes() {
    passes(|name| !name.contains("ti3"));
}

#[test]
fn every_card_has_a_scenario() {
    let files = scenario_files(&root().join("tests/scenarios"));
    let texts: Vec<_> = files.iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    let lines = texts.iter().flat_map(|text| text.lines());
    let claims = lines.filter_map(|line| line.split('#').next()?.trim().strip_prefix("proves "));
    let proved: BTreeSet<_> = claims.flat_map(|ids| ids.split([' ', ','])).collect();
    for preset in PRESETS {
        let rules = compile(&choose(preset.name, &[], &[]).unwrap()).unwrap();
        let ids = rules.cards().map(|card| custodian_rulebook::id(&rules, &card.id.into()));
        let unproved: Vec<_> = ids.filter(|id| !proved.contains(id.as_str())).collect();
        assert!(unproved.is_empty(), "no scenario proves these of {}: {unproved:?}", preset.name);
    }
}

#[test]
fn the_manual_s_example_passes() {
    let manual = include_str!("../../../docs/scenarios.md");
    let example = manual.split("```").nth(1).unwrap().trim_start_matches("text");
    for verdict in custodian_scenario::run(example) {
        assert_eq!(verdict.report("docs/scenarios.md"), None);
    }
}
