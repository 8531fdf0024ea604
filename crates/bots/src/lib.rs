//! Players that answer prompts.
//!
//! A bot keeps nothing between decisions: its answer depends only on the position, the prompt and
//! a stream of chance. So a saved game goes on exactly as it would have.

mod random;
pub mod solo;
mod steward;

use custodian_engine::{Agent, Position};
use custodian_table::{Answer, Prompt, Stream};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Does anything that is legal, and so reaches the corners of the rules.
    Random,
    /// Plays to win.
    Steward,
}

impl Bot {
    /// A legal answer. In a game, take the stream from `table.generators.for_bot(table.decisions)`.
    /// A solo bot's seat is always answered by [`solo`].
    pub fn answer(self, pos: Position, prompt: &Prompt, stream: &mut Stream) -> Answer {
        let planned = match self {
            _ if solo::plays(&pos, prompt.player) => Some(solo::decide(pos, prompt).answer),
            Self::Random => random::lively(pos, prompt, stream),
            Self::Steward => steward::answer(pos, prompt),
        };
        planned.unwrap_or_else(|| random::answer(prompt, stream))
    }
}

/// Plays every seat, and leaves dice and draws to the game's own generators.
impl Agent for Bot {
    fn answer(&mut self, pos: Position, prompt: &Prompt) -> Option<Answer> {
        let mut stream = pos.generators.for_bot(pos.decisions);
        (!prompt.kind.is_chance()).then(|| Self::answer(*self, pos, prompt, &mut stream))
    }
}
