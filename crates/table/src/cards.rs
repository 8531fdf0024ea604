//! Cards that lie face down: hands and draw piles.

use crate::Arrange;
use crate::{CardId, DeckId};

/// A card in a hand. Its back is public; its face may be unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HandCard {
    pub deck: DeckId,
    pub face: Option<CardId>,
}

impl HandCard {
    pub const fn unknown(deck: DeckId) -> Self {
        Self { deck, face: None }
    }
}

/// A deck: an unordered set with known top and bottom cards, beside its discards.
///
/// With real cards it is all that has not been seen, so it also has the cards of unknown hands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pile {
    pub deck: DeckId,
    /// Cards whose place is fixed, the topmost first.
    pub top: Vec<CardId>,
    /// Cards in no order, kept sorted. Drawing one is a matter of chance.
    pub shuffled: Vec<CardId>,
    /// Cards put under the deck, the lowest last.
    pub bottom: Vec<CardId>,
    /// Cards in the deck whose faces this table does not know, as in a seat's view.
    pub unknown: u16,
    /// Face up, kept sorted.
    pub discards: Vec<CardId>,
}

impl Pile {
    /// The cards that may still be drawn, discards apart.
    pub fn cards(&self) -> impl Iterator<Item = CardId> + Clone + '_ {
        self.top.iter().chain(&self.shuffled).chain(&self.bottom).copied()
    }

    pub fn size(&self) -> usize {
        self.cards().count() + usize::from(self.unknown)
    }

    /// Forgets the order of the deck.
    pub fn shuffle(&mut self) {
        self.shuffled.append(&mut self.top);
        self.shuffled.append(&mut self.bottom);
        self.shuffled.arrange();
    }

    pub fn shuffle_in(&mut self, card: CardId) {
        insert_sorted(&mut self.shuffled, card);
    }

    pub fn discard(&mut self, card: CardId) {
        insert_sorted(&mut self.discards, card);
    }

    /// Takes one copy out of the deck, or else out of the discards. False if there is none.
    pub fn take(&mut self, card: CardId) -> bool {
        [&mut self.top, &mut self.shuffled, &mut self.bottom, &mut self.discards]
            .into_iter()
            .any(|cards| remove_one(cards, &card))
    }
}

/// Removes the first copy of `value`. False if there is none.
pub fn remove_one<T: PartialEq>(values: &mut Vec<T>, value: &T) -> bool {
    values.iter().position(|other| other == value).map(|at| values.remove(at)).is_some()
}

pub(crate) fn insert_sorted<T: Ord>(values: &mut Vec<T>, value: T) {
    values.insert(values.partition_point(|other| *other <= value), value);
}
