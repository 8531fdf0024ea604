//! Mercenaries, and the Trade III card that hires and pays them.
//!
//! Each is a card and a type of unit. Its employer has the card face up, and the unit on the board.

mod roster;

use custodian_engine::Deck;

use crate::common::cards::{primary, secondary};
use crate::common::limits::ENFORCE;
use crate::common::planets;
use crate::common::prelude::*;
use crate::common::strategy_phase::Namesake;
use crate::ti3::base::strategy_cards::{TRADE, numbered};
use crate::ti3::options::council::variant::put_in_place;
use crate::ti3::shards::SHARDS_OF_THE_THRONE;
use crate::ti3::trade;

const RULE: Citation = rule("TI3-140");
pub const TRADE_III: CardId = CardId(720);

/// About the employer, with the mercenary's system as `slot::SYSTEM`.
pub const UNPAID: Window = Window::new("mercenary-unpaid", "A mercenary has been left unpaid");

pub static MERCENARIES: Module = Module {
    name: "mercenaries",
    title: "Mercenaries",
    summary: "Trade III hires fighters for pay, who serve in space or on the ground.",
    rule: RULE,
    builds_on: &[&SHARDS_OF_THE_THRONE],
    install,
};

/// The detail of a mercenary's card.
struct Piece(UnitType);

fn install(rules: &mut Builder) {
    rules.deck(Deck { id: deck::MERCENARY, slug: "mercenary", name: "mercenary", precedence: 4 });
    roster::install(rules);
    put_in_place(rules, trade_iii());
    rules.insert_after(
        ENFORCE,
        "enforce",
        Step::unseen("desertion", lose_planets).needing(Level::Board),
    );
}

pub fn is_mercenary(pos: Position, kind: UnitType) -> bool {
    pos.rules.unit(kind).class == UnitClass::Rover
}

pub fn piece(pos: Position, card: CardId) -> Option<UnitType> {
    pos.rules.card(card).detail().map(|&Piece(kind)| kind)
}

pub fn unit_of(pos: Position<'_>, card: CardId) -> Option<&Unit> {
    let kind = piece(pos, card)?;
    pos.table.units.iter().find(|unit| unit.kind == kind)
}

fn trade_iii() -> Card {
    let summary = "Primary: players may make new agreements, each with your approval. Everyone \
                   collects on all their agreements, and pays 1 trade good for each mercenary or \
                   loses it. You may then hire one of the top 2 mercenaries. Secondary: end an \
                   agreement between two other players, and gain 1 trade good.";
    fn others(pos: Position, play: &Play) -> Vec<PlayerId> {
        pos.clockwise_after(play.player)
    }
    numbered(TRADE_III, 5, 1, "Trade III", summary)
        .with(Namesake(TRADE))
        .ability(primary().does(|cx, play| {
            cx.call(trade::negotiations(play));
            Ok(())
        }))
        .ability(primary().does(|cx, play| {
            for player in cx.clockwise_from(play.player) {
                trade::pay_out(cx, player, trade::full_income(cx.pos(), player));
            }
            cx.open(trade::ALL_COLLECTED.about(play.player));
            Ok(())
        }))
        .ability(
            secondary()
                .when(|pos, play| {
                    let others = others(pos, play);
                    others.iter().any(|&it| !trade::breakable(pos, it, &others).is_empty())
                })
                .does(|cx, play| {
                    let ended = trade::may_break(cx, play, &others(cx.pos(), play))?;
                    goods::gain(cx, play.card, play.player, ended.into());
                    Ok(())
                }),
        )
        .needing(Level::Empires)
        .ability(Ability::part_for_each(window::PRIMARY).does(|cx, play| {
            let unpaid = pay_wages(cx, play.player, hired(cx.pos(), play.player))?;
            cx.pile_mut(deck::MERCENARY).bottom.extend(unpaid);
            Ok(())
        }))
        .ability(primary().when(|pos, play| can_hire(pos, play.player)).does(recruit))
}

pub fn hired(pos: Position, player: PlayerId) -> Vec<CardId> {
    pos.cards_of(player, deck::MERCENARY).map(|card| card.id).collect()
}

/// Asks which of some mercenaries a player pays. The others leave, and their cards are returned.
pub fn pay_wages(cx: &mut Cx, player: PlayerId, mut hired: Vec<CardId>) -> Flow<Vec<CardId>> {
    let answer = cx.ask(|pos| {
        let text = "Which mercenaries do you keep, for 1 trade good each?";
        Prompt::pick(player, custodian_engine::CHOOSE, RULE, text)
            .among(hired.iter().copied())
            .between(0, payment::available(pos, player, Currency::Goods))
            .suggesting_up_to(
                hired
                    .iter()
                    .take(pos[player].goods.unsigned_abs() as usize)
                    .map(|&it| (it.into(), 1)),
            )
    })?;
    payment::pay(cx, RULE, player, Currency::Goods, answer.total())?;
    hired.retain(|&card| answer.amount(card) == 0);
    for &card in &hired {
        cx.log(RULE, msg!("{} leaves {} unpaid", player, card));
        cx[player].lose(card);
        if let Some(&unit) = unit_of(cx.pos(), card) {
            cx.units.remove(&[unit.id]);
            cx.open(UNPAID.about(player).with(slot::SYSTEM, unit.system));
        }
    }
    Ok(hired)
}

/// The planets on which a mercenary could start: those that have other units, if any has.
pub fn billets(pos: Position, player: PlayerId) -> Vec<PlanetId> {
    let open =
        pos.planets_of(player).filter(|&it| pieces::room_on(pos, player, it, GROUND_FORCE) > 0);
    let (held, bare): (Vec<_>, Vec<_>) = open.partition(|&it| is_garrisoned(pos, it));
    if held.is_empty() { bare } else { held }
}

fn is_garrisoned(pos: Position, planet: PlanetId) -> bool {
    pos.units.on(planet).any(|unit| !is_mercenary(pos, unit.kind))
}

/// The destroyed lie in the discards, and are never shuffled back.
pub fn can_hire(pos: Position, player: PlayerId) -> bool {
    pos.pile(deck::MERCENARY).is_some_and(|pile| pile.size() > 0)
        && !billets(pos, player).is_empty()
}

fn recruit(cx: &mut Cx, play: &Play) -> Flow {
    let mut seen = Vec::new();
    while seen.len() < 2 && can_hire(cx.pos(), play.player) {
        let Some(card) = cx.draw(play.player, deck::MERCENARY)? else { break };
        seen.push(card);
    }
    // They lie on the deck while the player thinks.
    cx.pile_mut(deck::MERCENARY).top.splice(0..0, seen.iter().copied());
    let prompt = Prompt::pick(play.player, custodian_engine::CHOOSE, RULE, "Hire a mercenary?");
    let prompt = prompt
        .among(seen.iter().copied())
        .or_pass()
        .suggesting(Answer::list(seen.first().copied()));
    let chosen = cx.ask(|_| prompt.clone())?.first();
    let pile = cx.pile_mut(deck::MERCENARY);
    for card in seen.into_iter().filter(|&card| Some(card) != chosen) {
        remove_one(&mut pile.top, &card);
        pile.bottom.push(card);
    }
    chosen.map_or(Ok(()), |card| hire(cx, play.player, card))
}

/// Puts a mercenary in a player's service, from the deck or from another player's.
pub fn hire(cx: &mut Cx, player: PlayerId, card: CardId) -> Flow {
    let text = msg!("On which planet does {} start?", card);
    let prompt = Prompt::pick(player, custodian_engine::CHOOSE, RULE, text);
    let answer = cx.ask(|pos| {
        let billets = billets(pos, player);
        let safest = billets.iter().copied().max_by_key(|&it| count(pos.units.on(it)));
        prompt.clone().among(billets).between(1, 1).suggesting(Answer::list(safest))
    })?;
    answer.first::<PlanetId>().into_iter().for_each(|it| enlist(cx, player, card, it.into()));
    Ok(())
}

/// As [`hire`], in a given place.
pub fn enlist(cx: &mut Cx, player: PlayerId, card: CardId, place: pieces::Place) {
    let Some(kind) = piece(cx.pos(), card) else { return };
    if let Some(&unit) = unit_of(cx.pos(), card) {
        cx[unit.owner].lose(card);
        cx.units.remove(&[unit.id]);
    }
    cx.pile_mut(deck::MERCENARY).take(card);
    cx[player].gain(card);
    pieces::put(cx, player, 1, kind, place);
    cx.log(card, msg!("{} hires {}, who starts at {}", player, card, place));
}

/// A planet whose only units are mercenaries turns neutral, and they stay on it.
fn lose_planets(cx: &mut Cx) -> Flow {
    let pos = cx.pos();
    let is_alone = |unit: &&Unit| {
        is_mercenary(pos, unit.kind)
            && unit.planet().is_some_and(|it| pos.owner(it).is_some() && !is_garrisoned(pos, it))
    };
    let Some(planet) = pos.units.iter().find(is_alone).and_then(Unit::planet) else {
        return Ok(());
    };
    let staying: Vec<Unit> = cx.units.on(planet).copied().collect();
    staying.iter().for_each(|unit| cx.units.shift(unit.id, unit.system, Berth::Space));
    planets::turn_neutral(cx, RULE, planet);
    staying.iter().for_each(|unit| pieces::set_down(cx, unit.id, planet));
    cx.repeat();
    Ok(())
}
