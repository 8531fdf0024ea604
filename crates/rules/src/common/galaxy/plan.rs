//! The shape of the galaxy, before any tile is dealt.

use custodian_engine::{Query, TileKind};
use custodian_table::TileId;

use crate::common::prelude::*;

/// Where everything goes. A module with a whole map of its own fills `fixed` and empties `open`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// Each player's place on the board, with the trade goods that make up for a crowded one.
    pub homes: Vec<(Hex, i32)>,
    /// The places for dealt tiles, ring by ring.
    pub open: Vec<Hex>,
    /// The tiles that are not dealt. Those off the board lie round one of [`Hex::OFFING`].
    pub fixed: Vec<(Hex, TileId)>,
}

/// The [`Plan`] of this game. It is also asked before the races have been dealt.
pub struct Charted;

impl Query for Charted {
    type Value = Plan;

    fn subject(&self) -> Option<PlayerId> {
        None
    }
}

impl Plan {
    pub fn of(pos: Position) -> Self {
        let players = pos.players.len();
        let centre = pos.rules.tiles().filter(|tile| tile.kind == TileKind::Centre);
        let fixed = centre.map(|tile| (Hex::CENTRE, tile.id)).collect();
        pos.value(&Charted, Self { homes: homes(players), open: open_hexes(players), fixed })
    }

    pub fn is_unfinished(&self, pos: Position) -> bool {
        self.open.iter().any(|&hex| pos.system(hex).is_none())
    }
}

/// Clockwise (TI3-D3.7, TI3-D3.8).
#[rustfmt::skip]
pub fn homes(players: usize) -> Vec<(Hex, i32)> {
    let seats: &[(i8, i8, i8)] = match players {
        2 => &[(0, -2, 0), (0, 2, 0)],
        3 => &[(0, -3, 0), (3, 0, 0), (-3, 3, 0)],
        4 => &[(2, -3, 0), (2, 1, 0), (-2, 3, 0), (-2, -1, 0)],
        5 => &[(2, -3, 0), (3, 0, 4), (0, 3, 6), (-3, 3, 4), (-2, -1, 0)],
        6 => &[(0, -3, 0), (3, -3, 0), (3, 0, 0), (0, 3, 0), (-3, 3, 0), (-3, 0, 0)],
        7 => &[(0, -4, 0), (3, -4, 0), (4, -1, 4), (2, 2, 6), (-1, 4, 4), (-4, 3, 0), (-4, 0, 0)],
        8 => &[
            (1, -4, 0), (4, -4, 0), (4, -1, 0), (2, 2, 0),
            (-1, 4, 0), (-4, 4, 0), (-4, 1, 0), (-2, -2, 0),
        ],
        _ => &[],
    };
    seats.iter().map(|&(q, r, goods)| (Hex::new(q, r), goods.into())).collect()
}

/// How many rings the usual galaxy has.
pub fn rings(players: usize) -> u8 {
    match players {
        ..=2 => 2,
        3..=6 => 3,
        _ => 4,
    }
}

/// The places for dealt tiles in the usual galaxy (TI3-D3.1).
pub fn open_hexes(players: usize) -> Vec<Hex> {
    let homes = homes(players);
    let is_open = |&hex: &Hex| {
        let nearest = homes.iter().map(|(home, _)| home.distance(hex)).min();
        nearest != Some(0) && (players != 3 || hex.distance(Hex::CENTRE) < 3 || nearest == Some(1))
    };
    (1..=rings(players)).flat_map(Hex::ring).filter(is_open).collect()
}
