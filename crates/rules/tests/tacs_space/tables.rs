//! Every cell of the rules' tables, as the engine plays it.

use custodian_engine::Machine;
use custodian_rules::unit::*;
use custodian_table::Cannon::{Assault, Heavy, Light, Medium, VeryLight};
use custodian_table::Zone::{A1, A2, A3, D1, D2, D3, D4, Neutral};
use custodian_table::{Answer, Berth, CardId, Hex, Kind, Order, Table, UnitType};

use crate::arena::*;

/// One of each size, from very small, and the armour of each: light, medium or heavy.
const SIZES: [(UnitType, usize); 6] =
    [(FIGHTER, 0), (DESTROYER, 0), (CRUISER, 1), (CARRIER, 1), (DREADNOUGHT, 2), (WAR_SUN, 2)];
const SIZE_OF: [usize; 6] = [0, 1, 2, 3, 3, 4];

fn technology(name: &str) -> CardId {
    RULES.cards().find(|card| card.name == name).unwrap().id
}

fn needed(game: &Machine) -> i32 {
    let text = game.pos().text(&prompt(game).unwrap().text);
    text.rsplit(' ').next().unwrap().parse().unwrap()
}

/// What a shot asks for: its accuracy, and its potency with no margin. That of a shot that hits
/// only on a 10 is never rolled.
fn needs(table: Table, shot: Order) -> (i32, Option<i32>) {
    let mut game = start(table);
    aim(&mut game, &[shot]);
    let accuracy = needed(&game);
    say(&mut game, Answer::one(accuracy));
    (accuracy, (accuracy < 10).then(|| needed(&game)))
}

#[test]
fn cannons_have_their_accuracy_and_potency() {
    // TACS-066, TACS-067, TACS-068, TACS-069, TACS-073, TACS-074, TACS-075, TACS-076
    for (cannon, accuracy, potency) in [
        (Light, [6, 4, 3, 2, 1], [5, 6, 7]),
        (Medium, [8, 6, 5, 3, 2], [3, 5, 6]),
        (Heavy, [9, 8, 6, 4, 3], [2, 3, 5]),
        (Assault, [10, 9, 8, 5, 4], [1, 2, 3]),
    ] {
        for ((kind, armour), size) in SIZES.into_iter().zip(SIZE_OF) {
            let mut table = table([&[(WAR_SUN, D1)], &[(kind, D1)]]);
            table[ATTACKER].gain(technology("Assault Cannon"));
            let shot = fire(first(ATTACKER, WAR_SUN), cannon, first(DEFENDER, kind));
            let expected = (accuracy[size], (accuracy[size] < 10).then_some(potency[armour]));
            assert_eq!(needs(table, shot), expected, "{shot:?}");
        }
    }
}

#[test]
fn a_pds_has_its_accuracy_and_potency_in_each_zone() {
    // TACS-108, TACS-109, TACS-111, TACS-112, TACS-113, TACS-114,
    // TACS-115, TACS-116, TACS-117, TACS-161
    let (near, far) = ([8, 7, 6, 5, 4], [9, 8, 7, 6, 5]);
    for (zone, accuracy, potency) in [
        (D4, near, [1, 2, 3]),
        (D3, near, [1, 2, 3]),
        (D2, near, [2, 3, 4]),
        (D1, near, [3, 4, 5]),
        (Neutral, far, [3, 4, 5]),
        (A1, far, [4, 5, 6]),
        (A2, far, [5, 6, 7]),
        (A3, far, [6, 7, 8]),
    ] {
        for ((kind, armour), size) in SIZES.into_iter().zip(SIZE_OF) {
            let mut table = table([&[(kind, zone)], &[(PDS, D1)]]);
            table[DEFENDER].gain(technology("Deep Defense"));
            let shot = fire(first(DEFENDER, PDS), Heavy, first(ATTACKER, kind));
            assert_eq!(
                needs(table, shot),
                (accuracy[size], Some(potency[armour])),
                "{zone:?} {shot:?}"
            );
        }
    }
}

#[test]
fn a_deep_space_cannon_has_its_own() {
    // TACS-110, TACS-118
    for ((kind, armour), size) in SIZES.into_iter().zip(SIZE_OF) {
        let mut table = table([&[(kind, A2)], &[(CARRIER, D3)]]);
        let pos = custodian_engine::Position { rules: &RULES, table: &table };
        let planet = pos.planets_in(Hex::CENTRE).next().unwrap();
        table.units.add(DEFENDER, PDS, Hex::CENTRE, Berth::Planet(planet));
        table[DEFENDER].gain(technology("Deep Space Cannon"));
        let shot = fire(first(DEFENDER, PDS), Heavy, first(ATTACKER, kind));
        let accuracy = [10, 9, 8, 7, 6][size];
        assert_eq!(needs(table, shot), (accuracy, (accuracy < 10).then_some([6, 7, 8][armour])));
    }
}

#[test]
fn damage_is_one_die_across_its_range() {
    // TACS-081, TACS-082, TACS-083, TACS-084
    for (cannon, least, most) in [(Light, 1, 3), (Medium, 2, 6), (Heavy, 4, 10), (Assault, 7, 15)] {
        let mut table = table([&[(WAR_SUN, D1)], &[(WAR_SUN, D1)]]);
        table[ATTACKER].gain(technology("Assault Cannon"));
        let mut game = start(table);
        aim(&mut game, &[fire(first(ATTACKER, WAR_SUN), cannon, first(DEFENDER, WAR_SUN))]);
        say(&mut game, Answer::one(10));
        assert_eq!(prompt(&game).unwrap().kind, Kind::Die { least, most });
    }
}

#[test]
fn ships_have_their_speed_hit_points_and_cannons() {
    // TACS-039, TACS-040, TACS-041, TACS-042, TACS-043, TACS-044
    for (kind, speed, hit_points, cannons) in [
        (FIGHTER, 3, 1, &[Light][..]),
        (DESTROYER, 2, 3, &[VeryLight, Light]),
        (CRUISER, 2, 6, &[Light, Medium]),
        (CARRIER, 1, 10, &[Light, Light, Medium]),
        (DREADNOUGHT, 1, 12, &[Light, Medium, Medium, Heavy, Heavy]),
        (WAR_SUN, 1, 20, &[VeryLight, Light, Medium, Medium, Medium, Heavy, Heavy, Heavy]),
    ] {
        let ship = piece(&start(table([&[(kind, A3)], &[(kind, D3)]])), ATTACKER, kind).unwrap();
        assert_eq!((ship.speed, ship.hit_points, &ship.cannons[..]), (speed, hit_points, cannons));
    }
}

#[test]
fn hit_points_support_so_many_cannons() {
    // TACS-087, TACS-088, TACS-089, TACS-090, TACS-091
    // The cannons at 1 hit point, at 2, and so on.
    for (kind, cannons) in [
        (DESTROYER, &[1, 1, 2][..]),
        (CRUISER, &[1, 1, 1, 2, 2, 2]),
        (CARRIER, &[1, 1, 1, 2, 2, 2, 3, 3, 3, 3]),
        (DREADNOUGHT, &[1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 5, 5]),
        (WAR_SUN, &[1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8]),
    ] {
        for (damage, &expected) in (0..).zip(cannons.iter().rev()) {
            let mut table = table([&[(kind, A3)], &[(kind, D3)]]);
            table.units.change_all(|unit| unit.state.damage = damage);
            table.mode.real_dice = false;
            let mut game = start(table);
            aim(&mut game, &[]);
            assert_eq!(
                piece(&game, DEFENDER, kind).unwrap().cannons.len(),
                expected,
                "{kind:?} {damage}"
            );
        }
    }
}
