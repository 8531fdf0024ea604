//! The comforts that can be switched off. The choice is kept in the browser, not in the game.

use std::cell::Cell;

use super::storage;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comfort {
    Timers,
    ScreenAwake,
}

thread_local! {
    /// Choices made since the page loaded, which hold even if nothing can be stored.
    static CHOSEN: [Cell<Option<bool>>; 2] = const { [Cell::new(None), Cell::new(None)] };
}

impl Comfort {
    pub fn is_on(self) -> bool {
        let stored = || storage::get(self.key())?.parse().ok();
        CHOSEN.with(|chosen| chosen[self as usize].get()).or_else(stored).unwrap_or(true)
    }

    pub fn toggle(self) {
        let on = !self.is_on();
        CHOSEN.with(|chosen| chosen[self as usize].set(Some(on)));
        storage::set(self.key(), &on.to_string());
    }

    fn key(self) -> &'static str {
        match self {
            Self::Timers => "custodian.timers",
            Self::ScreenAwake => "custodian.awake",
        }
    }
}
