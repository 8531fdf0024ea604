//! What front ends do with a game that has opened. Each may be refused, but must return.

use custodian::{Bot, Game};

pub fn show(game: &Game) {
    let _ = (game.view(None), game.view(Some(1)), game.breaches(), game.scenario(), game.odds());
    for seat in game.waiting_for() {
        let _ = game.prompts(seat);
    }
}

/// Whether the save opens.
pub fn play(save: &str) -> bool {
    let Ok(mut game) = Game::load(save) else { return false };
    show(&game);
    let _ = (game.autoplay(Bot::Steward, 3, None), game.autoplay(Bot::Random, 20, None));
    show(&game);
    let _ = Game::load(&game.save());
    true
}
