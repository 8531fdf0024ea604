//! Whatever the game can cite has an entry, under every preset.
#![allow(clippy::unwrap_used)]

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use custodian_engine::Ruleset;
use custodian_rulebook::{Change, about, changes, citation, entries, entry, id};
use custodian_rules::{choose, compile, options_of, samples};
use custodian_table::{Citation, Item};

/// Those of the samples that bring a card or an option that the earlier ones lack.
fn rulesets() -> Vec<Ruleset> {
    let (mut cards, mut options) = (BTreeSet::new(), BTreeSet::new());
    let novel = samples().filter_map(|choice| {
        let (rules, before) = (compile(&choice).unwrap(), cards.len() + options.len());
        cards.extend(rules.cards().map(|card| card.id));
        options.extend(options_of(&choice).map(|option| option.name));
        (cards.len() + options.len() > before).then_some(rules)
    });
    novel.collect()
}

/// The ids in the `rule("…")` calls of the product's code under a folder.
fn cited_under(path: &Path) -> Vec<String> {
    if path.is_dir() && !path.ends_with("tests") {
        let children = fs::read_dir(path).unwrap().map(|child| child.unwrap().path());
        return children.flat_map(|child| cited_under(&child)).collect();
    }
    if path.extension().is_none_or(|extension| extension != "rs") || path.ends_with("tests.rs") {
        return Vec::new();
    }
    let code = fs::read_to_string(path).unwrap();
    let product = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let calls = product.match_indices("rule(\"").filter(|&(at, _)| !product[..at].ends_with('_'));
    calls.map(|(at, call)| product[at + call.len()..].split('"').next().unwrap().into()).collect()
}

#[test]
fn every_rule_that_the_code_cites_has_an_entry() {
    let rulesets = rulesets();
    let cited = cited_under(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap());
    assert!(cited.iter().any(|id| id == "timing"), "the engine's code was not read");
    let is_missing = |id: &String| {
        rulesets.iter().all(|rules| entry(rules, &Citation::Rule(id.clone().into())).is_none())
    };
    assert_eq!(cited.into_iter().filter(is_missing).collect::<BTreeSet<_>>(), BTreeSet::new());
}

#[test]
fn every_component_has_an_entry_that_its_id_leads_to() {
    for rules in &rulesets() {
        let cards = rules.cards().map(|card| Item::from(card.id));
        let components = cards
            .chain(rules.units().map(|unit| unit.id.into()))
            .chain(rules.races().map(|race| race.id.into()))
            .chain(rules.tiles().map(|tile| tile.id.into()))
            .chain(rules.planets().map(|planet| planet.id.into()));
        for component in components {
            let found = about(rules, component).unwrap();
            let cited = citation(rules, &found.id.to_uppercase()).unwrap();
            assert_eq!(id(rules, &cited), found.id);
            assert_eq!(entry(rules, &cited), Some(found));
        }
    }
}

#[test]
fn entries_are_whole_and_no_id_is_used_twice() {
    for rules in &rulesets() {
        let mut ids = BTreeSet::new();
        for entry in entries(rules) {
            let parts = [&*entry.title, &*entry.text, entry.source, &*entry.section];
            assert!(!parts.contains(&""), "{entry:?}");
            for id in entry.aliases.iter().copied().chain([&*entry.id]) {
                assert!(ids.insert(id.to_lowercase()), "{id} is used twice");
            }
        }
    }
}

#[test]
fn every_link_leads_to_another_entry() {
    let rulesets = rulesets();
    for rules in &rulesets {
        for from in entries(rules) {
            for link in &from.related {
                // An option may take away a card that a rule links to, and the link is then left out.
                let mut all = [rules].into_iter().chain(&rulesets);
                let to = all.find_map(|rules| entry(rules, &citation(rules, link)?));
                assert!(to.is_some_and(|to| to.id != from.id), "{} links to {link}", from.id);
            }
        }
    }
}

#[test]
fn a_unit_shows_its_printed_values() {
    let rules = compile(&choose("ti3", &[], &[]).unwrap()).unwrap();
    let carrier = entry(&rules, &citation(&rules, " Unit-Carrier ").unwrap()).unwrap();
    let facts: Vec<_> = carrier.facts.iter().map(|fact| (fact.label, &*fact.value)).collect();
    assert_eq!(
        facts,
        [("Cost", "3"), ("Combat", "9"), ("Movement", "1"), ("Capacity", "6"), ("Pieces", "4")]
    );
    assert_eq!(citation(&rules, "unit-death-star"), None);
}

/// SA4-047, SA4-048, SA4-049, SA4-050, SA4-051
#[test]
fn the_patch_changes_the_entries_of_the_great_ships() {
    let read = |preset, id| {
        let rules = compile(&choose(preset, &[], &[]).unwrap()).unwrap();
        let entry = entry(&rules, &citation(&rules, id).unwrap()).unwrap();
        let bulk = entry
            .facts
            .iter()
            .find(|fact| fact.label == "Production capacity used")
            .map(|fact| fact.value.clone());
        (entry.text, bulk)
    };
    let (text, bulk) = read("ti3", "unit-dreadnought");
    assert!(text.contains("rolls 1 die and hits on 5"), "{text}");
    assert!(text.contains("bombards with 1 die, but only where your troops land"), "{text}");
    assert_eq!(bulk, None);
    let (text, bulk) = read("ascension-4", "unit-dreadnought");
    assert!(text.contains("rolls 2 dice and hits on 5"), "{text}");
    assert!(text.contains("bombards with 1 die, whether or not your troops land"), "{text}");
    assert_eq!(bulk.as_deref(), Some("2"));
    let (text, bulk) = read("ti3", "unit-war-sun");
    assert!(text.contains("The first hit that it takes only damages it"), "{text}");
    assert_eq!(bulk, None);
    let (text, bulk) = read("ascension-4", "unit-war-sun");
    assert!(text.contains("The first two hits that it takes only damage it"), "{text}");
    assert_eq!(bulk.as_deref(), Some("3"));
}

/// The ids under which the changes from one preset to another are listed.
fn changed(from: &str, to: &str) -> BTreeSet<String> {
    let [from, to] = [from, to].map(|preset| compile(&choose(preset, &[], &[]).unwrap()).unwrap());
    let listed = changes(&from, &to).into_iter().flat_map(|change| match change {
        Change::Added(entry) | Change::Removed(entry) => vec![entry],
        Change::Altered { from, to } => vec![*from, *to],
    });
    listed
        .flat_map(|entry| {
            entry.aliases.iter().map(|&id| id.into()).chain([entry.id]).collect::<Vec<_>>()
        })
        .collect()
}

#[test]
fn what_changes_lists_every_rule_of_the_patch_and_tells_its_editions_apart() {
    let patch = changed("ti3", "ascension-4");
    let rules = compile(&choose("ascension-4", &[], &[]).unwrap()).unwrap();
    let own = entries(&rules).into_iter().filter(|entry| entry.id.starts_with("SA"));
    assert_eq!(own.map(|entry| entry.id).find(|id| !patch.contains(id)), None);
    assert!(patch.contains("unit-dreadnought") && patch.contains("action-privateers"));
    let editions = changed("ascension-4", "ascension-later");
    // Mines, shields, the fate of leaders and victory differ; the Rotation Cycler does not.
    assert!(["SAL-061", "SAL-070", "SAL-129", "SAL-154"].iter().all(|&id| editions.contains(id)));
    assert!(!editions.contains("SA4-218") && !editions.contains("action-sabotage"));
}
