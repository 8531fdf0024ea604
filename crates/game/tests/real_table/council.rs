//! Political Intrigue and hands of political cards, with real cards and in seats' views.

use custodian_bots::Bot;
use custodian_game::Game;
use custodian_rules::council::{self, representative};
use custodian_rules::question::{ACCEPT_NOTE, BARGAIN, FOR, SEND, TURN, VOTE};
use custodian_rules::{Galaxy, Setup, deck};
use custodian_table::{CardId, Edit, Level, Mode, PlayerId, SeatId, Word};

use crate::{HACAN, SOL, asked, card, entrants_for, offers, pick, pick_card, prompt, real};

const LETNEV: PlayerId = PlayerId(2);

fn create(mode: Mode, seed: u64) -> Game {
    let options = ["political-intrigue", "variant-strategy-cards"];
    let choice = custodian_rules::choose("ti3", &options, &[]).unwrap();
    let entrants = entrants_for(&choice, &["Sol", "Hacan", "Letnev"]);
    Game::create(&Setup { rules: choice, seed, entrants, galaxy: Galaxy::Generated, mode }).unwrap()
}

/// Sol is Speaker, and Hacan has put a political card before the council.
fn in_council(mode: Mode) -> Game {
    let mut game = create(mode, 1);
    while prompt(&game).kind.is_chance() {
        pick(&mut game, Word::AT_RANDOM);
    }
    pick_card(&mut game, "Assembly II");
    while asked(&game).1 != TURN
        || prompt(&game).candidate(card(&game, "Assembly II").into()).is_none()
    {
        game.autoplay(Bot::Steward, 1).unwrap();
    }
    pick_card(&mut game, "Assembly II");
    pick(&mut game, HACAN);
    pick(&mut game, SOL);
    pick_card(&mut game, "Free Trade");
    game
}

#[test]
fn real_representatives_are_named_only_as_they_are_revealed() {
    let mut game = in_council(real(Level::Board));
    assert!(game.table().player_ids().all(|it| representative::is_face_down(game.pos(), it)));
    let no_spy = Word("not a spy");
    assert_eq!(asked(&game), (SOL, SEND));
    pick(&mut game, no_spy);
    pick_card(&mut game, "Alrung");
    pick(&mut game, LETNEV);
    assert_eq!(asked(&game), (LETNEV, SEND));
    game.edit([Edit::Unknown(LETNEV, deck::ACTION, 1)]).unwrap();
    pick_card(&mut game, "Captain Lassir");
    game.play_card(LETNEV, card(&game, "Counter")).unwrap();
    assert!(representative::is_dead(game.pos(), card(&game, "Alrung")));
    assert_eq!(asked(&game), (SOL, SEND));
    assert_eq!(prompt(&game).allowed().count(), 2, "it cannot be Sol's spy any more");
}

#[test]
fn a_real_note_is_named_only_as_it_is_played() {
    let mut game = in_council(real(Level::Board));
    while offers(&game, Word("not a spy")) {
        pick(&mut game, Word("not a spy"));
    }
    ["Claire Gibson", "Garrus", "Legate Erran"].into_iter().for_each(|it| pick_card(&mut game, it));
    assert_eq!(asked(&game), (SOL, BARGAIN));
    pick(&mut game, HACAN);
    pick(&mut game, FOR);
    assert_eq!(asked(&game), (HACAN, ACCEPT_NOTE));
    pick(&mut game, Word::YES);
    game.all_decline().unwrap();
    assert_eq!(asked(&game), (SOL, VOTE));
    assert_eq!(council::promises(game.pos())[0].note, CardId::NONE);

    while asked(&game) != (HACAN, TURN) {
        game.autoplay(Bot::Steward, 1).unwrap();
    }
    game.edit([Edit::Goods(SOL, 5), Edit::Goods(HACAN, 0)]).unwrap();
    pick_card(&mut game, "Monetary Concession");
    assert_eq!((game.table()[SOL].goods, game.table()[HACAN].goods), (0, 5));
    assert_eq!(council::promises(game.pos()), []);
}

#[test]
fn a_seat_sees_neither_the_picks_nor_the_notes_of_others() {
    let views = |at: usize, note: &str| {
        let mut game = create(Mode::default(), 1);
        while asked(&game).1 != SEND {
            game.autoplay(Bot::Steward, 1).unwrap();
        }
        let first = asked(&game).0;
        let others = game.table().clockwise_after(first);
        let [holder, onlooker] = others[..] else { panic!("there are three players") };
        let sent = representative::living(game.pos(), first).nth(at).unwrap().card;
        game.edit([Edit::Effect(council::given(card(&game, note), first, holder), true)]).unwrap();
        pick(&mut game, sent);
        [first, holder, onlooker].map(|it| game.view(Some(SeatId(it.0))))
    };
    let one = views(0, "Voting Concession");
    let (other_pick, other_note) = (views(1, "Voting Concession"), views(0, "Monetary Concession"));
    assert_eq!([0, 1, 2].map(|at| one[at] == other_pick[at]), [false, true, true]);
    assert_eq!([0, 1, 2].map(|at| one[at] == other_note[at]), [false, false, true]);
}

#[test]
fn rounds_are_played_at_every_level() {
    for (level, seed) in Level::ALL.into_iter().flat_map(|it| (0..4).map(move |seed| (it, seed))) {
        let mut game = create(real(level), seed);
        for _ in 0..5_000 {
            if game.table().round < 5 && !game.is_finished() {
                game.autoplay(Bot::Random, 1).unwrap();
            }
        }
        assert!(game.table().round == 5 || game.is_finished(), "{level:?}, seed {seed}");
    }
}

#[test]
fn a_save_opens_with_a_note_that_it_does_not_know() {
    let mut game = in_council(real(Level::Board));
    game.edit([Edit::Effect(council::given(CardId::NONE, SOL, HACAN), true)]).unwrap();
    assert_eq!(Game::load(&game.save()).unwrap().table(), game.table());
}
