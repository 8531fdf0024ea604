//! Transactions. The steward swaps commodities evenly, and takes any offer that pays.

use custodian_engine::Position;
use custodian_rules::question::{CARDS, COMMODITIES, TRADE_GOODS, TRANSACTION};
use custodian_rules::transaction;
use custodian_table::{Answer, CardId, PlayerId, Prompt, Word};

use super::worth::{ACTION_CARD, POINT, best};

/// A commodity is worth something to its holder only for what it might yet be swapped for.
pub const COMMODITY: f32 = 0.6;
/// A note is worth little that the steward would think to use, and may cost it as much as a point.
const NOTE: (f32, f32) = (1.0, POINT);

fn swappable(pos: Position, one: PlayerId, other: PlayerId) -> i32 {
    pos[one].commodities.min(pos[other].commodities)
}

/// Opens a transaction, if one is on offer and there is a swap to be had.
pub fn open(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let (me, answer) = (prompt.player, Answer::one(TRANSACTION));
    let is_open = pos[me].commodities > 0 && prompt.check(&answer).is_ok();
    (is_open
        && transaction::partners(pos, me)
            .into_iter()
            .any(|it| swappable(pos, me, it) > 0 && !transaction::has_refused(pos, me, it)))
    .then_some(answer)
}

pub fn partner(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let me = prompt.player;
    let partners = prompt
        .allowed()
        .filter_map(|it| it.item.get())
        .filter(|&it| !transaction::has_refused(pos, me, it));
    let (partner, _) =
        best(partners.map(|it| (it, swappable(pos, me, it) as f32)).filter(|it| it.1 > 0.0))?;
    Some(Answer::one(partner))
}

pub fn accept(pos: Position, _: &Prompt) -> Option<Answer> {
    let [gets, gives] = transaction::terms(pos);
    let worth = |side: &Answer, commodity: f32, note: f32| {
        side.amount(TRADE_GOODS) as f32
            + commodity * side.amount(COMMODITIES) as f32
            + ACTION_CARD * side.amount(CARDS) as f32
            + note * side.all::<CardId>().len() as f32
    };
    // What the other side gains is a loss too, so a swap must be about even.
    let pays = worth(&gets, 1.0, NOTE.0) >= worth(&gives, 0.8, NOTE.1);
    Some(Answer::one(if pays { Word::YES } else { Word::NO }))
}
