//! Corrections to a battle, from a real table.

use custodian_rules::unit::*;
use custodian_rules::{battle, question};
use custodian_table::Cannon::{Light, Medium};
use custodian_table::Zone::{A3, D1, D2};
use custodian_table::{Answer, Edit, Marks, Matter, UnitState};

use crate::arena::*;

#[test]
fn a_ship_that_is_edited_fights_on_as_it_now_is() {
    let mut game = start(table([&[(CRUISER, A3)], &[(CARRIER, D2)]]));
    let state = UnitState {
        zone: D2,
        damage: 3,
        lost: [Medium].into_iter().collect(),
        ..UnitState::default()
    };
    game.edit(Edit::State(piece(&game, ATTACKER, CRUISER).unwrap().id, state)).unwrap();
    say(&mut game, Answer::default());
    say(&mut game, Answer::default());
    let offered: Vec<_> = prompt(&game)
        .unwrap()
        .allowed()
        .filter_map(|it| it.item.get::<custodian_table::Order>())
        .collect();
    assert_eq!(offered, [fire(first(ATTACKER, CRUISER), Light, first(DEFENDER, CARRIER))]);
    assert_eq!(piece(&game, ATTACKER, CRUISER).unwrap().hit_points, 3);
}

#[test]
fn whatever_is_settled_by_hand_leaves_no_ship_numbered_or_astray() {
    let mut table = table([&[(CRUISER, D1)], &[(CARRIER, D2)]]);
    table.units.change_all(|ship| ship.marks = Marks::MOVED);
    // The whole action, with its end.
    table.frames[0].args.retain(|(slot, _)| *slot != custodian_engine::slot::SPAN.id);
    table.frames[0].step = custodian_table::Key::of("cannons");
    table.frames[0].progress = custodian_table::Progress::Before;
    // The outermost sequence is never settled by hand.
    table.frames.insert(0, custodian_table::Frame::new(custodian_table::Key::of("enforce")));
    let mut game = start(table);
    assert_eq!(prompt(&game).unwrap().question, question::DEPLOY_SHIPS);
    game.settle_by_hand(Matter::Sequence(1)).unwrap();
    assert_eq!(battle::now(game.pos()), None);
    assert_eq!(piece(&game, ATTACKER, CRUISER).unwrap().zone, Some(D1));
}
