//! Runs any [`Ruleset`]: steps, prompts, timing windows, dice and draws. It names no card or race.
//!
//! A [`Module`] adds content and [`Sequence`]s of [`Step`]s. A step is a plain function of a
//! [`Cx`], and asks for what it needs. When nobody can answer at once, the [`Machine`] pauses; it
//! goes on by running the step again from its checkpoint, with one more recorded answer.

mod ability;
mod card;
mod chance;
mod checklist;
mod content;
mod cx;
mod edit;
mod late;
mod machine;
mod module;
mod overrides;
mod position;
mod query;
mod redact;
mod ruleset;
mod sealed;
mod sequence;
pub mod slot;
mod stepping;
mod text;
mod tile;
mod window;

pub use ability::{Ability, Aim, Offer, Play, PlayFromHand, Window};
pub use card::Card;
pub use chance::{DRAW, ROLL};
pub use checklist::{ChecklistLine, RemindsAt};
pub use content::*;
pub use cx::{CHOOSE, CONFIRM, Cx, Fault, Flow, Halt};
pub use late::Playable;
pub use machine::{Agent, Machine, MoveError, Nobody};
pub use module::{Builder, CompileError, Module, Replacement, Subject};
pub use position::{Holds, PlayOrder, Position, Proxies};
pub use query::{Bearer, Choice, Query, While};
pub use redact::{for_seat, for_spectators, redact};
pub use ruleset::Ruleset;
pub use sequence::{Sequence, Step};
pub use text::{Honours, Span};
pub use tile::*;
pub use window::{CARD_PLAYED, PROXY_COST, REACT, ReactionOrder, TARGET};
