//! The frame arguments that the engine itself uses. Numbers below 16 are kept for these.

use custodian_table::{CardId, Item, Key, PlayerId, Slot};

/// Who carries out the sequence.
pub const ACTOR: Slot<PlayerId> = Slot::new(0);
/// Whom a window is about.
pub const SUBJECT: Slot<PlayerId> = Slot::new(1);
/// The card that a window or sequence is about.
pub const CARD: Slot<CardId> = Slot::new(2);
/// Whether what the innermost frame with this slot stands for has been called off.
pub const CANCELLED: Slot<bool> = Slot::new(3);
/// The cards whose optional abilities have resolved in this window or turn.
pub const USED: Slot<CardId> = Slot::new(4);

pub const WINDOW: Slot<Key> = Slot::new(5);
/// The players who want nothing more in this window.
pub const DECLINED: Slot<PlayerId> = Slot::new(6);
/// The card whose ability is being used.
pub const SOURCE: Slot<CardId> = Slot::new(7);
pub(crate) const ABILITY: Slot<i32> = Slot::new(8);
pub(crate) const TARGETS: Slot<Item> = Slot::new(9);
pub(crate) const PROXY: Slot<CardId> = Slot::new(10);
/// Who used each of [`USED`], in a window.
pub(crate) const USERS: Slot<PlayerId> = Slot::new(11);
/// What players have committed to in secret. No view has it.
pub const SEALED: Slot<Item> = Slot::new(13);
/// Those for whom the frame's step has yet to run: see [`crate::Cx::next_of`].
pub const QUEUE: Slot<Item> = Slot::new(12);
/// The step at which a frame begins, and the one before which it ends, if it runs only a part.
pub const SPAN: Slot<Key> = Slot::new(15);
