//! Mindstorm: everybody proposes an agenda, and several are voted on at once and in secret.

mod agendas;
mod cards;

use crate::common::prelude::*;
use crate::common::status_phase::{STATUS_PHASE, each};
use crate::common::strategic_action::BEFORE_PRIMARY;
use crate::common::strategy_phase::STRATEGY_PHASE;
use crate::ti3::options::council::paper::{
    self, BEFORE_COUNT, CHOSEN, CONVENING, Cited, StandingOrders, ballots, open,
};
use crate::ti3::options::council::variant::{ASSEMBLY, VARIANT_STRATEGY_CARDS, assembly};
use crate::ti3::options::council::voice::VOICE;

const SESSION: Sequence = Sequence::new("mindstorm", "Galactic council");

/// Before any agenda is resolved.
const VOTES_SHOWN: Window = Window::new("votes-shown", "The ballots have been shown");

pub static MINDSTORM: Module = Module {
    name: "mindstorm",
    title: "Mindstorm",
    summary: "Everybody keeps a proposed agenda face up. The Assembly puts several to one secret \
              ballot, and players split their votes among them.",
    rule: rule("TACS-021"),
    builds_on: &[&VARIANT_STRATEGY_CARDS],
    install,
};

fn install(rules: &mut Builder) {
    rules.amends_all();
    rules.modify::<payment::SpendableCards>(rule("TACS-032"), |_, _, _, cards| *cards = 0);
    rules.modify::<StandingOrders>(rule("TACS-027"), |_, _, _, orders| {
        *orders = Cited {
            ballot: rule("TACS-027"),
            pool: rule("TACS-028"),
            count: rule("TACS-027"),
            unvoted: rule("TACS-029"),
        }
    });
    let propose = |cx: &mut Cx| each(cx, agendas::propose);
    let propose = Step::new("agendas", "Propose an agenda", rule("TACS-021"), propose);
    rules.insert_before(STRATEGY_PHASE, "picks", propose);
    let review = |cx: &mut Cx| each(cx, agendas::review);
    let review = Step::new("agendas", "Draw and propose agendas", rule("TACS-022"), review);
    rules.insert_after(STATUS_PHASE, "receive", review);
    rules.revise_card(ASSEMBLY, revise_assembly);
    rules.revise_card(VOICE, |card| card.without(BEFORE_PRIMARY));
    cards::install(rules);
    paper::install(rules);
    rules.sequence(
        SESSION,
        [
            Step::unseen("convene", |cx| open(cx, &[CONVENING])),
            Step::new("choose", "Choose the agendas", rule("TACS-023"), agendas::choose)
                .around(&[CONVENING]),
            Step::unseen("chosen", |cx| open(cx, &[CHOSEN, window::BEFORE_VOTES])),
            paper::writing(rule("TACS-027"), |cx| ballots::write_next(cx, cards::add_votes)),
            Step::unseen("sealed", |cx| open(cx, &[BEFORE_COUNT])),
            Step::unseen("show", |cx| {
                ballots::show_all(cx);
                open(cx, &[VOTES_SHOWN])
            }),
            paper::counting(rule("TACS-027")).around(&[VOTES_SHOWN]),
            paper::closing(),
        ],
    );
}

fn revise_assembly(card: Card) -> Card {
    let summary = "Primary: draw 1 political card and 2 action cards. Then become Speaker and \
                   name another player, who picks 3 of the others' proposed agendas. Or make \
                   another player Speaker and pick 1 proposed agenda yourself, and up to 3 more \
                   to vote on or discard. The Speaker must change. Secondary: ready planets of \
                   yours whose resources and influence total at most 6.";
    assembly::convening(card.summary(summary), |cx, play| {
        cx.call(paper::call(SESSION, play.player));
        Ok(())
    })
}
