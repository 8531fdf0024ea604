//! The games that this browser keeps. Each has a key of its own, so damage to one spares the rest.

use custodian_game::{Game, GameError, Journal};
use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};

use super::browser;

const PREFIX: &str = "custodian.game.";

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

pub(super) fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// The most recently played first.
pub fn games() -> Vec<Stored> {
    let Some(storage) = storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|at| storage.key(at).ok()?);
    let stored = |slot: Slot| {
        let (played, journal) = slot.record()?;
        Some(Stored { game: Game::load(save_in(&journal)), slot, played })
    };
    let mut games: Vec<_> =
        keys.filter(|key| key.starts_with(PREFIX)).map(Slot).filter_map(stored).collect();
    games.sort_by_key(|game| std::cmp::Reverse(game.played));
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
        Journal::read(&self.record()?.1).ok()
    }

    /// The save string of the game that is kept here.
    pub fn save(&self) -> Option<String> {
        Some(save_in(&self.record()?.1).into())
    }

    /// When there is no room for the history, the game is kept without it.
    pub fn keep(&self, journal: &Journal) -> Result<(), StoreError> {
        let storage = storage().ok_or(StoreError::Unavailable)?;
        let put = |text: String| storage.set_item(&self.0, &format!("{}\n{text}", browser::now()));
        put(journal.write()).map_err(|_| {
            put(journal.game().save()).ok();
            StoreError::Full
        })
    }

    pub fn delete(&self) {
        if let Some(storage) = storage() {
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

    fn record(&self) -> Option<(u64, String)> {
        let text = storage()?.get_item(&self.0).ok()??;
        let (played, journal) = text.split_once('\n').unwrap_or_default();
        Some((played.parse().unwrap_or(0), journal.into()))
    }
}
