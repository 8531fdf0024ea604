//! Making, answering, saving and comparing games.
#![cfg(test)]

mod table;

use custodian_game::{Bot, Game, GameError, Kinship, MoveError, SaveError, Trouble};
use custodian_rules::question::SECONDARY;
use custodian_save::Save;
use custodian_table::{Answer, CardId, Entry, Key, PlayerId, SeatId, Word};
use table::game;

fn after(mut game: Game, bot: Bot, decisions: u32) -> Game {
    assert_eq!(game.autoplay(bot, decisions), Ok(decisions));
    game
}

fn reopened(game: &Game, change: impl Fn(&mut Save)) -> Result<Game, GameError> {
    let mut save = custodian_save::decode(&game.save()).unwrap();
    change(&mut save);
    Game::load(&custodian_save::encode(&save))
}

#[test]
fn one_seed_gives_one_save_however_the_work_is_sliced() {
    for bot in [Bot::Steward, Bot::Random] {
        let mut sliced = game(1, 6);
        for slice in [1, 7, 1, 40, 2, 99].repeat(2) {
            sliced = Game::load(&after(sliced, bot, slice).save()).unwrap();
            assert_eq!(sliced.trouble(), None);
        }
        assert_eq!(sliced.save(), after(game(1, 6), bot, 300).save());
    }
}

#[test]
fn taking_the_stewards_advice_is_the_same_as_autoplay() {
    let mut advised = game(2, 6);
    for _ in 0..60 {
        let prompt = advised.prompts()[0].clone();
        advised.answer(prompt.player, advised.advice(&prompt).unwrap()).unwrap();
    }
    assert_eq!(advised.save(), after(game(2, 6), Bot::Steward, 60).save());
}

#[test]
fn stewards_stop_when_a_person_is_asked() {
    let mut game = game(3, 1);
    game.run_stewards(u32::MAX).unwrap();
    assert_eq!(game.prompts_for(SeatId(0)).count(), 1);
    assert_eq!(game.prompts_for(SeatId(1)).count(), 0);
    assert_eq!(game.run_stewards(5), Ok(0));
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = game(4, 6);
    let (save, asked) = (game.save(), game.prompts()[0].player);
    let other = PlayerId((asked.0 + 1) % 6);
    let legal = game.advice(&game.prompts()[0]).unwrap();
    assert!(matches!(game.answer(asked, Answer::one(Word::YES)), Err(MoveError::Refused(_))));
    assert!(matches!(game.answer(other, legal), Err(MoveError::Refused(_))));
    assert!(matches!(game.give(asked, other, 99), Err(MoveError::Refused(_))));
    assert_eq!(game.save(), save);
}

#[test]
fn a_seat_sees_only_its_own_hand() {
    let view = game(5, 6).view(Some(SeatId(2)));
    for player in &view.players {
        assert!(!player.hand.is_empty());
        assert!(player.hand.iter().all(|card| card.face.is_some() == (player.seat == SeatId(2))));
    }
}

#[test]
fn a_link_opens_and_other_text_does_not() {
    let save = game(6, 6).save();
    let message = format!("Your turn: https://example.org/#/game/{save}, have fun");
    assert_eq!(Game::load(&message).unwrap().save(), save);
    assert!(matches!(Game::load("hello"), Err(GameError::Save(SaveError::NotASave))));
    assert!(matches!(Game::load(&save[..200]), Err(GameError::Save(SaveError::Cut))));
}

#[test]
fn a_save_with_an_unknown_card_is_refused() {
    let opened = reopened(&game(7, 6), |save| save.snapshot.table.in_play.push(CardId(4000)));
    assert!(matches!(opened, Err(GameError::UnknownComponent("a card"))));
}

#[test]
fn a_save_whose_answers_no_longer_replay_asks_again() {
    let game = game(8, 6);
    let opened = reopened(&game, |save| {
        let (player, question) = (PlayerId(0), Key::of("retired"));
        save.snapshot.entries.push(Entry::Answer { player, question, answer: Answer::one(1) });
        save.snapshot.table.decisions += 1;
    });
    let opened = opened.unwrap();
    assert_eq!(opened.trouble(), Some(Trouble::Rewound));
    assert_eq!(opened.prompts(), game.prompts());
}

#[test]
fn a_save_at_an_unknown_step_is_shown_and_kept() {
    let game = game(9, 6);
    let retire = |save: &mut Save| {
        save.snapshot.checkpoint.frames.last_mut().unwrap().step = Key::of("retired");
    };
    let opened = reopened(&game, retire).unwrap();
    assert!(matches!(opened.trouble(), Some(Trouble::Stalled(_))));
    assert_eq!(opened.table(), game.table());
    assert_eq!(Game::load(&opened.save()).unwrap().trouble(), opened.trouble());
}

#[test]
fn saves_of_one_game_are_told_apart() {
    let start = after(game(10, 6), Bot::Steward, 21);
    assert_eq!(start.compare(&Game::load(&start.save()).unwrap()), Kinship::Same);
    assert_eq!(start.compare(&game(11, 6)), Kinship::Unrelated);
    for lead in [1, 8, 9, 150] {
        let later = after(start.clone(), Bot::Steward, lead);
        assert_eq!(later.compare(&start), Kinship::Newer);
        assert_eq!(start.compare(&later), Kinship::Older);
    }
    for (mine, theirs) in [(12, 12), (12, 17), (50, 90)] {
        let fork = after(start.clone(), Bot::Random, mine);
        assert_eq!(fork.compare(&after(start.clone(), Bot::Steward, theirs)), Kinship::Forked);
    }
}

#[test]
fn a_gift_moves_goods_and_makes_a_newer_save() {
    let endow = |save: &mut Save| save.snapshot.checkpoint.players[0].goods = 3;
    let before = reopened(&game(12, 6), endow).unwrap();
    let mut given = before.clone();
    given.give(PlayerId(0), PlayerId(1), 2).unwrap();
    assert_eq!(given.table().players[0].goods, 1);
    assert_eq!(given.table().players[1].goods, before.table().players[1].goods + 2);
    assert_eq!(given.compare(&before), Kinship::Newer);
}

#[test]
fn everybody_declines_one_secondary_and_no_more() {
    let mut game = game(13, 6);
    while game.prompts()[0].question != SECONDARY {
        game = after(game, Bot::Steward, 1);
    }
    let mut one_by_one = game.clone();
    while let Some(asked) = one_by_one.prompts().iter().find(|it| it.question == SECONDARY) {
        one_by_one.answer(asked.player, Answer::one(Word::NO)).unwrap();
    }
    assert!(game.can_all_decline());
    game.all_decline().unwrap();
    assert_eq!(game.save(), one_by_one.save());
}
