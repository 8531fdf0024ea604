//! Runs a game's steps until somebody must decide.

use std::sync::Arc;

use custodian_table::{
    Answer, Block, Entry, Frame, LogEntry, PlayerId, Progress, Prompt, Snapshot, Table, msg, rule,
};

use crate::cx::Next;
use crate::{Cx, Fault, Halt, Position, Ruleset, Step};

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

/// A running game. It is cheap to clone.
#[derive(Clone)]
pub struct Machine {
    rules: Arc<Ruleset>,
    checkpoint: Arc<Table>,
    entries: Vec<Entry>,
    table: Arc<Table>,
    prompt: Option<Prompt>,
    /// How many lines the waiting step has already given to the log.
    logged: usize,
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
        }
    }

    /// Goes on from a snapshot. If its answers no longer replay, the step is asked again from the
    /// first that does not, and [`Machine::table`] then differs from the snapshot's.
    pub fn resume(rules: Arc<Ruleset>, snapshot: Snapshot) -> Result<Self, Fault> {
        let mut machine =
            Self { entries: snapshot.entries, ..Self::new(rules, snapshot.checkpoint) };
        machine.run(&mut Nobody)?;
        Ok(machine)
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            checkpoint: Table::clone(&self.checkpoint),
            entries: self.entries.clone(),
            table: Table::clone(&self.table),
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
            let result = (step.run)(&mut cx);
            let Cx { table, entries, log: lines, calls, next, .. } = cx;
            let already_logged = std::mem::replace(&mut self.logged, lines.len());
            log.extend(lines.into_iter().skip(already_logged));
            match result {
                Err(Halt::Fault(fault)) => return Err(fault),
                Err(Halt::Paused(prompt)) => {
                    (self.table, self.entries, self.prompt) = (table, entries, Some(*prompt));
                    return Ok(log);
                }
                Ok(()) => {}
            }
            unasked = if table.decisions == self.checkpoint.decisions { unasked + 1 } else { 0 };
            if unasked > MOST_STEPS_UNASKED {
                return Err(Fault::Endless);
            }
            (self.checkpoint, self.logged) = (table, 0);
            advance(&rules, Arc::make_mut(&mut self.checkpoint), next, calls);
        }
        self.table = self.checkpoint.clone();
        Ok(log)
    }

    fn enter(&mut self, entry: Entry, agent: &mut dyn Agent) -> Result<Vec<LogEntry>, MoveError> {
        let mut next = self.clone();
        next.entries.push(entry);
        let log = next.run(agent).map_err(MoveError::Fault)?;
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
            let result = (step.run)(&mut cx);
            table = cx.table;
            if result.is_err() {
                break;
            }
            advance(self, Arc::make_mut(&mut table), cx.next, cx.calls);
        }
        Arc::unwrap_or_clone(table)
    }
}

fn begin_step<'r>(rules: &'r Ruleset, table: Arc<Table>, agent: &'r mut dyn Agent) -> Cx<'r> {
    let (entries, log, calls) = (Vec::new(), Vec::new(), Vec::new());
    Cx { rules, table, entries, replayed: 0, agent, log, calls, next: Next::Following }
}

/// Moves the frames on to the next step to run, and makes the table a checkpoint.
fn settle<'r>(rules: &'r Ruleset, table: &mut Table) -> Result<Option<&'r Step>, Fault> {
    if table.units.needs_renumbering() {
        table.units.renumber();
    }
    if table.outcome.is_some() {
        table.frames.clear();
    }
    while let Some(frame) = table.frames.last_mut() {
        let (_, steps) = rules.sequence(frame.sequence).ok_or(Fault::UnknownStep)?;
        let at = || steps.iter().position(|step| step.key == frame.step).ok_or(Fault::UnknownStep);
        let next = match frame.progress {
            Progress::Queued => 0,
            Progress::Before => at()?,
            Progress::After => at()? + 1,
        };
        if let Some(step) = steps.get(next) {
            (frame.step, frame.progress) = (step.key, Progress::Before);
            return Ok(Some(step));
        }
        table.frames.pop();
    }
    Ok(None)
}

/// Records where the top frame goes next, and stacks its calls so that the first is on top.
fn advance(rules: &Ruleset, table: &mut Table, next: Next, calls: Vec<Frame>) {
    if let Some(frame) = table.frames.last_mut() {
        let last = rules.sequence(frame.sequence).and_then(|(_, steps)| steps.last());
        (frame.step, frame.progress) = match next {
            Next::Following => (frame.step, Progress::After),
            Next::Same => (frame.step, Progress::Before),
            Next::Step(step) => (step, Progress::Before),
            Next::Leave => (last.map_or(frame.step, |step| step.key), Progress::After),
        };
    }
    table.frames.extend(calls.into_iter().rev());
}
