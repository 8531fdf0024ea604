//! The shape of the galaxy, and the tiles that go into it.

mod build;
mod generate;

pub use build::{BUILD, install};
use custodian_engine::{Ruleset, Tile, TileKind};
use custodian_table::{Table, TileId};
pub use generate::generate;

use super::prelude::*;

const fn hex(q: i8, r: i8) -> Hex {
    Hex::new(q, r)
}

/// The home positions, clockwise (TI3-D3.7).
pub fn homes(players: usize) -> &'static [Hex] {
    match players {
        3 => const { &[hex(0, -3), hex(3, 0), hex(-3, 3)] },
        4 => const { &[hex(2, -3), hex(2, 1), hex(-2, 3), hex(-2, -1)] },
        5 => const { &[hex(2, -3), hex(3, 0), hex(0, 3), hex(-3, 3), hex(-2, -1)] },
        6 => const { &[hex(0, -3), hex(3, -3), hex(3, 0), hex(0, 3), hex(-3, 3), hex(-3, 0)] },
        _ => &[],
    }
}

/// The places for dealt tiles, ring by ring.
pub fn open_hexes(players: usize) -> Vec<Hex> {
    let homes = homes(players);
    let mut rim = Hex::ring(3);
    rim.retain(|hex| !homes.contains(hex));
    if players == 3 {
        rim.retain(|&hex| homes.iter().any(|home| home.touches(hex)));
    }
    [Hex::ring(1), Hex::ring(2), rim].concat()
}

/// The trade goods that make up for a crowded seat (TI3-D3.8).
pub fn compensation(players: usize, home: Hex) -> i32 {
    match (players, home.q, home.r) {
        (5, 0, 3) => 6,
        (5, 3, 0) | (5, -3, 3) => 4,
        _ => 0,
    }
}

pub fn lay_centre(rules: &Ruleset, table: &mut Table) {
    let centre = rules.tiles().find(|tile| tile.kind == TileKind::Centre);
    table.lay(Hex::CENTRE, centre.map(|tile| tile.id));
}

pub fn is_unfinished(table: &Table) -> bool {
    open_hexes(table.players.len()).into_iter().any(|hex| table.system(hex).is_none())
}

/// Lays a map that the players bring, or says what is wrong with it.
pub fn lay_given(rules: &Ruleset, table: &mut Table, map: &[(Hex, TileId)]) -> Result<(), String> {
    let (players, open) = (table.players.len(), open_hexes(table.players.len()));
    let place = |hex: Hex| format!("{}-{}", hex.ring_and_place().0, hex.ring_and_place().1);
    for &(hex, id) in map {
        let tile = rules.tile(id).ok_or("it has a tile that these rules do not have")?;
        let seat = table.players.iter().zip(homes(players)).find(|(_, home)| **home == hex);
        let race = seat.and_then(|(player, _)| rules.race(player.race?));
        let fits = match tile.kind {
            TileKind::Centre => hex == Hex::CENTRE,
            TileKind::Home => race.is_some_and(|race| race.home == id),
            TileKind::Dealt => open.contains(&hex),
        };
        if !fits {
            let (name, place) = (tile.name(), place(hex));
            return Err(format!("{name} cannot lie at {place} in this {players}-player game"));
        }
        // Planets are told apart by name, but a group may well own more blank tiles.
        if !tile.planets.is_empty() && map.iter().filter(|(_, other)| *other == id).count() > 1 {
            return Err(format!("{} is on it twice", tile.name()));
        }
        table.lay(hex, Some(id));
    }
    match open.into_iter().find(|&hex| table.system(hex).is_none()) {
        Some(hex) => Err(format!("it has no tile at {}", place(hex))),
        None => Ok(()),
    }
}

fn is_special(tile: &Tile) -> bool {
    tile.anomaly.is_some()
}

/// The tiles for this game, shuffled (TI3-D3.2).
fn pool<'r>(cx: &mut Cx<'r>) -> Vec<&'r Tile> {
    let dealt = cx.rules.tiles().filter(|tile| tile.kind == TileKind::Dealt);
    let mut pool: Vec<&Tile> = dealt.flat_map(|tile| (0..tile.copies).map(move |_| tile)).collect();
    if cx.players.len() == 3 {
        let blank = |tile: &Tile| tile.planets.is_empty() && tile.wormholes.is_empty();
        for anomaly in [None, None, None, Some(Anomaly::AsteroidField)] {
            if let Some(at) = pool.iter().position(|tile| blank(tile) && tile.anomaly == anomaly) {
                pool.remove(at);
            }
        }
    }
    cx.generators.decks.shuffle(&mut pool);
    pool.truncate(open_hexes(cx.players.len()).len());
    pool
}
