//! Voting for the outcome that would leave the player best off.

use custodian_engine::Position;
use custodian_rules::question::ABSTAIN;
use custodian_table::{Answer, Ballot, Item, Prompt};

use super::options;
use super::rehearsal::Rehearsal;
use super::worth::best;

/// More than all other players have together.
const LANDSLIDE: i32 = 1000;

/// Abstains when the outcomes are all the same to it.
pub fn vote(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let voter = prompt.player;
    let mut rehearsal = Rehearsal::new(pos, voter);
    let mut ballots = prompt.clone();
    ballots.candidates.retain(|candidate| candidate.item != ABSTAIN);
    let rate = |answer: Answer| {
        let mut choice: Vec<Item> = answer.all();
        choice.sort();
        rehearsal.table.ballots = pos.ballots.clone();
        rehearsal.table.ballots.push(Ballot { voter, choice, votes: LANDSLIDE });
        (answer, rehearsal.best_line(None).standing)
    };
    let outcomes: Vec<(Answer, f32)> =
        options::shortlist(pos, &ballots).into_iter().map(rate).collect();
    let worst = outcomes.iter().map(|&(_, standing)| standing).fold(f32::MAX, f32::min);
    best(outcomes).filter(|&(_, standing)| standing > worst + 0.01).map(|(answer, _)| answer)
}
