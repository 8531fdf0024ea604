//! A game between two decisions: made, opened, shown, answered and saved.

use std::cmp::Ordering;
use std::sync::Arc;

use custodian_engine::{
    Fault, Machine, MoveError, Nobody, Position, Ruleset, for_spectators, redact,
};
use custodian_rules::Setup;
use custodian_save::{Fingerprint, GameId, Post, Save, SaveError};
use custodian_table::{Answer, LogEntry, PlayerId, Prompt, SeatId, Snapshot, Stream, Table};

use crate::ancestry::Ancestry;
use crate::{GameError, Kinship, compiled, components};

/// Raised whenever a rule changes in a way that an earlier save might notice.
const REVISION: u16 = 1;

/// Bots move only when told to: see [`Game::run_stewards`] and [`Game::autoplay`].
#[derive(Clone)]
pub struct Game {
    pub(crate) machine: Machine,
    pub(crate) ancestry: Ancestry,
    pub(crate) log: Vec<LogEntry>,
    pub(crate) post: Option<Post>,
    /// A question that came in a seat link, and that the machine cannot answer.
    enclosed: Option<Prompt>,
    id: GameId,
    trouble: Option<Trouble>,
    /// The save as it came, while the rules cannot go on from it.
    stalled: Option<Arc<Snapshot>>,
}

/// What happened when a save was opened under rules that have since been corrected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error(
        "the rules have been corrected since this game was saved, so its last step is played again"
    )]
    Rewound,
    #[error("this game can be shown but not continued: {0}")]
    Stalled(Fault),
}

impl Game {
    /// Sets up a game as far as its first question. One set-up always gives the same game.
    pub fn create(setup: &Setup) -> Result<Self, GameError> {
        let rules = compiled::rules(&setup.rules)?;
        let table = custodian_rules::new_table(&rules, setup)?;
        Self::begin(rules, table, setup.seed)
    }

    pub(crate) fn begin(rules: Arc<Ruleset>, table: Table, seed: u64) -> Result<Self, GameError> {
        // Two streams, so that the id does not give the seed away.
        let purpose = u64::from(Fingerprint::of(&table).0) << 8;
        let id = GameId(Stream::new(seed, purpose).0 ^ Stream::new(!seed, purpose).0);
        let mut machine = Machine::new(rules, table);
        let log = machine.run(&mut Nobody)?;
        Ok(Self { log, id, ..Self::showing(machine, None) })
    }

    /// A machine that belongs to no game, with a question in place of its own.
    pub(crate) fn showing(machine: Machine, enclosed: Option<Prompt>) -> Self {
        let (ancestry, log, id) = Default::default();
        Self { machine, ancestry, log, post: None, enclosed, id, trouble: None, stalled: None }
    }

    /// Opens a save string, or a link or message that holds one.
    pub fn load(text: &str) -> Result<Self, GameError> {
        let text = custodian_save::find(text).ok_or(SaveError::NotASave)?;
        let Save { game: id, ancestry, snapshot, post, .. } = custodian_save::decode(&text)?;
        let rules = compiled::rules(&snapshot.table.rules)?;
        components::check(&rules, &snapshot.checkpoint)?;
        components::check(&rules, &snapshot.table)?;
        let resumed = match snapshot.table.watched {
            true => Ok(Machine::new(rules.clone(), snapshot.table.clone())),
            false => Machine::resume(rules.clone(), snapshot.clone()),
        };
        let (machine, trouble, stalled) = match resumed {
            Ok(machine) => {
                let trouble = (*machine.table() != snapshot.table).then_some(Trouble::Rewound);
                (machine, trouble, None)
            }
            Err(fault) => {
                let shown = Machine::new(rules, snapshot.table.clone());
                (shown, Some(Trouble::Stalled(fault)), Some(Arc::new(snapshot)))
            }
        };
        let ancestry = Ancestry::from_marks(&ancestry);
        Ok(Self { ancestry, post, id, trouble, stalled, ..Self::showing(machine, None) })
    }

    /// Which game a bare save string is of, without the work of opening it.
    pub fn id_in(save: &str) -> Option<GameId> {
        custodian_save::decode(save).ok().map(|save| save.game)
    }

    /// The save string. It holds every secret.
    pub fn save(&self) -> String {
        custodian_save::encode(&Save {
            revision: REVISION,
            game: self.id,
            ancestry: self.ancestry.marks(),
            snapshot: Snapshot { recent: self.machine.recent(), ..self.snapshot() },
            post: self.post.clone(),
        })
    }

    /// A save that shows the position and cannot be played. It holds no secret, nothing from
    /// which dice or draws could be foreseen, and not even the game's id, which comes from the seed.
    pub fn spectator_save(&self) -> String {
        save_still(for_spectators(self.table()))
    }

    pub fn snapshot(&self) -> Snapshot {
        self.stalled.as_deref().cloned().unwrap_or_else(|| self.machine.snapshot())
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    /// What went amiss as the game was opened, if anything.
    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    pub fn rules(&self) -> &Arc<Ruleset> {
        self.machine.rules()
    }

    /// The whole table, secrets and all.
    pub fn table(&self) -> &Table {
        self.machine.table()
    }

    pub fn pos(&self) -> Position<'_> {
        self.machine.pos()
    }

    /// The table as one seat may see it, or as a spectator may with `None`.
    pub fn view(&self, seat: Option<SeatId>) -> Table {
        redact(self.table(), seat)
    }

    pub fn is_finished(&self) -> bool {
        self.table().outcome.is_some()
    }

    /// Every open prompt.
    pub fn prompts(&self) -> &[Prompt] {
        if self.enclosed.is_some() { self.enclosed.as_slice() } else { self.machine.prompts() }
    }

    pub fn prompts_for(&self, seat: SeatId) -> impl Iterator<Item = &Prompt> {
        self.prompts().iter().filter(move |prompt| self.table()[prompt.player].seat == seat)
    }

    /// Answers a player's prompt, and runs on to the next. A refusal changes nothing.
    pub fn answer(&mut self, player: PlayerId, answer: Answer) -> Result<(), MoveError> {
        let mut ancestry = self.ancestry.clone();
        if let Some(prompt) = self.prompts().iter().find(|prompt| prompt.player == player) {
            ancestry.record(self.table(), prompt, &answer);
        }
        self.log.extend(self.machine.answer(player, answer, &mut Nobody)?);
        self.ancestry = ancestry;
        Ok(())
    }

    /// Hands over trade goods, whoever is being asked.
    pub fn give(&mut self, from: PlayerId, to: PlayerId, goods: i32) -> Result<(), MoveError> {
        self.log.extend(self.machine.give(from, to, goods, &mut Nobody)?);
        Ok(())
    }

    /// The lines that have been logged since this was last called, secret ones included.
    pub fn take_log(&mut self) -> Vec<LogEntry> {
        std::mem::take(&mut self.log)
    }

    /// How this game stands to `other`.
    pub fn compare(&self, other: &Self) -> Kinship {
        let (mine, theirs) = (self.table().decisions, other.table().decisions);
        if self.id != other.id {
            return Kinship::Unrelated;
        }
        if !self.ancestry.agrees(mine, &other.ancestry, theirs) {
            return Kinship::Forked;
        }
        let (my, their) = (self.snapshot(), other.snapshot());
        let leads = |a: &Snapshot, b: &Snapshot| {
            a.checkpoint == b.checkpoint && a.entries.starts_with(&b.entries)
        };
        // By post, a move may be held, or bring only standing orders.
        let posted = |game: &Self| {
            game.post().map(|post| post.seats.iter().map(|it| u32::from(it.moves)).sum::<u32>())
        };
        match mine.cmp(&theirs).then(posted(self).cmp(&posted(other))) {
            Ordering::Greater => Kinship::Newer,
            Ordering::Less => Kinship::Older,
            Ordering::Equal if my == their => Kinship::Same,
            // Only gifts have been made since.
            Ordering::Equal if leads(&my, &their) => Kinship::Newer,
            Ordering::Equal if leads(&their, &my) => Kinship::Older,
            Ordering::Equal => Kinship::Forked,
        }
    }
}

/// The save of a table that is only to be looked at, and belongs to no game.
pub(crate) fn save_still(table: Table) -> String {
    let snapshot = Snapshot { checkpoint: table.clone(), entries: Vec::new(), table, recent: None };
    custodian_save::encode(&Save {
        revision: REVISION,
        game: GameId(0),
        ancestry: Vec::new(),
        snapshot,
        post: None,
    })
}
