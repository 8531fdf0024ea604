//! Systems of one planet. A printed tile with several becomes one planet with all that they had.

use custodian_engine::Colour::{Blue, Green, Red};
use custodian_engine::{Planet, Tile};

use crate::common::prelude::*;

/// The specialties that printed tiles have on different planets.
const PAIRS: [&[Colour]; 3] = [&[Red, Green], &[Red, Blue], &[Green, Blue]];

pub fn install(rules: &mut Builder) {
    rules.revise_tiles(|tile| {
        let (first, others) = tile.planets.split_first().filter(|(_, rest)| !rest.is_empty())?;
        Some(Tile { planets: vec![others.iter().fold(*first, merge)], ..tile.clone() })
    });
}

/// TACS-017
fn merge(one: Planet, other: &Planet) -> Planet {
    let all = [one.specialties, other.specialties].concat();
    let mut known = [one.specialties, other.specialties].into_iter().chain(PAIRS);
    Planet {
        resources: one.resources + other.resources,
        influence: one.influence + other.influence,
        specialties: known.find(|&it| it == all).unwrap_or(one.specialties),
        refresh: one.refresh.or(other.refresh),
        is_station: false,
        ..one
    }
}
