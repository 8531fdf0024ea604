use custodian_engine::ROLL;
use custodian_rules::deck;
use custodian_rules::question::MOVE_SHIPS;
use custodian_table::{Generators, Kind, Spot};

use super::*;

fn playable(game: &Game, player: PlayerId) -> Vec<&'static str> {
    game.playable(player).iter().map(|it| game.rules().card(it.card).name).collect()
}

fn play(game: &mut Game, player: PlayerId, name: &str) {
    let card = card(game, name);
    game.play_card(player, card).unwrap();
}

fn note(game: &Game) -> String {
    game.pos().text(prompt(game).candidates[0].note.as_ref().unwrap())
}

#[test]
fn real_dice_are_entered_as_hits_or_faces_or_left_to_chance() {
    let mut game = at_first_roll(real(Level::Board));
    assert_eq!((asked(&game), prompt(&game).kind), ((SOL, ROLL), Kind::Roll { dice: 2 }));
    assert!(prompt(&game).check(&Answer::hits(3)).is_err());
    assert!(offers(&game, Word::AT_RANDOM));
    say(&mut game, Answer::hits(2));
    say(&mut game, Answer::list([7, 6]));
    assert_eq!([SOL, HACAN].map(|player| fleet(&game, player, FRONT)), [1, 0]);
    let luck = game.table()[SOL].luck;
    assert_eq!((luck.hits, luck.expected_tenths), (2, 8));
}

#[test]
fn a_card_is_played_in_a_window_that_has_passed() {
    let mut game = at_first_roll(real(Level::Board));
    game.edit([Edit::Unknown(SOL, deck::ACTION, 2)]).unwrap();
    say(&mut game, Answer::hits(0));
    say(&mut game, Answer::hits(0));
    assert_eq!(note(&game), "hits on 7");
    assert!(playable(&game, SOL).contains(&"Morale Boost"));
    assert!(!playable(&game, PlayerId(2)).contains(&"Morale Boost"));
    play(&mut game, SOL, "Morale Boost");
    assert_eq!(note(&game), "hits on 6 (7 printed, +1 Morale Boost)");
    assert_eq!(game.table()[SOL].hand_size(deck::ACTION), 1);
}

#[test]
fn faces_that_were_rolled_are_kept() {
    let mut game = at_first_roll(real(Level::Board));
    say(&mut game, Answer::list([6, 6]));
    play(&mut game, SOL, "Morale Boost");
    assert_eq!(asked(&game), (HACAN, ROLL));
    say(&mut game, Answer::hits(0));
    assert_eq!(fleet(&game, HACAN, FRONT), 0);
}

#[test]
fn a_card_can_bring_back_a_move_that_was_impossible_without_it() {
    let mut game = at_first_turn(real(Level::Board));
    pick(&mut game, Hex::CENTRE);
    assert_eq!(asked(&game), (HACAN, TURN));
    play(&mut game, SOL, "Flank Speed");
    assert_eq!(asked(&game), (SOL, MOVE_SHIPS));
}

#[test]
fn an_action_card_takes_the_turn_unless_it_is_sabotaged() {
    let mut game = at_first_turn(real(Level::Board));
    let troops =
        |game: &Game| game.table().units.of(SOL).filter(|it| it.kind == unit::GROUND_FORCE).count();
    assert!(!playable(&game, HACAN).contains(&"Rise of a Messiah"));
    play(&mut game, SOL, "Rise of a Messiah");
    assert_eq!((asked(&game), troops(&game)), ((HACAN, TURN), 6));
    play(&mut game, HACAN, "Sabotage");
    assert_eq!((asked(&game), troops(&game)), ((SOL, TURN), 5));
    assert!(game.play_card(SOL, card(&game, "Shields Holding")).is_err());
}

#[test]
fn hands_are_dealt_faces_when_cards_cease_to_be_real() {
    let mut game = at_first_turn(real(Level::Board));
    game.edit([Edit::Unknown(SOL, deck::ACTION, 3), Edit::Mode(Mode::default())]).unwrap();
    assert_eq!(game.table()[SOL].hand_of(deck::ACTION).count(), 3);
    assert_eq!(game.table().pile(deck::ACTION).unwrap().size(), 100);
}

#[test]
fn spectator_links_do_not_differ_by_secrets() {
    let link = |seed, name| {
        let mut game = create(Mode::default(), 1);
        let (from, to) = (Spot::Deck, Spot::Hand(HACAN));
        game.edit([Edit::Card { card: card(&game, name), from, to }]).unwrap();
        let mut save = custodian_save::decode(&game.save()).unwrap();
        save.game = custodian_save::GameId(seed);
        for table in [&mut save.snapshot.checkpoint, &mut save.snapshot.table] {
            table.generators = Generators::new(seed);
            let pile = table.pile_mut(deck::POLITICAL);
            pile.top.push(pile.shuffled.remove(seed as usize));
        }
        let game = Game::load(&custodian_save::encode(&save)).unwrap();
        (game.save(), game.spectator_save())
    };
    let (one, other) = (link(1, "Plague"), link(2, "Veto"));
    assert_ne!(one.0, other.0);
    assert_eq!(one.1, other.1);
    let watched = Game::load(&one.1).unwrap();
    assert!(watched.prompts().is_empty() && watched.trouble().is_none());
    assert_eq!(watched.table()[HACAN].hand_size(deck::ACTION), 1);
    assert!(watched.table().players.iter().flat_map(|it| &it.hand).all(|it| it.face.is_none()));
}

#[test]
fn a_player_who_is_always_asked_is_asked_whatever_the_hand_holds() {
    let asked_after_activating = |always: bool, name: &str| {
        let mut game = at_first_turn(real(Level::Board));
        let held = Edit::Card { card: card(&game, name), from: Spot::Deck, to: Spot::Hand(SOL) };
        game.edit([Edit::Mode(Mode::default()), held, Edit::AlwaysAsked(SOL, always)]).unwrap();
        pick(&mut game, FRONT);
        prompt(&game).question
    };
    assert_eq!(asked_after_activating(false, "Flank Speed"), custodian_engine::REACT);
    assert_eq!(asked_after_activating(false, "Plague"), MOVE_SHIPS);
    assert_eq!(asked_after_activating(true, "Plague"), custodian_engine::REACT);
}

#[test]
fn a_window_that_has_passed_is_still_in_reach_after_a_reload() {
    let mut game = at_first_roll(real(Level::Board));
    say(&mut game, Answer::list([6, 6]));
    let mut game = Game::load(&game.save()).unwrap();
    play(&mut game, SOL, "Morale Boost");
    say(&mut game, Answer::hits(0));
    assert_eq!(fleet(&game, HACAN, FRONT), 0);
}
