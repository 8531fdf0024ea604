//! Every parser that reads what people send, as a function of bytes that must not panic or hang.
//!
//! Whatever a parser accepts is then shown and played on. `cargo xtask fuzz` runs these under
//! cargo-fuzz, and `tests/seeded.rs` runs a few hundred cases of each with every other test.

mod kept;
mod scramble;
mod sealed;
mod texts;
mod uses;

pub struct Parser {
    pub name: &'static str,
    /// Good inputs, from which to make bad ones.
    pub samples: fn() -> Vec<Vec<u8>>,
    pub accepts: fn(&[u8]) -> bool,
}

pub const PARSERS: [Parser; 12] = [
    sealed::SAVE,
    scramble::TABLE,
    sealed::SEAT_LINK,
    sealed::MOVE,
    sealed::LOG,
    sealed::MAP_CODE,
    texts::HISTORY,
    texts::SCENARIO,
    texts::MAP,
    texts::FLEET,
    texts::PACK,
    texts::ANSWER,
];
