//! Sequences of named steps: a phase or an action, laid out as in the rulebook.

use std::any::TypeId;

use custodian_table::{Citation, Frame, Key, Level, PlayerId};

use crate::{Cx, Flow, Window, slot};

/// The name of a sequence. A module gives it its steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sequence {
    pub key: Key,
    /// Permanent.
    pub name: &'static str,
    /// What players call it, unless it is mere plumbing.
    pub title: Option<&'static str>,
    /// What must be tracked for any of its steps to run.
    pub level: Level,
}

impl Sequence {
    pub const fn new(name: &'static str, title: &'static str) -> Self {
        Self { title: Some(title), ..Self::unseen(name) }
    }

    pub const fn unseen(name: &'static str) -> Self {
        Self { key: Key::of(name), name, title: None, level: Level::Turns }
    }

    #[must_use]
    pub const fn needing(self, level: Level) -> Self {
        Self { level, ..self }
    }

    pub fn call(self) -> Frame {
        Frame::new(self.key)
    }

    pub fn by(self, actor: PlayerId) -> Frame {
        self.call().with(slot::ACTOR, actor)
    }
}

/// One step. It may be run several times from the same checkpoint, so it keeps nothing outside
/// the table.
#[derive(Clone)]
pub struct Step {
    pub key: Key,
    /// Permanent.
    pub name: &'static str,
    /// What players call it, and its rule, unless it is mere plumbing.
    pub shown: Option<(&'static str, Citation)>,
    /// What must be tracked for it to run. Below that, it is only a line on the checklist.
    pub level: Level,
    /// Whether it tidies up, and so runs even when its sequence is settled by hand.
    pub(crate) closing: bool,
    pub(crate) queries: Vec<TypeId>,
    pub(crate) windows: Vec<Key>,
    pub(crate) run: fn(&mut Cx) -> Flow,
}

impl Step {
    pub fn new(
        name: &'static str,
        title: &'static str,
        rule: Citation,
        run: fn(&mut Cx) -> Flow,
    ) -> Self {
        Self { shown: Some((title, rule)), ..Self::unseen(name, run) }
    }

    pub fn unseen(name: &'static str, run: fn(&mut Cx) -> Flow) -> Self {
        let (key, level, queries, windows) = (Key::of(name), Level::Turns, Vec::new(), Vec::new());
        Self { key, name, shown: None, level, closing: false, queries, windows, run }
    }

    #[must_use]
    pub fn needing(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Makes the step run even when its sequence is settled by hand, or ceases to be tracked.
    #[must_use]
    pub fn closing(self) -> Self {
        Self { closing: true, ..self }
    }

    /// Says that the cards which change a query, or forbid a choice, are reminders for this step.
    #[must_use]
    pub fn about<Q: 'static>(mut self) -> Self {
        self.queries.push(TypeId::of::<Q>());
        self
    }

    /// Says that the abilities of some windows are reminders for this step.
    #[must_use]
    pub fn around(mut self, windows: &[Window]) -> Self {
        self.windows.extend(windows.iter().map(|window| window.key));
        self
    }
}
