//! Choosing an action.

use custodian_engine::Position;
use custodian_rules::question::END_TURN;
use custodian_rules::sheet;
use custodian_table::{Answer, CardId, Hex, Pool, Prompt, Word};

use super::expedition::Planner;
use super::survey::Survey;
use super::worth::{COUNTER, ranked};
use super::{cards, deals, production, strategy};

/// A move that is worth this much is made before a rival can get there first.
const URGENT: f32 = 15.0;

/// A system that is worth activating.
struct Errand {
    hex: Hex,
    sailing: f32,
    building: f32,
}

pub fn act(pos: Position, prompt: &Prompt) -> Option<Answer> {
    if let Some(deal) = deals::open(pos, prompt) {
        return Some(deal);
    }
    let offered = |card: &CardId| prompt.check(&Answer::one(*card)).is_ok();
    let pending = sheet::pending_strategies(pos, prompt.player).filter(offered);
    let (later, now): (Vec<CardId>, Vec<CardId>) =
        pending.partition(|&it| strategy::is_best_kept(it));
    let errand = next_errand(pos, prompt);
    let urgent = errand.as_ref().filter(|errand| errand.sailing >= URGENT);
    urgent
        .map(|errand| Answer::one(errand.hex))
        .or_else(|| now.first().map(|&card| Answer::one(card)))
        .or_else(|| cards::action(pos, prompt))
        .or_else(|| errand.map(|errand| Answer::one(errand.hex)))
        .or_else(|| later.first().map(|&card| Answer::one(card)))
        .or_else(|| {
            [Word::PASS, END_TURN].map(Answer::one).into_iter().find(|it| prompt.check(it).is_ok())
        })
}

/// Of the best errands that the command pool can pay for, building comes last, because a counter
/// in a system keeps its ships from leaving.
fn next_errand(pos: Position, prompt: &Prompt) -> Option<Errand> {
    let me = prompt.player;
    let mut systems = prompt.allowed().filter_map(|it| it.item.get::<Hex>()).peekable();
    systems.peek()?;
    let survey = Survey::new(pos, me);
    let planner = Planner::new(&survey);
    let errands = systems.map(|hex| Errand {
        hex,
        sailing: planner.expedition(hex).map_or(0.0, |expedition| expedition.worth),
        building: if survey.stake(hex) > 0.0 { production::appeal(&survey, hex) } else { 0.0 },
    });
    // An action that a card grants is offered with an empty pool too.
    let counters = pos[me].pools[Pool::Command].max(1);
    let least = if counters > 3 { COUNTER / 2.0 } else { COUNTER };
    let mut errands = ranked(errands, |errand| errand.sailing + errand.building);
    errands.retain(|errand| errand.sailing + errand.building >= least);
    errands.truncate(usize::try_from(counters).ok()?);
    let first = errands.iter().position(|errand| errand.building == 0.0).unwrap_or(0);
    errands.into_iter().nth(first)
}
