//! Games to test with.

use custodian_game::Game;
use custodian_rules::{Entrant, Galaxy, Setup};
use custodian_table::{Controller, Mode, Seat};

/// A new game in which the first `persons` of six seats are people.
pub fn game(seed: u64, persons: usize) -> Game {
    let entrant = |seat: usize| {
        let controller = if seat < persons { Controller::Person } else { Controller::Steward };
        Entrant { seat: Seat { name: String::new(), controller }, race: None }
    };
    let rules = custodian_rules::choose("ti3", &[], &[]).unwrap();
    let entrants = (0..6).map(entrant).collect();
    Game::create(&Setup { rules, seed, entrants, galaxy: Galaxy::Generated, mode: Mode::default() })
        .unwrap()
}
