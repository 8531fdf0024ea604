//! Saves name components by number, so the lists in `permanent_ids/` may only grow.
#![cfg(test)]

use std::collections::BTreeSet;
use std::fs::{self, DirEntry};

use custodian_engine::Ruleset;
use custodian_rules::{compile, samples};

fn ids(rules: &Ruleset) -> Vec<String> {
    let line = |kind: &str, id: usize, name: &str| format!("{kind} {id:03} {name}");
    let cards = rules.cards().map(|it| line("card", it.id.index(), it.name));
    let races = rules.races().map(|it| line("race", it.id.index(), it.name));
    let tiles = rules.tiles().map(|it| line("tile", it.id.index(), &it.name()));
    let planets = rules.planets().map(|it| line("planet", it.id.index(), it.name));
    let units = rules.units().map(|it| line("unit", it.id.index(), it.name));
    cards.chain(races).chain(tiles).chain(planets).chain(units).collect()
}

fn listed() -> BTreeSet<String> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/permanent_ids");
    let read = |file: std::io::Result<DirEntry>| fs::read_to_string(file.unwrap().path()).unwrap();
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(read).collect();
    let listed = files.iter().flat_map(|file| file.lines()).filter(|line| !line.starts_with('#'));
    listed.map(String::from).collect()
}

/// If two did, the later would silently put the earlier out of every game that has both.
#[test]
fn no_two_cards_share_a_number() {
    let mut numbers = BTreeSet::new();
    for line in listed().iter().filter(|line| line.starts_with("card ")) {
        assert!(numbers.insert(line.split(' ').nth(1).unwrap().to_owned()), "{line}");
    }
}

#[test]
fn no_id_changes_its_meaning() {
    let listed = listed();
    let used: BTreeSet<_> = samples().flat_map(|choice| ids(&compile(&choice).unwrap())).collect();
    let lines = |of: &BTreeSet<String>, not: &BTreeSet<String>| {
        of.difference(not).cloned().collect::<Vec<_>>().join("\n")
    };
    let (lost, new) = (lines(&listed, &used), lines(&used, &listed));
    assert!(lost.is_empty(), "old saves need these ids as they were:\n{lost}");
    assert!(new.is_empty(), "add these lines to a list in permanent_ids/:\n{new}");
}
