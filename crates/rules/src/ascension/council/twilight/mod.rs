//! Twilight Council: agendas lie open all round, and several are voted on at once, in secret.

mod agendas;
mod cards;

use super::{each, politics};
use crate::ascension::PATCH;
use crate::common::prelude::*;
use crate::common::strategy_phase::STRATEGY_PHASE;
use crate::common::voting;
use crate::ti3::options::council::paper::{
    self, BEFORE_COUNT, CHOSEN, CONVENING, Cited, PAPER, StandingOrders, ballots, open,
};
use crate::ti3::options::council::variant::{ASSEMBLY, assembly};
use crate::ti3::options::council::voice::VOICE;

const SESSION: Sequence = Sequence::new("twilight-council", "Twilight Council");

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
    paper::install(rules);
    rules.modify::<StandingOrders>(rule("SA4-262"), |_, _, _, orders| {
        *orders = Cited {
            ballot: rule("SA4-262"),
            pool: rule("SA4-263"),
            count: rule("SA4-266"),
            unvoted: rule("SA4-265"),
        }
    });
    rules.sequence(
        SESSION,
        [
            Step::unseen("convene", |cx| open(cx, &[CONVENING])),
            Step::new("choose", "Choose the agendas", rule("SA4-256"), agendas::choose),
            Step::new("election", "Call for a Voice of the Council", rule("SA4-264"), election),
            Step::new("order", "Put the agendas in order", rule("SA4-261"), agendas::order),
            Step::unseen("chosen", |cx| open(cx, &[CHOSEN, window::BEFORE_VOTES])),
            paper::writing(rule("SA4-262"), |cx| ballots::write_next(cx, |_, _, _| Ok(()))),
            Step::unseen("sealed", |cx| open(cx, &[BEFORE_COUNT])),
            Step::unseen("admit", |cx| {
                ballots::retain(cx, &|pos, it| voting::may_vote(pos, it.voter));
                Ok(())
            }),
            paper::counting(rule("SA4-266")),
            paper::closing(),
        ],
    );
}

fn revise_assembly(card: Card) -> Card {
    let summary = "Primary: draw 1 political card and 2 action cards. Then become Speaker and put \
                   3 of the others' shown agendas to the vote; or make another player Speaker, \
                   put any shown agenda to the vote, and add or discard up to 3 more. Secondary: \
                   ready planets of yours whose resources and influence total at most 6.";
    assembly::convening(card.summary(summary), |cx, play| {
        cx.call(paper::call(SESSION, play.player));
        Ok(())
    })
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
