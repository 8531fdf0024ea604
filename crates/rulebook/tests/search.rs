//! Search, as players use it.
#![cfg(test)]

use std::sync::LazyLock;

use custodian_rulebook::Index;

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    Index::new(
        &custodian_rules::compile(&custodian_rules::choose("ti3", &[], &[]).unwrap()).unwrap(),
    )
});

fn best(query: &str) -> &'static str {
    INDEX.search(query).first().map_or("", |entry| &entry.id)
}

/// How many questions there are, and how many have a right entry first and in the top three.
fn grade(questions: &str) -> [usize; 3] {
    let mut grade = [0; 3];
    for line in questions.lines().filter(|line| !line.starts_with('#')) {
        let (question, labels) = line.split_once('\t').unwrap();
        let right: Vec<_> =
            labels.split(' ').map(|id| INDEX.entries().find(|it| it.id == id).expect(id)).collect();
        let found = INDEX.search(question);
        let rank = found.iter().position(|entry| right.contains(entry)).unwrap_or(usize::MAX);
        if rank >= 3 {
            println!(
                "missed: {question} ({labels}): {:?}",
                found.iter().take(3).map(|it| &it.id).collect::<Vec<_>>()
            );
        }
        grade = [grade[0] + 1, grade[1] + usize::from(rank == 0), grade[2] + usize::from(rank < 3)];
    }
    println!("of {}: {} first, {} in the top three", grade[0], grade[1], grade[2]);
    grade
}

#[test]
fn questions_written_before_the_search_find_their_rule() {
    let [asked, _, in_top_three] = grade(include_str!("questions.tsv"));
    assert_eq!(asked, 100);
    assert!(in_top_three >= 90);
}

#[test]
fn questions_written_without_sight_of_the_search_find_their_rule() {
    let [asked, _, in_top_three] = grade(include_str!("blind.tsv"));
    assert_eq!(asked, 100);
    assert!(in_top_three >= 90);
}

#[test]
fn the_practice_questions_find_their_rule() {
    let [asked, _, in_top_three] = grade(include_str!("practice.tsv"));
    assert!(in_top_three * 10 >= asked * 9);
}

#[test]
fn every_entry_is_found_by_its_title_and_its_id() {
    for entry in INDEX.entries() {
        assert_eq!(INDEX.search(&entry.id.to_lowercase()), [entry]);
        assert!(
            INDEX.search(&entry.title).iter().take(3).any(|it| *it == entry),
            "{}",
            entry.title
        );
    }
}

#[test]
fn prefixes_slips_accents_and_shorthand_are_understood() {
    for (query, id) in [
        ("sarw", "technology-sarween-tools"),
        ("flank sp", "action-flank-speed"),
        ("dreadnougth", "unit-dreadnought"),
        ("wromholes", "TI3-D6.7"),
        ("MÉCATOL RÉX", "tile-mecatol-rex"),
        ("Me\u{301}catol", "tile-mecatol-rex"),
        ("flankspeed", "action-flank-speed"),
        ("x89", "technology-x-89-bacterial-weapon"),
        ("GF", "unit-ground-force"),
        ("DN", "unit-dreadnought"),
        ("SD", "unit-space-dock"),
        ("TG", "TI3-D10.5"),
        ("CC", "TI3-D7.5"),
        ("AFB", "TI3-034"),
        ("lirta iv", "tile-bereg-lirta-iv"),
    ] {
        assert_eq!(best(query), id, "{query}");
    }
}

#[test]
fn nonsense_finds_nothing() {
    for query in ["", "   ", "???", "zzzzqqq", "日本語", &"xq ".repeat(100_000)] {
        assert_eq!(best(query), "");
    }
}
