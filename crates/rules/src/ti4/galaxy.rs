//! The shape of the fourth edition's galaxy.

use super::prelude::*;
use crate::common::galaxy::Charted;

pub fn install(rules: &mut Builder) {
    rules.modify::<Charted>(rule("TI4-B"), |pos, _, _, plan| {
        let homes = seats(pos.players.len());
        let is_open = |hex: &Hex| {
            let nearest = homes.iter().map(|(home, _)| home.distance(*hex)).min();
            nearest != Some(0)
                && (homes.len() != 3 || hex.distance(Hex::CENTRE) < 3 || nearest == Some(1))
        };
        plan.open = positions().filter(is_open).collect();
        plan.homes = homes;
    });
}

/// The places round the centre, as map strings number them from 1.
pub fn positions() -> impl Iterator<Item = Hex> {
    (1..=3).flat_map(Hex::ring)
}

/// Clockwise, each with the trade goods that make up for a crowded one.
pub fn seats(players: usize) -> Vec<(Hex, i32)> {
    let seats: &[(usize, i32)] = match players {
        3 => &[(22, 0), (28, 0), (34, 0)],
        4 => &[(23, 0), (27, 0), (32, 0), (36, 0)],
        5 => &[(21, 0), (25, 2), (28, 4), (31, 2), (35, 0)],
        _ => &[(19, 0), (22, 0), (25, 0), (28, 0), (31, 0), (34, 0)],
    };
    seats.iter().filter_map(|&(at, goods)| Some((positions().nth(at - 1)?, goods))).collect()
}
