//! Everything that is needed to go on with a game, without its history.

use crate::{Answer, Citation, Edit, Key, Matter, PlayerId, Table};

/// A game between two decisions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// The table before the step that is now waiting for an answer. Its units are renumbered.
    pub checkpoint: Table,
    /// What has been answered in that step so far.
    pub entries: Vec<Entry>,
    /// The table as it lies now, so that it can be shown without running any rule.
    pub table: Table,
    /// With real cards: the table at the oldest window in which one can still be played, and the
    /// answers since.
    pub recent: Option<Box<(Table, Vec<Entry>)>>,
}

/// Something that happened since the checkpoint, and is replayed from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Answer {
        player: PlayerId,
        question: Key,
        answer: Answer,
    },
    /// Trade goods changing hands, which they may while any question is open.
    Gift {
        from: PlayerId,
        to: PlayerId,
        goods: i32,
    },
    Edit(Edit),
    /// The open prompt no longer refuses anything under this rule.
    Waiver(Citation),
    ByHand(Matter),
}
