//! The answers that are the fourth edition's own: retreat, production, research and the custodians.

use custodian_table::Table;

use super::Verdict;
use super::Weight::{Allows, Forbids, Warns};
use super::fleets::acting_in;
use crate::common::combat::retreat::refuges;
use crate::common::production::{Capacity, Producer, Subsidy, Yard};
use crate::common::research::{self, Shortcut, Technology};
use crate::ti4::custodians::{self, CUSTODIANS};
use crate::ti4::economy::research::{Ignored, plan, slack};
use crate::ti4::prelude::*;
use crate::ti4::{commodities, secrets, warfare};

/// What the Technology card's secondary ability costs.
pub(super) const TECHNOLOGY_PRICE: i32 = 4;

pub(super) fn applies(pos: Position) -> bool {
    crate::sheet::has_transactions(pos.rules)
}

pub(super) fn may_retreat(pos: Position, player: PlayerId, from: Hex, verdict: &mut Verdict) {
    let refuges = refuges(pos, player, from);
    let text = msg!(
        "You have a unit or planet in {}, and no other player has ships there",
        Arg::list(refuges.iter().copied())
    );
    verdict.weigh(warfare::retreat::check(pos, player, from), rule("TI4-67"), text);
    if verdict.is_yes() {
        let text = "Announce it as a round begins, defender first. You still fight that round, and \
                    your command token goes where you do";
        verdict.add(Warns, rule("TI4-67"), text);
        verdict.paths.extend(refuges.into_iter().map(|to| vec![from, to]));
    }
}

/// All of a player's units with Production in the planet's system give one order.
pub(super) fn may_build(
    pos: Position,
    player: PlayerId,
    planet: PlanetId,
    units: &[UnitType],
    verdict: &mut Verdict,
) {
    let system = pos.system_of(planet).unwrap_or_default();
    let table = acting_in(pos, system);
    let pos = Position { table: &table, ..pos };
    let Some(&producer) = Producer::all(pos, player, system).first() else {
        let text = msg!("You have no unit in {} that may use Production", system);
        return verdict.add(Forbids, rule("TI4-59"), text);
    };
    let (yard, mut order) = (Yard::of(producer), Answer::default());
    for &kind in units {
        order.add(kind.into(), 1);
        super::purchases::credit_price(pos, player, kind, verdict);
        if unit_values(pos, player, kind).cost == 0 {
            return verdict.add(
                Forbids,
                rule("TI4-25"),
                msg!("A {} is placed by Construction, and never produced", kind),
            );
        }
    }
    verdict.weigh_answer(&yard.prompt(pos), &order);
    let price = Currency::Resources.amount(yard.cost(pos, &order));
    verdict.add(Allows, rule("TI4-58"), msg!("It costs you {}", price));
    verdict.credit(pos.sources(&Capacity { player, site: producer.site() }, 0));
    verdict.credit(pos.sources(&Subsidy { player }, 0));
    super::purchases::warn_of_crowding(pos, player, system, units, verdict);
}

pub(super) fn may_research(
    pos: Position,
    player: PlayerId,
    technology: CardId,
    base: Option<i32>,
    verdict: &mut Verdict,
) {
    if let Some(card) = research::substitute(pos, player) {
        return verdict.add(Forbids, card, "Your faction never researches");
    }
    let check = research::check(pos, player, technology, base);
    verdict.weigh(check, rule("TI4-79"), msg!("You can meet the prerequisites of {}", technology));
    let Some(Technology { needs, .. }) = pos.rules.card(technology).detail() else { return };
    let lacking = needs.lacking(pos, player);
    match plan(pos, player, technology) {
        _ if lacking.is_empty() || pos.has(player, technology) => {}
        Some(covers) => {
            for (colour, cover) in covers {
                let text = msg!(
                    "You exhaust {} for a {} prerequisite",
                    cover,
                    Message::from(colour.name())
                );
                verdict.add(Warns, rule("TI4-79"), text);
            }
            verdict.credit(pos.sources(&Ignored { player, technology }, 0));
        }
        None => {
            for alike in lacking.chunk_by(PartialEq::eq) {
                let colour = Message::from(alike.first().map_or("", |it| it.name()));
                let text = msg!(
                    "Your technologies leave {} {} prerequisite{s} open",
                    count(alike),
                    colour
                );
                verdict.add(Warns, rule("TI4-79"), text);
            }
            verdict.credit(pos.sources(&Shortcut { player }, None));
        }
    }
    if verdict.is_yes() && slack(pos, player, technology, base) < 0 {
        verdict.add(
            Forbids,
            rule("TI4-79"),
            "A planet cannot both stand for a prerequisite and pay",
        );
    }
    if let price @ 1.. = research::price(pos, player, technology, base) {
        let funds = payment::available(pos, player, Currency::Resources);
        let text = msg!("It costs {}, and you have {}", Currency::Resources.amount(price), funds);
        verdict.add(if funds < price { Warns } else { Allows }, rule("TI4-79"), text);
    }
}

/// Lifts the token in a copy of the table, if it bars a landing and the player could pay. In an
/// invasion that is under way, that chance has gone by.
pub(super) fn lift_custodians(
    pos: Position,
    player: PlayerId,
    planet: PlanetId,
    table: &mut Table,
    verdict: &mut Verdict,
) {
    let is_under_way = pos.system_of(planet).is_some_and(|hex| pos.is(slot::SYSTEM, hex));
    if crate::sheet::custodians_on(pos, planet).is_none() || is_under_way {
        return;
    }
    let (toll, funds) =
        (custodians::toll(pos, player), payment::available(pos, player, Currency::Influence));
    let text =
        msg!("Lifting the custodians token costs {} influence, and you have {}", toll, funds);
    verdict.add(if funds < toll { Forbids } else { Warns }, CUSTODIANS, text);
    table.add_score(player, CUSTODIANS, 1);
}

pub(super) fn audit_sheet(pos: Position, player: PlayerId, verdict: &mut Verdict) {
    let (held, most) = (pos[player].commodities, commodities::most(pos, player));
    if held > most {
        let text = msg!("{} has {} commodities, and may have {}", player, held, most);
        verdict.add(Forbids, rule("TI4-20"), text);
    }
    let secrets = pos[player].hand_size(deck::SECRET) + count(pos.cards_of(player, deck::SECRET));
    if secrets > secrets::LIMIT {
        let text =
            msg!("{} has {} secret objectives, and may have {}", player, secrets, secrets::LIMIT);
        verdict.add(Forbids, rule("TI4-52"), text);
    }
}
