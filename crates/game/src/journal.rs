//! A game's history: its log, and undo and redo that outlast a reload.
//!
//! A page of the journal is one move by a person, with all that the stewards did in reply. Older
//! pages are bound into chapters, which keep every line of the log but only one position. A chapter
//! never changes, so what has to be stored after a move does not grow with the game.

mod hindsight;
mod page;
mod text;

use custodian_engine::{Fault, MoveError};
use custodian_table::{
    Answer, Ballot, CardId, Citation, Edit, LogEntry, Matter, Message, PlayerId, SeatId, Tone, msg,
};

use self::page::Page;
use crate::{Clock, Game, GameError, label};

/// What one tap of a person does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Answer(PlayerId, Answer),
    /// An answer, and then the payment that is suggested for it: see [`Game::payment_for`].
    AnswerAndPay(PlayerId, Answer),
    AllDecline,
    /// See [`Game::fight_it_out`].
    FightItOut,
    Gift {
        from: PlayerId,
        to: PlayerId,
        goods: i32,
    },
    /// Corrections that belong together.
    Edit(Vec<Edit>),
    Waive(Citation),
    ByHand(Matter),
    PlayCard(PlayerId, CardId),
    Votes(Vec<Ballot>),
    /// Goes on by post, with random keys: one for the game, and one for each seat.
    BeginPost(Vec<u32>),
    EndPost,
    /// How many hours a seat has for each decision by post.
    Deadline(Option<u16>),
    /// Makes the passive choice for a seat that owes a decision by post.
    Default(SeatId),
}

#[derive(Clone)]
pub struct Journal {
    /// Undo does not turn it back.
    pub clock: Clock,
    pub(crate) game: Game,
    /// The oldest first.
    past: Vec<Page>,
    /// How many of the oldest pages are chapters.
    bound: usize,
    /// The next to redo last.
    future: Vec<Page>,
}

impl Journal {
    /// How many of the latest pages are always left unbound, to be undone one by one.
    pub const LOOSE_PAGES: usize = 50;
    /// How many pages make a chapter.
    pub const CHAPTER_PAGES: usize = 25;
    /// The stewards go on to a new page after this many lines.
    const PAGE_LINES: usize = 100;

    pub fn new(mut game: Game) -> Self {
        let past = vec![Page::sequel(game.take_log())];
        Self { clock: Clock::default(), game, past, bound: 0, future: Vec::new() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Tells the clock that it is `now`, and whom the game waits for.
    pub fn keep_time(&mut self, now: u64) {
        self.clock.follow(&self.game, now);
        self.game.keep_deadlines(now);
    }

    /// Makes a move. A refusal changes nothing.
    pub fn play(&mut self, made: Move) -> Result<(), MoveError> {
        let mut game = self.game.clone();
        let asked = self.game.prompts();
        let (label, by) = match made {
            Move::Answer(player, ref answer) | Move::AnswerAndPay(player, ref answer) => {
                game.answer(player, answer.clone())?;
                if let (Move::AnswerAndPay(..), Some(payment)) = (&made, game.payment_due(player)) {
                    game.answer(player, payment)?;
                }
                let prompt = asked.iter().find(|prompt| prompt.player == player);
                let label =
                    prompt.map(|it| label::of_answer(self.game.pos(), game.table(), it, answer));
                (label.unwrap_or(msg!("an answer")), Some(player))
            }
            Move::AllDecline => {
                game.all_decline()?;
                (msg!("everybody declines"), asked.first().map(|prompt| prompt.player))
            }
            Move::FightItOut => {
                game.fight_it_out()?;
                (msg!("fighting it out"), asked.first().map(|prompt| prompt.player))
            }
            Move::Gift { from, to, goods } => {
                game.give(from, to, goods)?;
                (msg!("{} gives {} trade good{s} to {}", from, goods, to), None)
            }
            Move::Edit(edits) => {
                let label = edits.first().map(|edit| self.game.pos().describe_edit(edit));
                game.edit(edits)?;
                (label.unwrap_or(msg!("an edit")), None)
            }
            Move::Waive(rule) => {
                game.waive(rule)?;
                (msg!("doing it anyway"), None)
            }
            Move::ByHand(matter) => {
                game.settle_by_hand(matter)?;
                (msg!("settling it by hand"), None)
            }
            Move::PlayCard(player, card) => {
                game.play_card(player, card)?;
                (msg!("{}: {}", player, card), Some(player))
            }
            Move::Votes(ballots) => {
                game.cast_votes(ballots)?;
                (msg!("the vote"), None)
            }
            Move::BeginPost(keys) => {
                game.begin_post(&keys)?;
                (msg!("playing by post"), None)
            }
            Move::EndPost => {
                game.end_post()?;
                (msg!("ending play by post"), None)
            }
            Move::Deadline(hours) => {
                game.set_deadline(hours)?;
                (msg!("the deadline"), None)
            }
            Move::Default(seat) => (msg!("the default for {}", game.apply_default(seat)?), None),
        };
        self.turn_page(game, label, by);
        Ok(())
    }

    /// Goes on from another save of the game, as a move that can be undone.
    pub fn catch_up(&mut self, game: Game) {
        self.turn_page(game, msg!("opening a link"), None);
        let message = msg!("The game goes on from a link");
        self.extend(vec![LogEntry { message, tone: Tone::Heading, rule: None, only_for: None }]);
    }

    /// As [`Game::run_stewards`]. What they do is undone with the move that they reply to.
    pub fn run_stewards(&mut self, decisions: u32) -> Result<u32, Fault> {
        let made = self.game.run_stewards(decisions)?;
        let lines = self.game.take_log();
        self.extend(lines);
        Ok(made)
    }

    /// What [`Journal::undo`] would take back.
    pub fn undoable(&self) -> Option<&Message> {
        self.past.iter().rfind(|page| !page.is_sequel()).map(Page::label)
    }

    pub fn redoable(&self) -> Option<&Message> {
        self.future.last().map(Page::label)
    }

    /// Takes back the last move or chapter, if there is one. If that showed dice or cards, the log
    /// says so from then on.
    pub fn undo(&mut self) -> Result<(), GameError> {
        let Some(at) = self.past.iter().rposition(|page| !page.is_sequel()) else { return Ok(()) };
        let later = self.past[at].cross(&mut self.game)?;
        let undone = self.past.split_off(at);
        let marks = hindsight::marks(self.game.table(), later.table(), &undone);
        self.bound = self.bound.min(at);
        self.past.extend((!marks.is_empty()).then(|| Page::sequel(marks)));
        self.future.extend(undone.into_iter().rev());
        Ok(())
    }

    /// The exact reverse of [`Journal::undo`], so it also takes that undo's marks out of the log.
    pub fn redo(&mut self) -> Result<(), GameError> {
        let Some(page) = self.future.last_mut() else { return Ok(()) };
        let earlier = page.cross(&mut self.game)?;
        let mut redone = Vec::from_iter(self.future.pop());
        redone.extend(std::iter::from_fn(|| self.future.pop_if(|page| page.is_sequel())));
        let marks = hindsight::marks(earlier.table(), self.game.table(), &redone);
        self.past.pop_if(|page| !marks.is_empty() && page.is_sequel() && page.lines() == marks);
        self.bound = self.bound.min(self.past.len());
        self.past.extend(redone);
        Ok(())
    }

    /// The log, oldest first, secret lines included.
    pub fn log(&self) -> impl DoubleEndedIterator<Item = &LogEntry> {
        self.past.iter().flat_map(Page::lines)
    }

    /// Whether this log is the longer. It reads no more of the other than of this one.
    pub fn tells_more_than(&self, other: &Self) -> bool {
        let lines = self.log().count();
        other.log().rev().take(lines).count() < lines
    }

    /// The lines of the latest move, secret ones included.
    pub fn latest(&self) -> &[LogEntry] {
        let moved = self.past.iter().rfind(|page| !page.is_sequel());
        moved.or(self.past.first()).map_or(&[], Page::lines)
    }

    /// The log from a player's last move on.
    pub fn log_since(&self, player: PlayerId) -> impl DoubleEndedIterator<Item = &LogEntry> {
        let last = self.past.iter().rposition(|page| page.by == Some(player));
        self.past.iter().skip(last.unwrap_or(0)).flat_map(Page::lines)
    }

    pub(crate) fn turn_page(&mut self, mut game: Game, label: Message, by: Option<PlayerId>) {
        self.past.push(Page::new(label, by, self.game.save(), game.take_log()));
        self.game = game;
        self.future.clear();
        self.bind();
    }

    fn extend(&mut self, lines: Vec<LogEntry>) {
        match self.past[self.bound..].last_mut() {
            _ if lines.is_empty() => {}
            Some(page) if page.lines().len() < Self::PAGE_LINES => page.extend(lines),
            _ => self.past.push(Page::sequel(lines)),
        }
        self.bind();
    }

    fn bind(&mut self) {
        while self.past.len() - self.bound >= Self::LOOSE_PAGES + Self::CHAPTER_PAGES {
            let oldest = &self.past[self.bound..][..Self::CHAPTER_PAGES];
            // A chapter is undone to where its first page began, which a sequel does not know.
            let sequels = oldest.iter().take_while(|page| page.is_sequel()).count();
            let pages = if sequels > 0 { &oldest[..sequels] } else { oldest };
            self.past.splice(self.bound..self.bound + pages.len(), [Page::chapter(pages)]);
            self.bound += 1;
        }
    }
}
