//! Packs of own cards: their files, their limits, and their way through a save.
#![cfg(test)]

use custodian_rules::{choose, compile};
use custodian_scenario::pack;
use custodian_table::{OwnKind, RulesChoice};

fn example() -> &'static str {
    include_str!("../../../docs/own-cards.md")
        .split("```")
        .nth(1)
        .unwrap()
        .trim_start_matches("text")
}

fn refusal(file: &str) -> String {
    let pack = match pack::open(file) {
        Ok(pack) => Some(pack.into()),
        Err(error) => return error.to_string(),
    };
    let choice =
        RulesChoice { pack, ..choose("ascension-later", &["paths-of-destiny"], &[]).unwrap() };
    compile(&choice).err().map(|error| error.to_string()).unwrap_or_default()
}

#[test]
fn the_manual_s_pack_is_read_as_it_is_saved_and_written_back() {
    let (races, pack) = (pack::with_every_race().unwrap(), pack::open(example()).unwrap());
    let kinds: Vec<_> = pack.cards.iter().map(|card| card.kind).collect();
    assert_eq!(kinds, [OwnKind::RaceObjective, OwnKind::Action, OwnKind::Technology]);
    assert_eq!(refusal(example()), "");
    assert_eq!(pack::open(&pack::write(&races, &pack)).unwrap(), pack);
    let from_notepad = format!("\u{feff}{}", example().replace('\n', " \r\n"));
    assert_eq!(pack::open(&from_notepad).unwrap(), pack);
}

#[test]
fn a_fault_names_its_line_or_its_card() {
    let faults = [
        ("law: Toll\npoints: many", "line 2 of the pack: \"many\" is not a whole number"),
        ("text: Hello", "line 1 of the pack: a card begins with one of: stage I objective"),
        ("technology: Sails\nrace: Sool", "Sol"),
        ("technology: Sails\nneeds: Oars", "\"Sails\" needs \"Oars\""),
        ("technology: Cybernetics", "\"Cybernetics\" is the name of another card"),
        ("law: Toll\nlaw: toll", "\"toll\" is the name of another card"),
        ("action card: Trick\ntiming: Tuesday", "choose one of: As an action"),
        ("race objective: Reclaim", "\"Reclaim\" needs a race"),
        ("law: Toll\npoints: 100", "from 0 to 99"),
        (&"law: Toll\n".repeat(201), "at most 200 cards"),
        (&format!("law: Toll\ntext: {}", "a".repeat(10_001)), "at most 10,000 letters"),
    ];
    for (file, reason) in faults {
        assert!(refusal(file).contains(reason), "{reason}: {}", refusal(file));
    }
}
