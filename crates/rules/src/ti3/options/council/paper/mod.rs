//! A council that votes on several agendas at once, by secret and split ballots.
//!
//! An option that sits so has a sequence of its own, made of these steps and its way of choosing
//! the agendas.

pub mod ballots;
pub mod cards;
pub mod shown;

use custodian_engine::Query;
use custodian_engine::slot::SEALED;
use custodian_table::Slot;

use crate::common::agenda::{self, OUTCOME, VOTES_CAST};
use crate::common::prelude::*;
use crate::common::voting;

const HEARING: Sequence = Sequence::unseen("hearing");

/// The agendas that are yet to be counted, in their order. They lie in play, or are still shown.
pub const PAPER: Slot<CardId> = Slot::new(153);
/// Who showed the agenda until it was heard, and gets it back if it has no votes.
const PROPOSER: Slot<PlayerId> = Slot::new(180);

pub const CONVENING: Window = Window::new("council-convening", "Before the agendas are chosen");
pub const CHOSEN: Window = Window::new("agendas-chosen", "The agendas have been chosen");
pub const BEFORE_COUNT: Window = Window::new("before-count", "Before the votes are counted");

/// The option's own rule for each part of the vote.
pub struct Cited {
    pub ballot: Citation,
    pub pool: Citation,
    pub count: Citation,
    pub unvoted: Citation,
}

/// What this game's council cites.
pub struct StandingOrders;

impl Query for StandingOrders {
    type Value = Cited;

    fn subject(&self) -> Option<PlayerId> {
        None
    }
}

fn cited(pos: Position) -> Cited {
    let [ballot, pool, count, unvoted] = [const { rule("TI3-D11.7") }; 4];
    pos.value(&StandingOrders, Cited { ballot, pool, count, unvoted })
}

pub fn install(rules: &mut Builder) {
    rules.sequence(
        HEARING,
        [
            Step::unseen("reveal", reveal),
            Step::unseen("resolve", resolve),
            Step::unseen("close", agenda::close).closing(),
        ],
    );
}

pub fn call(session: Sequence, player: PlayerId) -> Frame {
    session.by(player).with_all(PAPER, []).with_all(SEALED, []).with_all(ballots::OPENED, [])
}

/// The step in which everybody writes a ballot: see [`ballots::write_next`].
pub fn writing(rule: Citation, write: fn(&mut Cx) -> Flow) -> Step {
    Step::new("ballots", "Write secret ballots", rule, write)
        .needing(Level::Empires)
        .about::<voting::VotingInfluence>()
        .about::<voting::Votes>()
        .about::<voting::Cast>()
}

pub fn counting(rule: Citation) -> Step {
    Step::new("count", "Count each agenda in turn", rule, hear_next).around(&[CHOSEN, BEFORE_COUNT])
}

pub fn closing() -> Step {
    let clear = |cx: &mut Cx| {
        paper(cx.pos()).into_iter().for_each(|card| strike(cx, card));
        Ok(())
    };
    Step::unseen("close", clear).closing()
}

/// The agendas that the council has yet to count, in their order.
pub fn paper(pos: Position) -> Vec<CardId> {
    pos.get_all(PAPER)
}

pub fn is_sitting(pos: Position) -> bool {
    let has_paper = |frame: &Frame| frame.arg(PAPER.id).is_some();
    let mut frames = pos.frames.iter().rev();
    frames.find(|it| has_paper(it) || it.sequence == agenda::AGENDA.key).is_some_and(has_paper)
}

/// Opens some windows about whoever convened the council.
pub fn open(cx: &mut Cx, windows: &[Window]) -> Flow {
    let player = cx.actor()?;
    windows.iter().for_each(|window| cx.open(window.about(player)));
    Ok(())
}

/// Takes an agenda off the paper, with the votes that were written for it.
pub fn strike(cx: &mut Cx, card: CardId) {
    ballots::retain(cx, &|_, it| it.agenda != card);
    let rest = paper(cx.pos()).into_iter().filter(|&other| other != card);
    cx.set_all(PAPER, rest);
    if remove_one(&mut cx.in_play, &card) || shown::take_up(cx, card).is_some() {
        cx.discard(card);
    }
    cx.log(card, msg!("{} leaves the ballot", card));
}

fn hear_next(cx: &mut Cx) -> Flow {
    if let Some((&card, rest)) = paper(cx.pos()).split_first() {
        cx.set_all(PAPER, rest.iter().copied());
        let proposer = shown::take_up(cx, card);
        cx.in_play.extend(proposer.map(|_| card));
        cx.call(HEARING.by(cx.actor()?).with(slot::AGENDA, card).with_all(PROPOSER, proposer));
        cx.repeat();
    }
    Ok(())
}

fn lapse(cx: &mut Cx, cited: Citation, reason: &'static str) -> Flow {
    let card = cx.need(slot::AGENDA)?;
    cx.log(cited.clone(), msg!("{} lapses. {}", card, Message::from(reason)));
    let has_votes = !voting::tally(cx.pos()).is_empty()
        || ballots::sealed(cx.pos()).iter().any(|line| line.agenda == card);
    if let Some(proposer) = cx.get(PROPOSER).filter(|_| !has_votes) {
        remove_one(&mut cx.in_play, &card);
        cx[proposer].gain(card);
        cx.log(cited, msg!("{} goes back to {}", card, proposer));
    }
    cx.jump("close");
    Ok(())
}

fn reveal(cx: &mut Cx) -> Flow {
    let Some((card, printed)) = agenda::current(cx.pos()) else { return Ok(()) };
    cx.log(card, msg!("The council takes up {}", card));
    if let Some(reason) = agenda::redraw(cx.pos(), card) {
        return lapse(cx, card.into(), reason);
    }
    if !printed.vote.can_be_held(cx.pos()) {
        return lapse(cx, cited(cx.pos()).count, "There is nothing to elect");
    }
    if !cx.tracks(Level::Empires) {
        let text = msg!("Did anybody vote on {}?", card);
        let voted = cx.confirm(cx.speaker, cited(cx.pos()).unvoted, text)?;
        return if voted { voting::hear_verdict(cx) } else { Ok(()) };
    }
    ballots::unseal(cx, card);
    cx.open(VOTES_CAST.open());
    Ok(())
}

fn resolve(cx: &mut Cx) -> Flow {
    let Some((_, printed)) = agenda::current(cx.pos()) else { return Ok(()) };
    let Cited { count, unvoted, .. } = cited(cx.pos());
    if voting::tally(cx.pos()).is_empty() {
        return lapse(cx, unvoted, "It has no votes");
    }
    let gone = "What was elected is no longer there";
    if !printed.vote.can_be_held(cx.pos()) {
        return lapse(cx, count, gone);
    }
    let outcome = voting::decide(cx, printed.vote)?;
    let standing = printed.vote.candidates(cx.pos());
    if !outcome.iter().all(|&item| standing.iter().any(|it| it.item == item)) {
        return lapse(cx, count, gone);
    }
    cx.set_all(OUTCOME, outcome);
    agenda::resolve(cx)
}
