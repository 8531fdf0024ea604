//! Each parser accepts its samples, and survives damaged ones. `PROPTEST_CASES` tries more.
#![cfg(test)]

use custodian_fuzz::PARSERS;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};

const ODD_WORDS: [&str; 9] =
    ["99999999999999999999", "-1", "0", "é", "\u{0}", "\r\n", ",", "{", "4294967295"];

fn damage(input: &mut Vec<u8>, (kind, place, byte): (u8, Index, u8)) {
    let at = place.index(input.len() + 1);
    let end = input.len().min(at + usize::from(byte % 24));
    match (kind, input.get_mut(at)) {
        (0..=3, Some(there)) => *there ^= 1 << (byte % 8),
        (4, Some(there)) => *there = byte,
        (5, _) => drop(input.drain(at..end)),
        (6, _) => drop(input.splice(at..at, input[at..end].to_vec())),
        _ => drop(input.splice(at..at, ODD_WORDS[usize::from(byte) % ODD_WORDS.len()].bytes())),
    }
}

fn survives(name: &str) {
    let parser = PARSERS.into_iter().find(|parser| parser.name == name).unwrap();
    let samples = (parser.samples)();
    let accepted = samples.iter().filter(|sample| (parser.accepts)(sample)).count();
    assert!(
        2 * accepted > samples.len(),
        "only {accepted} of {} samples reach past the parser",
        samples.len()
    );

    let cases =
        if std::env::var_os("PROPTEST_CASES").is_some() { Config::default().cases } else { 150 };
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let damaged = (any::<Index>(), vec((0..8u8, any::<Index>(), any::<u8>()), 1..4));
    let run = TestRunner::new(config).run(&damaged, |(sample, damages)| {
        let mut input = sample.get(&samples).clone();
        damages.into_iter().for_each(|it| damage(&mut input, it));
        (parser.accepts)(&input);
        Ok(())
    });
    run.unwrap();
}

macro_rules! each_parser {
    ($($name:ident)*) => {$(
        #[test]
        fn $name() {
            survives(&stringify!($name).replace("r#", "").replace('_', "-"));
        }
    )*};
}

each_parser!(save table seat_link r#move log map_code history scenario map fleet pack answer);
