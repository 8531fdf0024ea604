//! Building the galaxy: rich systems near home, and the others far away.

use custodian_engine::Position;
use custodian_table::{Answer, Hex, Prompt, TileId};

use super::options;
use super::worth::{self, best};

/// A little less than the average tile with planets.
const WORTH_HAVING: f32 = 7.0;

fn riches(pos: Position, tile: TileId) -> f32 {
    let planets = pos.rules.tile(tile).into_iter().flat_map(|tile| &tile.planets);
    planets.map(|planet| worth::planet(pos, planet.id)).sum()
}

/// The poorest goes first, since the rings beside the homes are built last.
pub fn pick_tile(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let tiles = prompt.allowed().filter_map(|candidate| candidate.item.get());
    best(tiles.map(|tile| (tile, -riches(pos, tile)))).map(|(tile, _)| Answer::one(tile))
}

pub fn place_tile(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let home = pos[prompt.player].home?;
    let appeal = options::subject(prompt).map_or(1.0, |tile| riches(pos, tile) - WORTH_HAVING);
    let hexes = prompt.allowed().filter_map(|candidate| candidate.item.get::<Hex>());
    let (hex, _) = best(hexes.map(|hex| (hex, -appeal * f32::from(hex.distance(home)))))?;
    Some(Answer::one(hex))
}
