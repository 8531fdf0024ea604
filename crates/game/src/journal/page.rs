//! One page of the journal, and its line in a file.

use std::cell::OnceCell;

use custodian_save::{decode_log, encode_log};
use custodian_table::{LogEntry, Message, PlayerId, Tone, msg};

use crate::{Game, GameError};

/// At least one of `told` and `encoded` is set, and each is made from the other when it is needed.
#[derive(Clone)]
pub struct Page {
    pub by: Option<PlayerId>,
    /// The game on the far side of this page: before it in the past, after it in the future.
    /// Empty on a sequel.
    save: String,
    /// Chapters are not decoded until they are read, so a long game opens as fast as a short one.
    told: OnceCell<Told>,
    /// Kept, since loose pages are stored on every tap.
    encoded: OnceCell<String>,
}

#[derive(Clone)]
struct Told {
    label: Message,
    lines: Vec<LogEntry>,
}

impl Page {
    pub fn new(label: Message, by: Option<PlayerId>, save: String, lines: Vec<LogEntry>) -> Self {
        Self { by, save, told: Told { label, lines }.into(), encoded: OnceCell::new() }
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

    pub fn label(&self) -> &Message {
        &self.told().label
    }

    pub fn lines(&self) -> &[LogEntry] {
        &self.told().lines
    }

    pub fn extend(&mut self, lines: Vec<LogEntry>) {
        let mut told = self.told().clone();
        told.lines.extend(lines);
        (self.told, self.encoded) = (told.into(), OnceCell::new());
    }

    /// Takes `game` to the far side of the page, and returns it as it was on this side.
    pub fn cross(&mut self, game: &mut Game) -> Result<Game, GameError> {
        let other = Game::load(&self.save)?;
        self.save = game.save();
        Ok(std::mem::replace(game, other))
    }

    /// The label and its author are stored as one more line before the others.
    pub fn write(&self, kind: &str) -> String {
        let encoded = self.encoded.get_or_init(|| {
            let message = self.label().clone();
            let head = LogEntry { message, tone: Tone::Detail, rule: None, only_for: self.by };
            encode_log(&[std::slice::from_ref(&head), self.lines()].concat())
        });
        [kind, &self.save, encoded].join(",")
    }

    /// Reads what [`Page::write`] put after the kind. `None` if it is damaged.
    pub fn read(fields: &str, players: usize) -> Option<Self> {
        let page = Self::read_chapter(fields)?;
        let (by, told) = page.decode()?;
        Some(Self { by: by.filter(|player| player.index() < players), told: told.into(), ..page })
    }

    /// As [`Page::read`], but damage is found only when the lines are first read.
    pub fn read_chapter(fields: &str) -> Option<Self> {
        let (save, encoded) = fields.split_once(',')?;
        let encoded = encoded.to_owned().into();
        Some(Self { by: None, save: save.into(), told: OnceCell::new(), encoded })
    }

    fn told(&self) -> &Told {
        self.told.get_or_init(|| self.decode().map_or_else(Told::lost, |(_, told)| told))
    }

    fn decode(&self) -> Option<(Option<PlayerId>, Told)> {
        let mut lines = decode_log(self.encoded.get()?).ok()?.into_iter();
        let head = lines.next()?;
        Some((head.only_for, Told { label: head.message, lines: lines.collect() }))
    }
}

impl Told {
    fn lost() -> Self {
        let message = msg!("This part of the log is damaged");
        let line = LogEntry { message, tone: Tone::Heading, rule: None, only_for: None };
        Self { label: msg!("earlier moves"), lines: vec![line] }
    }
}
