//! The expansions' objectives and political cards, with real cards and at each tracking level.

use custodian_bots::Bot;
use custodian_game::Game;
use custodian_rules::question::{SCORE, SECRET_OBJECTIVE, TURN};
use custodian_rules::{Entrant, Galaxy, Setup, deck};
use custodian_table::{Level, Mode, Word};

use crate::{asked, card, pick, pick_card, prompt, real};

fn create(mode: Mode, seed: u64) -> Game {
    let options = ["variant-objectives", "preliminary-objectives", "space-mines"];
    let rules = custodian_rules::choose("ti3", &options, &[]).unwrap();
    let entrants = vec![Entrant::default(); 3];
    let setup = Setup { rules, seed, entrants, galaxy: Galaxy::Generated, mode };
    let mut game = Game::create(&setup).unwrap();
    while prompt(&game).kind.is_chance() {
        pick(&mut game, Word::AT_RANDOM);
    }
    game
}

fn play_until(game: &mut Game, bot: Bot, done: impl Fn(&Game) -> bool) {
    while !done(game) {
        assert_eq!(game.autoplay(bot, 1), Ok(1));
    }
}

#[test]
fn a_real_preliminary_objective_is_named_as_it_is_scored_and_earns_an_unknown_secret_one() {
    let mut game = create(real(Level::Turns), 1);
    play_until(&mut game, Bot::Steward, |game| asked(game).1 == SCORE);
    let player = asked(&game).0;
    let hand = |game: &Game| {
        [deck::PRELIMINARY, deck::SECRET].map(|it| game.table()[player].hand_size(it))
    };
    assert_eq!(hand(&game), [1, 0]);
    let points = game.table()[player].score();
    pick(&mut game, SECRET_OBJECTIVE);
    assert!(prompt(&game).candidate(card(&game, "Conqueror").into()).is_none());
    pick_card(&mut game, "Explorer");
    assert_eq!((hand(&game), game.table()[player].score()), ([0, 1], points + 1));
    assert_ne!(asked(&game), (player, SCORE), "the new card must wait (TI3-136)");
}

#[test]
fn every_political_card_of_the_expansions_is_seen_through_at_each_level() {
    for level in [Level::Turns, Level::Empires, Level::Board] {
        let mut game = create(real(level), 1);
        let political = card(&game, "Political");
        pick(&mut game, political);
        play_until(&mut game, Bot::Steward, |game| {
            asked(game).1 == TURN && prompt(game).candidate(political.into()).is_some()
        });
        pick(&mut game, political);
        play_until(&mut game, Bot::Steward, |game| prompt(game).kind.is_chance());
        let (save, first) = (game.save(), card(&game, "Class Struggle"));
        let agendas = game.rules().cards_in(deck::POLITICAL).filter(|it| it.id >= first);
        for (agenda, bot) in agendas.flat_map(|it| [(it, Bot::Random), (it, Bot::Steward)]) {
            let mut game = Game::load(&save).unwrap();
            pick(&mut game, agenda.id);
            play_until(&mut game, bot, |game| asked(game).1 == TURN);
            let table = game.table();
            let is_in_force = table.effects.iter().any(|it| it.card == agenda.id);
            let is_discarded = table.pile(deck::POLITICAL).unwrap().discards.contains(&agenda.id);
            assert!(is_in_force || is_discarded, "{} at {level:?}", agenda.name);
            assert!(game.trouble().is_none(), "{} at {level:?}", agenda.name);
        }
    }
}
