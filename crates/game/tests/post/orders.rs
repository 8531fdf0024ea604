//! Standing orders, which answer for a seat in private.

use custodian_engine::REACT;
use custodian_rules::{sheet, strategy_card};
use custodian_table::{CardId, Item, Kind, Phase, UnitId, Word};

use super::*;

/// The game after the asked seat has sent only standing orders, and as an answer would leave it.
#[track_caller]
fn assert_answers(mut master: Journal, orders: impl Fn(&mut StandingOrders), answer: Answer) {
    let (prompt, seat) = (master.game().prompts()[0].clone(), master.game().owed()[0].seat);
    let mut made = link(&master, seat).draft().clone();
    made.answers.clear();
    orders(made.orders.insert(StandingOrders::default()));
    let mut by_hand = master.clone();
    by_hand.play(Move::Answer(prompt.player, answer)).unwrap();
    for game in [&mut master, &mut by_hand] {
        game.receive(&made.encode()).remove(0).unwrap();
    }
    assert_eq!(master.game().table(), by_hand.game().table());
}

fn at(wanted: impl Fn(&Game, &Prompt) -> bool) -> Journal {
    let mut master = begin("ti3", &[], 4, 3);
    skip_to(&mut master, wanted);
    master
}

#[test]
fn only_the_secondaries_that_are_named_are_declined() {
    let mut master = at(|_, prompt| prompt.question == question::SECONDARY);
    let (card, owed) = (sheet::active_strategy(master.game().pos()).unwrap(), master.game().owed());
    order(&mut master, owed[0].seat, |it| it.declined = vec![strategy_card::INITIATIVE]);
    assert_eq!(master.game().owed(), owed);
    assert_answers(master, |it| it.declined = vec![card], Answer::one(Word::NO));
}

#[test]
fn a_muted_card_is_not_asked_about() {
    let mut master = at(|_, prompt| prompt.question == REACT && prompt.allowed().count() == 2);
    let card: CardId = master.game().prompts()[0].candidates[0].item.get().unwrap();
    let owed = master.game().owed();
    order(&mut master, owed[0].seat, |it| it.skips_idle = true);
    assert_eq!(master.game().owed(), owed);
    assert_answers(master, |it| it.muted = vec![card], Answer::one(Word::PASS));
}

#[test]
fn casualties_fall_in_the_order_given() {
    let master = at(|game, prompt| {
        let is_unit = |item| matches!(item, Item::Unit(_));
        let kinds = prompt.allowed().filter_map(|it| game.table().units.get(it.item.get()?));
        let kinds: Vec<_> = kinds.map(|unit| unit.kind).collect();
        prompt.kind == Kind::Assign
            && prompt
                .allowed()
                .all(|it| is_unit(it.item) && prompt.check(&Answer::one(it.item)).is_ok())
            && kinds.iter().filter(|&kind| Some(kind) == kinds.last()).count() == 1
    });
    let dearest: UnitId = master.game().prompts()[0].allowed().last().unwrap().item.get().unwrap();
    let kind = master.game().table().units.get(dearest).unwrap().kind;
    assert_answers(master, |it| it.casualties = vec![kind], Answer::one(dearest));
}

#[test]
fn a_seat_that_stands_fast_does_not_retreat() {
    let master = at(|_, prompt| prompt.question == question::RETREAT);
    assert_answers(master, |it| it.stands_fast = true, Answer::one(Word::NO));
}

#[test]
fn a_seat_that_skips_upkeep_keeps_its_units_and_agreements() {
    for (question, word) in [(question::SCUTTLE, Word::NO), (question::BREAK_TRADE, Word::PASS)] {
        let master = at(|_, prompt| prompt.question == question);
        assert_answers(master, |it| it.skips_upkeep = true, Answer::one(word));
    }
}

#[test]
fn a_ranking_of_tiles_plays_a_seats_whole_draft() {
    let rules = custodian_rules::choose("tacs", &[], &[]).unwrap();
    let entrants = vec![Entrant { seat: Seat::default(), race: None }; 4];
    let setup =
        Setup { rules, seed: 2, entrants, galaxy: Galaxy::BuiltByPlayers, mode: Mode::default() };
    let mut master = Journal::new(Game::create(&setup).unwrap());
    master.play(Move::BeginPost(vec![1, 2, 3, 4, 5])).unwrap();
    skip_to(&mut master, |_, prompt| prompt.question == question::DRAFT_TILE);
    let owed = master.game().owed();
    assert_eq!(owed.len(), 4);
    let tiles: Vec<Item> = master.game().rules().tiles().map(|tile| tile.id.into()).collect();
    for it in &owed[..3] {
        let mut made = link(&master, it.seat).draft().clone();
        made.orders = Some(StandingOrders { picks: tiles.clone(), ..StandingOrders::default() });
        master.receive(&made.encode()).remove(0).unwrap();
    }
    let mut picks = 0;
    while master.game().prompts()[0].question == question::DRAFT_TILE {
        assert_eq!(master.game().owed(), owed[3..]);
        let reply = decided(owing(&master));
        send(&mut master, &reply);
        picks += 1;
    }
    assert!(picks > 3);
}

#[test]
fn ranked_picks_take_the_best_card_left_and_serve_one_round() {
    let mut master = at(|_, prompt| prompt.question == question::PICK_STRATEGY);
    all_skip_idle(&mut master);
    let ranking: Vec<Item> = master.game().prompts()[0].allowed().map(|it| it.item).collect();
    let ranking: Vec<Item> = ranking.into_iter().rev().collect();
    let pickers = master.game().table().clockwise_from(master.game().prompts()[0].player);
    for picker in pickers.iter().rev() {
        let seat = master.game().table()[*picker].seat;
        order(&mut master, seat, |it| (it.picks, it.picks_round) = (ranking.clone(), 1));
    }
    assert_eq!(master.game().table().phase, Phase::Action);
    for (picker, card) in pickers.iter().zip(&ranking) {
        assert!(master.game().table()[*picker].cards.contains(&card.get().unwrap()));
    }
    skip_to(&mut master, |_, prompt| prompt.question == question::PICK_STRATEGY);
    assert_eq!(master.game().owed().len(), 1);
}
