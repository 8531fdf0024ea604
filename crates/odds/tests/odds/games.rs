//! The odds of a position, and those that are only estimated.

use std::sync::Arc;

use custodian_engine::{Machine, Nobody, Position};
use custodian_odds::{Estimate, OddsError, attack, present};
use custodian_rules::unit::{CARRIER, DREADNOUGHT, GROUND_FORCE};
use custodian_table::{Berth, Hex};

use super::*;

#[test]
fn a_whole_attack_must_win_in_space_first() {
    for preset in ["ti3", "ti4"] {
        let rules = rules(preset);
        let (mut table, fight) = Battle::parse(&rules, "", "1 infantry", Place::Ground)
            .unwrap()
            .lay_out(&rules)
            .unwrap();
        let away = Hex::CENTRE;
        table.units.add(fight.defender, CARRIER, fight.system, Berth::Space);
        let arriving = [
            table.units.add(fight.attacker, GROUND_FORCE, away, Berth::Planet(Default::default())),
            table.units.add(fight.attacker, CARRIER, away, Berth::Space),
        ];
        let pos = Position { rules: &rules, table: &table };
        let found = attack(pos, fight.attacker, &arriving, fight.system, fight.planet).unwrap();
        assert_close(figures(&found.space), duel(0.2, 0.2));
        assert_close([found.takes_planet.unwrap()], [duel(0.2, 0.2)[0] * duel(0.3, 0.3)[0]]);
    }
}

#[test]
fn an_attack_bombards_and_lands_only_what_has_room() {
    let rules = rules("ti4");
    let (mut table, fight) =
        Battle::parse(&rules, "", "1 infantry", Place::Ground).unwrap().lay_out(&rules).unwrap();
    for kind in [DREADNOUGHT, GROUND_FORCE, GROUND_FORCE] {
        table.units.add(fight.attacker, kind, fight.system, Berth::Space);
    }
    let found = attack(
        Position { rules: &rules, table: &table },
        fight.attacker,
        &[],
        fight.system,
        fight.planet,
    );
    assert_close([found.unwrap().takes_planet.unwrap()], [0.6 + 0.4 * duel(0.3, 0.3)[0]]);
}

#[test]
fn a_battle_under_way_has_its_barrage_behind_it() {
    let rules = Arc::new(rules("ti4"));
    let battle =
        Battle::parse(&rules, "1 destroyer", "1 fighter, 1 space dock", Place::Space).unwrap();
    let (mut table, fight) = battle.lay_out(&rules).unwrap();
    table.mode.real_dice = true;
    table.frames.push(fight.call(Position { rules: &rules, table: &table }));
    let mut machine = Machine::new(rules.clone(), table);
    machine.run(&mut Nobody).unwrap();
    machine.answer(fight.attacker, custodian_table::Answer::hits(0), &mut Nobody).unwrap();
    assert_close(figures(&present(machine.pos()).unwrap().odds().unwrap()), duel(0.2, 0.2));
}

#[test]
fn a_battle_ship_by_ship_is_estimated() {
    let (choice, rules) = custodian_rules::battle::rules().unwrap();
    let battle = Battle::parse(&rules, "3 dreadnought", "1 destroyer", Place::Space).unwrap();
    assert_eq!(battle.odds(&rules), Err(OddsError::ShipByShip));
    let mut estimate = Estimate::new(Arc::new(rules), choice, &battle).unwrap();
    let mut margins = Vec::new();
    for _ in 0..20 {
        estimate.play().unwrap();
        margins.push(estimate.margin());
    }
    assert!(estimate.shares()[0] > 0.8 && margins[19] < margins[4]);
}
