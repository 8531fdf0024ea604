//! A game's history: its log, and undo and redo that outlast a reload.
//!
//! A page of the journal is one move by a person, with all that the stewards did in reply.

use std::cell::OnceCell;
use std::collections::VecDeque;

use custodian_engine::{Fault, MoveError};
use custodian_save::{decode_log, encode_log};
use custodian_table::{
    Answer, Ballot, CardId, Citation, Edit, LogEntry, Matter, Message, PlayerId, Tone, msg,
};

use crate::{Game, GameError, label};

/// What one tap of a person does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Answer(PlayerId, Answer),
    /// An answer, and then the payment that is suggested for it: see [`Game::payment_for`].
    AnswerAndPay(PlayerId, Answer),
    AllDecline,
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
}

#[derive(Clone)]
pub struct Journal {
    game: Game,
    /// The oldest first.
    past: VecDeque<Page>,
    /// The next to redo last.
    future: Vec<Page>,
}

#[derive(Clone)]
struct Page {
    label: Message,
    by: Option<PlayerId>,
    /// The game on the far side of this page: before it in the past, after it in the future.
    /// Empty once the page is too old to undo.
    save: String,
    lines: Vec<LogEntry>,
    /// The label and lines as they are stored, since the journal is stored on every tap.
    encoded: OnceCell<String>,
}

impl Journal {
    /// How many moves can be undone.
    pub const MOST_UNDOS: usize = 50;
    /// How many lines the log keeps.
    pub const MOST_LINES: usize = 1500;

    pub fn new(mut game: Game) -> Self {
        let opening = Page::new(msg!("the start"), None, String::new(), game.take_log());
        Self { game, past: VecDeque::from([opening]), future: Vec::new() }
    }

    pub fn game(&self) -> &Game {
        &self.game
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
        self.past.back().filter(|page| !page.save.is_empty()).map(|page| &page.label)
    }

    pub fn redoable(&self) -> Option<&Message> {
        self.future.last().map(|page| &page.label)
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Result<(), GameError> {
        if let Some(page) = self.past.back_mut().filter(|page| !page.save.is_empty()) {
            page.swap(&mut self.game)?;
            self.future.extend(self.past.pop_back());
        }
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), GameError> {
        if let Some(page) = self.future.last_mut() {
            page.swap(&mut self.game)?;
            self.past.extend(self.future.pop());
        }
        Ok(())
    }

    /// The log, oldest first, secret lines included.
    pub fn log(&self) -> impl DoubleEndedIterator<Item = &LogEntry> {
        self.past.iter().flat_map(|page| &page.lines)
    }

    /// The lines of the latest move, secret ones included.
    pub fn latest(&self) -> &[LogEntry] {
        self.past.back().map_or(&[], |page| &page.lines)
    }

    /// The log from a player's last move on.
    pub fn log_since(&self, player: PlayerId) -> impl DoubleEndedIterator<Item = &LogEntry> {
        let last = self.past.iter().rposition(|page| page.by == Some(player));
        self.past.iter().skip(last.unwrap_or(0)).flat_map(|page| &page.lines)
    }

    /// The journal as text: the game's save, then a line for each page.
    pub fn write(&self) -> String {
        let past = self.past.iter().map(|page| ("past", page));
        let pages = past.chain(self.future.iter().map(|page| ("future", page)));
        pages.fold(self.game.save(), |mut text, (side, page)| {
            text.extend(["\n", side, ",", &page.save, ",", page.encoded()]);
            text
        })
    }

    /// Opens what [`Journal::write`] wrote, or any text that holds a save. Damage to the history
    /// costs only the history.
    pub fn read(text: &str) -> Result<Self, GameError> {
        let head = ["\npast,", "\nfuture,"].iter().filter_map(|side| text.find(side)).min();
        let (save, pages) = text.split_at(head.unwrap_or(text.len()));
        let mut journal = Self::new(Game::load(save)?);
        let players = journal.game.table().players.len();
        for line in pages.lines().skip(1) {
            match Page::read(line, players) {
                Some(("past", page)) => journal.past.push_back(page),
                Some(("future", page)) => journal.future.push(page),
                _ => return Ok(Self::new(journal.game)),
            }
        }
        journal.trim();
        Ok(journal)
    }

    fn turn_page(&mut self, mut game: Game, label: Message, by: Option<PlayerId>) {
        self.past.push_back(Page::new(label, by, self.game.save(), game.take_log()));
        self.game = game;
        self.future.clear();
        self.trim();
    }

    fn extend(&mut self, lines: Vec<LogEntry>) {
        match self.past.back_mut() {
            Some(page) => page.edit().extend(lines),
            None => self.past.push_back(Page::new(msg!("the start"), None, String::new(), lines)),
        }
        self.trim();
    }

    fn trim(&mut self) {
        self.future.drain(..self.future.len().saturating_sub(Self::MOST_UNDOS));
        let mut room = Self::MOST_LINES;
        for (age, page) in self.past.iter_mut().rev().enumerate() {
            if age >= Self::MOST_UNDOS {
                page.save = String::new();
            }
            if let Some(excess @ 1..) = page.lines.len().checked_sub(room) {
                page.edit().drain(..excess);
            }
            room -= page.lines.len();
        }
        self.past.retain(|page| !page.is_blank());
    }
}

impl Page {
    fn new(label: Message, by: Option<PlayerId>, save: String, lines: Vec<LogEntry>) -> Self {
        Self { label, by, save, lines, encoded: OnceCell::new() }
    }

    fn is_blank(&self) -> bool {
        self.save.is_empty() && self.lines.is_empty()
    }

    fn edit(&mut self) -> &mut Vec<LogEntry> {
        self.encoded.take();
        &mut self.lines
    }

    /// Crosses the page, leaving behind the game on this side of it.
    fn swap(&mut self, game: &mut Game) -> Result<(), GameError> {
        let other = Game::load_beside(&self.save, Some(game))?;
        self.save = std::mem::replace(game, other).save();
        Ok(())
    }

    /// The label and its author are stored as one more line before the others.
    fn encoded(&self) -> &str {
        self.encoded.get_or_init(|| {
            let message = self.label.clone();
            let head = LogEntry { message, tone: Tone::Detail, rule: None, only_for: self.by };
            encode_log(&[std::slice::from_ref(&head), &self.lines].concat())
        })
    }

    fn read(line: &str, players: usize) -> Option<(&str, Self)> {
        let (side, rest) = line.split_once(',')?;
        let (save, encoded) = rest.split_once(',')?;
        let mut lines = decode_log(encoded).ok()?.into_iter();
        let head = lines.next()?;
        let by = head.only_for.filter(|player| player.index() < players);
        let page = Self::new(head.message, by, save.into(), lines.collect());
        Some((side, Self { encoded: OnceCell::from(encoded.to_owned()), ..page }))
    }
}
