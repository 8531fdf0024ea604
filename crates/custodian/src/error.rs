//! Why something was not done.

use custodian_engine::{Fault, MoveError, Position};
use custodian_game::GameError;
use custodian_rules::RulesError;

/// Why something was not done. The game is as it was before, and the message says what to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The preset, options, races or number of players make no game.
    #[error("{0}")]
    Setup(String),
    /// The map cannot be read, or does not fit the game.
    #[error("{0}")]
    Map(String),
    /// The save is cut, altered, too new or no save at all.
    #[error("{0}")]
    Save(String),
    /// The game has no such seat.
    #[error("there is no seat {seat}; this game has seats 1 to {seats}")]
    #[non_exhaustive]
    NoSuchSeat {
        /// The seat that was named.
        seat: usize,
        /// How many there are.
        seats: usize,
    },
    /// The words name none of the choices, or several.
    #[error("{0}")]
    Notation(String),
    /// The rules do not allow the answer.
    #[error("{reason} (rule {rule})")]
    #[non_exhaustive]
    Refused {
        /// The id of the rule or card.
        rule: String,
        /// Why it applies.
        reason: String,
    },
    /// A move by post is stale, repeated, damaged, or from another game or seat.
    #[error("{0}")]
    Post(String),
    /// A side of a battle cannot be read, or is past a limit.
    #[error("{0}")]
    Battle(String),
    /// The rules cannot go on from this position, which is a bug.
    #[error("the rules cannot go on: {0}")]
    Stuck(String),
}

impl Error {
    pub(crate) fn of_rules(error: RulesError) -> Self {
        match error {
            RulesError::Map(_) => Self::Map(error.to_string()),
            _ => Self::Setup(error.to_string()),
        }
    }

    pub(crate) fn of_setup(error: GameError) -> Self {
        match error {
            GameError::Rules(error) => Self::of_rules(error),
            _ => Self::Setup(error.to_string()),
        }
    }

    pub(crate) fn of_name(error: custodian_scenario::NameError) -> Self {
        Self::Notation(error.to_string())
    }

    pub(crate) fn of_odds(error: custodian_odds::OddsError) -> Self {
        Self::Battle(error.to_string())
    }

    pub(crate) fn of_fault(fault: Fault) -> Self {
        Self::Stuck(fault.to_string())
    }

    pub(crate) fn of_move(pos: Position, error: MoveError) -> Self {
        match error {
            MoveError::Refused(block) => Self::Refused {
                rule: custodian_rulebook::id(pos.rules, &block.rule),
                reason: pos.text(&block.reason),
            },
            MoveError::Fault(fault) => Self::of_fault(fault),
        }
    }
}
