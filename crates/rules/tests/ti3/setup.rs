//! What is left to chance in the set-up.

use std::collections::BTreeSet;

use custodian_rules::Galaxy;

use crate::begin;

/// TI3-002.
#[test]
fn a_seed_decides_the_speaker_and_any_seat_can_be_drawn() {
    let speaker = |seed| begin(6, seed, Galaxy::BuiltByPlayers).table().speaker;
    assert!((0..10).all(|seed| speaker(seed) == speaker(seed)));
    assert_eq!((0..60).map(speaker).collect::<BTreeSet<_>>().len(), 6);
}

/// TI3-D2.1.
#[test]
fn any_race_can_be_dealt_but_never_twice() {
    let mut seen = BTreeSet::new();
    for seed in 0..20 {
        let machine = begin(6, seed, Galaxy::BuiltByPlayers);
        let races: BTreeSet<_> = machine.table().players.iter().filter_map(|it| it.race).collect();
        assert_eq!(races.len(), 6);
        seen.extend(races);
    }
    assert_eq!(seen.len(), 10);
}
