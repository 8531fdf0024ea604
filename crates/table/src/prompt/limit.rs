//! Limits: weighted sums of an answer's amounts that must stay within bounds.

use crate::{Answer, Block, Item, Message};

/// A bound on a whole answer, such as capacity, fleet supply or a price.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limit {
    /// What the sum is called, if it is worth showing as a meter.
    pub meter: Option<Message>,
    pub terms: Vec<Term>,
    /// Whether begun batches are added up as fractions, so that only the sum is rounded up.
    pub pooled: bool,
    /// Whether the sum is only how many different weights the chosen items have.
    pub distinct: bool,
    pub least: Option<i32>,
    pub most: Option<i32>,
    /// Why an answer outside the bounds is refused.
    pub block: Block,
}

/// Adds `weight` for each `batch` of an item, a begun batch counting as whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub item: Item,
    pub weight: i32,
    pub batch: i32,
}

impl Term {
    /// What the term adds for an answer.
    pub fn of(&self, answer: &Answer) -> i32 {
        let batch = self.batch.max(1);
        (answer.amount(self.item).saturating_add(batch - 1) / batch).saturating_mul(self.weight)
    }
}

impl Limit {
    pub fn at_most(most: i32, block: Block) -> Self {
        Self {
            meter: None,
            terms: Vec::new(),
            pooled: false,
            distinct: false,
            least: None,
            most: Some(most),
            block,
        }
    }

    pub fn at_least(least: i32, block: Block) -> Self {
        Self { least: Some(least), most: None, ..Self::at_most(0, block) }
    }

    pub fn exactly(total: i32, block: Block) -> Self {
        Self { least: Some(total), ..Self::at_most(total, block) }
    }

    #[must_use]
    pub fn shown_as(self, meter: impl Into<Message>) -> Self {
        Self { meter: Some(meter.into()), ..self }
    }

    /// Counts 1 for each of these items.
    #[must_use]
    pub fn counting<T: Into<Item>>(self, items: impl IntoIterator<Item = T>) -> Self {
        self.weighing(items.into_iter().map(|item| (item.into(), 1)))
    }

    #[must_use]
    pub fn weighing(mut self, weights: impl IntoIterator<Item = (Item, i32)>) -> Self {
        self.terms.extend(weights.into_iter().map(|(item, weight)| Term {
            item,
            weight,
            batch: 1,
        }));
        self
    }

    pub fn sum(&self, answer: &Answer) -> i32 {
        if self.distinct {
            let mut weights = Vec::new();
            for term in &self.terms {
                if answer.amount(term.item) > 0 && !weights.contains(&term.weight) {
                    weights.push(term.weight);
                }
            }
            return i32::try_from(weights.len()).unwrap_or(i32::MAX);
        }
        if !self.pooled {
            return self.terms.iter().fold(0, |sum, term| sum.saturating_add(term.of(answer)));
        }
        let batch = self.terms.iter().fold(1, |most, term| term.batch.max(most));
        let share = |term: &Term| term.weight.saturating_mul(batch) / term.batch.max(1);
        let shares = self.terms.iter().map(|it| answer.amount(it.item).saturating_mul(share(it)));
        shares.fold(batch - 1, i32::saturating_add) / batch
    }

    pub fn is_exceeded_by(&self, answer: &Answer) -> bool {
        self.most.is_some_and(|most| self.sum(answer) > most)
    }

    pub fn is_reached_by(&self, answer: &Answer) -> bool {
        self.least.is_none_or(|least| self.sum(answer) >= least)
    }
}
