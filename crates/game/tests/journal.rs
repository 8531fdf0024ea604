//! The log, undo and redo.
#![cfg(test)]

mod table;

use custodian_game::{Journal, Move};
use custodian_table::{Answer, LogEntry, Word};

/// One person among stewards, about to be asked.
fn journal(seed: u64) -> Journal {
    let mut journal = Journal::new(table::game(seed, 1));
    journal.run_stewards(u32::MAX).unwrap();
    journal
}

fn tap(journal: &mut Journal) {
    let prompt = &journal.game().prompts()[0];
    journal.play(Move::Answer(prompt.player, journal.game().advice(prompt).unwrap())).unwrap();
    while journal.run_stewards(3).unwrap() > 0 {}
}

fn state(journal: &Journal) -> (String, Vec<LogEntry>) {
    (journal.game().save(), journal.log().cloned().collect())
}

#[test]
fn one_undo_takes_back_one_tap_with_the_stewards_replies_even_after_a_reload() {
    let mut journal = journal(1);
    let mut states = vec![state(&journal)];
    for _ in 0..12 {
        tap(&mut journal);
        states.push(state(&journal));
    }
    for earlier in states.iter().rev().skip(1) {
        journal = Journal::read(&journal.write()).unwrap();
        journal.undo().unwrap();
        assert_eq!(&state(&journal), earlier);
    }
    assert_eq!(journal.undoable(), None);
    for later in states.iter().skip(1) {
        journal = Journal::read(&journal.write()).unwrap();
        journal.redo().unwrap();
        assert_eq!(&state(&journal), later);
    }
}

#[test]
fn undo_says_what_it_takes_back() {
    let mut journal = journal(2);
    let (game, prompt) = (journal.game().clone(), journal.game().prompts()[0].clone());
    let card = prompt.allowed().next().unwrap().item;
    journal.play(Move::Answer(prompt.player, Answer::one(card))).unwrap();
    let pos = game.pos();
    let expected = format!("{}: pick {}", pos.name(prompt.player.into()), pos.name(card));
    assert_eq!(pos.text(journal.undoable().unwrap()), expected);
}

#[test]
fn a_new_move_ends_redo_and_a_refused_one_does_not() {
    let mut journal = journal(3);
    tap(&mut journal);
    journal.undo().unwrap();
    let player = journal.game().prompts()[0].player;
    assert!(journal.play(Move::Answer(player, Answer::one(Word::YES))).is_err());
    assert!(journal.redoable().is_some());
    tap(&mut journal);
    assert_eq!(journal.redoable(), None);
}

#[test]
fn catching_up_from_a_link_can_be_undone() {
    let mut journal = journal(4);
    let (before, mut ahead) = (state(&journal), journal.clone());
    tap(&mut ahead);
    journal.catch_up(ahead.game().clone());
    assert_eq!(journal.game().save(), ahead.game().save());
    journal.undo().unwrap();
    assert_eq!(state(&journal), before);
}

#[test]
fn a_whole_game_keeps_a_bounded_history() {
    let mut journal = journal(5);
    while !journal.game().is_finished() {
        tap(&mut journal);
    }
    assert!(journal.log().count() <= Journal::MOST_LINES);
    for _ in 0..Journal::MOST_UNDOS {
        assert!(journal.undoable().is_some());
        journal.undo().unwrap();
    }
    assert_eq!(journal.undoable(), None);
}

#[test]
fn damage_to_the_history_leaves_the_game() {
    let mut journal = journal(6);
    tap(&mut journal);
    let text = journal.write();
    let read = Journal::read(&text[..text.len() - 9]).unwrap();
    assert_eq!(read.game().save(), journal.game().save());
    assert_eq!(read.undoable(), None);
}
