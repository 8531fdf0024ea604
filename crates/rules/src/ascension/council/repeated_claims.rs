//! The option Ascension: a tripled goal, and objectives that score again and again.

use super::race_technologies::FreeAt;
use super::victory::LeadBonus;
use super::{bureaucracy, special};
use crate::ascension::LATER_EDITION;
use crate::common::need::Halved;
use crate::common::prelude::*;
use crate::common::scoring::{
    self, Forfeit, Frequency, Need, Objective, PublicScores, Repeats, Reward, Target, Worth,
};
use crate::ti3::options::council::variant::BUREAUCRACY;

const SECRET_POINTS: i32 = 6;

pub static ASCENSION: Module = Module {
    name: "ascension",
    title: "Ascension",
    summary: "The goal is tripled, and every objective but a secret one scores again and again.",
    rule: rule("SAL-235"),
    builds_on: &[&LATER_EDITION],
    install,
};

fn install(rules: &mut Builder) {
    rules.amends_all();
    rules.modify::<Target>(rule("SAL-235"), |_, _, _, goal| *goal *= 3);
    rules.modify::<Repeats>(rule("SAL-236"), |pos, _, it, frequency| {
        let card = pos.rules.card(it.card);
        *frequency = match needs(card).iter().any(|need| need.is_a_price()) {
            _ if card.deck == deck::SECRET => Frequency::Once,
            true => Frequency::Unlimited,
            false => Frequency::EachTime,
        };
    });
    rules.forbid::<Forfeit>(rule("SAL-236"), "Points that are scored stay", |_, _, _| true);
    rules.modify::<PublicScores>(rule("SAL-237"), |_, _, _, most| *most = 99);
    rules.modify::<Halved>(rule("SAL-238"), |_, _, _, halved| *halved = true);
    rules.revise_cards(|card| {
        let is_scientific = |need: &Need| matches!(need, Need::Have(_, it) if it.of_technologies);
        (!needs(&card).iter().any(is_scientific)).then_some(card)
    });
    rules.modify::<Worth>(rule("SAL-241"), |pos, _, it, reward| {
        if pos.rules.card(it.card).deck == deck::SECRET {
            *reward = Reward::Points(SECRET_POINTS);
        }
    });
    rules.revise_card(BUREAUCRACY, |card| {
        let summary = "When picked, reveal 1 public objective for each bonus counter on it. \
                       Primary: show 3 public objectives: reveal one, and put each other on the \
                       top or bottom of the deck. Score objectives as in the status phase. You \
                       may then pay 1 influence to reverse the Rotation Cycler. Secondary: draw 1 \
                       political card and 1 action card.";
        bureaucracy::with_primary(
            card.summary(summary),
            false,
            bureaucracy::show::<3>,
            |cx, play| {
                special::claim(cx, play.player);
                scoring::score_objectives(cx, play.player)
            },
        )
    });
    rules.modify::<FreeAt>(rule("SAL-245"), |_, _, _, points| *points *= 2);
    rules.modify::<LeadBonus>(rule("SAL-246"), |_, _, _, goods| *goods = (*goods + 1) / 2);
}

fn needs(card: &Card) -> &[Need] {
    card.detail::<Objective>().map_or(&[], |objective| &objective.needs)
}
