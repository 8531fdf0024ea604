//! Race technologies that come with victory points.

use super::{each, rule_card};
use crate::common::prelude::*;
use crate::common::research::{self, Gain, Racial, RacialCost};
use crate::common::scoring::{self, RECKONED};
use crate::common::status_phase::STATUS_PHASE;
use crate::ti3::options::exploration::final_frontier::{self, STATION};

const BREAKTHROUGH: CardId = CardId(1158);

query! {
    /// The points at which a race technology is free, starting from its cost.
    FreeAt { player } -> i32
}

/// A player's own race technologies with their printed costs. One with no cost is never sold.
fn own(pos: Position, player: PlayerId) -> Vec<(CardId, i32)> {
    let racial = research::all(pos).filter_map(|(it, _)| Some((it, research::racial(pos, it)?)));
    let own = racial.filter(|(_, it)| Some(it.race) == pos[player].race && it.cost > 0);
    own.map(|(card, it)| (card, it.cost)).collect()
}

fn lacks(pos: Position, player: PlayerId, card: CardId) -> bool {
    !pos[player].cards.contains(&card)
}

pub fn version_4(rules: &mut Builder) {
    rules.modify::<RacialCost>(rule("SA4-215"), |pos, _, it, cost| {
        *cost -= scoring::own_points(pos, it.player)
    });
    let summary = "You gain your race technology, for good, as soon as you have as many victory \
                   points as its extra cost.";
    let gain = Ability::must(While::Always, RECKONED)
        .needing(Level::Empires)
        .when(|pos, play| pos[play.player].score() > 0)
        .when(|pos, play| !earned(pos, play.player).is_empty())
        .does(|cx, play| {
            let earned = earned(cx.pos(), play.player);
            earned.into_iter().for_each(|card| research::gain(cx, play.player, card));
            Ok(())
        });
    rules.card(rule_card(BREAKTHROUGH, "Racial Breakthrough", summary).ability(gain));
}

fn earned(pos: Position, player: PlayerId) -> Vec<CardId> {
    let points = scoring::own_points(pos, player);
    let reached = own(pos, player).into_iter().filter(|&(_, cost)| cost <= points);
    reached.map(|(card, _)| card).filter(|&card| lacks(pos, player, card)).collect()
}

pub fn later(rules: &mut Builder) {
    let reason = "A race technology is gained only in the status phase";
    rules.forbid::<Gain>(rule("SAL-162"), reason, |pos, _, it| {
        research::racial(pos, it.technology)
            .is_some_and(|its| pos[it.player].race == Some(its.race))
    });
    let step = Step::new("race-technologies", "Gain race technologies", rule("SAL-163"), |cx| {
        each(cx, develop)
    });
    rules.insert_after(STATUS_PHASE, "victory", step.needing(Level::Empires));
    rules.revise_card(STATION, |card| {
        card.rewritten("The race technologies of whoever controls this system cost 1 less.")
            .modify::<RacialCost>(While::Always, |pos, _, it, cost| {
            *cost -= i32::from(final_frontier::holds_station(pos, it.player));
        })
    });
    rules.revise_cards(|card| match card.detail::<Racial>() {
        Some(_) => Some(card.standing_in("the race's official technology")),
        None => (card.id != final_frontier::SUPERNOVA).then_some(card),
    });
}

/// The resources that a player pays for a race technology with this printed cost.
fn price(pos: Position, player: PlayerId, printed: i32) -> i32 {
    let gained = own(pos, player).into_iter().filter(|&(card, _)| !lacks(pos, player, card));
    let raised = printed + gained.map(|(_, cost)| cost).sum::<i32>();
    let cost = pos.value(&RacialCost { player }, raised).max(0);
    if scoring::own_points(pos, player) >= pos.value(&FreeAt { player }, cost) { 0 } else { cost }
}

/// What ready planets can pay for is suggested, as they are about to be refreshed.
fn offer(pos: Position, player: PlayerId) -> Prompt {
    let mut wanted = own(pos, player);
    wanted.retain(|&(card, _)| lacks(pos, player, card));
    wanted.arrange_by(|&(_, printed)| printed);
    let candidate = |&(card, printed): &(CardId, i32)| {
        let price = price(pos, player, printed);
        let affords = price <= payment::available(pos, player, Currency::Resources);
        let cost = Currency::Resources.amount(price);
        let verdict = require(affords, rule("SAL-164"), msg!("It costs {}", cost.clone()));
        Candidate::new(card).noting(if price == 0 { msg!("free") } else { cost }).checked(verdict)
    };
    let spare = payment::from_planets(pos, player, Currency::Resources);
    let advice = wanted.first().filter(|&&(_, printed)| price(pos, player, printed) <= spare);
    Prompt::pick(player, custodian_engine::CHOOSE, rule("SAL-163"), "Gain a race technology?")
        .offering(wanted.iter().map(candidate))
        .or_pass()
        .suggesting(Answer::one(advice.map_or(Word::PASS.item(), |&(card, _)| card.into())))
}

fn develop(cx: &mut Cx, player: PlayerId) -> Flow {
    while let Some(card) = cx.ask(|pos| offer(pos, player))?.first() {
        let printed = research::racial(cx.pos(), card).map_or(0, |it| it.cost);
        let price = price(cx.pos(), player, printed);
        payment::pay(cx, rule("SAL-164"), player, Currency::Resources, price)?;
        research::gain(cx, player, card);
    }
    Ok(())
}
