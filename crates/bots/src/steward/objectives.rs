//! Going for objectives. The steward knows none by name: it asks each card how far along it is.

use custodian_engine::Position;
use custodian_rules::council::{Frequency, frequency, objectives_open_to};
use custodian_rules::deck;
use custodian_rules::sheet::{self, Currency, Need, Objective, Reward};
use custodian_table::{Answer, CardId, PlayerId, Prompt, Table};

use super::worth::{POINT, best};

/// Before this round, resources and influence do more good spent than saved.
const FIRST_ROUND_TO_SAVE: i32 = 3;

/// With fewer command counters than this, none go to an objective for a second time.
const WORKING_COUNTERS: i32 = 8;

/// A secret objective counts for more, as it is scored on top of the round's one public objective.
const SECRET: f32 = 2.0;

fn printed<'a>(pos: Position<'a>, card: CardId) -> Option<&'a Objective> {
    pos.rules.card(card).detail()
}

fn unscored(pos: Position<'_>, me: PlayerId) -> impl Iterator<Item = CardId> + Clone {
    objectives_open_to(pos, me).filter(move |&card| {
        !pos[me].has_scored(card) || frequency(pos, me, card) != Frequency::Once
    })
}

fn reward(objective: &Objective) -> f32 {
    match objective.reward {
        Reward::Points(points) => POINT * points as f32,
        Reward::Victory => POINT * 6.0,
        Reward::GameOver => 0.0,
    }
}

/// A bill in several currencies is saved for in trade goods, which pay for any of them.
fn bill(pos: Position, me: PlayerId, objective: &Objective) -> Option<(i32, Currency)> {
    objective.needs.iter().find_map(|need| match need.asked_of(pos, me) {
        Need::Pay(price, currency) => Some((price, currency)),
        Need::PayEither(price) => {
            let has = sheet::available(pos, me, Currency::Influence);
            Some((price, if has >= price { Currency::Influence } else { Currency::Resources }))
        }
        Need::PayEach { goods, resources, .. } => Some((goods + resources, Currency::Goods)),
        Need::Have(..) | Need::PayCounters(_) | Need::PayCards(_) => None,
    })
}

/// What a player's progress towards the open objectives is worth.
pub fn prospects(pos: Position, me: PlayerId) -> f32 {
    let prospect = |objective: &Objective| {
        let shares = objective.needs.iter().map(|&need| share(pos, me, need));
        let done = shares.sum::<f32>() / objective.needs.len().max(1) as f32;
        reward(objective) * if done < 1.0 { 0.3 * done * (1.0 + done) } else { 0.85 }
    };
    let prospect = |card: CardId| printed(pos, card).map_or(0.0, prospect);
    // A preliminary objective also opens the way to a secret one, so it is worth as much.
    let preliminary: f32 = pos[me].hand_of(deck::PRELIMINARY).map(prospect).sum();
    let secret = 2.0 * preliminary + pos[me].hand_of(deck::SECRET).map(prospect).sum::<f32>();
    unscored(pos, me).map(prospect).sum::<f32>() + SECRET * secret
}

/// Planets are readied each round, so part of a price in them is no progress.
fn share(pos: Position, me: PlayerId, need: Need) -> f32 {
    let (has, needs) = need.progress(pos, me);
    match need {
        _ if has >= needs => 1.0,
        Need::Pay(_, Currency::Resources | Currency::Influence) | Need::PayEither(_) => 0.0,
        _ => has as f32 / needs as f32,
    }
}

/// How much a change to the table would improve a player's prospects.
pub fn gain_if(pos: Position, me: PlayerId, change: impl FnOnce(&mut Table)) -> f32 {
    let mut table = pos.table.clone();
    change(&mut table);
    prospects(Position { table: &table, ..pos }, me) - prospects(pos, me)
}

/// Of two equal rewards, the one that costs nothing is better.
fn appeal(objective: &Objective) -> f32 {
    let cost = |need: &Need| match *need {
        Need::Have(..) => 0,
        Need::Pay(price, _) | Need::PayEither(price) | Need::PayCards(price) => price,
        Need::PayEach { goods, resources, influence } => goods + resources + influence,
        Need::PayCounters(counters) => 3 * counters,
    };
    reward(objective) - 0.1 * objective.needs.iter().map(cost).sum::<i32>() as f32
}

/// What to keep back for the status phase. Trade goods are saved up over several rounds.
pub fn savings(pos: Position, me: PlayerId) -> Option<(i32, Currency)> {
    let bill = |objective| bill(pos, me, objective);
    let open = unscored(pos, me).filter_map(|card| Some((card, printed(pos, card)?)));
    let within_reach = open.clone().filter(|&(card, objective)| {
        sheet::check_objective(pos, me, card).is_ok()
            && (pos.round >= FIRST_ROUND_TO_SAVE || bill(objective).is_none())
    });
    let next = best(within_reach.map(|(_, objective)| (objective, appeal(objective))));
    let mut bills = open.filter_map(|(_, objective)| bill(objective));
    next.and_then(|(objective, _)| bill(objective))
        .or_else(|| bills.find(|&(_, currency)| currency == Currency::Goods))
}

pub fn score(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let sheet = &pos[prompt.player];
    let is_ruinous = |card: CardId| {
        let mut needs = printed(pos, card).into_iter().flat_map(|it| &it.needs);
        sheet.has_scored(card)
            && sheet.pools.total() < WORKING_COUNTERS
            && needs.any(|need| matches!(need, Need::PayCounters(_)))
    };
    let cards = prompt.allowed().filter_map(|candidate| candidate.item.get::<CardId>());
    let cards = cards.filter(|&card| !is_ruinous(card));
    let (card, _) = best(cards.filter_map(|card| Some((card, appeal(printed(pos, card)?)))))?;
    Some(Answer::one(card))
}
