//! What can be wrong with a line of a scenario.

use custodian_engine::Fault;
use custodian_rules::RulesError;

use crate::NameError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error(
        "this is no kind of line; one begins with rules, players, scenario, proves, given, start, \
         dice, draws, skip, refuse, expect, or a player and a colon"
    )]
    NoSuchLine,
    #[error("write this like: {0}")]
    Shape(&'static str),
    #[error("{0}")]
    Layout(&'static str),
    #[error("this is no known kind of fact; the closest are: {}", .0.join("; "))]
    NoSuchFact(Vec<String>),
    #[error("the rulebook has no entry \"{0}\"")]
    NoSuchRule(String),
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Rules(#[from] RulesError),

    #[error("this can be expected, but not given")]
    OnlyExpected,
    #[error("this can be given, but not expected")]
    OnlyGiven,
    #[error("this cannot be given: {0}")]
    Impossible(String),
    #[error("a question is still open; answer it, or write \"skip to end\" first")]
    StillAsked,
    #[error("nobody is being asked anything")]
    NobodyAsked,

    #[error("expected: {expected}\n   found: {found}")]
    Unmet { expected: String, found: String },
    #[error("the answer is refused: {0}")]
    Refused(String),
    #[error("the dice ran out at \"{roll}\", which takes {wanted}; {left} were left")]
    TooFewDice { roll: String, wanted: usize, left: usize },
    #[error("these were never rolled or drawn: {0}")]
    LeftOver(String),
    #[error("skipping never got there")]
    NeverReached,
    #[error("the rules cannot go on: {0}")]
    Fault(#[from] Fault),
    #[error("the rules broke an invariant: {0}")]
    Invariant(String),
}
