//! The game master's work: deadlines, defaults, corrections, news and summaries.

use custodian_table::{Controller, Edit, Tone, Word};

use super::*;

const HOUR: u64 = 3_600_000;

fn texts(link: &Correspondence) -> Vec<String> {
    link.link().news.iter().map(|line| link.game().pos().text(&line.message)).collect()
}

fn at(question: custodian_table::Question) -> Journal {
    let mut master = begin("ti3", &[], 4, 3);
    all_skip_idle(&mut master);
    skip_to(&mut master, |_, prompt| prompt.question == question && prompt.only_answer().is_none());
    master
}

/// TACS-003, TACS-R38.
#[test]
fn an_awaited_vote_shows_its_voter_and_its_deadline_if_one_is_set() {
    let mut master = at(question::VOTE);
    let prompt = master.game().prompts()[0].clone();
    master.keep_time(1_000 * HOUR);
    let owed = master.game().owed().remove(0);
    assert_eq!((owed.player, owed.what, owed.due), (prompt.player, prompt.text, None));
    master.play(Move::Deadline(Some(48))).unwrap();
    master.keep_time(1_010 * HOUR);
    assert_eq!(master.game().owed()[0].due, Some(1_048 * HOUR));
    assert_eq!(owing(&master).link().due, Some(1_048 * 60));
    let vote = decided(owing(&master));
    send(&mut master, &vote);
    master.keep_time(1_020 * HOUR);
    assert_eq!(master.game().owed()[0].due, Some(1_068 * HOUR));
}

/// TACS-R38.
#[test]
fn the_default_declines_abstains_stays_or_takes_the_first_option() {
    let cases = [
        (question::SECONDARY, Some(Answer::one(Word::NO))),
        (question::VOTE, Some(Answer::one(question::ABSTAIN))),
        (question::MOVE_SHIPS, Some(Answer::default())),
        (question::PICK_STRATEGY, None),
    ];
    for (question, passive) in cases {
        let mut master = at(question);
        let prompt = master.game().prompts()[0].clone();
        let first = Answer::one(prompt.allowed().next().unwrap().item);
        let (late, mut expected) = (decided(owing(&master)), master.game().clone());
        expected.answer(prompt.player, passive.unwrap_or(first)).unwrap();
        expected.run_stewards(u32::MAX).unwrap();
        assert!(master.play(Move::Default(SeatId((late.seat().0 + 1) % 4))).is_err());
        master.play(Move::Default(late.seat())).unwrap();
        assert_eq!(master.game().table(), expected.table(), "{question:?}");
        assert!(master.receive(&late.move_string().unwrap())[0].is_err());
    }
}

/// TACS-004.
#[test]
fn out_of_turn_a_seat_sees_every_ship_but_no_other_hand_and_may_report_an_error() {
    let mut master = at(question::CASUALTIES);
    let mut idle = link(&master, SeatId((master.game().owed()[0].seat.0 + 1) % 4));
    let (seen, real) = (idle.game().table(), master.game().table());
    assert_eq!(seen.units, real.units);
    for (seen, real) in seen.players.iter().zip(&real.players) {
        assert_eq!(seen.hand.len(), real.hand.len());
        assert!(seen.hand.iter().all(|card| card.face.is_some() == (seen.seat == idle.seat())));
    }
    assert!(seen.piles.iter().zip(&real.piles).all(|(seen, real)| seen.discards == real.discards));
    idle.set_remark(" My carrier is missing ");
    let receipt = master.receive(&idle.move_string().unwrap()).remove(0).unwrap();
    assert_eq!(receipt.remark, "My carrier is missing");
    assert!(!master.summary().contains("missing"));
}

/// TACS-006.
#[test]
fn a_correction_applies_without_a_vote_and_is_logged() {
    let mut master = at(question::TURN);
    master.play(Move::Edit(vec![Edit::Goods(PlayerId(2), 7)])).unwrap();
    for seat in seats(&master) {
        let link = link(&master, seat);
        assert_eq!(link.link().table[PlayerId(2)].goods, 7);
        assert_eq!(link.link().news.last().unwrap().tone, Tone::Override);
        assert!(texts(&link).last().unwrap().contains('7'));
    }
}

#[test]
fn a_link_tells_what_happened_since_the_seats_last_move_with_the_rolls() {
    let mut master = at(question::RETREAT);
    let first = decided(owing(&master));
    let before = master.log().count();
    send(&mut master, &first);
    while master.game().owed()[0].seat != first.seat() {
        let reply = decided(owing(&master));
        send(&mut master, &reply);
    }
    let news = texts(&owing(&master));
    let public = master.log().skip(before).filter(|line| line.only_for.is_none());
    assert!(public.map(|it| master.game().pos().text(&it.message)).all(|it| news.contains(&it)));
    assert!(news.iter().any(|line| line.contains("rolls")), "{news:?}");
    let second = decided(owing(&master));
    let before = master.log().count();
    send(&mut master, &second);
    assert!(texts(&link(&master, first.seat())).len() <= master.log().count() - before);
}

#[test]
fn a_summary_goes_on_from_the_last_and_keeps_players_text_as_text() {
    let mut master = at(question::PICK_STRATEGY);
    let words = "@everyone [img]x[/img] <b>**hi**\n# http://a.b";
    master.play(Move::Edit(vec![Edit::Remark(PlayerId(0), words.into())])).unwrap();
    let first = master.summary();
    assert!(
        first.contains("everyone") && !first.contains(['@', '[', '<', '*', '#', '/']),
        "{first}"
    );
    master.note_summary_sent();
    assert_eq!(master.summary(), first);
    let pick = decided(owing(&master));
    send(&mut master, &pick);
    let next = master.summary();
    assert!(!next.contains("everyone") && next.contains("Waiting for"), "{next}");
}

#[test]
fn a_seat_that_is_handed_to_the_steward_owes_nothing() {
    let mut master = at(question::TURN);
    let seat = master.game().owed()[0].seat;
    let steward = Seat { controller: Controller::Steward, ..Seat::default() };
    master.play(Move::Edit(vec![Edit::Seat(seat, steward)])).unwrap();
    assert!(master.run_stewards(u32::MAX).unwrap() > 0);
    assert_ne!(master.game().owed()[0].seat, seat);
}
