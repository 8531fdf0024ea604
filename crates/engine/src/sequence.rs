//! Sequences of named steps: a phase or an action, laid out as in the rulebook.

use custodian_table::{Citation, Frame, Key, PlayerId};

use crate::{Cx, Flow, slot};

/// The name of a sequence. A module gives it its steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sequence {
    pub key: Key,
    /// Permanent.
    pub name: &'static str,
    /// What players call it, unless it is mere plumbing.
    pub title: Option<&'static str>,
}

impl Sequence {
    pub const fn new(name: &'static str, title: &'static str) -> Self {
        Self { key: Key::of(name), name, title: Some(title) }
    }

    pub const fn unseen(name: &'static str) -> Self {
        Self { key: Key::of(name), name, title: None }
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
        Self { key: Key::of(name), name, shown: None, run }
    }
}
