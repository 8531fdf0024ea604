//! One page of the journal, and its line in a file.

use std::cell::OnceCell;

use custodian_save::{decode_log, encode_log};
use custodian_table::{LogEntry, Message, PlayerId, Tone, msg};

use crate::{Game, GameError};

#[derive(Clone)]
pub struct Page {
    pub label: Message,
    pub by: Option<PlayerId>,
    /// The game on the far side of this page: before it in the past, after it in the future.
    /// Empty on a sequel.
    save: String,
    lines: Vec<LogEntry>,
    /// The label and lines as they are stored, since loose pages are stored on every tap.
    encoded: OnceCell<String>,
}

impl Page {
    pub fn new(label: Message, by: Option<PlayerId>, save: String, lines: Vec<LogEntry>) -> Self {
        Self { label, by, save, lines, encoded: OnceCell::new() }
    }

    /// Lines that are no move of their own. They are undone with the page before them.
    pub fn sequel(lines: Vec<LogEntry>) -> Self {
        Self::new(msg!(""), None, String::new(), lines)
    }

    /// One page for several, which is undone to where the first of them began.
    pub fn chapter(pages: &[Self]) -> Self {
        let moves = pages.iter().filter(|page| !page.is_sequel()).map(|_| 1).sum::<i32>();
        let save = pages.first().map(|page| page.save.clone()).unwrap_or_default();
        let lines = pages.iter().flat_map(Self::lines).cloned().collect();
        Self::new(msg!("{} earlier move{s} at once", moves), None, save, lines)
    }

    pub fn is_sequel(&self) -> bool {
        self.save.is_empty()
    }

    pub fn lines(&self) -> &[LogEntry] {
        &self.lines
    }

    pub fn extend(&mut self, lines: Vec<LogEntry>) {
        self.encoded.take();
        self.lines.extend(lines);
    }

    /// Takes `game` to the far side of the page, and returns it as it was on this side.
    pub fn cross(&mut self, game: &mut Game) -> Result<Game, GameError> {
        let other = Game::load_beside(&self.save, Some(game))?;
        self.save = game.save();
        Ok(std::mem::replace(game, other))
    }

    /// The label and its author are stored as one more line before the others.
    pub fn write(&self, kind: &str) -> String {
        let encoded = self.encoded.get_or_init(|| {
            let message = self.label.clone();
            let head = LogEntry { message, tone: Tone::Detail, rule: None, only_for: self.by };
            encode_log(&[std::slice::from_ref(&head), &self.lines].concat())
        });
        [kind, &self.save, encoded].join(",")
    }

    /// Reads what [`Page::write`] put after the kind.
    pub fn read(fields: &str, players: usize) -> Option<Self> {
        let (save, encoded) = fields.split_once(',')?;
        let mut lines = decode_log(encoded).ok()?.into_iter();
        let head = lines.next()?;
        let by = head.only_for.filter(|player| player.index() < players);
        let page = Self::new(head.message, by, save.into(), lines.collect());
        Some(Self { encoded: OnceCell::from(encoded.to_owned()), ..page })
    }
}
