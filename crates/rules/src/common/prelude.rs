//! The vocabulary that nearly every rule and card is written in.

pub use custodian_engine::{
    Ability, Anomaly, Builder, Card, Colour, Commerce, Cx, Flow, Module, Play, Position, RemindsAt,
    Sequence, Step, UnitClass, While, Window, query,
};
pub use custodian_table::{
    Answer, Arg, Arrange, Berth, Block, Candidate, CardId, Citation, Effect, Face, Frame, Hex,
    Item, Level, Limit, Marks, Message, Phase, PlanetId, PlayerId, Pool, Prompt, Question, Unit,
    UnitId, UnitType, Until, Word, items, msg, remove_one, rule,
};

pub use super::{slot, window};
pub use crate::common::board::{self, count, planet_values, unit_values};
pub use crate::common::lineup::{Lineup, choose_losses};
pub use crate::common::payment::{self, Currency};
pub use crate::common::unit::*;
pub use crate::common::{deck, effects, goods, paths, pieces, wreck};
pub use crate::question;

/// Passes if `holds`, and otherwise gives the rule and the reason.
pub fn require(
    holds: bool,
    rule: impl Into<Citation>,
    reason: impl Into<Message>,
) -> Result<(), Block> {
    if holds { Ok(()) } else { Err(Block::new(rule, reason)) }
}

/// A question to which the answer is no, or yes if the verdict allows it.
pub fn yes_or_no(
    player: PlayerId,
    question: Question,
    rule: impl Into<Citation>,
    text: impl Into<Message>,
    verdict: Result<(), Block>,
) -> Prompt {
    Prompt::pick(player, question, rule, text)
        .offering([Candidate::word(Word::YES).checked(verdict), Candidate::word(Word::NO)])
}

pub fn said_yes(answer: &Answer) -> bool {
    answer.amount(Word::YES) > 0
}
