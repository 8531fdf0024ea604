//! What a step works with: the table, the questions that it may ask, and where play goes next.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use custodian_table::{
    Answer, CardId, Citation, Entry, Frame, FromItem, Item, Key, Kind, Level, LogEntry, Matter,
    Message, PlayerId, Prompt, Question, Slot, Table, Tone, Word, items, msg,
};

use crate::{Agent, Position, Ruleset, slot};

/// The result of a step, or of any part of one that may ask.
pub type Flow<T = ()> = Result<T, Halt>;

/// Why a step stopped early.
#[derive(Debug)]
pub enum Halt {
    Paused(Box<Prompt>),
    ByHand(Matter),
    Fault(Fault),
}

/// A position from which the rules cannot go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the game stands at a step that these rules do not have")]
    UnknownStep,
    #[error("the game is using an ability that these rules do not have")]
    UnknownAbility,
    #[error("a step lacks something that it needs")]
    MissingArgument,
    #[error("the game goes round without asking anybody anything")]
    Endless,
    #[error("a bot or script gave an answer that the rules refuse, to \"{0}\"")]
    BadAgent(&'static str),
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

/// A choice that a card or rule makes as it resolves, for which no better name is needed.
pub const CHOOSE: Question = Question("choose");
/// Yes or no.
pub const CONFIRM: Question = Question("confirm");

/// Where the frame goes when the step's calls have ended.
#[derive(Clone, Copy)]
pub(crate) enum Next {
    Following,
    Step(Key),
    Same,
    Leave,
}

/// A running step. It reads and writes as a [`Table`].
pub struct Cx<'r> {
    pub rules: &'r Ruleset,
    /// Shared with the checkpoint until the step first changes it.
    pub(crate) table: Arc<Table>,
    pub(crate) entries: Vec<Entry>,
    pub(crate) replayed: usize,
    pub(crate) agent: &'r mut dyn Agent,
    pub(crate) log: Vec<LogEntry>,
    pub(crate) calls: Vec<Frame>,
    pub(crate) next: Next,
    /// What must stay tracked for the step to go on.
    pub(crate) level: Level,
    /// Whether the step closed a window in which a real card could still be played.
    pub(crate) window_passed: bool,
}

impl Deref for Cx<'_> {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.table
    }
}

impl DerefMut for Cx<'_> {
    fn deref_mut(&mut self) -> &mut Table {
        Arc::make_mut(&mut self.table)
    }
}

/// Reading.
impl Cx<'_> {
    pub fn pos(&self) -> Position<'_> {
        Position { rules: self.rules, table: &self.table }
    }

    /// An argument that the sequence must have been given.
    pub fn need<T: FromItem>(&self, slot: Slot<T>) -> Flow<T> {
        Ok(self.get(slot).ok_or(Fault::MissingArgument)?)
    }

    pub fn actor(&self) -> Flow<PlayerId> {
        self.need(slot::ACTOR)
    }
}

/// Going on. A step never runs a sequence itself, as a checkpoint inside it would run it twice.
impl Cx<'_> {
    /// Runs a sequence once this step has ended. Several run in the order of the calls.
    pub fn call(&mut self, call: Frame) {
        self.calls.push(call);
    }

    /// As [`Cx::call`] for a window, unless no card of these rules listens to it.
    pub fn open(&mut self, window: Frame) {
        let key = window.arg(slot::WINDOW.id).and_then(|items| items.first()?.get());
        if key.is_some_and(|key| self.rules.window(key).is_some()) {
            self.call(window);
        }
    }

    /// After its calls, runs this step again.
    pub fn repeat(&mut self) {
        self.next = Next::Same;
    }

    /// Runs this step once for each of some things, which are listed when it first runs.
    /// Gives the one whose turn it is, or `None` when all have had theirs.
    pub fn next_of<T: FromItem + Into<Item>>(
        &mut self,
        list: impl FnOnce(Position) -> Vec<T>,
    ) -> Option<T> {
        let kept = self.frames.last()?.arg(slot::QUEUE.id).map(<[Item]>::to_vec);
        let queue = kept.unwrap_or_else(|| items(list(self.pos())));
        let (next, rest) = queue.split_first()?;
        self.frames.last_mut()?.put(slot::QUEUE.id, rest.to_vec());
        self.repeat();
        next.get()
    }

    /// After its calls, goes to the named step of this sequence.
    pub fn jump(&mut self, step: &str) {
        self.next = Next::Step(Key::of(step));
    }

    /// After its calls, ends this sequence.
    pub fn leave(&mut self) {
        self.next = Next::Leave;
    }
}

/// The log.
impl Cx<'_> {
    pub fn log(&mut self, rule: impl Into<Citation>, message: Message) {
        self.write(Tone::Event, rule.into(), None, message);
    }

    pub fn log_detail(&mut self, rule: impl Into<Citation>, message: Message) {
        self.write(Tone::Detail, rule.into(), None, message);
    }

    pub fn log_heading(&mut self, rule: Citation, message: Message) {
        self.write(Tone::Heading, rule, None, message);
    }

    /// Says why a bot does what it is about to.
    pub fn explain(&mut self, rule: Citation, message: Message) {
        self.write(Tone::Reason, rule, None, message);
    }

    /// Writes a line that only `player` may read.
    pub fn tell(&mut self, player: PlayerId, rule: impl Into<Citation>, message: Message) {
        self.write(Tone::Event, rule.into(), Some(player), message);
    }

    /// Tells players to do something that is not tracked.
    pub fn remind(&mut self, rule: impl Into<Citation>, message: Message) {
        self.write(Tone::Reminder, rule.into(), None, message);
    }

    pub(crate) fn write(
        &mut self,
        tone: Tone,
        rule: Citation,
        only_for: Option<PlayerId>,
        message: Message,
    ) {
        self.log.push(LogEntry { message, tone, rule: Some(rule), only_for });
    }
}

/// Asking.
impl Cx<'_> {
    /// The recorded answer if there is one, else the only possible one, a bot's or chance's.
    /// Failing those it pauses the game, through `?`.
    ///
    /// The prompt is a function of the table because the table may change while it is open.
    pub fn ask(&mut self, build: impl Fn(Position) -> Prompt) -> Flow<Answer> {
        self.ask_with(&build)
    }

    /// Asks for one of some things. With none to choose from, nobody is asked.
    pub fn choose<T: FromItem + Into<Item>>(
        &mut self,
        player: PlayerId,
        rule: impl Into<Citation>,
        text: impl Into<Message>,
        among: impl Fn(Position) -> Vec<T>,
    ) -> Flow<Option<T>> {
        Ok(self.choose_many(player, rule, text, (1, 1), among)?.into_iter().next())
    }

    /// Asks for from `least` to `most` of some things, or all of them if there are fewer.
    pub fn choose_many<T: FromItem + Into<Item>>(
        &mut self,
        player: PlayerId,
        rule: impl Into<Citation>,
        text: impl Into<Message>,
        (least, most): (i32, i32),
        among: impl Fn(Position) -> Vec<T>,
    ) -> Flow<Vec<T>> {
        let blank = Prompt::pick(player, CHOOSE, rule, text);
        Ok(self.ask(|pos| blank.clone().among(among(pos)).between(least, most))?.all())
    }

    pub fn choose_word(
        &mut self,
        player: PlayerId,
        rule: impl Into<Citation>,
        text: impl Into<Message>,
        words: &[Word],
    ) -> Flow<Word> {
        let prompt = Prompt::pick(player, CHOOSE, rule, text).or_words(words.iter().copied());
        let answer = self.ask(|_| prompt.clone())?;
        let chosen = words.iter().find(|&&word| answer.amount(word) > 0);
        Ok(*chosen.ok_or(Fault::MissingArgument)?)
    }

    pub fn confirm(
        &mut self,
        player: PlayerId,
        rule: impl Into<Citation>,
        text: impl Into<Message>,
    ) -> Flow<bool> {
        let prompt = Prompt::pick(player, CONFIRM, rule, text).or_words([Word::YES, Word::NO]);
        Ok(self.ask(|_| prompt.clone())?.amount(Word::YES) > 0)
    }

    /// Asks for a number, and suggests the highest.
    pub fn choose_number(
        &mut self,
        player: PlayerId,
        rule: impl Into<Citation>,
        text: impl Into<Message>,
        (least, most): (i32, i32),
    ) -> Flow<i32> {
        let most = most.max(least);
        let prompt = Prompt::new(Kind::Number { least, most }, player, CHOOSE, rule, text);
        Ok(self.ask(|_| prompt.clone().suggesting(Answer::one(most)))?.first().unwrap_or(least))
    }

    fn ask_with(&mut self, build: &dyn Fn(Position) -> Prompt) -> Flow<Answer> {
        let mut prompt = build(self.pos());
        // Not to be asked would show that a hidden card leaves no choice.
        let insists = prompt.insists || prompt.secret && self[prompt.player].always_asked;
        if let Some(only) = prompt.only_answer().filter(|_| !insists) {
            self.log_skipped(&prompt, &only);
            return Ok(only);
        }
        if self.is_put_to_a_seat(&prompt) {
            prompt = self.replay_overrides(prompt, build)?;
        }
        // An edit may have ended the game, or left a bot with no legal answer.
        let stuck = || self.overridden && self.is_bot(prompt.player) && !prompt.has_answer();
        if self.outcome.is_some() || stuck() {
            return Err(Halt::ByHand(Matter::Question));
        }
        let for_a_seat = self.is_put_to_a_seat(&prompt);
        let answer = match self.recorded(&prompt, for_a_seat) {
            Some(answer) => answer,
            None => match self.consult_agent(&prompt)? {
                Some(answer) => answer,
                None if for_a_seat => return Err(Halt::Paused(Box::new(prompt))),
                None => Answer::one(Word::AT_RANDOM),
            },
        };
        if for_a_seat {
            self.decisions = self.decisions.saturating_add(1);
        }
        let at_random = prompt.kind.is_chance() && answer.amount(Word::AT_RANDOM) > 0;
        Ok(if at_random { self.generate(&prompt) } else { answer })
    }

    /// The next recorded answer, if it is for this prompt and still legal. One that is not, as
    /// after a rule has been corrected, is dropped with all that follow, and is asked again.
    fn recorded(&mut self, prompt: &Prompt, for_a_seat: bool) -> Option<Answer> {
        if let Some(Entry::Answer { player, question, answer }) = self.entries.get(self.replayed)
            && (*player, *question) == (prompt.player, prompt.question.key())
            && prompt.check(answer).is_ok()
        {
            self.replayed += 1;
            return Some(answer.clone());
        }
        if for_a_seat {
            self.entries.truncate(self.replayed);
        }
        None
    }

    fn consult_agent(&mut self, prompt: &Prompt) -> Flow<Option<Answer>> {
        if self.replayed < self.entries.len() {
            return Ok(None);
        }
        let pos = Position { rules: self.rules, table: &self.table };
        let Some(answer) = self.agent.answer(pos, prompt) else { return Ok(None) };
        prompt.check(&answer).map_err(|_| Fault::BadAgent(prompt.question.0))?;
        let (player, question) = (prompt.player, prompt.question.key());
        self.entries.push(Entry::Answer { player, question, answer: answer.clone() });
        self.replayed += 1;
        Ok(Some(answer))
    }

    fn log_skipped(&mut self, prompt: &Prompt, only: &Answer) {
        let (Kind::Pick { most: 1, .. }, Some(candidate)) = (prompt.kind, prompt.allowed().next())
        else {
            return;
        };
        if only.is_empty() || candidate.item == Word::PASS || candidate.item == Word::NO {
            return;
        }
        let name = candidate.word.map(custodian_table::Arg::word);
        let name = name.unwrap_or_else(|| self.pos().lasting_name(candidate.item));
        let message = msg!("{} has only one choice: {}", prompt.player, name);
        let only_for = prompt.secret.then_some(prompt.player);
        self.write(Tone::Detail, prompt.rule.clone(), only_for, message);
    }

    /// Puts a card on its deck's discard pile. The caller has taken it from wherever it was.
    pub fn discard(&mut self, card: CardId) {
        let deck = self.rules.card(card).deck;
        self.pile_mut(deck).discard(card);
    }
}
