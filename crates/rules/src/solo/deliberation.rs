//! How a bot comes by a die when its charts call for one.

use custodian_table::Slot;

use super::question::ROLL;
use crate::ti4::prelude::*;

const DIE: Slot<i32> = Slot::new(134);

/// A d10 whose 0 face is 10, and one on which it is 0 (SOLO-015).
pub const ONE_TO_TEN: (i32, i32) = (1, 10);
pub const ZERO_TO_NINE: (i32, i32) = (0, 9);

/// The die that has been rolled for the present question.
pub fn die(pos: Position) -> Option<i32> {
    pos.get(DIE)
}

/// Rolls a bot's die, which is never a real one, and leaves it in the frame.
pub fn roll(cx: &mut Cx, cited: Citation, bot: PlayerId, faces: (i32, i32)) -> Flow<i32> {
    let face = cx.roll_between(bot, cited.clone(), msg!("The bot's die"), faces)?;
    cx.set(DIE, face);
    cx.explain(cited, msg!("{} rolls {}", bot, face));
    Ok(face)
}

/// Asks a bot for one thing. It may want a die first, and is then asked again.
pub fn consult(cx: &mut Cx, build: &dyn Fn(Position) -> Prompt) -> Flow<Option<Item>> {
    cx.set_all(DIE, []);
    let answer = cx.ask(|pos| build(pos).or_words([ROLL]))?;
    if answer.amount(ROLL) == 0 {
        return Ok(answer.first());
    }
    let Prompt { player, rule, .. } = build(cx.pos());
    roll(cx, rule, player, ONE_TO_TEN)?;
    Ok(cx.ask(|pos| build(pos).insisting())?.first())
}

/// Asks a bot for one of some things, unless there is none.
pub fn pick(
    cx: &mut Cx,
    bot: PlayerId,
    (question, cited): (Question, &'static str),
    among: &dyn Fn(Position) -> Vec<Item>,
) -> Flow<Answer> {
    let prompt = Prompt::pick(bot, question, rule(cited), "Which do the charts name?");
    cx.ask(|pos| prompt.clone().among(among(pos)).between(1, 1))
}
