//! What is on the table: plain data, permanent ids and prompts.
//!
//! Nothing here knows a rule. A [`Table`] says where every piece and card lies and, through its
//! [`Frame`]s, how far play has come; a [`Prompt`] says what is being asked and which answers stand.

mod arrange;
mod battle_plan;
mod blueprint;
mod cards;
mod edit;
mod effect;
mod frame;
mod galaxy;
mod generator;
mod hex;
mod id;
mod item;
mod message;
mod mode;
mod order;
mod own_cards;
mod player;
mod prompt;
mod snapshot;
mod table;
mod token;
mod unit;
mod unit_state;

pub use arrange::Arrange;
pub use battle_plan::{AskWhen, BattlePlan, Priority, RetreatWhen, Stance};
pub use blueprint::Blueprint;
pub use cards::{HandCard, Pile, remove_one};
pub use edit::{Edit, Matter, Spot};
pub use effect::{Effect, Face, Until};
pub use frame::{Frame, Progress, Slot, SlotId};
pub use galaxy::{Holding, System};
pub use generator::{Generators, Stream};
pub use hex::{Hex, Route};
pub use id::{CardId, DeckId, Key, PlanetId, PlayerId, RaceId, SeatId, TileId, UnitId, UnitType};
pub use item::{FromItem, Item, Word, items};
pub use message::{Arg, Block, Citation, LogEntry, Message, Tone, rule};
pub use mode::{HouseRule, Level, Mode};
pub use order::{Callsign, Cannon, Order, Zone};
pub use own_cards::{CardPack, OwnCard, OwnKind};
pub use player::{Agreement, Controller, Luck, Player, Pool, Pools, Score, Seat};
pub use prompt::{Answer, Candidate, Kind, Limit, Prompt, Question, Term};
pub use snapshot::{Entry, Snapshot};
pub use table::{Ballot, Outcome, Phase, RulesChoice, Table};
pub use token::{Place, Token};
pub use unit::{Berth, Marks, Stack, Unit, Units};
pub use unit_state::{LostCannons, UnitState};
