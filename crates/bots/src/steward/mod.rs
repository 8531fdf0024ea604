//! The steward: an opponent that plays to win.
//!
//! It measures everything in resources ([`worth`]). The map, production and the sheet are planned
//! directly, one topic to a file. Cards, abilities and agendas are judged by [`rehearsal`]: each
//! choice is played out on a copy of the table, so a new card needs no code here. A new question
//! gets a line in [`PLANNED`] or [`REHEARSED`]; until then the steward takes the suggestion.

mod cards;
mod cargo;
mod chart;
mod council;
mod counters;
mod deals;
mod expedition;
mod forces;
mod galaxy;
mod objectives;
mod options;
mod production;
mod purse;
mod rehearsal;
mod research;
mod strategy;
mod survey;
mod trade;
mod turn;
mod worth;

use custodian_engine::{CHOOSE, CONFIRM, Position, REACT, TARGET, redact};
use custodian_rules::question;
use custodian_table::{Answer, Prompt, Question};

/// Answers one question, if it has an opinion.
type Adviser = fn(Position, &Prompt) -> Option<Answer>;

const PLANNED: &[(Question, Adviser)] = &[
    (question::PICK_TILE, galaxy::pick_tile),
    (question::PLACE_TILE, galaxy::place_tile),
    (question::PICK_STRATEGY, strategy::pick),
    (question::GAIN_COUNTERS, counters::gain),
    (question::REDISTRIBUTE, counters::redistribute),
    (question::MOVE_SHIPS, expedition::move_ships),
    (question::ROUTE, cargo::route),
    (question::LOAD, cargo::load),
    (question::LAND, cargo::land),
    (question::RETREAT, forces::retreat),
    (question::PRODUCE, production::produce),
    (question::PAY, purse::pay),
    (question::RESEARCH, research::choose),
    (question::PROPOSE_TRADE, trade::propose),
    (question::PARTNER, deals::partner),
    (question::ACCEPT_DEAL, deals::accept),
    (question::CONSTRUCT, production::construct),
    (question::SCORE, objectives::score),
    (question::SEND, council::send),
];

/// These advisers rehearse, so they are not consulted within a rehearsal.
const REHEARSED: &[(Question, Adviser)] = &[
    (question::TURN, turn::act),
    (question::SECONDARY, cards::take_or_leave),
    (REACT, cards::react),
    (TARGET, cards::aim),
    (CHOOSE, cards::aim),
    (CONFIRM, cards::aim),
    (question::VOTE, council::vote),
    (question::BREAK_TIE, council::vote),
    (question::NAME_OUTCOME, council::name_outcome),
    (question::PROPOSE_AGENDA, council::propose),
    (question::BALLOT, council::split_votes),
    (question::BARGAIN, council::bargain),
    (question::ACCEPT_NOTE, council::accept_note),
];

/// The steward is handed only what its seat may see, so it cannot cheat.
pub fn answer(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let seat = pos.players.get(prompt.player.index())?.seat;
    let pos = Position { table: &redact(&pos, Some(seat)), ..pos };
    consult(REHEARSED, pos, prompt).or_else(|| offhand(pos, prompt))
}

/// A legal answer that takes no rehearsal.
fn offhand(pos: Position, prompt: &Prompt) -> Option<Answer> {
    consult(PLANNED, pos, prompt)
        .or_else(|| prompt.suggestion.clone().filter(|answer| prompt.check(answer).is_ok()))
        .or_else(|| options::refusal(prompt))
        .or_else(|| options::shortlist(pos, prompt).into_iter().next())
}

fn consult(advisers: &[(Question, Adviser)], pos: Position, prompt: &Prompt) -> Option<Answer> {
    let (_, adviser) = advisers.iter().find(|(question, _)| *question == prompt.question)?;
    adviser(pos, prompt).filter(|answer| prompt.check(answer).is_ok())
}
