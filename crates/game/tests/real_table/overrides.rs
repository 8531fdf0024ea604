use custodian_engine::CONFIRM;
use custodian_game::Kinship;
use custodian_rules::question::{ARRIVALS, LOSSES, MOVE_SHIPS, REPORT};
use custodian_table::{Matter, Pool, rule};

use super::*;

fn everything(game: &Game) -> Answer {
    Answer(prompt(game).candidates.iter().map(|it| (it.item, it.most)).collect())
}

fn matter(game: &Game, name: &str) -> Matter {
    game.pos().open_matters().into_iter().find(|(_, it)| game.pos().text(it) == name).unwrap().0
}

#[test]
fn a_waived_rule_lets_the_choice_through_once() {
    let mut game = at_first_turn(real(Level::Board));
    assert!(!offers(&game, Word::PASS));
    assert!(game.waive(rule("TI3-016")).is_err());
    game.waive(rule("TI3-098")).unwrap();
    let mut game = Game::load(&game.save()).unwrap();
    pick(&mut game, Word::PASS);
    assert!(game.table()[SOL].passed);
    assert!(!offers(&game, Word::PASS));
}

#[test]
fn a_fleet_over_its_supply_may_stay() {
    let mut game = at_first_turn(real(Level::Board));
    game.edit([Edit::Pool(SOL, Pool::Fleet, 2)]).unwrap();
    pick(&mut game, FRONT);
    assert_eq!(asked(&game), (SOL, MOVE_SHIPS));
    let all = everything(&game);
    assert_eq!(prompt(&game).check(&all).unwrap_err().rule, rule("TI3-019"));
    game.waive(rule("TI3-019")).unwrap();
    say(&mut game, all);
    say(&mut game, Answer::default());
    assert_eq!(asked(&game), (SOL, CONFIRM));
    pick(&mut game, Word::NO);
    assert_eq!((asked(&game), fleet(&game, SOL, FRONT)), ((HACAN, TURN), 3));
}

#[test]
fn a_battle_is_settled_by_hand() {
    let mut game = at_first_roll(real(Level::Board));
    let losers =
        game.table().units.at(FRONT).filter(|it| it.owner == HACAN).map(|it| it.id).collect();
    game.edit([Edit::RemoveUnits(losers)]).unwrap();
    game.settle_by_hand(matter(&game, "Space battle")).unwrap();
    assert_eq!(asked(&game), (HACAN, TURN));
    assert!(log(&mut game).contains("Settled by hand: Space battle"));
}

#[test]
fn a_card_that_is_settled_by_hand_is_still_discarded() {
    let mut game = at_first_turn(real(Level::Board));
    let criminals = card(&game, "Stellar Criminals");
    game.play_card(SOL, criminals).unwrap();
    while prompt(&game).question == custodian_engine::TARGET {
        pick(&mut game, HACAN);
    }
    game.settle_by_hand(matter(&game, "Stellar Criminals")).unwrap();
    assert!(
        game.table().pile(custodian_rules::deck::ACTION).unwrap().discards.contains(&criminals)
    );
    assert_eq!(game.table().exhausted_planets(HACAN).count(), 0);
    assert_eq!(asked(&game), (HACAN, TURN));
}

#[test]
fn a_finished_move_is_entered_by_its_result() {
    let mut game = at_first_turn(real(Level::Board));
    game.edit([ships(HACAN, 1, unit::DESTROYER, Hex::CENTRE)]).unwrap();
    pick(&mut game, REPORT);
    pick(&mut game, Hex::CENTRE);
    assert_eq!(asked(&game), (SOL, ARRIVALS));
    let all = everything(&game);
    say(&mut game, all);
    let landing = prompt(&game).suggestion.clone().unwrap();
    say(&mut game, landing);
    assert_eq!(asked(&game), (SOL, LOSSES));
    let enemy = game.table().units.at(Hex::CENTRE).find(|unit| unit.owner == HACAN).unwrap().id;
    pick(&mut game, enemy);
    assert_eq!(asked(&game), (HACAN, TURN));
    assert_eq!([SOL, HACAN].map(|player| fleet(&game, player, Hex::CENTRE)), [8, 0]);
    assert_eq!(
        game.table().owner(custodian_rules::sheet::mecatol_rex(game.pos()).unwrap()),
        Some(SOL)
    );
}

#[test]
fn edits_make_a_link_newer_and_no_longer() {
    let before = at_first_turn(real(Level::Board));
    let mut game = before.clone();
    game.edit((0..50).map(|goods| Edit::Goods(SOL, goods % 7))).unwrap();
    assert_eq!(game.compare(&before), Kinship::Newer);
    assert!(game.save().len() < before.save().len() + 10);
}

#[test]
fn an_edit_that_makes_no_sense_changes_nothing() {
    let mut game = at_first_turn(real(Level::Board));
    let before = game.save();
    assert!(game.edit([Edit::Goods(SOL, 5), Edit::Goods(PlayerId(9), 1)]).is_err());
    assert_eq!(game.save(), before);
}
