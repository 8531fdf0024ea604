//! A rules engine for Twilight Imperium.
//!
//! A [`Game`] is made from a [`Setup`] or loaded from a save. It shows a [`View`] to each seat, asks
//! [`Prompt`]s, and takes answers in the game's own names. Seats are numbered from 1. The types
//! serialise to the JSON that the `custodian` command prints.
//!
//! ```
//! use custodian::{Error, Game, Setup};
//!
//! let mut game = Game::create(&Setup::new("ti3", 6, 42))?;
//! let first = game.waiting_for()[0];
//! assert_eq!(game.prompts(first)?[0].key, "pick-strategy");
//! game.answer(first, "technology")?;
//!
//! let mut game = Game::load(&game.save())?;
//! let second = game.waiting_for()[0];
//! match game.answer(second, "technology") {
//!     Err(Error::Refused { rule, .. }) => assert_eq!(rule, "TI3-003"),
//!     other => panic!("a card is picked once, yet: {other:?}"),
//! }
//! # Ok::<(), Error>(())
//! ```
#![warn(missing_docs)]

mod error;
mod game;
mod odds;
mod post;
mod prompt;
mod rulebook;
mod setup;
mod view;

pub use error::Error;
pub use game::{Bot, Game};
pub use odds::{Advice, Battle, Calculator, Fate, Odds, Standing};
pub use post::{GameMaster, Owed, SeatLink};
pub use prompt::{Blocked, Choice, Limit, Prompt, PromptKind, Term};
pub use rulebook::{Breach, Entry, Rulebook};
pub use setup::{InventedValue, Preset, RuleOption, Rulesets, Setup, rulesets};
pub use view::{NoteView, PlanetView, PlayerView, Stack, SystemView, TileLabel, View};
