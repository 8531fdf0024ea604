//! The council: voting for what would leave the player best off, and bargaining for votes.

use custodian_engine::Position;
use custodian_rules::council::{self, Representative, Role, representative};
use custodian_rules::question::{ABSTAIN, TRANSACTION};
use custodian_rules::{deck, sheet};
use custodian_table::{
    Answer, Arrange, Ballot, CardId, Item, Kind, PlayerId, Prompt, Stream, Word,
};

use super::options;
use super::rehearsal::Rehearsal;
use super::worth::{POINT, best, ranked};

/// More than all other players have together.
const LANDSLIDE: i32 = 1000;
const POLITICAL_CARD: f32 = 0.6;
const REPRESENTATIVE: f32 = 2.0;
/// Of a promissory note that does nothing until it is played.
const NOTE: f32 = 1.5;
/// A note is offered only when the outcomes differ by this much.
const HIGH_STAKES: f32 = 4.0;

/// What a player has for the councils to come.
pub fn assets(pos: Position, player: PlayerId) -> f32 {
    let notes = council::promises(pos).iter().filter(|it| it.holder == player).count();
    POLITICAL_CARD * pos[player].hand_size(deck::POLITICAL) as f32
        + REPRESENTATIVE * representative::living(pos, player).count() as f32
        + NOTE * notes as f32
}

fn choice_in(answer: &Answer) -> Vec<Item> {
    let mut choice: Vec<Item> = answer.all();
    choice.arrange();
    choice
}

/// The best of some outcomes, and how much better it is than the worst.
fn favourite<T>(outcomes: Vec<(T, f32)>) -> Option<(T, f32)> {
    let worst = outcomes.iter().map(|&(_, standing)| standing).fold(f32::MAX, f32::min);
    best(outcomes).map(|(outcome, standing)| (outcome, standing - worst))
}

/// Abstains when the outcomes are all the same to it.
pub fn vote(pos: Position, prompt: &Prompt) -> Option<Answer> {
    // It may be casting another player's votes.
    let voter = options::subject(prompt).unwrap_or(prompt.player);
    let mut rehearsal = Rehearsal::new(pos, prompt.player);
    let mut ballots = prompt.clone();
    ballots
        .candidates
        .retain(|candidate| candidate.item != ABSTAIN && candidate.item != TRANSACTION);
    let rate = |answer: Answer| {
        rehearsal.table.ballots = pos.ballots.clone();
        rehearsal.table.ballots.push(Ballot {
            voter,
            choice: choice_in(&answer),
            votes: LANDSLIDE,
        });
        (answer, rehearsal.best_line(None).standing)
    };
    let outcomes = options::shortlist(pos, &ballots).into_iter().map(rate).collect();
    favourite(outcomes).filter(|&(_, stakes)| stakes > 0.01).map(|(answer, _)| answer)
}

/// How a player would stand if the council decided so.
fn prospect(pos: Position, me: PlayerId, outcome: &[Item]) -> Option<f32> {
    let table = council::as_if_decided(&pos, outcome)?;
    Some(Rehearsal::new(Position { table: &table, ..pos }, me).best_line(None).standing)
}

/// A few of the present agenda's outcomes, each with how the player would then stand.
fn prospects(pos: Position, me: PlayerId) -> Vec<(Answer, f32)> {
    let outcomes = council::outcomes(pos, me).map(|prompt| options::shortlist(pos, &prompt));
    let rate = |answer: Answer| prospect(pos, me, &choice_in(&answer)).map(|it| (answer, it));
    outcomes.unwrap_or_default().into_iter().filter_map(rate).collect()
}

/// As [`prospects`], for a card that is yet to come before the council.
fn prospects_of(pos: Position, me: PlayerId, card: CardId) -> Vec<(Answer, f32)> {
    prospects(Position { table: &council::as_if_proposed(&pos, card), ..pos }, me)
}

pub fn name_outcome(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let outcomes = match options::subject(prompt).filter(|it| council::paper(pos).contains(it)) {
        Some(card) => prospects_of(pos, prompt.player, card),
        None => prospects(pos, prompt.player),
    };
    best(outcomes).map(|(answer, _)| answer)
}

/// Each vote goes where the most is at stake for each vote that is there already. Stakes are
/// squared, as votes that are spread thin win nothing.
pub fn split_votes(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let rate = |card: CardId| Some((card, favourite(prospects_of(pos, prompt.player, card))?.1));
    let cards = prompt.allowed().filter_map(|candidate| candidate.item.get());
    let stakes: Vec<_> = cards.filter_map(rate).filter(|&(_, stakes)| stakes > 0.01).collect();
    let mut ballot = Answer::default();
    for _ in 0..sheet::votes(pos, prompt.player) {
        let need = |&(card, stakes): &(CardId, f32)| {
            (card, stakes * stakes / (1 + ballot.amount(card)) as f32)
        };
        ballot.add(best(stakes.iter().map(need))?.0.into(), 1);
    }
    Some(ballot)
}

/// The cards whose best and worst outcomes are best on the whole, as the vote may go either way.
pub fn propose(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let rate = |card: CardId| {
        let outcomes = prospects_of(pos, prompt.player, card);
        let top = best(outcomes.clone()).zip(favourite(outcomes));
        top.map_or(f32::MIN, |((_, top), (_, stakes))| top - stakes / 2.0)
    };
    let Kind::Pick { least, .. } = prompt.kind else { return None };
    let cards = prompt.allowed().filter_map(|candidate| candidate.item.get());
    Some(Answer::list(ranked(cards, |&card| rate(card)).into_iter().zip(0..least).map(|it| it.0)))
}

/// Votes are the aim, and a bodyguard keeps them when spies are about. Chance has a say, so that
/// nobody can count on the pick.
pub fn send(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let (me, others) = (prompt.player, pos.clockwise_after(prompt.player));
    let has_spy =
        |&&other: &&PlayerId| representative::living(pos, other).any(|it| it.is(Role::Spy));
    let danger = others.iter().filter(has_spy).count() as f32 / others.len().max(1) as f32;
    let mut whim = Stream::new(pos.decisions.into(), me.0.into());
    let rate = |it: Representative| {
        let edge = if it.is(Role::Spy) { 2.0 } else { 0.0 }
            + if it.is(Role::Bodyguard) { 2.0 * danger } else { 0.0 };
        (it.card, it.votes as f32 + edge + whim.below(40) as f32 / 10.0)
    };
    let offered =
        representative::living(pos, me).filter(|it| prompt.candidate(it.card.into()).is_some());
    best(offered.map(rate)).map(|(card, _)| Answer::one(card))
}

/// A player's part of all the votes that can be cast.
fn share(pos: Position, player: PlayerId) -> f32 {
    let voters = council::voting_order(pos).into_iter().filter(|&it| council::may_vote(pos, it));
    let all: i32 = voters.map(|it| sheet::votes(pos, it)).sum();
    if council::may_vote(pos, player) {
        sheet::votes(pos, player) as f32 / all.max(1) as f32
    } else {
        0.0
    }
}

/// Courts the largest vote, when much is at stake and its own votes do not settle it.
pub fn bargain(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let (_, stakes) = favourite(prospects(pos, prompt.player))?;
    let voters = prompt.allowed().filter_map(|candidate| candidate.item.get::<PlayerId>());
    let (voter, _) = best(voters.map(|it| (it, share(pos, it))))?;
    (stakes >= HIGH_STAKES && share(pos, prompt.player) <= 0.5).then(|| Answer::one(voter))
}

/// Sells its vote if the note is worth more than its part in a worse outcome.
pub fn accept_note(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let (me, mut table) = (prompt.player, pos.table.clone());
    table.effects.push(council::given(options::subject(prompt)?, options::subject(prompt)?, me));
    let nearer = sheet::victory_target(pos, me)
        - sheet::victory_target(Position { table: &table, ..pos }, me);
    let loss = best(prospects(pos, me))?.1 - prospect(pos, me, &council::vote_asked_for(pos))?;
    let worthwhile = NOTE + POINT * nearer as f32 > loss * share(pos, me);
    Some(Answer::one(if worthwhile { Word::YES } else { Word::NO }))
}
