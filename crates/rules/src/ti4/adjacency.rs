//! Which systems adjoin, and who is whose neighbour.

use super::prelude::*;

/// The systems that adjoin one for a player: by an edge, or by wormholes (TI4-6).
pub fn adjoining(pos: Position, player: PlayerId, hex: Hex) -> Vec<Hex> {
    paths::linked(pos, player, hex)
}

/// A system with those that adjoin it.
pub fn in_or_beside(pos: Position, player: PlayerId, hex: Hex) -> Vec<Hex> {
    [vec![hex], adjoining(pos, player, hex)].concat()
}

/// Adjacency that only one of the two has counts too (TI4-51). Without the board, the players'
/// word is taken.
pub fn are_neighbours(pos: Position, one: PlayerId, other: PlayerId) -> bool {
    let reaches = |player: PlayerId, other: PlayerId| {
        let mut held = pos.hexes().filter(|&hex| board::is_present(pos, player, hex));
        held.any(|hex| {
            in_or_beside(pos, player, hex).into_iter().any(|it| board::is_present(pos, other, it))
        })
    };
    one != other && (!pos.tracks(Level::Board) || reaches(one, other) || reaches(other, one))
}

pub fn neighbours(pos: Position, player: PlayerId) -> Vec<PlayerId> {
    let mut others = pos.clockwise_after(player);
    others.retain(|&other| are_neighbours(pos, player, other));
    others
}
