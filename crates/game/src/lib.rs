//! One running game, as every front end sees it.
//!
//! A [`Game`] is a position that can be shown, answered and saved. A [`Journal`] is a game with its
//! log, undo and redo. A [`Correspondence`] is one seat's share of a game by post.

mod ancestry;
mod battle;
mod clock;
mod compiled;
mod components;
mod error;
mod game;
mod journal;
mod label;
mod news;
mod post;
mod real_table;
mod shortcuts;
mod sketch;
mod stewards;

pub use ancestry::Kinship;
pub use clock::{Clock, Running};
pub use custodian_bots::Bot;
pub use custodian_engine::{MoveError, Playable};
pub use custodian_save::{Asked, GameId, PostedMove, SaveError, SeatLink, StandingOrders};
pub use error::GameError;
pub use game::{Game, Trouble};
pub use journal::{Journal, Move};
pub use post::{Correspondence, Owed, Receipt, Refusal};
pub use sketch::Sketch;
