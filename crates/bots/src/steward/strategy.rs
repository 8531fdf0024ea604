//! Picking strategy cards, and when to use them.
//!
//! These are the only cards that the steward knows by name. What they are worth lies in the round
//! to come, which is too long to rehearse.

use custodian_engine::Position;
use custodian_rules::council::{goods_to_collect, objectives_open_to};
use custodian_rules::sheet::{self, Strategy};
use custodian_rules::strategy_card::{
    ASSEMBLY, ASSEMBLY_TWO, BUREAUCRACY, DIPLOMACY_TWO, IMPERIAL, IMPERIAL_TWO, INITIATIVE,
    LEADERSHIP, LOGISTICS, POLITICAL, POLITICAL_TWO, PRODUCTION, PROSPECT, TECHNOLOGY,
    TECHNOLOGY_TWO, TRADE, WARFARE, WARFARE_TWO, fourth, namesake,
};
use custodian_rules::unit::SPACE_DOCK;
use custodian_table::{Answer, CardId, PlayerId, Pool, Prompt};

use super::council;
use super::worth::{COUNTER, POINT, best, points};

pub fn pick(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let cards = prompt.allowed().filter_map(|candidate| candidate.item.get());
    let (card, _) = best(cards.map(|card| (card, appeal(pos, prompt.player, card))))?;
    Some(Answer::one(card))
}

/// What the strategy cards that a player has yet to use will bring, and the councils to come.
pub fn promise(pos: Position, player: PlayerId) -> f32 {
    let unused = sheet::strategy_cards(pos, player).filter(|card| !pos[player].used.contains(card));
    unused.map(|card| appeal(pos, player, card)).sum::<f32>() + council::assets(pos, player)
}

fn appeal(pos: Position, me: PlayerId, card: CardId) -> f32 {
    let bonus = pos.bonus(card);
    let counters = |gained: i32| COUNTER * gained.min(sheet::spare_counters(pos, me)) as f32;
    let next_point = points(pos[me].score() + 1) - points(pos[me].score());
    let holds_capital = sheet::mecatol_rex(pos).and_then(|it| pos.owner(it)) == Some(me);
    let primary = match card {
        fourth::IMPERIAL => {
            let extra = if can_score(pos, me) { 0.8 * next_point } else { 0.0 };
            extra + if holds_capital { next_point } else { 4.0 }
        }
        fourth::CONSTRUCTION if sheet::reinforcements(pos, me, SPACE_DOCK) > Some(1) => 6.5,
        fourth::CONSTRUCTION | fourth::DIPLOMACY => 3.5,
        fourth::POLITICS if pos.speaker != me => 6.0,
        fourth::TRADE => 4.0 + 0.7 * pos.race(me).map_or(0, |it| it.commodities()) as f32,
        fourth::WARFARE => 4.0 + COUNTER,
        BUREAUCRACY if can_score(pos, me) => counters(1) + next_point,
        BUREAUCRACY => counters(1) + 0.25 * next_point,
        IMPERIAL_TWO if holds_capital => next_point,
        IMPERIAL_TWO | WARFARE_TWO | PROSPECT => 4.0,
        LEADERSHIP | fourth::LEADERSHIP if pos[me].pools[Pool::Command] < 3 => counters(4),
        LEADERSHIP | fourth::LEADERSHIP => counters(3),
        ASSEMBLY | ASSEMBLY_TWO if pos.speaker != me => 7.5,
        ASSEMBLY | ASSEMBLY_TWO | POLITICAL_TWO => 3.0,
        DIPLOMACY_TWO => 5.0,
        PRODUCTION => 4.0 + COUNTER,
        TECHNOLOGY_TWO | fourth::TECHNOLOGY => 10.0,
        IMPERIAL => points(pos[me].score() + 2) - points(pos[me].score()),
        // The Speaker has the first pick of the next round.
        INITIATIVE if pos.speaker != me || pos.has(me, card) => POINT,
        TECHNOLOGY => 9.5,
        LOGISTICS if pos[me].pools[Pool::Command] < 3 => counters(4) + COUNTER,
        LOGISTICS => counters(3),
        _ if namesake(pos, card) == TRADE => {
            5.0 + (sheet::trade_income(pos, me) + goods_to_collect(pos, me)) as f32
        }
        _ if namesake(pos, card) == IMPERIAL => 5.0,
        POLITICAL => 3.0 + counters(1),
        WARFARE => 2.0 + COUNTER,
        _ => 2.0,
    };
    let initiative = pos.rules.card(card).detail::<Strategy>().map_or(0, |it| it.initiative);
    primary + counters(bonus) - 0.1 * initiative as f32
}

fn can_score(pos: Position, me: PlayerId) -> bool {
    objectives_open_to(pos, me).any(|card| sheet::check_objective(pos, me, card).is_ok())
}

/// Whether a card does more once the player has moved.
pub fn is_best_kept(card: CardId) -> bool {
    [
        WARFARE,
        DIPLOMACY_TWO,
        fourth::DIPLOMACY,
        fourth::CONSTRUCTION,
        fourth::WARFARE,
        fourth::IMPERIAL,
    ]
    .contains(&card)
}
