//! Prompts: what a player is asked, as plain data.
//!
//! A prompt lists its candidates as allowed or blocked, and bounds their amounts with [`Limit`]s.
//! So one check, [`Prompt::check`], validates answers, greys out buttons and answers "why not?".

mod answer;
mod check;
mod limit;

pub use answer::Answer;
pub use limit::{Limit, Term};

use crate::{Block, Citation, Item, Key, Message, PlayerId, Word};

/// The permanent name of a question, such as `move-ships`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question(pub &'static str);

impl Question {
    pub const fn key(self) -> Key {
        Key::of(self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub player: PlayerId,
    pub question: Question,
    pub kind: Kind,
    pub text: Message,
    /// The rule under which the question is asked.
    pub rule: Citation,
    pub candidates: Vec<Candidate>,
    pub limits: Vec<Limit>,
    /// A sensible answer, where there is one.
    pub suggestion: Option<Answer>,
    /// Whether the question shows something that only its player may see.
    pub secret: bool,
    /// Whether it is one of several that players answer at once: see [`Prompt::under_seal`].
    pub sealed: bool,
    /// Whether it is asked even if it has only one answer, because people need a moment.
    pub insists: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Some of the candidates.
    Pick { least: i32, most: i32 },
    /// One [`Item::Number`].
    Number { least: i32, most: i32 },
    /// An amount of each candidate, within the limits.
    Allocate,
    /// As `Allocate`, of hits or losses to units.
    Assign,
    /// All the candidates, first to last.
    Order,
    /// The faces of ten-sided dice, each an [`Item::Number`].
    Roll { dice: i32 },
    /// One die that shows each number from `least` to `most`: an [`Item::Number`].
    Die { least: i32, most: i32 },
    /// One candidate by chance, each as likely as its `most`.
    Draw,
}

impl Kind {
    pub const DIE_FACES: i32 = 10;

    /// Whether chance gives the answer, and not a player's choice.
    pub fn is_chance(self) -> bool {
        matches!(self, Self::Roll { .. } | Self::Die { .. } | Self::Draw)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub item: Item,
    /// The text of an [`Item::Word`].
    pub word: Option<Word>,
    /// A few words to show beside it, such as a price.
    pub note: Option<Message>,
    /// The greatest amount of it that an answer may have.
    pub most: i32,
    pub blocked: Option<Block>,
}

impl Candidate {
    pub fn new(item: impl Into<Item>) -> Self {
        Self { item: item.into(), word: None, note: None, most: 1, blocked: None }
    }

    pub fn word(word: Word) -> Self {
        Self { word: Some(word), ..Self::new(word) }
    }

    #[must_use]
    pub fn up_to(self, most: i32) -> Self {
        Self { most, ..self }
    }

    #[must_use]
    pub fn noting(self, note: impl Into<Message>) -> Self {
        Self { note: Some(note.into()), ..self }
    }

    /// Blocks the candidate if `verdict` is against it.
    #[must_use]
    pub fn checked(self, verdict: Result<(), Block>) -> Self {
        Self { blocked: self.blocked.or(verdict.err()), ..self }
    }

    pub fn is_allowed(&self) -> bool {
        self.blocked.is_none() && self.most > 0
    }
}

impl Prompt {
    pub fn new(
        kind: Kind,
        player: PlayerId,
        question: Question,
        rule: impl Into<Citation>,
        text: impl Into<Message>,
    ) -> Self {
        Self {
            player,
            question,
            kind,
            text: text.into(),
            rule: rule.into(),
            candidates: Vec::new(),
            limits: Vec::new(),
            suggestion: None,
            secret: false,
            sealed: false,
            insists: false,
        }
    }

    /// Asks for exactly one candidate.
    pub fn pick(
        player: PlayerId,
        question: Question,
        rule: impl Into<Citation>,
        text: impl Into<Message>,
    ) -> Self {
        Self::new(Kind::Pick { least: 1, most: 1 }, player, question, rule, text)
    }

    pub fn allocate(
        player: PlayerId,
        question: Question,
        rule: impl Into<Citation>,
        text: impl Into<Message>,
    ) -> Self {
        Self::new(Kind::Allocate, player, question, rule, text)
    }

    /// Turns a pick of one into a pick of several. If there are fewer than `least`, it asks for all.
    /// Comes after the candidates.
    #[must_use]
    pub fn between(self, least: i32, most: i32) -> Self {
        let there: i32 = self.allowed().map(|candidate| candidate.most).sum();
        Self { kind: Kind::Pick { least: least.min(there), most: most.min(there) }, ..self }
    }

    #[must_use]
    pub fn offering(mut self, candidates: impl IntoIterator<Item = Candidate>) -> Self {
        self.candidates.extend(candidates);
        self
    }

    /// Offers each item. One that is given several times may be chosen as often.
    #[must_use]
    pub fn among<T: Into<Item>>(mut self, items: impl IntoIterator<Item = T>) -> Self {
        // Whole decks come in order, and then only the last candidate can be the same.
        let mut in_order = self.candidates.is_empty();
        for item in items.into_iter().map(Into::into) {
            in_order &= self.candidates.last().is_none_or(|last| last.item <= item);
            self.add_copy(item, if in_order { self.candidates.len().saturating_sub(1) } else { 0 });
        }
        self
    }

    #[must_use]
    pub fn or_words(self, words: impl IntoIterator<Item = Word>) -> Self {
        self.offering(words.into_iter().map(Candidate::word))
    }

    #[must_use]
    pub fn or_pass(self) -> Self {
        self.or_words([Word::PASS])
    }

    #[must_use]
    pub fn within(mut self, limit: Limit) -> Self {
        self.limits.push(limit);
        self
    }

    #[must_use]
    pub fn suggesting(self, answer: Answer) -> Self {
        Self { suggestion: Some(answer), ..self }
    }

    /// Suggests as much of each wish, in turn, as the limits let in.
    #[must_use]
    pub fn suggesting_up_to(self, wishes: impl IntoIterator<Item = (Item, i32)>) -> Self {
        let answer = self.fill(wishes);
        if self.check(&answer).is_ok() { self.suggesting(answer) } else { self }
    }

    #[must_use]
    pub fn in_secret(self) -> Self {
        Self { secret: true, ..self }
    }

    /// Marks a choice that all make at once and in secret, so that they may answer in any order.
    ///
    /// One step asks them all, in a loop or through its queue, with no other question and no
    /// chance in between. No prompt depends on another's answer, and nothing shows until the last.
    #[must_use]
    pub fn under_seal(self) -> Self {
        Self { sealed: true, ..self.in_secret() }
    }

    #[must_use]
    pub fn insisting(self) -> Self {
        Self { insists: true, ..self }
    }

    pub fn allowed(&self) -> impl Iterator<Item = &Candidate> + Clone {
        self.candidates.iter().filter(|candidate| candidate.is_allowed())
    }

    pub fn candidate(&self, item: Item) -> Option<&Candidate> {
        self.candidates.iter().find(|candidate| candidate.item == item)
    }

    fn add_copy(&mut self, item: Item, not_among_first: usize) {
        match self
            .candidates
            .iter_mut()
            .skip(not_among_first)
            .find(|candidate| candidate.item == item)
        {
            Some(candidate) => candidate.most += 1,
            None => self.candidates.push(Candidate::new(item)),
        }
    }
}
