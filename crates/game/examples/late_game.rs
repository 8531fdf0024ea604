//! Prints the file of an eight-player game late in its course, for the benchmarks of the app.
//!
//! Every seat is a person's, and the steward chooses each of their moves.

use std::error::Error;

use custodian_game::{Bot, Game, Journal, Move};
use custodian_rules::{Entrant, Galaxy, Setup};
use custodian_table::{Mode, Phase, Stream};

const ROUND: i32 = 6;

fn main() -> Result<(), Box<dyn Error>> {
    let mut journal = Journal::new(Game::create(&Setup {
        rules: custodian_rules::choose("ti3-full", &[], &[])?,
        seed: 1,
        entrants: vec![Entrant::default(); 8],
        galaxy: Galaxy::Generated,
        mode: Mode::default(),
    })?);
    let mut chance = Stream::new(1, 0);
    let is_late = |game: &Game| game.table().round >= ROUND && game.table().phase == Phase::Action;
    while !is_late(journal.game()) {
        let game = journal.game();
        let prompt = game.prompts().first().ok_or("the game has ended too soon")?;
        let made =
            Move::Answer(prompt.player, Bot::Steward.answer(game.pos(), prompt, &mut chance));
        journal.play(made).map_err(|error| format!("{error:?}"))?;
    }
    println!("{}", journal.write());
    Ok(())
}
