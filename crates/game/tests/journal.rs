//! The log, undo and redo.
#![cfg(test)]

mod table;

use custodian_game::{Journal, Move};
use custodian_table::{Answer, LogEntry, Tone, Word};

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
    let lines = journal.log().filter(|line| line.tone != Tone::Override);
    (journal.game().save(), lines.cloned().collect())
}

fn marks(journal: &Journal) -> Vec<String> {
    let marks = journal.log().filter(|line| line.tone == Tone::Override);
    marks.map(|line| journal.game().pos().text(&line.message)).collect()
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
fn a_whole_game_keeps_every_line_and_can_be_undone_to_its_start() {
    let mut game = table::game(5, 6);
    let mut journal = Journal::new(game.clone());
    let mut saves = vec![game.save()];
    while !game.is_finished() {
        let prompt = &game.prompts()[0];
        game.answer(prompt.player, game.advice(prompt).unwrap()).unwrap();
        tap(&mut journal);
        saves.push(game.save());
    }
    let end = (game.save(), game.take_log());
    let file = journal.write();
    println!("{} moves, {} lines, {} characters", saves.len(), end.1.len(), file.len());
    println!("{} characters are stored at a tap", journal.write_loose().len());
    let mut journal = Journal::read(&file).unwrap();
    assert_eq!(state(&journal), end);
    // The save, the clock, and the pages that have yet to be bound.
    let most = 2 + Journal::LOOSE_PAGES + Journal::CHAPTER_PAGES;
    assert!(journal.write_loose().lines().count() <= most);

    for earlier in saves.iter().rev().skip(1).take(Journal::LOOSE_PAGES) {
        journal.undo().unwrap();
        assert_eq!(&journal.game().save(), earlier);
    }
    while journal.undoable().is_some() {
        journal.undo().unwrap();
        assert!(saves.contains(&journal.game().save()));
    }
    assert_eq!(journal.game().save(), saves[0]);
    while journal.redoable().is_some() {
        journal.redo().unwrap();
    }
    assert_eq!(state(&journal), end);
    assert_eq!(marks(&journal), [""; 0]);
}

#[test]
fn a_chapter_never_changes_once_it_is_bound() {
    let mut journal = journal(7);
    let mut chapters: Vec<String> = Vec::new();
    while chapters.len() < 3 {
        tap(&mut journal);
        let now: Vec<_> = (0..journal.chapters()).filter_map(|at| journal.chapter(at)).collect();
        assert!(now.starts_with(&chapters));
        chapters = now;
    }
    let stored = chapters.iter().fold(journal.write_loose(), |text, it| text + "\n" + it);
    assert_eq!(state(&Journal::read(&stored).unwrap()), state(&journal));
}

#[test]
fn undoing_a_roll_is_marked_for_good_and_undoing_a_plain_choice_is_not() {
    let mut journal = Journal::new(table::game(8, 6));
    tap(&mut journal);
    journal.undo().unwrap();
    assert_eq!(marks(&journal), [""; 0]);

    let dice = journal.game().table().generators.dice;
    while journal.game().table().generators.dice == dice {
        tap(&mut journal);
    }
    journal.undo().unwrap();
    let marked = marks(&journal);
    assert!(matches!(&marked[..], [it] if it.starts_with("Undone after dice were rolled")));
    journal.undo().unwrap();
    tap(&mut journal);
    assert_eq!(marks(&Journal::read(&journal.write()).unwrap())[0], marked[0]);
}

#[test]
fn undoing_a_draw_is_marked() {
    let mut journal = Journal::new(table::game(9, 6));
    let held = |it: &Journal| it.game().table().players.iter().flat_map(|it| &it.hand).count();
    let dealt = held(&journal);
    while held(&journal) == dealt {
        tap(&mut journal);
    }
    journal.undo().unwrap();
    assert!(marks(&journal)[0].starts_with("Undone after a card was seen"));
}

#[test]
fn a_file_opens_after_an_editor_has_changed_its_line_ends() {
    let mut journal = journal(10);
    tap(&mut journal);
    let edited = format!("\u{feff}{}\r\n\r\n", journal.write().replace('\n', "\r\n"));
    assert_eq!(Journal::read(&edited).unwrap().write(), journal.write());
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

#[test]
fn a_damaged_chapter_costs_only_its_own_lines() {
    let mut journal = journal(6);
    while journal.chapters() < 3 {
        tap(&mut journal);
    }
    let second = journal.chapter(1).unwrap();
    let read =
        Journal::read(&journal.write().replace(&second, &second[..second.len() - 9])).unwrap();
    assert_eq!(read.chapters(), 3);
    assert_eq!(read.log().next(), journal.log().next());
    assert_eq!(read.log().filter(|line| line.message.id.contains("is damaged")).count(), 1);
    assert!(journal.tells_more_than(&read) && !read.tells_more_than(&journal));
    assert!(!journal.tells_more_than(&journal));
}

#[test]
fn a_message_may_begin_as_a_line_of_history_does() {
    let save = journal(6).game().save();
    let read = Journal::read(&format!("past, present or future: {save}")).unwrap();
    assert_eq!(read.game().save(), save);
}
