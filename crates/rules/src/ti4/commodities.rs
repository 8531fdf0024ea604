//! Commodities.

use super::prelude::*;

/// About the player, even if that added none (TI4-E6).
pub const REPLENISHED: Window = Window::new("replenished", "Commodities have been replenished");

pub fn most(pos: Position, player: PlayerId) -> i32 {
    pos.race(player).map_or(0, |faction| faction.commodities())
}

pub fn replenish(cx: &mut Cx, rule: impl Into<Citation>, player: PlayerId) {
    if !cx.tracks(Level::Empires) {
        return cx.remind(rule, msg!("{} replenishes commodities", player));
    }
    cx[player].commodities = most(cx.pos(), player);
    cx.log(rule, msg!("{} replenishes commodities, and has {}", player, cx[player].commodities));
    cx.open(REPLENISHED.about(player));
}

/// Hands over up to `most` commodities, which turn into trade goods.
pub fn give(cx: &mut Cx, rule: impl Into<Citation>, from: PlayerId, to: PlayerId, most: i32) {
    let given = most.min(cx[from].commodities);
    if given > 0 {
        cx[from].commodities -= given;
        cx[to].goods += given;
        cx.log(rule, msg!("{} gets {} trade good{s} from the commodities of {}", to, given, from));
        goods::announce(cx, to);
    }
}
