//! The rulebook and its search, in Spanish.
#![cfg(test)]

use std::collections::BTreeMap;

use custodian_language::Language;
use custodian_rulebook::Index;

fn speak_spanish() {
    let read = |name| {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../www/languages/es");
        std::fs::read_to_string(format!("{folder}/{name}")).unwrap()
    };
    let texts = Language::default().with_texts(&read("game.po")).unwrap();
    texts.with_texts(&read("rulebook.po")).unwrap().with_search_words(read("search.txt")).speak();
}

fn index(preset: &str) -> Index {
    Index::new(
        &custodian_rules::compile(&custodian_rules::choose(preset, &[], &[]).unwrap()).unwrap(),
    )
}

#[test]
fn most_questions_find_their_rule() {
    speak_spanish();
    let (mut indexes, mut ranks) = (BTreeMap::new(), Vec::new());
    for line in include_str!("questions.tsv").lines().filter(|line| !line.starts_with('#')) {
        let [preset, question, ids] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let index = indexes.entry(preset).or_insert_with(|| index(preset));
        let right: Vec<_> =
            ids.split(' ').flat_map(|id| index.search(id).first().copied()).collect();
        let rank = index.search(question).iter().position(|entry| right.contains(entry));
        println!("{rank:?} {question}");
        ranks.push(rank.unwrap_or(usize::MAX));
    }
    let within = |places| ranks.iter().filter(|&&rank| rank < places).count();
    println!("of {}: {} first, {} in the top three", ranks.len(), within(1), within(3));
    assert!(4 * within(3) >= 3 * ranks.len());
}

#[test]
fn a_card_is_found_by_its_name_in_either_language_and_without_accents() {
    speak_spanish();
    let index = index("ti3");
    let card = index.search("Direct Hit")[0];
    assert_eq!(card.title.to_lowercase(), "impacto directo");
    assert_eq!(index.search("IMPACTO DIRECTO")[0].id, card.id);
    assert_eq!(index.search("tecnologia")[0].id, index.search("tecnología")[0].id);
}
