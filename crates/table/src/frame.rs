//! The position in the game: a stack of frames, each a sequence stopped at one of its steps.

use std::marker::PhantomData;

use crate::{Item, Key};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub sequence: Key,
    /// Meaningless while the frame is [`Progress::Queued`].
    pub step: Key,
    pub progress: Progress,
    pub args: Vec<(SlotId, Vec<Item>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Called, but waiting for the frames above it to end.
    Queued,
    /// The step is the next to run.
    Before,
    /// The step has run, and the next follows once its calls have ended.
    After,
}

/// The permanent number of a [`Slot`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SlotId(pub u8);

/// A named argument of a frame, holding one `T` or a list of them.
///
/// A slot is looked up from the top frame down, so a card played during a battle sees that
/// battle's arguments.
pub struct Slot<T> {
    pub id: SlotId,
    holds: PhantomData<T>,
}

impl<T> Slot<T> {
    pub const fn new(id: u8) -> Self {
        Self { id: SlotId(id), holds: PhantomData }
    }
}

impl<T> Clone for Slot<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Slot<T> {}

impl Frame {
    /// A call of `sequence`, with no arguments yet.
    pub fn new(sequence: Key) -> Self {
        Self { sequence, step: Key::default(), progress: Progress::Queued, args: Vec::new() }
    }

    #[must_use]
    pub fn with<T: Into<Item>>(self, slot: Slot<T>, value: T) -> Self {
        self.with_all(slot, [value])
    }

    #[must_use]
    pub fn with_all<T: Into<Item>>(
        mut self,
        slot: Slot<T>,
        values: impl IntoIterator<Item = T>,
    ) -> Self {
        self.put(slot.id, crate::items(values));
        self
    }

    pub fn arg(&self, slot: SlotId) -> Option<&[Item]> {
        self.args.iter().find(|(id, _)| *id == slot).map(|(_, items)| items.as_slice())
    }

    pub fn put(&mut self, slot: SlotId, items: Vec<Item>) {
        match self.args.iter_mut().find(|(id, _)| *id == slot) {
            Some((_, held)) => *held = items,
            None => self.args.push((slot, items)),
        }
    }

    pub fn has_begun(&self) -> bool {
        self.progress != Progress::Queued
    }
}
