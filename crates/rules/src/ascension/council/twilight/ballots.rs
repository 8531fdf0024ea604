//! Secret ballots. They lie sealed in the council's frame until their agenda is counted.

use custodian_engine::slot::{QUEUE, SEALED};
use custodian_table::{Ballot, Key};

use super::{SESSION, paper};
use crate::ti3::agenda::Agenda;
use crate::ti3::prelude::*;
use crate::ti3::voting::{self, Vote};

/// The part of a player's ballot that is for one agenda.
#[derive(Clone)]
pub(super) struct Line {
    pub voter: PlayerId,
    pub agenda: CardId,
    pub votes: i32,
    pub choice: Vec<Item>,
}

fn vote_of(pos: Position, card: CardId) -> Vote {
    pos.rules.card(card).detail::<Agenda>().map_or(Vote::ForOrAgainst, |agenda| agenda.vote)
}

/// Each is kept as its voter, agenda and votes, and then as many choices as the vote has seats.
pub(super) fn sealed(pos: Position) -> Vec<Line> {
    let mut items = pos.get_all(SEALED).into_iter();
    let next = || {
        let (voter, agenda) = (items.next()?.get()?, items.next()?.get()?);
        let (votes, seats) = (items.next()?.get()?, vote_of(pos, agenda).seats());
        let choice = (0..seats).map(|_| items.next()).collect::<Option<_>>()?;
        Some(Line { voter, agenda, votes, choice })
    };
    std::iter::from_fn(next).collect()
}

pub(super) fn seal(cx: &mut Cx, lines: Vec<Line>) {
    let flat =
        |it: Line| [vec![it.voter.into(), it.agenda.into(), it.votes.into()], it.choice].concat();
    cx.set_all(SEALED, lines.into_iter().flat_map(flat));
}

pub(super) fn retain(cx: &mut Cx, is_kept: &dyn Fn(Position, &Line) -> bool) {
    let mut lines = sealed(cx.pos());
    lines.retain(|line| is_kept(cx.pos(), line));
    seal(cx, lines);
}

/// Those whose ballots are still to come, while they are being written.
pub fn yet_to_write(pos: Position) -> Vec<PlayerId> {
    let is_writing = |it: &&Frame| (it.sequence, it.step) == (SESSION.key, Key::of("ballots"));
    let queue = pos.frames.last().filter(is_writing).and_then(|frame| frame.arg(QUEUE.id));
    queue.unwrap_or_default().iter().filter_map(|item| item.get()).collect()
}

fn split(pos: Position, voter: PlayerId) -> Prompt {
    let (votes, agendas) = (voting::votes(pos, voter), paper(pos));
    let candidate = |&card: &CardId| {
        let vote = vote_of(pos, card);
        let verdict = require(vote.can_be_held(pos), card, "There is nothing to elect");
        Candidate::new(card).up_to(votes).noting(vote.name()).checked(verdict)
    };
    let too_many = Block::new(rule("SA4-263"), msg!("You have {} vote{s} in all", votes));
    let text = msg!("Split your {} vote{s} among the agendas", votes);
    Prompt::allocate(voter, question::BALLOT, rule("SA4-262"), text)
        .offering(agendas.iter().map(candidate))
        .within(Limit::at_most(votes, too_many).shown_as("Votes").counting(agendas))
        .under_seal()
}

/// Adds votes to a player's line for an agenda, and asks what they are for if it is new.
pub(super) fn add(
    cx: &mut Cx,
    lines: &mut Vec<Line>,
    voter: PlayerId,
    agenda: CardId,
    votes: i32,
) -> Flow {
    if let Some(line) = lines.iter_mut().find(|it| (it.voter, it.agenda) == (voter, agenda)) {
        line.votes += votes;
        return Ok(());
    }
    let text = msg!("{}: how do you cast these {} vote{s}?", agenda, votes);
    let answer = cx.ask(|pos| {
        let prompt =
            vote_of(pos, agenda).prompt(pos, voter, question::NAME_OUTCOME, text.clone(), false);
        Prompt { rule: agenda.into(), ..prompt.under_seal() }
    })?;
    let choice = voting::choice_in(&answer);
    let line = msg!("{} writes {} vote{s} on {}: {}", voter, votes, agenda, voting::named(&choice));
    cx.tell(voter, rule("SA4-262"), line);
    lines.push(Line { voter, agenda, votes, choice });
    Ok(())
}

pub(super) fn write_next(cx: &mut Cx) -> Flow {
    let voters = |pos: Position| {
        let all = voting::order(pos).into_iter().filter(|_| !paper(pos).is_empty());
        all.filter(|&voter| voting::may_vote(pos, voter)).collect()
    };
    let Some(voter) = cx.next_of(voters) else { return Ok(()) };
    let (answer, mut lines) = (cx.ask(|pos| split(pos, voter))?, sealed(cx.pos()));
    for agenda in paper(cx.pos()).into_iter().filter(|&card| answer.amount(card) > 0) {
        add(cx, &mut lines, voter, agenda, answer.amount(agenda))?;
    }
    seal(cx, lines);
    cx.log(rule("SA4-262"), msg!("{} seals a ballot", voter));
    Ok(())
}

/// Lays the votes for one agenda on the table.
pub(super) fn unseal(cx: &mut Cx, agenda: CardId) {
    let (opened, rest): (Vec<_>, _) =
        sealed(cx.pos()).into_iter().partition(|it| it.agenda == agenda);
    seal(cx, rest);
    for Line { voter, votes, choice, .. } in opened {
        let line = msg!("{} casts {} vote{s}: {}", voter, votes, voting::named(&choice));
        cx.log(rule("SA4-266"), line);
        cx.ballots.push(Ballot { voter, choice, votes });
    }
}
