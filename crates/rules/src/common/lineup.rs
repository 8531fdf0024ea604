//! Choosing among units. Alike units are offered as one stack with a count.

use custodian_engine::{Cx, Flow, Position};
use custodian_table::{
    Answer, Arrange, Candidate, Citation, Item, Message, PlayerId, Prompt, Stack, Unit, UnitId,
};

use super::board::unit_values;
use crate::question::REMOVE;

/// What a unit that cannot be bought is missed as: a little more than a cruiser.
const NOT_FOR_SALE: i32 = 9;

/// Some units, in stacks.
pub struct Lineup(pub Vec<Stack>);

impl Lineup {
    pub fn of<'a>(pos: Position, units: impl IntoIterator<Item = &'a Unit>) -> Self {
        Self(pos.units.stacks(units))
    }

    /// Puts first what its owner would miss least, cargo included.
    #[must_use]
    pub fn cheapest_first(mut self, pos: Position) -> Self {
        let price = |unit: &Unit| {
            let values = unit_values(pos, unit.owner, unit.kind);
            // Room for cargo counts too, as fighters are lost without it.
            let price = 4 * values.cost / values.batch.max(1) + values.capacity;
            if values.cost > 0 { price } else { NOT_FOR_SALE }
        };
        self.0.arrange_by(|stack| {
            price(&stack.top) + pos.units.aboard(stack.top.id).map(price).sum::<i32>()
        });
        self
    }

    /// One unit of each stack.
    pub fn tops(&self) -> Vec<UnitId> {
        self.0.iter().map(|stack| stack.top.id).collect()
    }

    pub fn candidate(stack: &Stack) -> Candidate {
        Candidate::new(stack.top.id).up_to(stack.count())
    }

    pub fn candidates(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.0.iter().map(Self::candidate)
    }

    /// Every unit, as wishes for a suggestion.
    pub fn all(&self) -> impl Iterator<Item = (Item, i32)> + '_ {
        self.0.iter().map(|stack| (stack.top.id.into(), stack.count()))
    }

    /// A weight for each stack, for a limit.
    pub fn weights(&self, weight: impl Fn(&Unit) -> i32) -> impl Iterator<Item = (Item, i32)> {
        self.0.iter().map(move |stack| (stack.top.id.into(), weight(&stack.top)))
    }

    /// The units that an answer names.
    pub fn picked(&self, answer: &Answer) -> Vec<UnitId> {
        self.named_by(answer, Item::Unit)
    }

    /// The units that an answer names in one way, taken from the front of each stack.
    pub fn named_by(&self, answer: &Answer, item: fn(UnitId) -> Item) -> Vec<UnitId> {
        let named = self.0.iter().flat_map(|stack| {
            stack.ids.iter().zip(0..answer.amount(item(stack.top.id))).map(|(&id, _)| id)
        });
        named.collect()
    }
}

/// Asks a player which `count` of some units to give up, or takes all if there are no more.
pub fn choose_losses(
    cx: &mut Cx,
    player: PlayerId,
    rule: impl Into<Citation>,
    text: Message,
    count: i32,
    units: impl Fn(Position) -> Vec<Unit>,
) -> Flow<Vec<UnitId>> {
    let lineup = |pos: Position| Lineup::of(pos, &units(pos)).cheapest_first(pos);
    let blank = Prompt::pick(player, REMOVE, rule, text);
    let answer = cx.ask(|pos| {
        let lineup = lineup(pos);
        let prompt = blank.clone().offering(lineup.candidates()).between(count, count);
        prompt.suggesting_up_to(lineup.all())
    })?;
    Ok(lineup(cx.pos()).picked(&answer))
}
