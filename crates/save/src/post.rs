//! What a game by post adds to a save, and what travels between its game master and its seats.

use custodian_table::{
    Answer, BattlePlan, CardId, Item, Key, LogEntry, PlayerId, Prompt, SeatId, Table, UnitType,
};

use crate::Fingerprint;

/// The game master's records. Nothing in them comes from the game's seed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Post {
    /// Tells this game's moves from those of others.
    pub game: Key,
    /// One for each seat.
    pub seats: Vec<Correspondent>,
    /// How long a seat has for a decision, if there is a limit.
    pub hours: Option<u16>,
    /// How many public lines the log had when the last two summaries went out, the earlier first.
    pub summaries: (u32, u32),
}

/// What the game master keeps for one seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Correspondent {
    /// Only this seat's links have it, so no other seat can move in its name.
    pub key: Key,
    /// How many of its moves have been accepted. A default counts as one.
    pub moves: u16,
    /// What that count was after its latest answer. Links from before then answer nothing.
    pub answered: u16,
    /// Of its latest moves, the newest last.
    pub receipts: Vec<Fingerprint>,
    pub orders: StandingOrders,
    /// Answers that wait for their questions.
    pub held: Vec<Prepared>,
    /// How many lines of the log it had read when it last moved.
    pub read: u32,
    /// When it began to owe its decision, in minutes since 1970.
    pub owes_since: Option<u32>,
}

/// How a seat wants questions answered in its absence. By default it is asked everything.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StandingOrders {
    /// Answers every question that has only one answer, and is asked so as to hide that.
    pub skips_idle: bool,
    /// Neither scuttles units nor ends trade agreements in the status phase.
    pub skips_upkeep: bool,
    /// Cards and abilities that are not worth being asked about.
    pub muted: Vec<CardId>,
    /// The strategy cards whose secondary abilities are declined.
    pub declined: Vec<CardId>,
    /// What is lost first. With none, the seat is asked.
    pub casualties: Vec<UnitType>,
    /// Whether, in battles that take no plan, its PDS always fire and it never retreats.
    pub stands_fast: bool,
    /// Strategy cards, races and drafted tiles, the most wanted first.
    pub picks: Vec<Item>,
    /// The one round in which those strategy cards are wanted.
    pub picks_round: i32,
    pub plan: BattlePlan,
}

/// An answer, with a fingerprint of the question and the public position that it is meant for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prepared {
    pub occasion: Fingerprint,
    pub answer: Answer,
}

/// Who a link is for, and so whom a move is from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub game: Key,
    pub seat: SeatId,
    pub key: Key,
    /// How many of the seat's moves had been accepted when the link was made.
    pub moves: u16,
    /// How many lines of the log the seat could read by then.
    pub read: u32,
}

/// All that one seat may know. It has no checkpoint, no answers and no generator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatLink {
    pub stamp: Stamp,
    pub table: Table,
    pub asked: Asked,
    /// Whether answers that the seat gave ahead are waiting or, if it is asked, did not fit.
    pub has_held: bool,
    /// In minutes since 1970.
    pub due: Option<u32>,
    pub orders: StandingOrders,
    /// What has happened since the seat's last move.
    pub news: Vec<LogEntry>,
}

/// What a seat is asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Asked {
    /// With the player whom the game waits for, if everybody may know that.
    Nothing(Option<PlayerId>),
    /// What the rules ask at the link's table. The seat's next questions can then be foreseen.
    ByTheTable,
    /// A question that the link's table does not lead to, as one that follows a roll.
    This(Box<Prompt>),
}

/// What a seat sends back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PostedMove {
    pub stamp: Stamp,
    /// They are handed over before any answer is given.
    pub gifts: Vec<Gift>,
    /// The first is for the open question, and the others for those that are foreseen.
    pub answers: Vec<Prepared>,
    pub orders: Option<StandingOrders>,
    /// Words for the game master, such as the report of an error.
    pub remark: String,
}

impl PostedMove {
    /// In characters.
    pub const LONGEST_REMARK: usize = 200;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gift {
    pub from: PlayerId,
    pub to: PlayerId,
    pub goods: i32,
}
