//! What the game says: messages, citations and log entries.

use std::borrow::Cow;

use crate::{CardId, Item, PlayerId, UnitType, Word};

/// A message id with its arguments.
///
/// As with gettext, the id is the English template. `custodian_language::template` lists its holes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub id: Cow<'static, str>,
    pub args: Vec<Arg>,
}

/// Builds a [`Message`]: `msg!("{} gains {} trade good{s}", player, 3)`.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $arg:expr)* $(,)?) => {
        $crate::Message::from($id)$(.with($arg))*
    };
}

// Neither of these is inlined, as thousands of messages would each bring a copy into the download.
impl Message {
    #[must_use]
    #[inline(never)]
    pub fn with(mut self, arg: impl Into<Arg>) -> Self {
        self.args.push(arg.into());
        self
    }
}

impl From<&'static str> for Message {
    #[inline(never)]
    fn from(id: &'static str) -> Self {
        Self { id: id.into(), args: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arg {
    Item(Item),
    /// "Jord, Lodor and Quann".
    List(Vec<Item>),
    /// "2 cruisers and 1 carrier".
    Units(Vec<(UnitType, i32)>),
    Message(Message),
    /// What a player typed.
    Text(String),
}

impl Arg {
    /// Counts units by type, in the order in which the types first appear.
    pub fn units(types: impl IntoIterator<Item = UnitType>) -> Self {
        let mut counts: Vec<(UnitType, i32)> = Vec::new();
        for unit_type in types {
            match counts.iter_mut().find(|(counted, _)| *counted == unit_type) {
                Some((_, count)) => *count += 1,
                None => counts.push((unit_type, 1)),
            }
        }
        Self::Units(counts)
    }

    pub fn list<T: Into<Item>>(ids: impl IntoIterator<Item = T>) -> Self {
        Self::List(crate::items(ids))
    }

    /// A word as text, which its bare item could not be turned back into.
    pub fn word(word: Word) -> Self {
        Self::Message(word.0.into())
    }
}

impl<T: Into<Item>> From<T> for Arg {
    fn from(item: T) -> Self {
        Self::Item(item.into())
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

/// Where a rule is written down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Citation {
    /// An entry of the rulebook, by its permanent id.
    Rule(Cow<'static, str>),
    Card(CardId),
}

/// Cites an entry of the rulebook.
pub const fn rule(id: &'static str) -> Citation {
    Citation::Rule(Cow::Borrowed(id))
}

impl From<CardId> for Citation {
    fn from(card: CardId) -> Self {
        Self::Card(card)
    }
}

/// Why something is not allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    pub rule: Citation,
    pub reason: Message,
}

impl Block {
    pub fn new(rule: impl Into<Citation>, reason: impl Into<Message>) -> Self {
        Self { rule: rule.into(), reason: reason.into() }
    }
}

/// How much a log entry stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A new round or phase.
    Heading,
    Event,
    /// Bookkeeping, such as a question that had one answer.
    Detail,
    /// A roll or a priority by which a bot decided what follows.
    Reason,
    /// Something that players must do on the real table.
    Reminder,
    /// An edit, a waived rule, or something settled by hand.
    Override,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogEntry {
    pub message: Message,
    pub tone: Tone,
    pub rule: Option<Citation>,
    /// The only player who may read the entry, if it is a secret.
    pub only_for: Option<PlayerId>,
}
