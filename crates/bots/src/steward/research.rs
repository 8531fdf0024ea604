//! Choosing a technology.

use custodian_engine::Position;
use custodian_rules::sheet;
use custodian_table::{Answer, CardId, Prompt};

use super::objectives::prospects;
use super::worth::{best, estate};

/// Each other technology that one opens the way to.
const STEPPING_STONE: f32 = 0.7;

/// The one that does most for the player's forces and objectives.
pub fn choose(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let me = prompt.player;
    let rate = |card: CardId| {
        let mut table = pos.table.clone();
        table[me].gain(card);
        let then = Position { table: &table, ..pos };
        let opened = sheet::technologies(pos)
            .filter(|&(other, it)| it.needs.cards().contains(&card) && !pos.has(me, other));
        (card, estate(then, me) + prospects(then, me) + STEPPING_STONE * opened.count() as f32)
    };
    let (card, _) = best(prompt.allowed().filter_map(|it| it.item.get()).map(rate))?;
    Some(Answer::one(card))
}
