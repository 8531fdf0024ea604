//! A solo game as a whole: its seats, its components, and whom it asks.
#![cfg(test)]

use custodian_game::{Bot, Game, GameError};
use custodian_rules::{Entrant, Galaxy, Setup, deck, solo};
use custodian_table::{Controller, Edit, Level, Mode, PlayerId, Seat, SeatId, Tone};

const REAL: Mode = Mode { level: Level::Board, real_dice: true, real_cards: true };

fn create(seed: u64, factions: [&str; 3], mode: Mode) -> Result<Game, GameError> {
    let rules = custodian_rules::choose("ti4-solo", &[], &[]).unwrap();
    let compiled = custodian_rules::compile(&rules).unwrap();
    let entrant = |name| Entrant {
        race: compiled.races().find(|race| race.name == name).map(|race| race.id),
        seat: Seat::default(),
    };
    let entrants = factions.map(entrant).into();
    Game::create(&Setup { rules, seed, entrants, galaxy: Galaxy::Generated, mode })
}

fn usual() -> Game {
    create(1, ["Hacan", "Sol", "Muaat"], Mode::default()).unwrap()
}

/// SOLO-003.
#[test]
fn three_factions_are_for_the_person_alone() {
    for barred in ["Arborec", "Nekro", "Yssaril"] {
        assert!(create(1, [barred, "Sol", "Yin"], Mode::default()).is_ok());
        let refusal = create(1, ["Sol", "Yin", barred], Mode::default()).err().unwrap().to_string();
        assert!(refusal.starts_with(&format!("{barred} cannot be a solo bot")), "{refusal}");
    }
}

/// SOLO-003.
#[test]
fn the_other_fourteen_are_dealt_to_bots() {
    let mut dealt = Vec::new();
    for seed in 0..60 {
        let game = create(seed, [""; 3], Mode::default()).unwrap();
        dealt.extend([1, 2].map(|bot| game.pos().race(PlayerId(bot)).unwrap().name));
    }
    dealt.sort_unstable();
    dealt.dedup();
    assert_eq!(dealt.len(), 14, "{dealt:?}");
    assert!(!dealt.iter().any(|it| ["Arborec", "Nekro", "Yssaril"].contains(it)));
}

/// SOLO-007.
#[test]
fn a_bots_deck_has_nine_upgrades_with_its_own_in_place_of_the_usual() {
    let game = usual();
    let deck = solo::upgrade_deck(game.pos(), PlayerId(1));
    let mut names: Vec<_> = deck.into_iter().map(|card| game.rules().card(card).name).collect();
    names.sort_unstable();
    let expected = [
        "Advanced Carrier II",
        "Cruiser II",
        "Destroyer II",
        "Dreadnought II",
        "Fighter II",
        "PDS II",
        "Space Dock II",
        "Spec Ops II",
        "War Sun",
    ];
    assert_eq!(names, expected);
}

/// SOLO-008 and SOLO-009.
#[test]
fn eight_agendas_and_all_notes_are_left_out() {
    let rules = usual().rules().clone();
    let removed = [
        "Classified Document Leaks",
        "Colonial Redistribution",
        "Compensated Disarmament",
        "Demilitarized Zone",
        "Judicial Abolishment",
        "Miscount Disclosed",
        "Representative Government",
        "Seed of an Empire",
    ];
    assert!(!rules.cards().any(|card| removed.contains(&card.name)));
    assert_eq!(rules.cards_in(deck::POLITICAL).count(), 42);
    assert_eq!(rules.cards_in(deck::PROMISSORY_NOTE).count(), 0);
}

/// SOLO-001.
#[test]
fn the_seats_and_the_full_board_are_fixed() {
    let mut game = create(1, [""; 3], Mode { level: Level::Turns, ..REAL }).unwrap();
    let controllers: Vec<_> = game.table().seats.iter().map(|seat| seat.controller).collect();
    assert_eq!(controllers, [Controller::Person, Controller::Solo, Controller::Solo]);
    assert_eq!(game.table().mode, REAL);
    assert!(game.edit(vec![Edit::Mode(Mode { level: Level::Empires, ..REAL })]).is_err());
    assert!(game.edit(vec![Edit::Seat(SeatId(1), Seat::default())]).is_err());
    assert!(game.edit(vec![Edit::Mode(Mode::default())]).is_ok());
}

/// SOLO-014 and SOLO-186. The person's dice and cards are real, and the bots' stay in the app.
#[test]
fn only_the_person_is_ever_waited_for_and_the_bots_give_their_reasons() {
    for seed in 0..3 {
        let mut game = create(seed, [""; 3], REAL).unwrap();
        while !game.is_finished() {
            game.run_stewards(Game::STEWARDS_SHIFT).unwrap();
            assert!(game.prompts().iter().all(|prompt| prompt.player == solo::PERSON));
            game.autoplay(Bot::Random, 1).unwrap();
        }
        let log = game.take_log();
        assert!(log.iter().any(|line| line.tone == Tone::Reason));
    }
}

/// Plays on to the end of a bot's turn in which ships have moved.
fn first_move(game: &mut Game) -> solo::Briefing {
    let mut log = Vec::new();
    loop {
        game.autoplay(Bot::Random, 1).unwrap();
        log.extend(game.take_log());
        let briefing = solo::Briefing::of(&log.iter().collect::<Vec<_>>(), 0);
        let is_over = game.prompts()[0].question == solo::question::REPORT;
        if is_over && briefing.turn.iter().any(|it| !it.course().is_empty()) {
            return briefing;
        }
    }
}

#[test]
fn a_turn_reads_as_instructions_with_their_course_and_their_reasons() {
    let mut game = create(1, ["Hacan", "Yin", "Winnu"], Mode::default()).unwrap();
    let briefing = first_move(&mut game);
    let (pos, bot) = (game.pos(), briefing.bot.unwrap());
    let [choice, token, movement, ..] = &briefing.turn[..] else { panic!("too few steps") };
    let [from, to] = movement.course()[..] else { panic!("a carrier moves 1") };
    assert_eq!(Some(from), pos[bot].home);
    assert!(pos.has_counter(bot, to));

    let (from, to) = (pos.name(from.into()), pos.name(to.into()));
    assert_eq!(pos.text(&token.text), format!("Put one of its tactic tokens in {to}"));
    let order = pos.text(&movement.text);
    assert!(order.starts_with("Move 1 carrier and 1 "), "{order}");
    assert!(order.contains(&format!(" from {from} to {to}, carrying ")), "{order}");
    let reasons: Vec<_> = choice.reasons.iter().map(|it| pos.text(&it.message)).collect();
    assert!(reasons[0].starts_with(&format!("{} rolls ", pos.name(bot.into()))), "{reasons:?}");
    assert!(reasons[1].contains("tactic tokens"), "{reasons:?}");
}
