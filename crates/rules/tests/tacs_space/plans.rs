//! What a battle plan orders.

use custodian_engine::Machine;
use custodian_rules::battle::{Advice, advise};
use custodian_rules::question;
use custodian_rules::unit::*;
use custodian_table::Zone::{A1, A2, D1, D2, D3, Neutral};
use custodian_table::{Answer, AskWhen, BattlePlan, Order, Priority, RetreatWhen, Stance, Word};

use crate::arena::*;

fn advice(game: &Machine, plan: BattlePlan) -> Advice {
    advise(game.pos(), prompt(game).unwrap(), &plan).unwrap()
}

fn orders(game: &Machine, plan: BattlePlan) -> Vec<Order> {
    advice(game, plan).answer.all()
}

/// Up to the next question of another kind, nobody moves.
fn stay(game: &mut Machine) {
    while prompt(game).unwrap().question == question::MANOEUVRE {
        say(game, Answer::default());
    }
}

#[test]
fn the_stance_sets_the_range() {
    let game = start(table([&[(CRUISER, A1)], &[(DESTROYER, D1)]]));
    let moves = |stance| orders(&game, BattlePlan { stance, ..BattlePlan::default() });
    let to = |zone| vec![Order::Move(first(ATTACKER, CRUISER), zone)];
    assert_eq!(moves(Stance::Charge), to(D1));
    // From there its Medium cannon reaches, and the destroyer's cannons do not.
    assert_eq!(moves(Stance::StandOff), to(Neutral));
    assert_eq!(moves(Stance::Hold), []);
}

#[test]
fn fire_is_spread_unless_the_plan_names_a_target() {
    let mut game =
        start(table([&[(WAR_SUN, D1)], &[(FIGHTER, D1), (DESTROYER, D1), (DREADNOUGHT, D1)]]));
    stay(&mut game);
    let at = |priority, kind| {
        let orders = orders(&game, BattlePlan { priority, ..BattlePlan::default() });
        assert_eq!(orders.len(), 8);
        orders
            .iter()
            .filter(|it| matches!(it, Order::Fire { target, .. } if target.kind == kind))
            .count()
    };
    assert!([FIGHTER, DESTROYER, DREADNOUGHT].iter().all(|&kind| at(Priority::Value, kind) > 0));
    assert!(at(Priority::Fighters, FIGHTER) > at(Priority::Value, FIGHTER));
    assert!(at(Priority::Warships, DREADNOUGHT) > at(Priority::Value, DREADNOUGHT));
}

#[test]
fn an_outgunned_fleet_leaves_or_asks_as_its_plan_says() {
    let game = start(table([&[(DESTROYER, A2)], &[(WAR_SUN, D2)]]));
    let plan = |retreat, ask| BattlePlan { retreat, ask, ..BattlePlan::default() };
    let retreats =
        |retreat| matches!(orders(&game, plan(retreat, AskWhen::Never))[..], [Order::Retreat(..)]);
    assert!(retreats(RetreatWhen::Outgunned) && !retreats(RetreatWhen::Never));
    let asks = |retreat, ask| advice(&game, plan(retreat, ask)).ask_player;
    assert!(
        asks(RetreatWhen::Outgunned, AskWhen::Decisive)
            && !asks(RetreatWhen::Never, AskWhen::Decisive)
    );
    assert!(
        asks(RetreatWhen::Never, AskWhen::Losing) && !asks(RetreatWhen::Outgunned, AskWhen::Never)
    );
}

#[test]
fn only_a_fleet_that_can_harm_a_pds_goes_on_against_it() {
    for (ship, word) in [(CRUISER, Word::NO), (WAR_SUN, Word::YES)] {
        let mut game = start(table([&[(ship, D2)], &[(PDS, D3)]]));
        aim(&mut game, &[]);
        assert_eq!(advice(&game, BattlePlan::default()).answer, Answer::one(word));
    }
}
