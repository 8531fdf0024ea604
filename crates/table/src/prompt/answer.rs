//! Answers. One shape serves every kind of prompt.

use crate::{FromItem, Item, Word};

/// Items with their amounts. The order counts only for orderings and dice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer(pub Vec<(Item, i32)>);

impl Answer {
    pub fn one(item: impl Into<Item>) -> Self {
        Self::list([item])
    }

    /// One of each item, in order.
    pub fn list<T: Into<Item>>(items: impl IntoIterator<Item = T>) -> Self {
        Self(items.into_iter().map(|item| (item.into(), 1)).collect())
    }

    /// The answer to a combat roll that says only how many dice hit.
    pub fn hits(hits: i32) -> Self {
        Self::list([Word::HITS.item(), hits.into()])
    }

    /// The number in an answer made by [`Answer::hits`].
    pub fn counted_hits(&self) -> Option<i32> {
        match self.0[..] {
            [(word, 1), (Item::Number(hits), 1)] if word == Word::HITS => Some(hits),
            _ => None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.total() == 0
    }

    pub fn total(&self) -> i32 {
        self.0.iter().fold(0, |total, &(_, amount)| total.saturating_add(amount))
    }

    pub fn amount(&self, item: impl Into<Item>) -> i32 {
        let item = item.into();
        let amounts = self.0.iter().filter(|(named, _)| *named == item);
        amounts.fold(0, |total, &(_, amount)| total.saturating_add(amount))
    }

    /// Changes the amount of an item, dropping it at none.
    pub fn add(&mut self, item: Item, change: i32) {
        match self.0.iter_mut().find(|(named, _)| *named == item) {
            Some((_, amount)) => *amount = amount.saturating_add(change),
            None => self.0.push((item, change)),
        }
        self.0.retain(|&(_, amount)| amount > 0);
    }

    /// The first item, if it is a `T`.
    pub fn first<T: FromItem>(&self) -> Option<T> {
        self.0.first()?.0.get()
    }

    /// The items that are a `T`, each as often as its amount.
    pub fn all<T: FromItem>(&self) -> Vec<T> {
        let repeated = self.0.iter().flat_map(|&(item, amount)| (0..amount).map(move |_| item));
        repeated.filter_map(Item::get).collect()
    }
}
