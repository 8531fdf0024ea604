//! A TACS battle of five ships against five, by post.

use custodian_rules::{battle, unit};
use custodian_table::{AskWhen, Berth, Edit, Hex, UnitType};

use super::*;

const FLEET: [UnitType; 5] =
    [unit::DREADNOUGHT, unit::CRUISER, unit::CRUISER, unit::DESTROYER, unit::DESTROYER];

/// The first turn of a game, in which its player's fleet lies beside another's.
fn stand_off(seed: u64) -> (Journal, Hex) {
    let mut master = begin("tacs", &[], 3, seed);
    skip_to(&mut master, |_, prompt| prompt.question == question::TURN);
    let game = master.game().clone();
    let (pos, attacker) = (game.pos(), game.prompts()[0].player);
    let is_empty = |&hex: &Hex| {
        pos.units.at(hex).next().is_none() && pos.tile(hex).is_some_and(|it| it.is_open_space())
    };
    let pairs = pos.hexes().flat_map(|hex| hex.neighbours().map(|next| (hex, next)));
    let (from, to) = pairs.into_iter().find(|(a, b)| is_empty(a) && is_empty(b)).unwrap();
    for (owner, system) in [(attacker, from), (pos.clockwise_after(attacker)[0], to)] {
        let ships =
            FLEET.map(|kind| Edit::AddUnits { owner, kind, count: 1, system, berth: Berth::Space });
        master.play(Move::Edit(vec![Edit::Pool(owner, custodian_table::Pool::Fleet, 5)])).unwrap();
        master.play(Move::Edit(ships.into())).unwrap();
    }
    (master, to)
}

/// Each seat's replies, from the activation until the next turn.
fn replies(seed: u64, ask: AskWhen) -> Vec<usize> {
    let (mut master, system) = stand_off(seed);
    all_skip_idle(&mut master);
    let (mut replies, mut has_fought) = (vec![0; 3], false);
    while !has_fought || battle::now(master.game().pos()).is_some() {
        let mut reply = owing(&master);
        let mut orders = reply.orders().clone();
        orders.plan.ask = ask;
        reply.set_orders(orders);
        if replies == [0; 3] {
            reply.answer(Answer::one(system)).unwrap();
            let ships = reply.game().prompts()[0].clone();
            reply.answer(ships.fill(ships.allowed().map(|it| (it.item, it.most)))).unwrap();
        }
        replies[reply.seat().index()] += 1;
        send(&mut master, &decided(reply));
        has_fought = master.log().any(|line| line.message.id.contains("damage"));
    }
    replies
}

#[test]
fn with_battle_plans_five_against_five_takes_at_most_three_replies_a_seat() {
    for seed in 1..=5 {
        let (planned, by_hand) = (replies(seed, AskWhen::Never), replies(seed, AskWhen::Always));
        println!("seed {seed}: {planned:?} with plans, {by_hand:?} without");
        assert!(planned.iter().all(|&count| count <= 3), "{planned:?}");
        assert!(by_hand.iter().sum::<usize>() > planned.iter().sum());
    }
}
