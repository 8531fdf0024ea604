//! Can I build or research this, and for how much?

use super::Verdict;
use super::Weight::{Allows, Forbids, Warns};
use super::fleets::acting_in;
use crate::common::board::Values;
use crate::common::limits;
use crate::common::prelude::*;
use crate::common::production::{self, Capacity, Producer, Subsidy, Yard};
use crate::common::research::{self, Needs, Price, Technology};

pub(super) fn may_build(
    pos: Position,
    player: PlayerId,
    planet: PlanetId,
    units: &[UnitType],
    verdict: &mut Verdict,
) {
    let system = pos.system_of(planet).unwrap_or_default();
    let producer = producer_for(pos, player, planet, units);
    let yard = Yard { producer, new_docks: true, ..Yard::bare(player, system) };
    let mut order = Answer::default();
    for &kind in units {
        if kind == SPACE_DOCK {
            let check = production::check_site(pos, player, planet);
            order.add(Item::Landing(kind, planet), check.is_ok().into());
            let text = msg!("A new space dock may go on {}, held since the round began", planet);
            verdict.weigh(check, rule("TI3-083"), text);
        } else if producer.is_some() {
            order.add(kind.into(), 1);
        } else {
            verdict.add(Forbids, rule("TI3-080"), msg!("You have no space dock on {}", planet));
        }
        credit_price(pos, player, kind, verdict);
    }
    if order.is_empty() {
        return;
    }
    verdict.weigh_answer(&yard.prompt(pos), &order);
    let price = Currency::Resources.amount(yard.cost(pos, &order));
    verdict.add(Allows, rule("TI3-D10.4"), msg!("It costs you {}", price));
    let Some(producer) = producer else { return };
    if let Some(kind) = producer.kind {
        verdict.credit(pos.sources(&production::Output { player, kind }, 0));
    }
    verdict.credit(pos.sources(&production::PlanetOutput { player, planet }, 0));
    if producer.is_dock() {
        verdict.credit(pos.sources(&Capacity { player, site: producer.site() }, 0));
        verdict.credit(pos.sources(&Subsidy { player }, 0));
    }
    warn_of_crowding(pos, player, system, units, verdict);
}

pub(super) fn credit_price(pos: Position, player: PlayerId, kind: UnitType, verdict: &mut Verdict) {
    let price = |it: &custodian_engine::UnitValues| (it.cost, it.batch);
    verdict.credit(pos.sources_of(&Values { player, kind }, pos.rules.unit(kind).printed, price));
}

/// What would build some units at a planet: its dock, unless only another producer there can.
fn producer_for(
    pos: Position,
    player: PlayerId,
    planet: PlanetId,
    units: &[UnitType],
) -> Option<Producer> {
    let system = pos.system_of(planet)?;
    let docks = board::owned(pos, player, SPACE_DOCK).filter(|dock| dock.system == system);
    let others = Producer::all(pos, player, system)
        .into_iter()
        .filter(|it| !it.is_dock() && it.planet.is_none_or(|it| it == planet));
    let near = docks.map(Producer::of).filter(|dock| dock.planet.is_none_or(|it| it == planet));
    let mut order = Answer::default();
    units.iter().filter(|&&kind| kind != SPACE_DOCK).for_each(|&kind| order.add(kind.into(), 1));
    near.chain(others).min_by_key(|&it| Yard::of(it).prompt(pos).check(&order).is_err())
}

pub(super) fn warn_of_crowding(
    pos: Position,
    player: PlayerId,
    hex: Hex,
    units: &[UnitType],
    verdict: &mut Verdict,
) {
    let mut table = acting_in(pos, hex);
    for &kind in units.iter().filter(|&&kind| !crate::common::setup::stands_on_planets(pos, kind)) {
        table.units.add(player, kind, hex, Berth::Space);
    }
    let room = limits::headroom(Position { table: &table, ..pos }, player, hex);
    if let Some(ships @ ..0) = room.ships {
        verdict.add(
            Warns,
            rule("TI3-D7.4"),
            msg!("You would have to remove {} ship{s} over your fleet supply", -ships),
        );
    }
    if room.fighters < 0 {
        verdict.add(
            Warns,
            rule("TI3-D6.5"),
            msg!("{} fighter{s} would have no room, and be lost", -room.fighters),
        );
    }
}

pub(super) fn may_research(
    pos: Position,
    player: PlayerId,
    technology: CardId,
    base: Option<i32>,
    verdict: &mut Verdict,
) {
    let check = research::check(pos, player, technology, base);
    verdict.weigh(check, technology, msg!("You have all that {} requires", technology));
    let Some(&Technology { colour, .. }) = pos.rules.card(technology).detail() else { return };
    if let [first @ .., _] = &way_to(pos, player, technology)[..]
        && !first.is_empty()
    {
        let text = msg!("The shortest way to it is by {}", Arg::list(first.iter().copied()));
        verdict.add(Warns, rule("TI3-D10.6"), text);
    }
    if let Some(card) = research::substitute(pos, player) {
        verdict.add(Warns, card, msg!("From a card you get {} in its place", card));
    }
    let price = research::price(pos, player, technology, base);
    if base.is_some() || price > 0 {
        let price = Currency::Resources.amount(price);
        let funds = payment::available(pos, player, Currency::Resources);
        verdict.add(
            Allows,
            rule("TI3-D10.6"),
            msg!("After specialties it costs {}, and you have {}", price, funds),
        );
        verdict.credit(pos.sources(&Price { player, technology, colour }, base.unwrap_or(0)));
    }
}

/// The fewest technologies that give a player this one, in an order in which they can be gained.
pub fn way_to(pos: Position, player: PlayerId, technology: CardId) -> Vec<CardId> {
    ways(pos, player, technology, Vec::new()).into_iter().min_by_key(Vec::len).unwrap_or_default()
}

/// Every way to go on from `so_far` to a technology.
fn ways(pos: Position, player: PlayerId, goal: CardId, so_far: Vec<CardId>) -> Vec<Vec<CardId>> {
    let printed = pos.rules.card(goal).detail::<Technology>();
    let Some(printed) = printed.filter(|_| !pos.has(player, goal) && !so_far.contains(&goal))
    else {
        return vec![so_far];
    };
    let mut found: Vec<Vec<CardId>> = match printed.needs {
        Needs::Any(cards) => {
            cards.iter().flat_map(|&card| ways(pos, player, card, so_far.clone())).collect()
        }
        Needs::Colours(_) => vec![so_far],
        Needs::All(cards) => cards.iter().fold(vec![so_far], |found, &card| {
            found.into_iter().flat_map(|way| ways(pos, player, card, way)).collect()
        }),
    };
    found.iter_mut().for_each(|way| way.push(goal));
    found
}
