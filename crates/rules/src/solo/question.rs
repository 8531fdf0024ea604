//! The permanent names of the questions that only a solo bot is asked.

use custodian_table::{Question, Word};

/// Nothing to decide: the moment after a bot's turn, at which a front end may wait and show it.
pub const REPORT: Question = Question("bot-report");
/// A strategy card, the word of an [`Action`](super::Action), or pass.
pub const ACTION: Question = Question("bot-action");
/// The system of that action.
pub const SYSTEM: Question = Question("bot-system");
/// Single units, in the order in which they join a [`Convoy`](super::Convoy).
pub const CONVOY: Question = Question("bot-convoy");
/// The defended planet that is invaded.
pub const FOCUS: Question = Question("bot-focus");

/// Infantry or fighters, for the free build.
pub const LEVY: Question = Question("bot-levy");
/// Planets and trade goods, to be built with.
pub const RAISE: Question = Question("bot-raise");
/// A type of ship, or pass.
pub const FIRST_SHIP: Question = Question("bot-first-ship");
pub const SECOND_SHIP: Question = Question("bot-second-ship");
/// Infantry, fighters, a destroyer, or pass.
pub const FILL_UP: Question = Question("bot-fill-up");

/// Planets whose influence buys command tokens.
pub const BUY_TOKENS: Question = Question("bot-buy-tokens");
/// The system for Diplomacy.
pub const SHELTER: Question = Question("bot-shelter");
/// Planets to ready.
pub const READY: Question = Question("bot-ready");
/// A planet for a space dock, or pass.
pub const DOCK_SITE: Question = Question("bot-dock-site");
/// The planet whose dock moves there.
pub const OLD_DOCK: Question = Question("bot-old-dock");
pub const PDS_SITE: Question = Question("bot-pds-site");
/// The system from which a command token comes back.
pub const LIFT: Question = Question("bot-lift");

/// The planet for Orbital Drop.
pub const DROP: Question = Question("bot-drop");
/// The system of a war sun, for Star Forge.
pub const FORGE_SITE: Question = Question("bot-forge-site");
/// One of some words, the most wanted first.
pub const FORGE: Question = Question("bot-forge");

/// An outcome of the agenda, or an abstention.
pub const PREFERENCE: Question = Question("bot-preference");
/// Planets to vote with, or [`LISTEN`].
pub const VOTES: Question = Question("bot-votes");
/// Planets that are worth the votes that have been bought.
pub const BOUGHT_VOTES: Question = Question("bot-bought-votes");

/// The answer of a bot that needs a [`die`](super::die). It is then asked again.
pub const ROLL: Word = Word("roll a die");
pub const LISTEN: Word = Word("open to suggestions");
