//! Exact chances, found by playing the engine's own shots with every face of every die.

use std::collections::HashMap;

use custodian_engine::Machine;
use custodian_rules::battle::{self, Odds};
use custodian_rules::unit::*;
use custodian_table::Cannon::{Heavy, Light, Medium, VeryLight};
use custodian_table::Zone::{A1, A2, D1, D2, D3};
use custodian_table::{Answer, Cannon, Kind, UnitType, Zone};

use crate::arena::*;

/// In lowest terms.
type Fraction = (u64, u64);

fn reduced((above, below): Fraction) -> Fraction {
    let (mut a, mut b) = (above, below);
    while b > 0 {
        (a, b) = (b, a % b);
    }
    (above / a, below / a)
}

/// The chance that something holds once the dice have stopped.
fn chance(
    game: &Machine,
    event: &dyn Fn(&Machine) -> bool,
    known: &mut HashMap<String, Fraction>,
) -> Fraction {
    let faces = match prompt(game).map(|prompt| prompt.kind) {
        Some(Kind::Roll { dice: 1 }) => 1..=10,
        Some(Kind::Die { least, most }) => least..=most,
        _ => return (event(game).into(), 1),
    };
    let (table, entries) = (game.table(), game.snapshot().entries);
    let state = format!("{:?}", (table.units.iter(), &table.frames, entries));
    if let Some(&chance) = known.get(&state) {
        return chance;
    }
    let (mut sum, count) = ((0, 1), faces.clone().count() as u64);
    for face in faces {
        let mut next = game.clone();
        say(&mut next, Answer::one(face));
        let (above, below) = chance(&next, event, known);
        sum = reduced((sum.0 * below * count + above * sum.1, sum.1 * below * count));
    }
    known.insert(state, sum);
    sum
}

/// The chance that some cannons of the attacker's ship leave the defender's unit with so many hit
/// points or fewer.
fn duel(
    gun: (UnitType, Zone),
    cannons: &[Cannon],
    target: (UnitType, Zone),
    left: i32,
) -> Fraction {
    let mut game = start(table([&[gun], &[target]]));
    let shot = |&cannon: &Cannon| fire(first(ATTACKER, gun.0), cannon, first(DEFENDER, target.0));
    aim(&mut game, &cannons.iter().map(shot).collect::<Vec<_>>());
    let event =
        |game: &Machine| piece(game, DEFENDER, target.0).map_or(0, |it| it.hit_points) <= left;
    chance(&game, &event, &mut HashMap::new())
}

#[test]
fn ships_have_the_odds_that_were_worked_out_by_hand() {
    // TACS-065, TACS-078, TACS-079
    assert_eq!(duel((DREADNOUGHT, A1), &[Heavy], (FIGHTER, D1), 0), (19, 100));
    assert_eq!(duel((FIGHTER, D1), &[Light], (FIGHTER, D1), 0), (9, 20));
    assert_eq!(duel((FIGHTER, D1), &[Light], (DREADNOUGHT, D1), 11), (14, 25));
    assert_eq!(duel((DESTROYER, D1), &[VeryLight, Light], (FIGHTER, D1), 0), (311, 500));
    assert_eq!(duel((CRUISER, D1), &[Medium], (DESTROYER, D2), 0), (9, 25));
    assert_eq!(duel((DREADNOUGHT, A1), &[Heavy, Heavy], (CRUISER, D1), 0), (1557, 2800));
}

#[test]
fn so_has_a_pds_and_its_bombardment() {
    // TACS-116, TACS-119, TACS-131
    assert_eq!(duel((DREADNOUGHT, D3), &[Heavy, Heavy], (PDS, D1), 8), (10, 49));
    let mut game = start(table([&[(CARRIER, A2)], &[(PDS, D1)]]));
    aim(&mut game, &[fire(first(DEFENDER, PDS), Heavy, first(ATTACKER, CARRIER))]);
    let is_damaged =
        |game: &Machine| piece(game, ATTACKER, CARRIER).is_none_or(|it| it.hit_points < 10);
    assert_eq!(chance(&game, &is_damaged, &mut HashMap::new()), (33, 100));
}

#[test]
fn the_odds_that_a_screen_shows_are_those_of_the_dice() {
    for (kind, hit_points) in [(FIGHTER, 1), (DESTROYER, 3), (CRUISER, 6), (CARRIER, 10)] {
        for cannon in [Light, Medium, Heavy] {
            let game = start(table([&[(DREADNOUGHT, D1)], &[(kind, D1)]]));
            let order = fire(first(ATTACKER, DREADNOUGHT), cannon, first(DEFENDER, kind));
            let shown = battle::odds(game.pos(), order).unwrap().damage;
            let rolled = duel((DREADNOUGHT, D1), &[cannon], (kind, D1), hit_points - 1);
            assert_eq!(reduced((shown as u64, Odds::CERTAIN as u64)), rolled, "{order:?}");
        }
    }
}
