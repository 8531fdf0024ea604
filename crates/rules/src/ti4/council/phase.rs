//! The agenda phase, and each of its two agendas from being revealed to being resolved.

use custodian_table::Slot;

use super::{ballot, prediction};
use crate::common::agenda::{self, AGENDA, OUTCOME, VOTES_CAST};
use crate::common::round::{ROUND, begin_phase};
use crate::common::status_phase::ready_planets;
use crate::common::voting;
use crate::ti4::custodians;
use crate::ti4::prelude::*;

pub const AGENDA_PHASE: Sequence = Sequence::new("agenda-phase", "Agenda phase");

pub const BEGINS: Window = Window::new("agenda-phase-begins", "As the agenda phase begins");
/// After the predictions. An ability that sets [`OUTCOME`] here does away with the vote.
pub const VOTE_OPENS: Window = Window::new("vote-opens", "The vote is about to begin");
/// About the player, who may still be replaced in [`OUTCOME`].
pub const ELECTED: Window = Window::new("elected", "A player has been elected");

/// Whether this is the phase's last agenda.
const SECOND: Slot<bool> = Slot::new(116);
/// The outcome that has been resolved.
pub(super) const RESULT: Slot<Item> = Slot::new(117);
/// A law that is voted on afresh once this agenda is over.
pub(super) const REOPENED: Slot<CardId> = Slot::new(118);

pub fn install(rules: &mut Builder) {
    let step = |name, title, run: fn(&mut Cx) -> Flow| Step::new(name, title, rule("TI4-8"), run);
    rules.insert_after(ROUND, "status", step("agenda", "Agenda phase", convene));
    rules.sequence(
        AGENDA_PHASE,
        [
            Step::unseen("begin", |cx| {
                begin_phase(cx, Phase::Agenda, "agenda phase");
                cx.open(BEGINS.open());
                Ok(())
            }),
            step("first", "First agenda", |cx| hear(cx, false)).around(&[BEGINS]),
            step("second", "Second agenda", |cx| hear(cx, true)),
            step("ready", "Ready all planets", |cx| {
                ready_planets(cx);
                Ok(())
            })
            .closing(),
        ],
    );
    rules.sequence(
        AGENDA,
        [
            Step::unseen("begin", begin),
            step("draw", "Reveal an agenda", agenda::draw).around(&[window::AGENDA_READ]),
            Step::unseen("table", table),
            Step::unseen("open", |cx| {
                cx.open(VOTE_OPENS.open());
                Ok(())
            }),
            step("vote", "Vote", ballot::next_voter)
                .about::<voting::Votes>()
                .about::<voting::Cast>()
                .around(&[window::BEFORE_VOTES, VOTE_OPENS]),
            Step::unseen("votes-cast", |cx| {
                ballot::exhaust_for_entered_votes(cx);
                cx.open(VOTES_CAST.open());
                Ok(())
            }),
            Step::unseen("decide", decide),
            step("resolve", "Resolve the outcome", resolve),
            Step::unseen("predictions", prediction::pay_out),
            Step::unseen("close", |cx| {
                cx.expire(Until::ActionEnds);
                agenda::close(cx)
            })
            .closing(),
            Step::unseen("reopen", reopen),
        ],
    );
}

/// Whether the agenda before the council is the second of its phase.
pub fn is_second(pos: Position) -> bool {
    pos.is(SECOND, true)
}

/// Whether a card has settled the present agenda, so that nobody votes.
pub fn is_settled(pos: Position) -> bool {
    pos.get(OUTCOME).is_some()
}

/// The play becomes an effect until the agenda has been resolved or replaced.
pub fn until_resolved(cx: &mut Cx, play: &Play) -> Flow {
    effects::last(cx, play, Until::ActionEnds)
}

fn convene(cx: &mut Cx) -> Flow {
    if !custodians::are_present(cx.pos()) {
        cx.call(AGENDA_PHASE.call());
    }
    Ok(())
}

fn hear(cx: &mut Cx, is_second: bool) -> Flow {
    cx.call(agenda::call(cx.speaker, None).with(SECOND, is_second));
    Ok(())
}

/// What was played on an agenda that is replaced ends with it (TI4-E8).
fn begin(cx: &mut Cx) -> Flow {
    cx.expire(Until::ActionEnds);
    cx.ballots.clear();
    cx.set(slot::CANCELLED, false);
    let card = cx.get(slot::AGENDA);
    cx.set_all(slot::AGENDA, card);
    Ok(())
}

/// The slots are laid in this frame, so that cards write to it and not to their own.
fn table(cx: &mut Cx) -> Flow {
    cx.set_all(OUTCOME, []);
    cx.set_all(ballot::COUNTED, []);
    agenda::table(cx)
}

fn decide(cx: &mut Cx) -> Flow {
    let Some((_, agenda)) = agenda::current(cx.pos()) else { return Ok(()) };
    if !is_settled(cx.pos()) && agenda.vote.can_be_held(cx.pos()) {
        let outcome = voting::decide(cx, agenda.vote)?;
        cx.set_all(OUTCOME, outcome);
    }
    if let Some(Item::Player(elected)) = cx.get(OUTCOME) {
        cx.open(ELECTED.about(elected));
    }
    Ok(())
}

/// A law that is voted on afresh has stayed in force until now (TI4-E13).
fn resolve(cx: &mut Cx) -> Flow {
    let (card, outcome) = (cx.need(slot::AGENDA)?, cx.get_all(OUTCOME));
    cx.set_all(RESULT, outcome);
    cx.set_all(REOPENED, []);
    if agenda::laws(cx.pos()).any(|law| law.card == card) {
        agenda::suspend(cx, card);
    }
    agenda::resolve(cx)
}

fn reopen(cx: &mut Cx) -> Flow {
    if let Some(law) = cx.get(REOPENED).filter(|law| cx.in_play.contains(law)) {
        cx.set(slot::AGENDA, law);
        cx.jump("begin");
    }
    Ok(())
}
