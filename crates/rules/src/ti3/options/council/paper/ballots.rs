//! Secret ballots. They lie sealed in the council's frame until their agenda is counted.

use custodian_engine::slot::{QUEUE, SEALED};
use custodian_table::{Ballot, Key, Slot};

use super::{PAPER, cited, paper};
use crate::common::agenda::Agenda;
use crate::common::prelude::*;
use crate::common::voting::{self, Vote};

/// The lines in place of [`SEALED`], once [`show_all`] has made them public.
pub(super) const OPENED: Slot<Item> = Slot::new(181);

/// The part of a player's ballot that is for one agenda.
#[derive(Clone)]
pub struct Line {
    pub voter: PlayerId,
    pub agenda: CardId,
    pub votes: i32,
    pub choice: Vec<Item>,
}

fn vote_of(pos: Position, card: CardId) -> Vote {
    pos.rules.card(card).detail::<Agenda>().map_or(Vote::ForOrAgainst, |agenda| agenda.vote)
}

fn are_shown(pos: Position) -> bool {
    pos.get(OPENED).is_some()
}

fn drawer(pos: Position) -> Slot<Item> {
    if are_shown(pos) { OPENED } else { SEALED }
}

/// Each is kept as its voter, agenda and votes, and then as many choices as the vote has seats.
pub fn sealed(pos: Position) -> Vec<Line> {
    let mut items = pos.get_all(drawer(pos)).into_iter();
    let next = || {
        let (voter, agenda) = (items.next()?.get()?, items.next()?.get()?);
        let (votes, seats) = (items.next()?.get()?, vote_of(pos, agenda).seats());
        let choice = (0..seats).map(|_| items.next()).collect::<Option<_>>()?;
        Some(Line { voter, agenda, votes, choice })
    };
    std::iter::from_fn(next).collect()
}

pub fn seal(cx: &mut Cx, lines: Vec<Line>) {
    let flat =
        |it: Line| [vec![it.voter.into(), it.agenda.into(), it.votes.into()], it.choice].concat();
    let drawer = drawer(cx.pos());
    cx.set_all(drawer, lines.into_iter().flat_map(flat));
}

pub fn retain(cx: &mut Cx, is_kept: &dyn Fn(Position, &Line) -> bool) {
    let mut lines = sealed(cx.pos());
    lines.retain(|line| is_kept(cx.pos(), line));
    seal(cx, lines);
}

/// Those whose ballots are still to come, while they are being written.
pub fn yet_to_write(pos: Position) -> Vec<PlayerId> {
    let is_writing = |it: &&Frame| it.step == Key::of("ballots") && it.arg(PAPER.id).is_some();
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
    let too_many = Block::new(cited(pos).pool, msg!("You have {} vote{s} in all", votes));
    let text = msg!("Split your {} vote{s} among the agendas", votes);
    Prompt::allocate(voter, question::BALLOT, cited(pos).ballot, text)
        .offering(agendas.iter().map(candidate))
        .within(Limit::at_most(votes, too_many).shown_as("Votes").counting(agendas))
        .under_seal()
}

/// Adds votes to a player's line for an agenda, and asks what they are for if it is new.
pub fn add(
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
    cx.tell(voter, cited(cx.pos()).ballot, line);
    lines.push(Line { voter, agenda, votes, choice });
    Ok(())
}

/// Has the next voter write a ballot, to which `amend` may add before it is sealed.
pub fn write_next(cx: &mut Cx, amend: fn(&mut Cx, &mut Vec<Line>, PlayerId) -> Flow) -> Flow {
    let voters = |pos: Position| {
        let all = voting::order(pos).into_iter().filter(|_| !paper(pos).is_empty());
        all.filter(|&voter| voting::may_vote(pos, voter)).collect()
    };
    let Some(voter) = cx.next_of(voters) else { return Ok(()) };
    let (answer, mut lines) = (cx.ask(|pos| split(pos, voter))?, sealed(cx.pos()));
    for agenda in paper(cx.pos()).into_iter().filter(|&card| answer.amount(card) > 0) {
        add(cx, &mut lines, voter, agenda, answer.amount(agenda))?;
    }
    amend(cx, &mut lines, voter)?;
    seal(cx, lines);
    cx.log(cited(cx.pos()).ballot, msg!("{} seals a ballot", voter));
    Ok(())
}

/// Reads out every ballot at once.
pub fn show_all(cx: &mut Cx) {
    let lines = sealed(cx.pos());
    for agenda in paper(cx.pos()) {
        for Line { voter, votes, choice, .. } in lines.iter().filter(|it| it.agenda == agenda) {
            let choice = voting::named(choice);
            let line = msg!("{} casts {} vote{s} on {}: {}", *voter, *votes, agenda, choice);
            cx.log(cited(cx.pos()).ballot, line);
        }
    }
    let items = cx.get_all(SEALED);
    cx.set_all(SEALED, []);
    cx.set_all(OPENED, items);
}

/// Lays the votes for one agenda on the table.
pub(super) fn unseal(cx: &mut Cx, agenda: CardId) {
    let is_news = !are_shown(cx.pos());
    let (opened, rest): (Vec<_>, _) =
        sealed(cx.pos()).into_iter().partition(|it| it.agenda == agenda);
    seal(cx, rest);
    for Line { voter, votes, choice, .. } in opened {
        if is_news {
            let line = msg!("{} casts {} vote{s}: {}", voter, votes, voting::named(&choice));
            cx.log(cited(cx.pos()).count, line);
        }
        cx.ballots.push(Ballot { voter, choice, votes });
    }
}
