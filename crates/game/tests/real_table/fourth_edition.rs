//! The fourth edition's custodians, agenda phase and secret objectives at a real table.

use custodian_rules::question::{
    ACHIEVED, AGAINST, END_TURN, FOR, LIFTED, SCORE, TOOK_PLANETS, VERDICT, VOTE,
};
use custodian_rules::sheet;
use custodian_table::{Ballot, Matter, Phase, Spot};

use super::*;

const LETNEV: PlayerId = PlayerId(2);

/// Answers without doing anything that can be left undone.
fn idle_until(game: &mut Game, reached: impl Fn(&Game) -> bool) {
    for _ in 0..300 {
        if reached(game) {
            return;
        }
        let idle = [Word::AT_RANDOM, Word::PASS, Word::NO].into_iter().find(|&it| offers(game, it));
        let first = prompt(game).allowed().next().map(|it| Answer::one(it.item));
        let answer = idle.map(Answer::one).or(prompt(game).suggestion.clone()).or(first);
        match answer.filter(|it| prompt(game).check(it).is_ok()) {
            Some(answer) => say(game, answer),
            None => game.settle_by_hand(Matter::Question).unwrap(),
        }
    }
    panic!("the game stands at {:?}", asked(game));
}

/// Sol is Speaker and has the first turn.
fn at_first_turn(level: Level) -> Game {
    let choice = custodian_rules::choose("ti4", &[], &[]).unwrap();
    let entrants = entrants_for(&choice, &["Sol", "Hacan", "Letnev"]);
    let setup = Setup { rules: choice, seed: 1, entrants, galaxy: Galaxy::Real, mode: real(level) };
    let mut game = Game::create(&setup).unwrap();
    pick(&mut game, SOL);
    idle_until(&mut game, |game| asked(game).1 == TURN);
    assert_eq!(asked(&game), (SOL, TURN));
    game
}

/// Sol has lifted the custodians, and the first agenda has been revealed.
fn at_the_vote(level: Level, agenda: &str) -> Game {
    let mut game = at_first_turn(level);
    let token = card(&game, "Custodians token");
    game.edit([Edit::Points { player: SOL, source: token, points: 1 }]).unwrap();
    for player in [SOL, HACAN, LETNEV] {
        let held: Vec<_> = sheet::strategy_cards(game.pos(), player).collect();
        game.edit(held.into_iter().map(|card| Edit::Used(player, card, true))).unwrap();
    }
    idle_until(&mut game, |game| game.table().phase == Phase::Agenda);
    pick_card(&mut game, agenda);
    game
}

#[test]
fn without_the_board_a_player_reports_lifting_the_custodians() {
    let mut game = at_first_turn(Level::Turns);
    pick(&mut game, LIFTED);
    assert_eq!(game.table()[SOL].score(), 1);
    assert!(offers(&game, END_TURN) && !offers(&game, LIFTED));
}

#[test]
fn with_planets_tracked_taking_mecatol_rex_lifts_them_for_6_influence() {
    let mut game = at_first_turn(Level::Empires);
    let rex = sheet::mecatol_rex(game.pos()).unwrap();
    game.edit([Edit::Goods(SOL, 4)]).unwrap();
    pick(&mut game, TOOK_PLANETS);
    pick(&mut game, rex);
    idle_until(&mut game, |game| asked(game).1 == TURN);
    let sol = &game.table()[SOL];
    assert_eq!((sol.score(), sol.goods, game.table().owner(rex)), (1, 0, Some(SOL)));
}

#[test]
fn without_planets_the_speaker_gives_the_verdict_and_names_the_mutineers() {
    let mut game = at_the_vote(Level::Turns, "Mutiny");
    assert_eq!(asked(&game), (SOL, VERDICT));
    pick(&mut game, FOR);
    say(&mut game, Answer::list([HACAN]));
    assert_eq!([SOL, HACAN, LETNEV].map(|it| game.table()[it].score()), [1, 1, 0]);
}

#[test]
fn a_vote_taken_aloud_exhausts_the_planets_that_it_needs() {
    let mut game = at_the_vote(Level::Empires, "Fleet Regulations");
    assert_eq!(asked(&game), (HACAN, VOTE));
    let ballot = |voter, word: Word, votes| Ballot { voter, choice: vec![word.item()], votes };
    game.cast_votes(vec![ballot(HACAN, AGAINST, 1), ballot(SOL, FOR, 2)]).unwrap();
    assert_eq!(sheet::laws(game.pos()).count(), 1);
    assert_eq!([SOL, HACAN, LETNEV].map(|it| sheet::votes(game.pos(), it)), [0, 1, 1]);
}

#[test]
fn a_real_rider_is_played_after_the_agenda_has_been_named() {
    let mut game = at_the_vote(Level::Board, "Fleet Regulations");
    game.play_card(LETNEV, card(&game, "Imperial Rider")).unwrap();
    pick(&mut game, FOR);
    assert_eq!(asked(&game), (HACAN, VOTE));
    game.cast_votes(vec![Ballot { voter: HACAN, choice: vec![FOR.item()], votes: 1 }]).unwrap();
    assert_eq!(game.table()[LETNEV].score(), 1);
}

#[test]
fn a_secret_objective_of_the_action_phase_is_claimed_on_a_turn() {
    let mut game = at_first_turn(Level::Turns);
    pick(&mut game, ACHIEVED);
    assert_eq!(asked(&game), (SOL, SCORE));
    assert!(prompt(&game).candidate(card(&game, "Control the Region").into()).is_none());
    pick_card(&mut game, "Unveil Flagship");
    assert_eq!((asked(&game), game.table()[SOL].score()), ((SOL, TURN), 1));
    let shown = Edit::Card {
        card: card(&game, "Unveil Flagship"),
        from: Spot::FaceUp(SOL),
        to: Spot::Deck,
    };
    assert!(game.pos().check_edit(&shown).is_ok(), "it lies face up");
}
