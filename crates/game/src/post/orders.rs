//! Answers that are given in a seat's absence: by its standing orders, or by default.

use custodian_bots::Bot;
use custodian_engine::{Position, REACT};
use custodian_rules::{battle, question, sheet};
use custodian_save::StandingOrders;
use custodian_table::{
    Answer, Arrange, AskWhen, Candidate, Item, Kind, Prompt, Stream, UnitType, Word,
};

/// What standing orders answer, if they cover the question. They read only what the seat may see.
pub fn answer(pos: Position, prompt: &Prompt, orders: &StandingOrders) -> Option<Answer> {
    let word = |holds: bool, word: Word| holds.then(|| Answer::one(word));
    let is_muted = |it: &Candidate| it.item.get().is_some_and(|card| orders.muted.contains(&card));
    let ordered = match prompt.question {
        REACT => {
            let all_muted = prompt.allowed().all(|it| it.item == Word::PASS || is_muted(it));
            let is_away = orders.plan.ask == AskWhen::Never && battle::is_on(pos);
            word(is_away || all_muted && prompt.allowed().any(is_muted), Word::PASS)
        }
        question::SECONDARY => {
            let card = sheet::active_strategy(pos);
            word(card.is_some_and(|card| orders.declined.contains(&card)), Word::NO)
        }
        question::CASUALTIES if !orders.casualties.is_empty() => {
            casualties(pos, prompt, &orders.casualties)
        }
        question::SCUTTLE => word(orders.skips_upkeep, Word::NO),
        question::BREAK_TRADE => word(orders.skips_upkeep, Word::PASS),
        question::FIRE => word(orders.stands_fast, Word::YES),
        question::RETREAT => word(orders.stands_fast, Word::NO),
        _ => pick(pos, prompt, orders),
    };
    let idle = || prompt.only_answer().filter(|_| orders.skips_idle);
    let planned = || {
        let is_left_to_it = orders.plan.ask != AskWhen::Always && !prompt.secret;
        let advice = is_left_to_it.then(|| battle::advise(pos, prompt, &orders.plan))??;
        (!advice.ask_player).then_some(advice.answer)
    };
    ordered.or_else(planned).filter(|answer| prompt.check(answer).is_ok()).or_else(idle)
}

/// Damage is taken first, and then losses in order. Types that the order leaves out come last.
fn casualties(pos: Position, prompt: &Prompt, order: &[UnitType]) -> Option<Answer> {
    let rank = |item: Item| {
        let unit = item.get().and_then(|id| pos.units.get(id))?;
        Some(order.iter().position(|&kind| kind == unit.kind).unwrap_or(order.len()))
    };
    let mut choices: Vec<Item> = prompt.allowed().map(|it| it.item).collect();
    choices.arrange_by(|&item| rank(item));
    first_legal(prompt, choices)
}

/// Takes as few of the choices, in their order, as make a legal answer.
fn first_legal(prompt: &Prompt, choices: Vec<Item>) -> Option<Answer> {
    let mut answer = Answer::default();
    for item in choices {
        while prompt.check(&answer).is_err() && prompt.add_up_to(&mut answer, item, 1) > 0 {}
    }
    prompt.check(&answer).is_ok().then_some(answer)
}

fn pick(pos: Position, prompt: &Prompt, orders: &StandingOrders) -> Option<Answer> {
    let applies = |item: Item| match item {
        Item::Card(_) => {
            prompt.question == question::PICK_STRATEGY && pos.round == orders.picks_round
        }
        Item::Race(_) => prompt.question == question::PICK_RACE,
        _ => prompt.sealed,
    };
    let wanted = orders.picks.iter().filter(|&&item| applies(item));
    wanted.map(|&item| Answer::one(item)).find(|answer| prompt.check(answer).is_ok())
}

/// The passive choice of TACS-R38: decline, abstain, stay, hold fire, else the first legal option.
pub fn passive(pos: Position, prompt: &Prompt) -> Answer {
    let refusals = [Word::AT_RANDOM, Word::PASS, Word::NO, question::ABSTAIN].map(Answer::one);
    let first = match prompt.kind {
        Kind::Number { least, .. } => Some(Answer::one(least)),
        // To leave the counters where they are is this question's suggestion.
        _ if prompt.question == question::REDISTRIBUTE => prompt.suggestion.clone(),
        _ => first_legal(prompt, prompt.allowed().map(|it| it.item).collect()),
    };
    let mut answers = refusals.into_iter().chain(first).chain(prompt.suggestion.clone());
    let legal = answers.find(|answer| prompt.check(answer).is_ok());
    legal.unwrap_or_else(|| Bot::Random.answer(pos, prompt, &mut Stream::default()))
}
