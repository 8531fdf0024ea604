//! Trade goods changing hands.

use custodian_engine::{Cx, Position, Window, query};
use custodian_table::{CardId, Citation, Effect, Level, PlayerId, Until, msg};

/// About the player.
pub const GAINED: Window = Window::new("goods-gained", "Trade goods have been gained");

query! {
    /// How many trade goods the game has.
    Supply { player } -> i32
}

query! {
    /// Who gets the trade goods that a player would receive.
    Recipient { player } -> PlayerId
}

query! {
    /// The most trade goods that a player may hold.
    Ceiling { player } -> i32
}

query! {
    /// The card that lets only so many more trade goods go to a [`Recipient`], and how many. Each
    /// that goes is noted on it.
    Diversion { player } -> Option<(CardId, i32)>
}

/// Who gets some trade goods that are a player's due, and how many of them.
fn divert(cx: &mut Cx, player: PlayerId, due: i32) -> [(PlayerId, i32); 2] {
    let to = cx.pos().value(&Recipient { player }, player);
    let Some((card, most)) = cx.pos().value(&Diversion { player }, None) else {
        return [(to, due), (player, 0)];
    };
    let sent = due.min(most);
    cx.effects.extend((0..sent).map(|_| Effect::note(card, player, Until::RoundEnds)));
    [(to, sent), (player, due - sent)]
}

/// The trade goods that nobody holds.
pub fn in_supply(pos: Position, player: PlayerId) -> i32 {
    let held: i32 = pos.players.iter().map(|player| player.goods).sum();
    pos.value(&Supply { player }, i32::MAX) - held
}

/// Gains trade goods from the supply, while it lasts.
pub fn gain(cx: &mut Cx, rule: impl Into<Citation>, player: PlayerId, wanted: i32) {
    if !cx.tracks(Level::Empires) && wanted > 0 {
        return cx.remind(rule, msg!("{} gains {} trade good{s}", player, wanted));
    }
    let rule = rule.into();
    for (to, wanted) in divert(cx, player, wanted).into_iter().filter(|&(_, due)| due > 0) {
        supply(cx, rule.clone(), to, wanted);
        announce(cx, to);
    }
}

/// Lets cards react to a player's having gained trade goods.
pub fn announce(cx: &mut Cx, player: PlayerId) {
    cx.open(GAINED.about(player));
}

fn supply(cx: &mut Cx, rule: Citation, to: PlayerId, wanted: i32) {
    let gained = wanted.min(in_supply(cx.pos(), to)).max(0);
    let room = (cx.pos().value(&Ceiling { player: to }, i32::MAX) - cx[to].goods).max(0);
    cx[to].goods += gained.min(room);
    if room < gained {
        cx.log(rule, msg!("{} gains {} trade good{s}, and may hold no more", to, room));
    } else if gained < wanted {
        cx.log(rule, msg!("{} gains {} trade good{s}, as the supply has no more", to, gained));
    } else if gained > 0 {
        cx.log(rule, msg!("{} gains {} trade good{s}", to, gained));
    }
}

/// Returns up to `most` trade goods to the supply.
pub fn lose(cx: &mut Cx, rule: impl Into<Citation>, player: PlayerId, most: i32) {
    let lost = most.min(cx[player].goods);
    if lost > 0 {
        cx[player].goods -= lost;
        cx.log(rule, msg!("{} gives up {} trade good{s}", player, lost));
    }
}

/// Takes up to `most` trade goods from another player.
pub fn take(cx: &mut Cx, rule: impl Into<Citation>, player: PlayerId, from: PlayerId, most: i32) {
    let (rule, due) = (rule.into(), most.min(cx[from].goods));
    for (to, taken) in divert(cx, player, due).into_iter().filter(|&(_, due)| due > 0) {
        cx[from].goods -= taken;
        cx[to].goods += taken;
        cx.log(rule.clone(), msg!("{} takes {} trade good{s} from {}", to, taken, from));
    }
}
