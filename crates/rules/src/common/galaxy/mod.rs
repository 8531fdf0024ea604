//! The galaxy: its shape, the tiles that go into it, and the tokens on them.

mod build;
mod generate;
mod plan;
pub mod tokens;

pub use build::{BUILD, gaps};
use custodian_engine::{Race, Ruleset, Tile, TileKind};
use custodian_table::{Table, TileId};
pub use generate::{even_out, generate, is_beside_one};
pub use plan::{Charted, Plan, homes as usual_homes, open_hexes, rings};

use super::prelude::*;
use super::setup::copies;

pub fn install(rules: &mut Builder) {
    build::install(rules);
    super::planets::install(rules);
}

/// The tile that lies at a race's place on the board.
pub fn seat_tile(rules: &Ruleset, race: &Race) -> TileId {
    rules.tile(race.home).and_then(|home| home.gate).unwrap_or(race.home)
}

/// A tile by its first planet, or by what it shows.
pub fn tile_named<'r>(rules: &'r Ruleset, name: &str) -> Option<&'r Tile> {
    rules.tiles().find(|it| it.planets.first().map_or(it.name() == name, |it| it.name == name))
}

/// Lays a map that the players bring, or says what is wrong with it.
pub fn lay_given(rules: &Ruleset, table: &mut Table, map: &[(Hex, TileId)]) -> Result<(), String> {
    let (players, plan) = (table.players.len(), Plan::of(Position { rules, table }));
    for &(hex, id) in map.iter().filter(|laid| !plan.fixed.contains(laid)) {
        let tile = rules.tile(id).ok_or("it has a tile that these rules do not have")?;
        let seat = table.players.iter().zip(&plan.homes).find(|(_, (home, _))| *home == hex);
        let race = seat.and_then(|(player, _)| rules.race(player.race?));
        let fits = match tile.kind {
            TileKind::Centre | TileKind::Outlying => false,
            TileKind::Home => race.is_some_and(|it| [it.home, seat_tile(rules, it)].contains(&id)),
            TileKind::Dealt => plan.open.contains(&hex),
        };
        if !fits {
            let (name, place) = (tile.name(), hex.address());
            return Err(format!("{name} cannot lie at {place} in this {players}-player game"));
        }
        // Planets are told apart by name, but a group may well own more blank tiles.
        if !tile.planets.is_empty() && map.iter().filter(|(_, other)| *other == id).count() > 1 {
            return Err(format!("{} is on it twice", tile.name()));
        }
        table.lay(hex, Some(id));
    }
    match plan.open.into_iter().find(|&hex| table.system(hex).is_none()) {
        Some(hex) => Err(format!("it has no tile at {}", hex.address())),
        None => Ok(()),
    }
}

/// What may not lie beside what.
#[derive(Clone, Copy)]
pub struct Etiquette {
    /// Whether two tiles may not touch.
    pub repel: fn(&Tile, &Tile) -> bool,
    /// Whether a player may not place two tiles without planets in a row.
    pub alternates: bool,
}

query! {
    /// The rules for placing tiles. The player is the Speaker.
    Placement { player } -> Etiquette
}

fn etiquette(pos: Position) -> Etiquette {
    let usual =
        Etiquette { repel: |one, other| is_special(one) && is_special(other), alternates: true };
    pos.value(&Placement { player: pos.speaker }, usual)
}

fn is_special(tile: &Tile) -> bool {
    tile.anomaly.is_some()
}

/// Every copy of the tiles that can be dealt.
fn stock(pos: Position<'_>) -> Vec<&Tile> {
    let dealt = pos.rules.tiles().filter(|tile| tile.kind == TileKind::Dealt);
    dealt.flat_map(|tile| (0..copies(pos, tile.id, tile.copies)).map(move |_| tile)).collect()
}

/// Those of them that are not on the map.
pub fn unused(pos: Position<'_>) -> Vec<&Tile> {
    let mut unused = stock(pos);
    for system in &pos.systems {
        if let Some(at) = unused.iter().position(|tile| Some(tile.id) == system.tile) {
            unused.remove(at);
        }
    }
    unused
}

/// How many more special, empty and regular tiles a galaxy may have (TI3-D3.2).
#[derive(Clone, Copy)]
struct Quota([i32; 3]);

impl Quota {
    const THREE_RINGS: Self = Self([4, 8, 20]);

    /// Empty tiles make up for regular ones that the game does not have.
    fn of(pos: Position, plan: &Plan) -> Self {
        let Self([special, empty, regular]) = match plan.open.len() {
            _ if !has_spare_tiles(pos) => Self::THREE_RINGS,
            ..=16 => Self([2, 4, 10]),
            17..=24 => Self([3, 5, 16]),
            25..=32 => Self::THREE_RINGS,
            _ => Self([9, 12, 34]),
        };
        let is_regular = |tile: &&Tile| !tile.planets.is_empty() && !is_special(tile);
        let lacking = (regular - count(stock(pos).into_iter().filter(is_regular))).max(0);
        Self([special, empty + lacking, regular])
    }

    /// Counts a tile, and says whether there was room for it.
    fn admits(&mut self, tile: &Tile) -> bool {
        let [special, empty, regular] = &mut self.0;
        let left = match tile.planets.is_empty() {
            _ if is_special(tile) => special,
            true => empty,
            false => regular,
        };
        *left -= 1;
        *left >= 0
    }
}

/// Whether there are more tiles than the base game's, which just fill three rings.
fn has_spare_tiles(pos: Position) -> bool {
    count(stock(pos)) > Quota::THREE_RINGS.0.iter().sum()
}

/// The tiles for this game, shuffled (TI3-D3.2).
pub fn pool<'r>(cx: &mut Cx<'r>, plan: &Plan) -> Vec<&'r Tile> {
    let mut pool: Vec<_> = unused(cx.pos()).iter().filter_map(|it| cx.rules.tile(it.id)).collect();
    if has_spare_tiles(cx.pos()) {
        let mut quota = Quota::of(cx.pos(), plan);
        cx.generators.decks.shuffle(&mut pool);
        pool.retain(|tile| quota.admits(tile));
    } else if cx.players.len() == 3 {
        let blank = |tile: &Tile| tile.planets.is_empty() && tile.wormholes.is_empty();
        for anomaly in [None, None, None, Some(Anomaly::AsteroidField)] {
            if let Some(at) = pool.iter().position(|tile| blank(tile) && tile.anomaly == anomaly) {
                pool.remove(at);
            }
        }
    }
    cx.generators.decks.shuffle(&mut pool);
    pool.truncate(plan.open.len());
    pool
}

/// Adds a tile to a player's hand.
pub fn hold(cx: &mut Cx, player: PlayerId, tile: TileId) {
    cx[player].tiles.push(Some(tile));
    cx[player].tiles.arrange();
}
