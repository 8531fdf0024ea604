//! The order round the table, in which players pick, follow and vote.

use super::prelude::*;

query! {
    /// Whether that order is counter-clockwise.
    Reversed { player } -> bool
}

pub fn is_reversed(pos: Position) -> bool {
    pos.value(&Reversed { player: pos.speaker }, false)
}

/// The players still in the game, beginning with one.
pub fn from(pos: Position, player: PlayerId) -> Vec<PlayerId> {
    let mut order = after(pos, player);
    if !pos[player].eliminated {
        order.insert(0, player);
    }
    order
}

/// The other players still in the game, beginning with the one who follows a player.
pub fn after(pos: Position, player: PlayerId) -> Vec<PlayerId> {
    let mut order = pos.clockwise_after(player);
    if is_reversed(pos) {
        order.reverse();
    }
    order
}
