//! Saves name components by number, so `permanent_ids.txt` may only grow.
#![cfg(test)]

use std::collections::BTreeSet;

use custodian_engine::Ruleset;
use custodian_rules::{OPTIONS, PRESETS, choose, compile};

fn ids(rules: &Ruleset) -> Vec<String> {
    let line = |kind: &str, id: usize, name: &str| format!("{kind} {id:03} {name}");
    let cards = rules.cards().map(|it| line("card", it.id.index(), it.name));
    let races = rules.races().map(|it| line("race", it.id.index(), it.name));
    let tiles = rules.tiles().map(|it| line("tile", it.id.index(), &it.name()));
    let planets = rules.planets().map(|it| line("planet", it.id.index(), it.name));
    let units = rules.units().map(|it| line("unit", it.id.index(), it.name));
    cards.chain(races).chain(tiles).chain(planets).chain(units).collect()
}

/// Those of each preset, alone and with each option that it can take.
fn ids_in_use() -> BTreeSet<String> {
    let choices = PRESETS.iter().flat_map(|preset| {
        let varied = OPTIONS.iter().map(|option| choose(preset.name, &[option.name], &[]));
        varied.chain([choose(preset.name, &[], &[])])
    });
    choices.flat_map(|choice| compile(&choice?)).flat_map(|rules| ids(&rules)).collect()
}

#[test]
fn no_id_changes_its_meaning() {
    let listed = include_str!("permanent_ids.txt").lines().filter(|line| !line.starts_with('#'));
    let (listed, used) = (listed.map(String::from).collect::<BTreeSet<_>>(), ids_in_use());
    let lines = |of: &BTreeSet<String>, not: &BTreeSet<String>| {
        of.difference(not).cloned().collect::<Vec<_>>().join("\n")
    };
    let (lost, new) = (lines(&listed, &used), lines(&used, &listed));
    assert!(lost.is_empty(), "old saves need these ids as they were:\n{lost}");
    assert!(new.is_empty(), "add these lines to permanent_ids.txt:\n{new}");
}
