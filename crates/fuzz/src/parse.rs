//! The target for cargo-fuzz. `PARSER` names the parser, so that one build serves them all.
#![no_main]

use std::sync::LazyLock;

use custodian_fuzz::{PARSERS, Parser};

static CHOSEN: LazyLock<&Parser> = LazyLock::new(|| {
    let name = std::env::var("PARSER").unwrap_or_default();
    PARSERS.iter().find(|parser| parser.name == name).unwrap_or_else(|| {
        eprintln!("set PARSER to one of {:?}", PARSERS.map(|parser| parser.name));
        std::process::exit(2)
    })
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    (CHOSEN.accepts)(input);
});
