//! Twilight Council: agendas lie open all round, and several are voted on at once, in secret.

mod agendas;
pub mod ballots;
mod cards;

use custodian_engine::slot::SEALED;
use custodian_table::Slot;

pub use self::agendas::shown;
use super::{each, politics};
use crate::ascension::PATCH;
use crate::ti3::agenda::{self, OUTCOME, VOTES_CAST};
use crate::ti3::base::strategy_cards::primary;
use crate::ti3::options::council::variant::{ASSEMBLY, assembly};
use crate::ti3::options::council::voice::VOICE;
use crate::ti3::prelude::*;
use crate::ti3::strategy_phase::STRATEGY_PHASE;
use crate::ti3::voting;

const SESSION: Sequence = Sequence::new("twilight-council", "Twilight Council");
const HEARING: Sequence = Sequence::unseen("hearing");

/// The agendas that are yet to be counted, in their order. They lie in play.
const PAPER: Slot<CardId> = Slot::new(153);

const CONVENING: Window = Window::new("council-convening", "Before the agendas are chosen");
const CHOSEN: Window = Window::new("agendas-chosen", "The agendas have been chosen");
const BEFORE_COUNT: Window = Window::new("before-count", "Before the votes are counted");

pub static TWILIGHT_COUNCIL: Module = Module {
    name: "twilight-council",
    title: "Twilight Council",
    summary: "Each player shows an agenda. The Assembly votes on several at once, and each player \
              splits their votes among them in secret.",
    rule: rule("SA4-254"),
    builds_on: &[&PATCH],
    install,
};

fn install(rules: &mut Builder) {
    rules.amends_all();
    rules.only_for(3..=8);
    let show =
        Step::new("agendas", "Show an agenda", rule("SA4-254"), |cx| each(cx, agendas::show));
    rules.insert_after(STRATEGY_PHASE, "lead", show);
    rules.revise_card(ASSEMBLY, revise_assembly);
    cards::install(rules);
    rules.sequence(
        SESSION,
        [
            Step::unseen("convene", |cx| open(cx, &[CONVENING])),
            Step::new("choose", "Choose the agendas", rule("SA4-256"), agendas::choose),
            Step::new("election", "Call for a Voice of the Council", rule("SA4-264"), election),
            Step::new("order", "Put the agendas in order", rule("SA4-261"), agendas::order),
            Step::unseen("chosen", |cx| open(cx, &[CHOSEN, window::BEFORE_VOTES])),
            Step::new("ballots", "Write secret ballots", rule("SA4-262"), ballots::write_next)
                .needing(Level::Empires)
                .about::<voting::VotingInfluence>()
                .about::<voting::Votes>()
                .about::<voting::Cast>(),
            Step::unseen("sealed", |cx| open(cx, &[BEFORE_COUNT])),
            Step::unseen("admit", |cx| {
                ballots::retain(cx, &|pos, it| voting::may_vote(pos, it.voter));
                Ok(())
            }),
            Step::new("count", "Count each agenda in turn", rule("SA4-266"), hear_next)
                .around(&[CHOSEN, BEFORE_COUNT]),
            Step::unseen("close", |cx| {
                paper(cx.pos()).into_iter().for_each(|card| strike(cx, card));
                Ok(())
            })
            .closing(),
        ],
    );
    rules.sequence(
        HEARING,
        [
            Step::unseen("reveal", reveal),
            Step::unseen("resolve", resolve),
            Step::unseen("close", agenda::close).closing(),
        ],
    );
}

fn revise_assembly(card: Card) -> Card {
    let summary = "Primary: draw 1 political card and 2 action cards. Then become Speaker and put \
                   3 of the others' shown agendas to the vote; or make another player Speaker, \
                   put any shown agenda to the vote, and add or discard up to 3 more. Secondary: \
                   ready planets of yours whose resources and influence total at most 6.";
    let convene = primary().needing(Level::Turns).does(|cx, play| {
        cx.call(SESSION.by(play.player).with_all(PAPER, []).with_all(SEALED, []));
        Ok(())
    });
    card.summary(summary)
        .without(window::PRIMARY)
        .ability(primary().needing(Level::Turns).does(assembly::draw_cards))
        .ability(convene)
}

/// The agendas that the council has yet to count, in their order.
pub fn paper(pos: Position) -> Vec<CardId> {
    pos.get_all(PAPER)
}

pub fn is_sitting(pos: Position) -> bool {
    pos.frames
        .iter()
        .rev()
        .find(|it| [SESSION.key, agenda::AGENDA.key].contains(&it.sequence))
        .is_some_and(|it| it.sequence == SESSION.key)
}

fn open(cx: &mut Cx, windows: &[Window]) -> Flow {
    let player = cx.actor()?;
    windows.iter().for_each(|window| cx.open(window.about(player)));
    Ok(())
}

fn election(cx: &mut Cx) -> Flow {
    each(cx, |cx, player| {
        let play = Play { player, card: VOICE, targets: Vec::new() };
        if cx.rules.has_card(VOICE)
            && politics::may_call(cx.pos(), &play)
            && politics::calls_election(cx, player)?
        {
            cx.push(PAPER, VOICE);
        }
        Ok(())
    })
}

/// Takes an agenda off the paper, with the votes that were written for it.
fn strike(cx: &mut Cx, card: CardId) {
    ballots::retain(cx, &|_, it| it.agenda != card);
    let rest = paper(cx.pos()).into_iter().filter(|&other| other != card);
    cx.set_all(PAPER, rest);
    if remove_one(&mut cx.in_play, &card) {
        cx.discard(card);
    }
    cx.log(card, msg!("{} leaves the ballot", card));
}

fn hear_next(cx: &mut Cx) -> Flow {
    if let Some((&card, rest)) = paper(cx.pos()).split_first() {
        cx.set_all(PAPER, rest.iter().copied());
        cx.call(HEARING.by(cx.actor()?).with(slot::AGENDA, card));
        cx.repeat();
    }
    Ok(())
}

fn lapse(cx: &mut Cx, cited: Citation, reason: &'static str) -> Flow {
    cx.log(cited, msg!("{} lapses. {}", cx.need(slot::AGENDA)?, Message::from(reason)));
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
        return lapse(cx, rule("SA4-266"), "There is nothing to elect");
    }
    if !cx.tracks(Level::Empires) {
        let text = msg!("Did anybody vote on {}?", card);
        let voted = cx.confirm(cx.speaker, rule("SA4-265"), text)?;
        return if voted { voting::hear_verdict(cx) } else { Ok(()) };
    }
    ballots::unseal(cx, card);
    cx.open(VOTES_CAST.open());
    Ok(())
}

fn resolve(cx: &mut Cx) -> Flow {
    let Some((_, printed)) = agenda::current(cx.pos()) else { return Ok(()) };
    if voting::tally(cx.pos()).is_empty() {
        return lapse(cx, rule("SA4-265"), "It has no votes");
    }
    let gone = "What was elected is no longer there";
    if !printed.vote.can_be_held(cx.pos()) {
        return lapse(cx, rule("SA4-266"), gone);
    }
    let outcome = voting::decide(cx, printed.vote)?;
    let standing = printed.vote.candidates(cx.pos());
    if !outcome.iter().all(|&item| standing.iter().any(|it| it.item == item)) {
        return lapse(cx, rule("SA4-266"), gone);
    }
    cx.set_all(OUTCOME, outcome);
    agenda::resolve(cx)
}
