//! The 60 political cards, by what they are about.

mod commerce;
mod expansion;
mod government;
mod industry;
mod military;
mod offices;
mod science;

pub use expansion::{abandon_unguarded, official_sanction};

pub use crate::common::decree::*;
use crate::common::prelude::*;

pub fn cards() -> Vec<Card> {
    let groups = [
        commerce::cards,
        expansion::cards,
        government::cards,
        industry::cards,
        military::cards,
        offices::cards,
        science::cards,
    ];
    groups.into_iter().flat_map(|cards| cards()).collect()
}
