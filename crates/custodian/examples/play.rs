//! Plays seat 1 by always taking the suggestion or the first choice, against the steward.
//!
//! `cargo run -p custodian --example play`

use custodian::{Bot, Error, Game, Setup};

const ME: usize = 1;

fn main() -> Result<(), Error> {
    let mut game = Game::create(&Setup::new("ti4", 3, 7))?;
    while game.view(None)?.round < 2 {
        let mine = game.prompts(ME)?.into_iter().next();
        let answer =
            mine.and_then(|it| it.suggestion.or(it.allowed.into_iter().next().map(|it| it.answer)));
        // A refusal leaves the game as it was, so the steward can step in.
        let log = match answer.map(|answer| game.answer(ME, &answer)) {
            Some(Ok(log)) => log,
            _ => game.autoplay(Bot::Steward, 1, None)?,
        };
        log.iter().for_each(|line| println!("{line}"));
    }
    println!("Go on at #/game/{}", game.save());
    Ok(())
}
