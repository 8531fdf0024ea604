//! Sharing command counters among the pools.

use custodian_engine::Position;
use custodian_rules::question::TRADE_GOODS;
use custodian_rules::sheet;
use custodian_table::Pool::{Command, Fleet, Strategy};
use custodian_table::{Answer, Pool, Pools, Prompt};

/// Each pool is filled to each of these sizes in turn.
const LADDER: [(Pool, i32); 12] = [
    (Command, 2),
    (Fleet, 3),
    (Strategy, 1),
    (Command, 3),
    (Fleet, 4),
    (Command, 4),
    (Strategy, 2),
    (Fleet, 5),
    (Command, 5),
    (Fleet, 7),
    (Command, 16),
    (Strategy, 16),
];

pub fn gain(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let mut answer = climb(pos, prompt, pos[prompt.player].pools);
    let goods = prompt.candidate(TRADE_GOODS.item()).map_or(0, |goods| goods.most);
    prompt.add_up_to(&mut answer, TRADE_GOODS.item(), goods);
    Some(answer)
}

pub fn redistribute(pos: Position, prompt: &Prompt) -> Option<Answer> {
    Some(climb(pos, prompt, Pools::default()))
}

/// Fleet supply for the ships on the board comes before anything else.
fn climb(pos: Position, prompt: &Prompt, base: Pools) -> Answer {
    let me = prompt.player;
    let fleets = pos.hexes().filter(|&hex| sheet::fleet(pos, me, hex).next().is_some());
    let slack = fleets.filter_map(|hex| sheet::headroom(pos, me, hex).ships).min();
    let in_use = slack.map_or(0, |slack| pos[me].pools[Fleet] - slack);
    let mut answer = Answer::default();
    for (pool, size) in [(Fleet, in_use)].into_iter().chain(LADDER) {
        let missing = size - base[pool] - answer.amount(pool);
        prompt.add_up_to(&mut answer, pool.into(), missing);
    }
    answer
}
