//! Whole games.

use std::sync::Arc;

use custodian_bots::Bot;
use custodian_engine::{Agent, Machine, Position};
use custodian_rules::{Entrant, Galaxy, Setup, check_invariants, choose, compile, new_table};
use custodian_table::{Answer, Mode, PlayerId, Prompt};

const ROUND_LIMIT: i32 = 30;

/// A bot for each player, until the round limit.
struct Bots(Vec<Bot>);

impl Agent for Bots {
    fn answer(&mut self, pos: Position, prompt: &Prompt) -> Option<Answer> {
        let bot = self.0.get_mut(prompt.player.index()).filter(|_| pos.round < ROUND_LIMIT)?;
        Agent::answer(bot, pos, prompt)
    }
}

/// The finished game, with its log.
fn play(bots: Vec<Bot>, galaxy: Galaxy, seed: u64) -> (Machine, String) {
    let choice = choose("ti3", &[], &[]).unwrap();
    let rules = Arc::new(compile(&choice).unwrap());
    let entrants = vec![Entrant::default(); bots.len()];
    let table =
        new_table(&rules, &Setup { rules: choice, seed, entrants, galaxy, mode: Mode::default() })
            .unwrap();
    let mut game = Machine::new(rules, table);
    let log = game.run(&mut Bots(bots)).unwrap();
    assert_eq!(check_invariants(game.pos()), Ok(()));
    let log = log.iter().map(|line| game.pos().text(&line.message) + "\n").collect();
    (game, log)
}

#[test]
fn stewards_build_a_galaxy_and_play_a_full_game_in_it() {
    let (game, log) = play(vec![Bot::Steward; 5], Galaxy::BuiltByPlayers, 1);
    assert!(game.table().outcome.is_some());
    for event in ["Space battle", " invades ", "gains the technology", " plays ", "1 point for"] {
        assert!(log.contains(event), "nobody did this: {event}");
    }
}

#[test]
fn the_steward_beats_random_bots_from_every_seat() {
    for seed in 0..6 {
        let steward = PlayerId(seed % 3);
        let mut bots = vec![Bot::Random; 3];
        bots[steward.index()] = Bot::Steward;
        let (game, _) = play(bots, Galaxy::Generated, seed.into());
        assert_eq!(game.table().outcome.clone().unwrap().winners, [steward], "seed {seed}");
    }
}
