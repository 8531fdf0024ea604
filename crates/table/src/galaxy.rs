//! The map: systems, and who holds which planet.

use crate::{Hex, PlanetId, PlayerId, TileId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct System {
    pub hex: Hex,
    /// `None` while the tile lies face down.
    pub tile: Option<TileId>,
    /// Whose command counters lie here, kept sorted.
    pub counters: Vec<PlayerId>,
}

/// A planet card in front of a player. A planet without one is neutral.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holding {
    pub planet: PlanetId,
    pub owner: PlayerId,
    pub exhausted: bool,
    pub gained_this_round: bool,
}
