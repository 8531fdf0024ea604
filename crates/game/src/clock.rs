//! Turn timers. Time is charged to the person whom the game is waiting for.
//!
//! Times are in milliseconds, and the caller says what time it is.

use custodian_rules::question::TURN;
use custodian_table::PlayerId;

use crate::Game;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Running {
    #[default]
    Yes,
    Paused,
    /// Paused until the next move.
    Adjourned,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    running: Running,
    /// The moment up to which `turn` and `spent` are counted.
    counted: u64,
    /// How many decisions had been made by then.
    decisions: u32,
    awaited: Option<PlayerId>,
    turn: u64,
    /// By player.
    spent: Vec<u64>,
}

impl Clock {
    /// Longer than this without a tap, the players have left the table and nobody is charged.
    pub const LONGEST_WAIT: u64 = 60 * 60 * 1000;

    /// Charges the time so far, and starts to wait for whoever is asked now.
    pub(crate) fn follow(&mut self, game: &Game, now: u64) {
        self.set(self.running, now);
        let table = game.table();
        let prompt = game.prompts().first().filter(|prompt| !table.is_bot(prompt.player));
        let awaited = prompt.map(|prompt| prompt.player);
        let moved = self.decisions != table.decisions;
        if awaited != self.awaited || moved && prompt.is_some_and(|it| it.question == TURN) {
            self.turn = 0;
        }
        if moved && self.running == Running::Adjourned {
            self.running = Running::Yes;
        }
        self.spent.resize(table.players.len(), 0);
        (self.awaited, self.decisions) = (awaited, table.decisions);
    }

    pub fn set(&mut self, running: Running, now: u64) {
        let elapsed = self.uncounted(now);
        if let Some(spent) = self.awaited.and_then(|player| self.spent.get_mut(player.index())) {
            *spent = spent.saturating_add(elapsed);
        }
        (self.turn, self.running, self.counted) = (self.turn(now), running, now);
    }

    pub fn running(&self) -> Running {
        self.running
    }

    /// How long the person who is asked has been deciding.
    pub fn turn(&self, now: u64) -> u64 {
        self.turn.saturating_add(self.uncounted(now))
    }

    /// How long a player has taken in the whole game.
    pub fn spent(&self, player: PlayerId, now: u64) -> u64 {
        let open = if self.awaited == Some(player) { self.uncounted(now) } else { 0 };
        self.spent.get(player.index()).map_or(0, |spent| spent.saturating_add(open))
    }

    fn uncounted(&self, now: u64) -> u64 {
        let elapsed = now.saturating_sub(self.counted);
        let counts = self.running == Running::Yes && self.awaited.is_some();
        if counts && elapsed <= Self::LONGEST_WAIT { elapsed } else { 0 }
    }

    pub(crate) fn write(&self) -> String {
        let awaited = self.awaited.map_or(0, |player| u64::from(player.0) + 1);
        let head = [self.running as u64, self.counted, self.decisions.into(), awaited, self.turn];
        head.iter().chain(&self.spent).map(u64::to_string).collect::<Vec<_>>().join(",")
    }

    pub(crate) fn read(fields: &str, players: usize) -> Option<Self> {
        let numbers = fields.split(',').map(|it| it.parse().ok()).collect::<Option<Vec<u64>>>()?;
        let (&[running, counted, decisions, awaited, turn], spent) = numbers.split_first_chunk()?;
        let states = [Running::Yes, Running::Paused, Running::Adjourned];
        Some(Self {
            running: states.into_iter().find(|&state| state as u64 == running)?,
            counted,
            decisions: decisions.try_into().ok()?,
            awaited: u8::try_from(awaited).ok()?.checked_sub(1).map(PlayerId),
            turn,
            spent: spent.iter().copied().take(players).collect(),
        })
    }
}
