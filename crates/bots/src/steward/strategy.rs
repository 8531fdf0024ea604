//! Picking strategy cards, and when to use them.
//!
//! These are the only cards that the steward knows by name. What they are worth lies in the round
//! to come, which is too long to rehearse.

use custodian_engine::Position;
use custodian_rules::sheet::{self, Strategy};
use custodian_rules::strategy_card::{
    IMPERIAL, INITIATIVE, LOGISTICS, POLITICAL, TECHNOLOGY, TRADE, WARFARE,
};
use custodian_table::{Answer, CardId, PlayerId, Pool, Prompt};

use super::worth::{COUNTER, POINT, best, points};

pub fn pick(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let cards = prompt.allowed().filter_map(|candidate| candidate.item.get());
    let (card, _) = best(cards.map(|card| (card, appeal(pos, prompt.player, card))))?;
    Some(Answer::one(card))
}

/// What the strategy cards that a player has yet to use will bring.
pub fn promise(pos: Position, player: PlayerId) -> f32 {
    let unused = sheet::strategy_cards(pos, player).filter(|card| !pos[player].used.contains(card));
    unused.map(|card| appeal(pos, player, card)).sum()
}

fn appeal(pos: Position, me: PlayerId, card: CardId) -> f32 {
    let bonus = pos.bonus(card);
    let counters = |gained: i32| COUNTER * gained.min(sheet::spare_counters(pos, me)) as f32;
    let primary = match card {
        IMPERIAL => points(pos[me].score() + 2) - points(pos[me].score()),
        // The Speaker has the first pick of the next round.
        INITIATIVE if pos.speaker != me || pos.has(me, card) => POINT,
        TECHNOLOGY => 9.5,
        LOGISTICS if pos[me].pools[Pool::Command] < 3 => counters(4) + COUNTER,
        LOGISTICS => counters(3),
        TRADE => 5.0 + sheet::trade_income(pos, me) as f32,
        POLITICAL => 3.0 + counters(1),
        WARFARE => 2.0 + COUNTER,
        _ => 2.0,
    };
    let initiative = pos.rules.card(card).detail::<Strategy>().map_or(0, |it| it.initiative);
    primary + counters(bonus) - 0.1 * initiative as f32
}

/// Whether a card does more once the player's own counters are on the board.
pub fn is_best_kept(card: CardId) -> bool {
    card == WARFARE
}
