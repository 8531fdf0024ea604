//! Pacts: each person runs two races, which win together.

use super::seating::run_with;
use crate::ascension::LATER_EDITION;
use crate::common::board::Hostile;
use crate::common::landing::Invade;
use crate::common::prelude::*;
use crate::common::setup::RacesEach;
use crate::common::strategy_phase::{self, PICK};
use crate::common::tactical_action::Activate;
use crate::common::victory::{self, Counted, Target, Winners};

const APART: Citation = rule("SAL-222");

pub static PACTS: Module = Module {
    name: "pacts",
    title: "Pacts",
    summary: "Two to four people run two races each, and add their points towards a higher goal.",
    rule: rule("SAL-213"),
    builds_on: &[&LATER_EDITION],
    install,
};

fn install(rules: &mut Builder) {
    rules.only_for(4..=8);
    rules.modify::<RacesEach>(rule("SAL-213"), |_, _, _, races| *races = 2);
    rules.modify::<Target>(rule("SAL-214"), |_, _, _, goal| *goal += (*goal + 1) / 2);
    rules.modify::<Counted>(rule("SAL-223"), |pos, _, it, points| {
        *points += partner(pos, it.player).map_or(0, |partner| victory::own_points(pos, partner));
    });
    rules.modify::<Winners>(rule("SAL-223"), |pos, _, it, winners| {
        *winners = run_with(pos, it.player);
    });
    rules.modify::<Hostile>(APART, |pos, _, it, is_hostile| {
        *is_hostile &= pos[it.player].seat != pos[it.other].seat;
    });
    rules.forbid::<Activate>(APART, "Your other race has ships there", |pos, _, it| {
        partner(pos, it.player).is_some_and(|other| board::has_fleet(pos, other, it.system))
    });
    rules.forbid::<Invade>(APART, "Your other race holds it", |pos, _, it| {
        pos.owner(it.planet).is_some_and(|owner| Some(owner) == partner(pos, it.player))
    });
    rules.insert_before(PICK, "choose", Step::unseen("race", choose_race));
}

fn partner(pos: Position, player: PlayerId) -> Option<PlayerId> {
    pos.player_ids().find(|&other| other != player && pos[other].seat == pos[player].seat)
}

/// Each of a person's turns to pick may be taken for either race that lacks a card.
fn choose_race(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    let answer = cx.ask(|pos| {
        let held = |race| count(strategy_phase::held(pos, race));
        let mut races = run_with(pos, player);
        races.retain(|&race| !pos[race].eliminated && held(race) < strategy_phase::cards_each(pos));
        races.arrange_by(|&race| (held(race), race != player));
        let text = "For which of your races do you pick a strategy card?";
        let prompt = Prompt::pick(player, custodian_engine::CHOOSE, rule("SAL-221"), text);
        let first = Answer::list(races.first().copied());
        prompt.among(races).between(1, 1).suggesting(first)
    })?;
    match answer.first() {
        Some(race) => cx.set(slot::ACTOR, race),
        None => cx.leave(),
    }
    Ok(())
}
