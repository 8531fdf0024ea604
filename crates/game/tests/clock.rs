//! Turn timers.
#![cfg(test)]

mod table;

use custodian_game::{Clock, Journal, Move, Running};
use custodian_table::PlayerId;

/// Six people, the first of whom has been asked since time 1,000.
fn begun() -> (Journal, PlayerId) {
    let game = table::game(1, 6);
    let mut journal = Journal::new(game.clone());
    journal.keep_time(1_000);
    (journal, game.prompts()[0].player)
}

fn tap_at(journal: &mut Journal, now: u64) -> PlayerId {
    let prompt = &journal.game().prompts()[0];
    journal.play(Move::Answer(prompt.player, journal.game().advice(prompt).unwrap())).unwrap();
    journal.keep_time(now);
    journal.game().prompts()[0].player
}

#[test]
fn time_goes_to_whoever_is_asked_and_outlasts_a_reload() {
    let (mut journal, first) = begun();
    let second = tap_at(&mut journal, 31_000);
    let clock = Journal::read(&journal.write()).unwrap().clock;
    assert_eq!(clock.spent(first, 36_000), 30_000);
    assert_eq!((clock.spent(second, 36_000), clock.turn(36_000)), (5_000, 5_000));
}

#[test]
fn a_pause_outlasts_a_move_and_an_adjournment_ends_with_one() {
    for (stop, afterwards) in [(Running::Paused, 0), (Running::Adjourned, 7_000)] {
        let (mut journal, first) = begun();
        journal.clock.set(stop, 3_000);
        let second = tap_at(&mut journal, 50_000);
        assert_eq!(journal.clock.spent(first, 57_000), 2_000);
        assert_eq!(journal.clock.spent(second, 57_000), afterwards);
    }
}

#[test]
fn a_night_away_or_a_clock_set_back_is_charged_to_nobody() {
    for now in [1_001 + Clock::LONGEST_WAIT, 0] {
        let (mut journal, first) = begun();
        tap_at(&mut journal, now);
        assert_eq!(journal.clock.spent(first, now), 0);
    }
}
