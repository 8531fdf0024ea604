use custodian_engine::DRAW;
use custodian_rules::question::{
    AGAINST, CHECKLIST, DONE, END_TURN, FOR, SCORE, SECONDARY, SECRET_OBJECTIVE, SPENT,
    TOOK_PLANETS, VERDICT,
};
use custodian_rules::sheet;
use custodian_table::{Ballot, HouseRule, Key, PlanetId};

use super::*;

fn planet(game: &Game, name: &str) -> PlanetId {
    game.rules().planets().find(|planet| planet.name == name).unwrap().id
}

#[test]
fn at_the_first_level_a_round_is_turns_cards_and_scores() {
    let mut game = at_first_turn(real(Level::Turns));
    pick(&mut game, END_TURN);
    assert_eq!(asked(&game), (HACAN, TURN));

    pick_card(&mut game, "Political");
    assert_eq!(asked(&game), (HACAN, DRAW));
    pick_card(&mut game, "Code of Honor");
    assert_eq!(asked(&game), (SOL, VERDICT));
    pick(&mut game, FOR);
    let laws: Vec<_> = sheet::laws(game.pos()).map(|law| law.card).collect();
    assert_eq!(laws, [card(&game, "Code of Honor")]);

    for name in ["Logistics", "Trade", "Warfare", "Imperial", "Ten Resources", "Diplomacy"] {
        pick_card(&mut game, name);
    }
    assert_eq!(game.table()[PlayerId(5)].score(), 2);
    (0..6).for_each(|_| pick(&mut game, Word::PASS));

    assert_eq!(asked(&game), (SOL, SCORE));
    pick_card(&mut game, "Ten Resources");
    pick(&mut game, SECRET_OBJECTIVE);
    pick_card(&mut game, "Conqueror");
    assert_eq!(game.table()[SOL].score(), 3);
    (1..6).for_each(|_| pick(&mut game, Word::PASS));
    assert_eq!(prompt(&game).question, CHECKLIST);
    pick(&mut game, DONE);
    assert_eq!((game.table().round, prompt(&game).question), (2, PICK_STRATEGY));
}

#[test]
fn at_the_second_level_planets_give_votes_and_resources() {
    let mut game = at_first_turn(real(Level::Empires));
    let (jord, meer) = (planet(&game, "Jord"), planet(&game, "Meer"));
    pick(&mut game, TOOK_PLANETS);
    pick(&mut game, meer);
    assert!(game.table().holding(meer).is_some_and(|it| it.owner == SOL && it.exhausted));
    assert_eq!(sheet::votes(game.pos(), SOL), 2);
    pick(&mut game, SPENT);
    pick(&mut game, jord);
    assert_eq!(sheet::votes(game.pos(), SOL), 1);

    pick(&mut game, END_TURN);
    (1..3).for_each(|_| pick(&mut game, END_TURN));
    pick_card(&mut game, "Trade");
    assert_eq!(game.table()[PlayerId(3)].goods, 3);
}

#[test]
fn a_secondary_that_is_not_tracked_is_not_asked_about() {
    let mut game = at_first_turn(real(Level::Empires));
    (0..4).for_each(|_| pick(&mut game, END_TURN));
    pick_card(&mut game, "Warfare");
    assert_eq!(asked(&game), (PlayerId(5), TURN));
    assert!(log(&mut game).contains("Resolve on the table: Warfare"));
    pick_card(&mut game, "Imperial");
    pick_card(&mut game, "Five Planets");
    assert_eq!(asked(&game), (SOL, SECONDARY));
}

#[test]
fn a_vote_taken_aloud_is_entered_at_once_at_any_level() {
    for level in Level::ALL {
        let mut game = at_first_turn(real(Level::Turns));
        pick(&mut game, END_TURN);
        game.edit([Edit::Mode(real(level))]).unwrap();
        pick_card(&mut game, "Political");
        while prompt(&game).question != DRAW {
            let suggestion = prompt(&game).suggestion.clone().unwrap();
            say(&mut game, suggestion);
        }
        pick_card(&mut game, "Imperial Mandate");
        let ballot = |voter, word: Word, votes| Ballot { voter, choice: vec![word.item()], votes };
        game.cast_votes(vec![ballot(SOL, FOR, 9), ballot(HACAN, AGAINST, 8)]).unwrap();
        assert!(game.table().players.iter().all(|player| player.score() == 2), "{level:?}");
    }
}

#[test]
fn at_the_first_level_any_planet_can_be_elected() {
    let mut game = at_first_turn(real(Level::Turns));
    pick(&mut game, END_TURN);
    pick_card(&mut game, "Political");
    pick_card(&mut game, "Compensated Disarmament");
    let meer = planet(&game, "Meer");
    pick(&mut game, meer);
    assert!(log(&mut game).contains("the council elects Meer"));
}

#[test]
fn lowering_the_level_in_a_battle_ends_the_turn() {
    let mut game = at_first_roll(real(Level::Board));
    game.edit([Edit::Mode(real(Level::Turns))]).unwrap();
    assert_eq!(asked(&game), (HACAN, TURN));
    assert!(offers(&game, END_TURN));
}

#[test]
fn the_checklist_reminds_each_player_of_what_is_their_own() {
    let mut game = at_first_turn(real(Level::Turns));
    let sequence = sheet::checklist_sequence(game.pos()).unwrap();
    let rule = HouseRule { sequence, step: Key::of("produce"), text: "No war suns".into() };
    game.edit([Edit::HouseRule(rule, true)]).unwrap();
    let line = |player, title| {
        game.pos().checklist(sequence, &[player]).into_iter().find(|it| it.title == title).unwrap()
    };
    let reminded = |player, title| {
        line(player, title)
            .reminders
            .iter()
            .map(|&(_, it)| game.rules().card(it).name)
            .collect::<Vec<_>>()
    };
    assert_eq!(reminded(HACAN, "Production"), ["Enviro Compensator", "Sarween Tools"]);
    assert_eq!(reminded(SOL, "Move ships"), ["Antimass Deflectors"]);
    assert_eq!(reminded(SOL, "Production"), [""; 0]);
    assert!(line(SOL, "Production").by_hand);
    assert_eq!(line(SOL, "Production").house_rules, ["No war suns"]);
}

#[test]
fn a_game_that_begins_without_the_board_has_its_starting_counters_later() {
    let mut game = at_first_turn(real(Level::Turns));
    game.edit([Edit::Mode(real(Level::Board))]).unwrap();
    let (l1z1x, mentak) = (PlayerId(3), PlayerId(4));
    assert_eq!([l1z1x, mentak].map(|player| game.table()[player].pools.0), [[3, 3, 3], [3, 4, 2]]);
}
