//! The odds of a move before it is confirmed.

use std::sync::Arc;

use custodian_engine::{Machine, Nobody};
use custodian_odds::{Forecast, forecast};
use custodian_rules::unit::{CARRIER, CRUISER, GROUND_FORCE};
use custodian_rules::{bare_table, choose, question};
use custodian_table::{Answer, Berth, Hex, Holding, Item, Phase, PlayerId, UnitType};

use super::*;

const SOL: PlayerId = PlayerId(0);
const HACAN: PlayerId = PlayerId(1);
const HOME: Hex = Hex::new(0, -3);
const NEAR: Hex = Hex::new(0, -2);

/// Sol, with a cruiser, a carrier and a ground force, has activated Wellon, where Hacan has these.
fn approach(ships: &[UnitType], troops: usize) -> Machine {
    let rules = rules("ti3");
    let races = ["Sol", "Hacan", "Xxcha"].map(|name| rules.races().find(|it| it.name == name));
    let choice = choose("ti3", &[], &[]).unwrap();
    let mut table = bare_table(&rules, choice, &races.map(|it| it.unwrap().id)).unwrap();
    let [jord, planet] =
        ["Jord", "Wellon"].map(|name| rules.planets().find(|it| it.name == name).unwrap().id);
    table.phase = Phase::Action;
    table.lay(NEAR, rules.tile_of(planet));
    table.put_holding(Holding { planet, owner: HACAN, exhausted: true, gained_this_round: false });
    table.units.add(SOL, CRUISER, HOME, Berth::Space);
    table.units.add(SOL, CARRIER, HOME, Berth::Space);
    table.units.add(SOL, GROUND_FORCE, HOME, Berth::Planet(jord));
    for &kind in ships {
        table.units.add(HACAN, kind, NEAR, Berth::Space);
    }
    for _ in 0..troops {
        table.units.add(HACAN, GROUND_FORCE, NEAR, Berth::Planet(planet));
    }
    table.frames.push(rules.sequences().find(|(it, _)| it.name == "turn").unwrap().0.by(SOL));
    let mut machine = Machine::new(Arc::new(rules), table);
    machine.run(&mut Nobody).unwrap();
    machine.answer(SOL, Answer::one(NEAR), &mut Nobody).unwrap();
    machine
}

fn unit(machine: &Machine, kind: UnitType) -> Answer {
    Answer::one(Item::Unit(machine.table().units.of(SOL).find(|it| it.kind == kind).unwrap().id))
}

fn foreseen(machine: &Machine, draft: &Answer) -> Option<Forecast> {
    forecast(machine.pos(), &machine.prompts()[0], draft)
}

#[test]
fn only_the_ships_that_are_picked_fight() {
    let machine = approach(&[CARRIER], 0);
    assert_eq!(foreseen(&machine, &Answer::default()), None);
    for (kind, hits) in [(CRUISER, 0.4), (CARRIER, 0.2)] {
        let space = foreseen(&machine, &unit(&machine, kind)).unwrap().space.unwrap();
        assert_close(figures(&space), duel(hits, 0.2));
    }
}

#[test]
fn a_move_into_empty_space_has_no_odds() {
    let machine = approach(&[], 0);
    assert_eq!(foreseen(&machine, &unit(&machine, CARRIER)), None);
}

#[test]
fn the_troops_are_supposed_until_they_are_loaded_and_then_landed() {
    let mut machine = approach(&[], 1);
    let takes = |found: &Forecast| [found.planets[0].1];
    let even = [duel(0.3, 0.3)[0]];

    let carrier = unit(&machine, CARRIER);
    let moving = foreseen(&machine, &carrier).unwrap();
    assert!(moving.supposes_cargo && moving.space.is_none());
    assert_close(takes(&moving), even);

    machine.answer(SOL, carrier, &mut Nobody).unwrap();
    let troop = unit(&machine, GROUND_FORCE);
    assert_close(takes(&foreseen(&machine, &Answer::default()).unwrap()), [0.0]);
    assert_close(takes(&foreseen(&machine, &troop).unwrap()), even);

    machine.answer(SOL, troop, &mut Nobody).unwrap();
    assert_eq!(machine.prompts()[0].question, question::LAND);
    let landing = Answer::one(Item::Landing(GROUND_FORCE, moving.planets[0].0));
    assert_close(takes(&foreseen(&machine, &landing).unwrap()), even);
}

#[test]
fn a_whole_attack_from_two_sides_as_text() {
    let rules = rules("ti4");
    let battle =
        Battle::parse(&rules, "1 carrier, 1 infantry", "1 cruiser, 1 infantry", Place::Space);
    let attack = battle.unwrap().whole_attack(&rules).unwrap();
    assert_close([attack.takes_planet.unwrap()], [duel(0.2, 0.4)[0] * duel(0.3, 0.3)[0]]);
}
