//! The games that this browser keeps. Each has keys of its own, so damage to one spares the rest.
//!
//! One key holds the position and the latest moves, and is written on every tap. Each chapter of
//! older history has another, and is written once.

use custodian_game::{Game, GameError, Journal};
use custodian_table::Arrange;
use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Storage, StorageEvent};

use super::{browser, storage};

const PREFIX: &str = "custodian.game.";
const CHAPTER_PREFIX: &str = "custodian.chapter.";

/// Where one game is kept. Two forks of a game have two slots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("This browser lets Custodian store nothing.")]
    Unavailable,
    #[error("This browser's storage is full. Deleting an old game makes room.")]
    Full,
}

/// A game on the shelf, without its history.
pub struct Stored {
    pub slot: Slot,
    /// When it was last played, in milliseconds since 1970.
    pub played: u64,
    pub game: Result<Game, GameError>,
}

/// The most recently played first.
pub fn games() -> Vec<Stored> {
    games_whose(|_| true)
}

/// The stored points and forks of one game.
pub fn relatives(game: &Game) -> Vec<Stored> {
    games_whose(|save| Game::id_in(save) == Some(game.id()))
}

fn games_whose(is_wanted: impl Fn(&str) -> bool) -> Vec<Stored> {
    let stored = |slot: Slot| {
        let (played, journal) = slot.record()?;
        let save = save_in(&journal);
        is_wanted(save).then(|| Stored { game: Game::load(save), slot, played })
    };
    let mut games: Vec<_> =
        storage::keys(PREFIX).into_iter().map(Slot).filter_map(stored).collect();
    games.arrange_by(|game| std::cmp::Reverse(game.played));
    games
}

fn save_in(journal: &str) -> &str {
    journal.lines().next().unwrap_or_default()
}

impl Slot {
    pub fn unused() -> Self {
        Self(format!("{PREFIX}{:x}", browser::random()))
    }

    pub fn journal(&self) -> Option<Journal> {
        let storage = storage::local()?;
        let chapters = (0..).map_while(|at| storage.get_item(&self.chapter_key(at)).ok()?);
        let (loose, chapters) = (self.record()?.1, Vec::from_iter(chapters));
        Journal::from_lines(loose.lines().chain(chapters.iter().map(String::as_str))).ok()
    }

    /// The save string of the game that is kept here.
    pub fn save(&self) -> Option<String> {
        Some(save_in(&self.record()?.1).into())
    }

    /// When there is no room for all of the history, the game is kept with less of it.
    pub fn keep(&self, journal: &Journal) -> Result<(), StoreError> {
        let storage = storage::local().ok_or(StoreError::Unavailable)?;
        let put = |text: &str| storage.set_item(&self.0, &format!("{}\n{text}", browser::now()));
        let loose = journal.write_loose();
        self.keep_chapters(&storage, journal).and_then(|()| put(&loose)).map_err(|_| {
            self.drop_chapters(&storage, 0);
            put(&loose).or_else(|_| put(&journal.game().save())).ok();
            StoreError::Full
        })
    }

    pub fn delete(&self) {
        if let Some(storage) = storage::local() {
            self.drop_chapters(&storage, 0);
            storage.remove_item(&self.0).ok();
        }
    }

    /// Tells of each game that another tab stores, until the listener is dropped.
    pub fn watch(changed: impl Fn(Self) + 'static) -> EventListener {
        EventListener::new(&window(), "storage", move |event| {
            if let Some(key) = event.dyn_ref().and_then(StorageEvent::key) {
                changed(Self(key));
            }
        })
    }

    /// Writes the chapters after the latest one that is already there: on most taps, none.
    fn keep_chapters(&self, storage: &Storage, journal: &Journal) -> Result<(), JsValue> {
        self.drop_chapters(storage, journal.chapters());
        let chapters = (0..journal.chapters()).rev();
        let chapters = chapters.filter_map(|at| Some((self.chapter_key(at), journal.chapter(at)?)));
        let is_missing = |(key, text): &(String, String)| {
            storage.get_item(key).ok().flatten().as_ref() != Some(text)
        };
        let missing: Vec<_> = chapters.take_while(is_missing).collect();
        missing.iter().rev().try_for_each(|(key, text)| storage.set_item(key, text))
    }

    fn drop_chapters(&self, storage: &Storage, first: usize) {
        let keys = (first..).map(|at| self.chapter_key(at));
        for key in keys.take_while(|key| matches!(storage.get_item(key), Ok(Some(_)))) {
            storage.remove_item(&key).ok();
        }
    }

    fn chapter_key(&self, at: usize) -> String {
        format!("{CHAPTER_PREFIX}{}.{at}", self.0.trim_start_matches(PREFIX))
    }

    fn record(&self) -> Option<(u64, String)> {
        let text = storage::get(&self.0)?;
        let (played, journal) = text.split_once('\n').unwrap_or_default();
        Some((played.parse().unwrap_or(0), journal.into()))
    }
}
