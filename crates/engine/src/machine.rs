//! Runs a game's steps until somebody must decide.

use std::sync::Arc;

use custodian_table::{
    Answer, Block, Citation, Edit, Entry, LogEntry, Matter, PlayerId, Prompt, Snapshot, Table, msg,
    rule,
};

use crate::late::Passed;
use crate::stepping::{begin_step, conclude, perform, settle};
use crate::{Cx, Fault, Halt, Position, Ruleset};

/// Answers prompts at once, for bots and scripts.
pub trait Agent {
    /// `None` leaves a choice to a person, and a roll or draw to the generator.
    fn answer(&mut self, pos: Position, prompt: &Prompt) -> Option<Answer>;
}

/// Leaves every choice to a person.
pub struct Nobody;

impl Agent for Nobody {
    fn answer(&mut self, _: Position, _: &Prompt) -> Option<Answer> {
        None
    }
}

/// Why a move was not made. The game is as it was before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveError {
    Refused(Block),
    Fault(Fault),
}

/// No rule runs this many steps without a decision.
const MOST_STEPS_UNASKED: u32 = 20_000;

/// More windows than pass between two decisions of people.
const MOST_WINDOWS_KEPT: usize = 64;

/// A running game. It is cheap to clone.
#[derive(Clone)]
pub struct Machine {
    pub(crate) rules: Arc<Ruleset>,
    pub(crate) checkpoint: Arc<Table>,
    pub(crate) entries: Vec<Entry>,
    pub(crate) table: Arc<Table>,
    pub(crate) prompt: Option<Prompt>,
    /// How many lines the waiting step has already given to the log.
    pub(crate) logged: usize,
    /// The windows in which a real card can still be played, oldest first.
    pub(crate) passed: Vec<Passed>,
    /// The answers that such a card took back, and the depth of its window.
    pub(crate) pending: Vec<Entry>,
    pub(crate) pending_depth: usize,
}

impl Machine {
    /// A game that will begin with the table's frames, once it is [run](Machine::run).
    pub fn new(rules: Arc<Ruleset>, table: Table) -> Self {
        let table = Arc::new(table);
        Self {
            rules,
            checkpoint: table.clone(),
            entries: Vec::new(),
            table,
            prompt: None,
            logged: 0,
            passed: Vec::new(),
            pending: Vec::new(),
            pending_depth: 0,
        }
    }

    /// Goes on from a snapshot. If its answers no longer replay, the step is asked again from the
    /// first that does not, and [`Machine::table`] then differs from the snapshot's.
    pub fn resume(rules: Arc<Ruleset>, snapshot: Snapshot) -> Result<Self, Fault> {
        let mut machine =
            Self { entries: snapshot.entries, ..Self::new(rules, snapshot.checkpoint) };
        machine.run(&mut Nobody)?;
        if let Some(recent) = snapshot.recent {
            machine.recall(*recent);
        }
        Ok(machine)
    }

    /// The position. [`Machine::recent`] completes it for a save.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            checkpoint: Table::clone(&self.checkpoint),
            entries: self.entries.clone(),
            table: Table::clone(&self.table),
            recent: None,
        }
    }

    pub fn rules(&self) -> &Arc<Ruleset> {
        &self.rules
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn pos(&self) -> Position<'_> {
        Position { rules: &self.rules, table: &self.table }
    }

    /// The open prompts. There are none once the game or its last frame has ended.
    pub fn prompts(&self) -> &[Prompt] {
        self.prompt.as_slice()
    }

    /// Answers a player's prompt, and runs on. Returns the new lines of the log.
    pub fn answer(
        &mut self,
        player: PlayerId,
        answer: Answer,
        agent: &mut dyn Agent,
    ) -> Result<Vec<LogEntry>, MoveError> {
        let Some(prompt) = self.prompts().iter().find(|prompt| prompt.player == player) else {
            let reason = match self.prompts().first() {
                Some(prompt) => msg!("The game is waiting for {}", prompt.player),
                None => msg!("The game is over"),
            };
            return Err(MoveError::Refused(Block::new(rule("turn-to-answer"), reason)));
        };
        prompt.check(&answer).map_err(MoveError::Refused)?;
        self.enter(Entry::Answer { player, question: prompt.question.key(), answer }, agent)
    }

    /// Hands over trade goods, whoever is being asked.
    pub fn give(
        &mut self,
        from: PlayerId,
        to: PlayerId,
        goods: i32,
        agent: &mut dyn Agent,
    ) -> Result<Vec<LogEntry>, MoveError> {
        let playing = self.table.clockwise_from(PlayerId(0));
        let reason = if self.prompt.is_none() {
            msg!("The game is over")
        } else if from == to || !playing.contains(&from) || !playing.contains(&to) {
            msg!("A gift goes from one player in the game to another")
        } else if !(1..=self.table[from].goods).contains(&goods) {
            msg!("{} has {} trade good{s} to give", from, self.table[from].goods)
        } else {
            let mut next = self.clone();
            let log = next.enter(Entry::Gift { from, to, goods }, agent)?;
            if next.prompts().iter().all(Prompt::has_answer) {
                *self = next;
                return Ok(log);
            }
            msg!("{} needs those trade goods for a payment that is due", from)
        };
        Err(MoveError::Refused(Block::new(rule("gifts"), reason)))
    }

    /// Corrects the table, whoever is being asked. The open prompt is then built again.
    pub fn edit(&mut self, edit: Edit) -> Result<Vec<LogEntry>, MoveError> {
        self.pos().check_edit(&edit).map_err(MoveError::Refused)?;
        let untouched = self.entries.is_empty() && self.table == self.checkpoint;
        let log = self.overrule(Entry::Edit(edit))?;
        // So that a save does not grow with every edit, when a whole position is being entered.
        if untouched && self.entries.len() == 1 {
            let mut folded = Self::new(self.rules.clone(), Table::clone(&self.table));
            let same = |it: &Self| it.prompt.as_ref().map(|it| (it.player, it.question));
            if folded.run(&mut Nobody).is_ok()
                && same(&folded) == same(self)
                && folded.table.frames == self.table.frames
                && folded.table == folded.checkpoint
            {
                *self = folded;
            }
        }
        Ok(log)
    }

    /// Lifts a rule from the open prompt.
    pub fn waive(&mut self, cited: Citation) -> Result<Vec<LogEntry>, MoveError> {
        if self.prompts().iter().all(|prompt| !prompt.can_waive(&cited)) {
            return Err(MoveError::Refused(Block::new(
                rule("waivers"),
                "That rule is not in the way",
            )));
        }
        self.overrule(Entry::Waiver(cited))
    }

    /// Leaves one of the [open matters](Position::open_matters) to the players, and goes on.
    pub fn settle_by_hand(&mut self, matter: Matter) -> Result<Vec<LogEntry>, MoveError> {
        if self.pos().open_matters().iter().all(|(open, _)| *open != matter) {
            return Err(MoveError::Refused(Block::new(rule("by-hand"), "That is not under way")));
        }
        self.overrule(Entry::ByHand(matter))
    }

    /// Runs until the agent leaves a prompt open, or the game ends. Returns the new lines of the log.
    pub fn run(&mut self, agent: &mut dyn Agent) -> Result<Vec<LogEntry>, Fault> {
        let rules = self.rules.clone();
        let mut log = Vec::new();
        let mut unasked = 0;
        self.prompt = None;
        // Lets go of the checkpoint, so that the frames can move on without a copy being made.
        self.table = Arc::default();
        while let Some(step) = settle(&rules, Arc::make_mut(&mut self.checkpoint))? {
            let entries = std::mem::take(&mut self.entries);
            let mut cx = Cx { entries, ..begin_step(&rules, self.checkpoint.clone(), agent) };
            let result = perform(step, &mut cx);
            let already_logged = std::mem::replace(&mut self.logged, cx.log.len());
            log.extend(cx.log.drain(..).skip(already_logged));
            let by_hand = match result {
                Ok(()) => None,
                Err(Halt::ByHand(matter)) => Some(matter),
                // What players skipped or removed may leave the rest of a sequence nothing to work on.
                Err(Halt::Fault(Fault::MissingArgument))
                    if cx.overridden && cx.frames.len() > 1 =>
                {
                    u16::try_from(cx.frames.len() - 1).ok().map(Matter::Sequence)
                }
                Err(Halt::Fault(fault)) => return Err(fault),
                Err(Halt::Paused(prompt)) => {
                    (self.table, self.entries, self.prompt) = (cx.table, cx.entries, Some(*prompt));
                    return Ok(log);
                }
            };
            unasked = if cx.decisions == self.checkpoint.decisions { unasked + 1 } else { 0 };
            if unasked > MOST_STEPS_UNASKED {
                return Err(Fault::Endless);
            }
            let before = std::mem::take(&mut self.checkpoint);
            if cx.window_passed {
                self.passed.drain(..self.passed.len().saturating_sub(MOST_WINDOWS_KEPT));
                self.passed.push(Passed { checkpoint: before, since: Vec::new() });
            } else {
                drop(before);
            }
            (self.checkpoint, self.logged) = (conclude(cx, by_hand), 0);
        }
        self.table = self.checkpoint.clone();
        Ok(log)
    }

    fn overrule(&mut self, entry: Entry) -> Result<Vec<LogEntry>, MoveError> {
        if self.prompt.is_none() {
            return Err(MoveError::Refused(Block::new(rule("turn-to-answer"), "The game is over")));
        }
        self.pending.clear();
        self.enter(entry, &mut Nobody)
    }

    pub(crate) fn enter(
        &mut self,
        entry: Entry,
        agent: &mut dyn Agent,
    ) -> Result<Vec<LogEntry>, MoveError> {
        let mut next = self.clone();
        next.remember(&entry);
        next.entries.push(entry);
        let mut log = next.run(agent).map_err(MoveError::Fault)?;
        log.extend(next.catch_up(agent)?);
        *self = next;
        Ok(log)
    }
}

impl Ruleset {
    /// Runs a table from the start of its present step, for a bot that looks ahead. It stops when
    /// no more than `horizon` frames are left, or at a prompt that the agent leaves open.
    pub fn rehearse(&self, table: Table, horizon: usize, agent: &mut dyn Agent) -> Table {
        let mut table = Arc::new(table);
        for _ in 0..MOST_STEPS_UNASKED {
            let step = settle(self, Arc::make_mut(&mut table)).ok().flatten();
            let Some(step) = step.filter(|_| table.frames.len() > horizon) else { break };
            let mut cx = begin_step(self, table, agent);
            if perform(step, &mut cx).is_err() {
                return Arc::unwrap_or_clone(cx.table);
            }
            table = conclude(cx, None);
        }
        Arc::unwrap_or_clone(table)
    }
}
