//! Which moves the game master's copy takes, and why it refuses the others.

use custodian_game::{PostedMove, Refusal};
use custodian_table::{Edit, Pool, Word};

use super::*;

/// A game at its first pick, in which everybody has 3 trade goods.
fn opening() -> Journal {
    let mut master = begin("ti3", &[], 6, 1);
    let goods = (0..6).map(|player| Edit::Goods(PlayerId(player), 3));
    master.play(Move::Edit(goods.collect())).unwrap();
    skip_to(&mut master, |_, prompt| prompt.question == question::PICK_STRATEGY);
    master
}

#[track_caller]
fn refusal(master: &mut Journal, text: &str) -> Refusal {
    let before = master.write();
    let refusal = master.receive(text).remove(0).unwrap_err();
    assert_eq!(master.write(), before);
    refusal
}

fn forged(link: &Correspondence, change: impl Fn(&mut PostedMove)) -> String {
    let mut made = link.draft().clone();
    change(&mut made);
    made.encode()
}

fn neighbour(master: &Journal, of: &Correspondence, steps: u8) -> Correspondence {
    link(master, SeatId((of.seat().0 + steps) % 6))
}

#[test]
fn moves_are_found_in_a_wrapped_and_quoted_mail_several_at_once() {
    let mut master = opening();
    let pick = decided(owing(&master));
    let mut gift = neighbour(&master, &pick, 3);
    gift.give(player(&gift), player(&pick), 2).unwrap();
    let (first, second) = (pick.move_string().unwrap(), gift.move_string().unwrap());
    assert!(first.len() < 40 && first.chars().all(|it| it.is_ascii_alphanumeric()), "{first}");
    let (head, tail) = first.split_at(12);
    let mail = format!("Hi!\r\n> {head}\r\n> {tail} thanks\r\n“{second}”. Again: {first}");
    let verdicts = master.receive(&mail);
    assert!(matches!(verdicts[..], [Ok(_), Ok(_)]), "{verdicts:?}");
    assert_eq!(master.game().table()[player(&pick)].goods, 5);
    assert_ne!(master.game().owed()[0].seat, pick.seat());
}

#[test]
fn a_move_is_taken_once() {
    let mut master = opening();
    let mut gift = owing(&master);
    gift.give(player(&gift), player(&neighbour(&master, &gift, 1)), 1).unwrap();
    let text = gift.move_string().unwrap();
    let pick = decided(owing(&master));
    send(&mut master, &gift);
    assert!(matches!(refusal(&mut master, &text), Refusal::Repeated(_)));
    // The link from which the gift was sent still answers its question.
    send(&mut master, &pick);
    assert!(matches!(refusal(&mut master, &pick.move_string().unwrap()), Refusal::Repeated(_)));
    for _ in 0..8 {
        order(&mut master, gift.seat(), |it| it.stands_fast ^= true);
    }
    assert!(matches!(refusal(&mut master, &text), Refusal::Stale(_)));
}

/// TACS-005.
#[test]
fn a_player_cannot_take_a_decision_back() {
    let mut master = opening();
    let (first, mut second) = (decided(owing(&master)), owing(&master));
    let taken = first.draft().answers[0].answer.0[0].0;
    let other = second.game().prompts()[0].allowed().find(|it| it.item != taken).unwrap().item;
    second.answer(Answer::one(other)).unwrap();
    send(&mut master, &first);
    assert!(matches!(refusal(&mut master, &second.move_string().unwrap()), Refusal::Superseded(_)));
    let mut later = link(&master, first.seat());
    later.take_back();
    assert_eq!(later.move_string(), None);
    assert!(later.game().table()[player(&first)].cards.contains(&taken.get().unwrap()));
}

#[test]
fn a_move_for_a_position_that_has_changed_is_stale() {
    let mut master = opening();
    let pick = decided(owing(&master));
    master.play(Move::Edit(vec![Edit::Pool(player(&pick), Pool::Fleet, 1)])).unwrap();
    assert!(matches!(refusal(&mut master, &pick.move_string().unwrap()), Refusal::Stale(_)));
    master.undo().unwrap();
    send(&mut master, &pick);
}

#[test]
fn a_move_from_the_wrong_game_or_seat_is_refused() {
    let mut master = opening();
    let pick = decided(owing(&master));
    let other = neighbour(&master, &pick, 2);
    let theirs = other.link().stamp;
    let elsewhere = forged(&pick, |it| it.stamp.game = theirs.key);
    assert_eq!(refusal(&mut master, &elsewhere), Refusal::WrongGame);
    for seat in [theirs.seat, SeatId(9)] {
        let posing = forged(&pick, |it| it.stamp.seat = seat);
        assert_eq!(refusal(&mut master, &posing), Refusal::WrongSeat);
    }
    let early = forged(&pick, |it| it.stamp = theirs);
    assert!(matches!(refusal(&mut master, &early), Refusal::NotAsked(_)));
    for from in [player(&other), PlayerId(40)] {
        let gift = custodian_save::Gift { from, to: player(&pick), goods: 1 };
        assert_eq!(
            refusal(&mut master, &forged(&pick, |it| it.gifts = vec![gift])),
            Refusal::WrongSeat
        );
    }
}

#[test]
fn what_is_no_whole_and_legal_move_is_refused() {
    let mut master = opening();
    let pick = decided(owing(&master));
    let text = pick.move_string().unwrap();
    assert_eq!(refusal(&mut master, "I take Technology"), Refusal::NoMove);
    assert_eq!(refusal(&mut master, &text[..text.len() - 3]), Refusal::Damaged);
    let altered = format!("{}{}", &text[..10], text[10..].to_lowercase());
    assert_eq!(refusal(&mut master, &altered), Refusal::Damaged);
    let illegal = forged(&pick, |it| it.answers[0].answer = Answer::one(Word::YES));
    assert!(matches!(refusal(&mut master, &illegal), Refusal::Illegal(..)));
    master.play(Move::EndPost).unwrap();
    assert_eq!(refusal(&mut master, &text), Refusal::NotByPost);
}

#[test]
fn no_move_makes_the_game_too_large_to_open() {
    let mut master = opening();
    let mut verdicts = Vec::new();
    for seat in seats(&master) {
        let mut link = link(&master, seat);
        let muted = vec![custodian_table::CardId(1); 2_200];
        link.set_orders(StandingOrders { muted, ..StandingOrders::default() });
        verdicts.extend(master.receive(&link.move_string().unwrap()));
    }
    assert!(verdicts[0].is_ok() && verdicts[5] == Err(Refusal::TooLarge), "{verdicts:?}");
    assert!(Journal::read(&master.write()).is_ok());
}

/// TACS-002: a player claims 5 trade goods while the record says 3, and hands over 4.
#[test]
fn the_game_masters_record_holds_against_a_players_claim() {
    let mut master = opening();
    let honest = owing(&master);
    let mut claim = honest.link().clone();
    claim.table[player(&honest)].goods = 5;
    let mut claim = Correspondence::open(&claim.encode()).unwrap();
    claim.give(player(&honest), player(&neighbour(&master, &honest, 1)), 4).unwrap();
    let refusal = refusal(&mut master, &claim.move_string().unwrap());
    assert!(refusal.to_string().contains("has 3 trade goods"), "{refusal}");
}
