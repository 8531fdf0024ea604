//! Transit Diodes, which moves troops and PDS from anywhere to anywhere.

use custodian_engine::CHOOSE;

use crate::common::prelude::*;
use crate::common::research::{Needs, Technology};
use crate::common::targets;
use crate::common::{cargo, counters};
use crate::ti3::base::technologies::{DACXIVE_ANIMATORS, LIGHT_WAVE_DEFLECTOR};
use crate::ti3::empire::technologies::HYPER_METABOLISM;

const POINTS: i32 = 6;

pub fn rewrite(card: Card) -> Card {
    let summary = "As an action, spend 1 strategy counter to move up to 6 points of units to any \
                   of your planets and fleets. A ground force is 1 point, a PDS 2 and a leader \
                   none. They cannot come from a system that you have activated.";
    let needs = Needs::Any(&[LIGHT_WAVE_DEFLECTOR, DACXIVE_ANIMATORS, HYPER_METABOLISM]);
    card.rewritten(summary)
        .ruling("A flipped counter keeps nothing from leaving.")
        .with_new(Technology { colour: Colour::Yellow, needs })
        .ability(
            Ability::may(While::Held, window::ACTION)
                .when(targets::has_strategy_counter)
                .when(|pos, play| !travellers(pos, play.player).0.is_empty())
                .does(transmit),
        )
}

fn points(pos: Position, unit: &Unit) -> Option<i32> {
    match board::class(pos, unit) {
        UnitClass::Passenger => Some(0),
        _ if unit.kind == PDS => Some(2),
        _ => board::is_a(pos, unit, GROUND_FORCE).then_some(1),
    }
}

fn travellers(pos: Position, player: PlayerId) -> Lineup {
    let is_free =
        |unit: &&Unit| points(pos, unit).is_some() && !counters::pins(pos, player, unit.system);
    Lineup::of(pos, pos.units.of(player).filter(is_free))
}

/// The ships of a system on which a unit could travel, the dearest last.
fn vessels(pos: Position, player: PlayerId, hex: Hex) -> Vec<UnitId> {
    let ships = board::capital_ships(pos, player, hex)
        .filter(|it| pos.rules.unit(it.kind).class == UnitClass::Ship);
    Lineup::of(pos, ships).cheapest_first(pos).0.into_iter().flat_map(|stack| stack.ids).collect()
}

/// Each planet and fleet, with its room for units like this one.
fn destinations(pos: Position, unit: &Unit) -> Vec<Candidate> {
    let &Unit { owner, kind, .. } = unit;
    let planets = pos
        .planets_of(owner)
        .map(|it| Candidate::new(it).up_to(pieces::room_on(pos, owner, it, kind)));
    let hold = |ship: UnitId| {
        let room = pos.units.get(ship).map(|it| cargo::room(pos, it)).unwrap_or_default();
        match points(pos, unit) {
            Some(0) => POINTS,
            Some(1) => room.all(),
            _ => room.any,
        }
    };
    let fleet = |hex| {
        Candidate::new(hex)
            .up_to(vessels(pos, owner, hex).into_iter().map(hold).sum())
            .noting("aboard your ships")
    };
    planets.chain(pos.hexes().map(fleet)).filter(Candidate::is_allowed).collect()
}

fn transmit(cx: &mut Cx, play: &Play) -> Flow {
    let (player, card) = (play.player, play.card);
    counters::spend(cx, player, Pool::Strategy, 1);
    let answer = cx.ask(|pos| {
        let units = travellers(pos, player);
        let too_many = Block::new(card, "It moves at most 6 points of units");
        let limit = Limit::at_most(POINTS, too_many)
            .shown_as("Points")
            .weighing(units.weights(|it| points(pos, it).unwrap_or(0)));
        Prompt::pick(player, CHOOSE, card, "Which units move?")
            .offering(units.candidates())
            .between(1, i32::MAX)
            .within(limit)
    })?;
    let chosen = travellers(cx.pos(), player).picked(&answer);
    let mut units: Vec<Unit> = chosen.iter().filter_map(|&id| cx.units.get(id).copied()).collect();
    // A PDS fits in fewer holds than a ground force does, so it goes first.
    units.arrange_by(|unit| (unit.kind != PDS, unit.kind));
    units.chunk_by(|a, b| a.kind == b.kind).try_for_each(|alike| deliver(cx, card, alike))
}

fn deliver(cx: &mut Cx, card: CardId, alike: &[Unit]) -> Flow {
    let Some(first) = alike.first() else { return Ok(()) };
    let (all, mut left) = (count(alike), alike.iter());
    let text = msg!("Where do you move {}?", Arg::Units(vec![(first.kind, all)]));
    let prompt = Prompt::pick(first.owner, CHOOSE, card, text);
    let answer = cx.ask(|pos| {
        let places = destinations(pos, first)
            .into_iter()
            .map(|it| Candidate { most: it.most.min(all), ..it });
        prompt.clone().offering(places).between(all, all)
    })?;
    for (place, amount) in answer.0 {
        for (_, unit) in (0..amount).zip(&mut left) {
            if let Some(planet) = place.get() {
                pieces::set_down(cx, unit.id, planet);
            } else if let Some(hex) = place.get() {
                let ships = vessels(cx.pos(), unit.owner, hex);
                let berth = match board::class(cx.pos(), unit) {
                    UnitClass::Passenger => ships.last().copied().map(Berth::Aboard),
                    _ => cargo::stow(cx.pos(), unit, &ships),
                };
                berth.into_iter().for_each(|berth| cx.units.shift(unit.id, hex, berth));
            }
        }
        cx.log(
            card,
            msg!("{} moves {} to {}", first.owner, Arg::Units(vec![(first.kind, amount)]), place),
        );
    }
    Ok(())
}
