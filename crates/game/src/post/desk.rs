//! The game master's desk: beginning a game by post, who owes what, and what is done about it.

use custodian_engine::{MoveError, REACT};
use custodian_save::{Correspondent, Post, Prepared};
use custodian_table::{Block, Edit, Key, LogEntry, Message, PlayerId, SeatId, Tone, msg, rule};

use super::{MOST_SEALED, asked, occasion, orders};
use crate::Game;

const MINUTE: u64 = 60_000;

/// A decision that the game waits for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Owed {
    pub seat: SeatId,
    pub player: PlayerId,
    /// The question, unless it is a secret. The game master may well be a player.
    pub what: Message,
    /// Whether the others may know that the game waits for this seat.
    pub is_public: bool,
    /// In milliseconds since 1970.
    pub due: Option<u64>,
}

fn refusal(reason: &'static str) -> MoveError {
    MoveError::Refused(Block::new(rule("by-post"), reason))
}

impl Game {
    /// Goes on by post. `keys` are drawn at random, and not from the game's seed: one for the game,
    /// and then one for each seat.
    pub(crate) fn begin_post(&mut self, keys: &[u32]) -> Result<(), MoveError> {
        let seats = self.table().seats.len();
        let Some((&game, keys)) = keys.get(..=seats).and_then(<[u32]>::split_first) else {
            return Err(refusal("Each seat needs a key"));
        };
        if self.post.is_some() {
            return Err(refusal("This game is played by post already"));
        }
        if self.table().is_real() {
            return Err(refusal("By post, the whole board, the dice and the cards are kept here"));
        }
        // Being asked must give no card away.
        let logged = self.log.len();
        self.edit(self.table().player_ids().map(|player| Edit::AlwaysAsked(player, true)))?;
        self.log.truncate(logged);
        self.note(Tone::Heading, None, msg!("The game goes on by post"));
        let seat = |&key: &u32| Correspondent { key: Key::from_bits(key), ..Default::default() };
        let seats = keys.iter().map(seat).collect();
        self.post = Some(Post { game: Key::from_bits(game), seats, ..Post::default() });
        Ok(())
    }

    /// Brings the game back to one table. Seat links and standing orders lapse.
    pub(crate) fn end_post(&mut self) -> Result<(), MoveError> {
        let logged = self.log.len();
        self.edit(self.table().player_ids().map(|player| Edit::AlwaysAsked(player, false)))?;
        self.log.truncate(logged);
        self.note(Tone::Heading, None, msg!("The game is no longer played by post"));
        self.post = None;
        Ok(())
    }

    pub(crate) fn set_deadline(&mut self, hours: Option<u16>) -> Result<(), MoveError> {
        self.post.as_mut().ok_or_else(|| refusal("This game is not played by post"))?.hours = hours;
        Ok(())
    }

    /// Who owes what, and by when (TACS-003).
    pub fn owed(&self) -> Vec<Owed> {
        let mut owed = Vec::new();
        for (seat, machine) in self.awaited() {
            let Some((_, prompt)) = asked(&machine) else { continue };
            let what = match prompt {
                _ if prompt.sealed => msg!("A sealed choice"),
                _ if prompt.question == REACT => prompt.text.clone(),
                _ if prompt.secret => msg!("A secret choice"),
                _ => prompt.text.clone(),
            };
            let due = self.due(seat).map(|minutes| u64::from(minutes) * MINUTE);
            let is_public = prompt.sealed || !prompt.secret;
            owed.push(Owed { seat, player: prompt.player, what, is_public, due });
        }
        owed
    }

    pub(super) fn due(&self, seat: SeatId) -> Option<u32> {
        let since = self.correspondent(seat)?.owes_since?;
        Some(since.saturating_add(u32::from(self.post()?.hours?) * 60))
    }

    /// Notes `now` for the seats that have just begun to owe a decision.
    pub(crate) fn keep_deadlines(&mut self, now: u64) {
        let Some(awaited) = self.post.is_some().then(|| self.awaited()) else { return };
        let now = u32::try_from(now / MINUTE).ok();
        for (at, seat) in self.post.iter_mut().flat_map(|post| &mut post.seats).enumerate() {
            let owes = awaited.iter().any(|(it, _)| it.index() == at);
            seat.owes_since = seat.owes_since.or(now).filter(|_| owes);
        }
    }

    /// Makes the passive choice for a seat that owes a decision (TACS-R38).
    pub(crate) fn apply_default(&mut self, seat: SeatId) -> Result<PlayerId, MoveError> {
        let idle = || refusal("That seat owes no decision");
        let mut next = self.awaiting(seat);
        let player = next.as_ref().and_then(asked).ok_or_else(idle)?.1.player;
        let mut answers = Vec::new();
        // One sealed choice may take several questions.
        while let Some(machine) = next.take().filter(|_| answers.len() < MOST_SEALED)
            && let Some((_, prompt)) = asked(&machine).filter(|(it, _)| *it == seat)
        {
            let answer = orders::passive(machine.pos(), prompt);
            next = machine.past_seal(answer.clone());
            answers.push(Prepared { occasion: occasion(machine.table(), prompt), answer });
        }
        let is_public = self.owed().iter().any(|it| it.seat == seat && it.is_public);
        let record = self.correspondent_mut(seat).ok_or_else(idle)?;
        record.moves = record.moves.saturating_add(1);
        (record.answered, record.held, record.owes_since) = (record.moves, answers, None);
        let line = msg!("The game master makes the passive choice for {}", player);
        self.note(Tone::Event, (!is_public).then_some(player), line);
        self.play_on()?;
        Ok(player)
    }

    /// Lets held answers, standing orders and stewards go on until a person is needed.
    pub(super) fn play_on(&mut self) -> Result<(), MoveError> {
        self.run_stewards(Self::STEWARDS_SHIFT).map(drop).map_err(MoveError::Fault)
    }

    pub(super) fn note(&mut self, tone: Tone, only_for: Option<PlayerId>, message: Message) {
        self.log.push(LogEntry { message, tone, rule: Some(rule("by-post")), only_for });
    }
}
