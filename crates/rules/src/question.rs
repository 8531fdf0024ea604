//! The permanent names of the questions that the rules ask, for front ends and bots.
//!
//! A question that belongs to one card is the engine's `CHOOSE`, `CONFIRM` or `TARGET`, and cites
//! that card.

use custodian_engine::{CHOOSE, CONFIRM, DRAW, REACT, ROLL, TARGET};
use custodian_table::{Question, Word};

/// A race, or pass to draw one.
pub const PICK_RACE: Question = Question("pick-race");
/// Whether to keep a race that was drawn.
pub const KEEP_RACE: Question = Question("keep-race");
/// A starting location to bid on.
pub const PICK_LOCATION: Question = Question("pick-location");
/// One of some numbers, or perhaps pass.
pub const BID: Question = Question("bid");
/// One of a hand of tiles that goes round the table.
pub const DRAFT_TILE: Question = Question("draft-tile");
/// One of the tiles in hand, while the galaxy is built.
pub const PICK_TILE: Question = Question("pick-tile");
/// An open hex for that tile.
pub const PLACE_TILE: Question = Question("place-tile");
/// Units bound for planets: the starting forces, or units that a card grants.
pub const DEPLOY: Question = Question("deploy");

pub const PICK_STRATEGY: Question = Question("pick-strategy");
/// New command counters among the pools; for bonus counters, [`TRADE_GOODS`] as well.
pub const GAIN_COUNTERS: Question = Question("gain-counters");
/// All of a player's command counters among the pools.
pub const REDISTRIBUTE: Question = Question("redistribute");

/// A strategy card, a card or ability, a system to activate, [`TRANSFER`] or pass.
pub const TURN: Question = Question("turn");
/// Yes or no, or [`PRIMARY`] for a player who may take that instead.
pub const SECONDARY: Question = Question("secondary");
/// A technology, or pass.
pub const RESEARCH: Question = Question("research");
/// A partner for a new trade agreement, or pass.
pub const PROPOSE_TRADE: Question = Question("propose-trade");
/// Yes or no, from the partner and then from the holder of the Trade card.
pub const ACCEPT_TRADE: Question = Question("accept-trade");
/// [`FOR`], [`AGAINST`], whatever is being elected, or [`ABSTAIN`].
pub const VOTE: Question = Question("vote");
/// The planets that are exhausted for a vote.
pub const VOTE_WITH: Question = Question("vote-with");
/// Votes among the agendas of one secret ballot.
pub const BALLOT: Question = Question("ballot");
pub const BREAK_TIE: Question = Question("break-tie");
/// As [`VOTE`], for a wager or a bargain, and without abstaining.
pub const NAME_OUTCOME: Question = Question("name-outcome");
/// One of the political cards that a player may put to the vote.
pub const PROPOSE_AGENDA: Question = Question("propose-agenda");
/// One of a player's living representatives.
pub const SEND: Question = Question("send");
/// A player to whom a promissory note is offered, or pass.
pub const BARGAIN: Question = Question("bargain");
/// Yes or no.
pub const ACCEPT_NOTE: Question = Question("accept-note");

/// A player with whom to make a transaction, or pass.
pub const PARTNER: Question = Question("partner");
/// What a player gives in a transaction: [`TRADE_GOODS`], [`COMMODITIES`], a note or [`CARDS`].
pub const OFFER: Question = Question("offer");
/// The same, of what the player wants for it.
pub const ASK_FOR: Question = Question("ask-for");
/// Yes or no.
pub const ACCEPT_DEAL: Question = Question("accept-deal");
/// A structure, bound for a planet.
pub const CONSTRUCT: Question = Question("construct");

/// Stacks of ships.
pub const MOVE_SHIPS: Question = Question("move-ships");
pub const ROUTE: Question = Question("route");
/// Stacks of cargo.
pub const LOAD: Question = Question("load");
/// Yes or no: whether a player's PDS fire.
pub const FIRE: Question = Question("fire");
/// Yes or no: whether to announce a withdrawal or retreat.
pub const RETREAT: Question = Question("retreat");
/// Stacks to damage and to destroy.
pub const CASUALTIES: Question = Question("casualties");
/// Stacks to remove, because there are too many or a card says so.
pub const REMOVE: Question = Question("remove");
/// Units bound for planets.
pub const LAND: Question = Question("land");
/// Stacks of ships.
pub const BOMBARD: Question = Question("bombard");
/// Orders that put ships in zones: as they enter a system, or outside a battle.
pub const DEPLOY_SHIPS: Question = Question("deploy-ships");
/// Orders to move to a zone, or to retreat.
pub const MANOEUVRE: Question = Question("manoeuvre");
/// Orders to fire and to land.
pub const AIM: Question = Question("aim");
/// Yes or no: whether to fight another round against a PDS.
pub const PRESS_ON: Question = Question("press-on");
/// A system whose fleet is to be rearranged, or pass.
pub const REDEPLOY: Question = Question("redeploy");
/// The questions of a battle that is fought ship by ship.
pub const ORDERS: &[Question] = &[DEPLOY_SHIPS, MANOEUVRE, AIM, PRESS_ON, REDEPLOY];
/// Types of unit, and new space docks bound for planets.
pub const PRODUCE: Question = Question("produce");
/// Planets to exhaust, and [`TRADE_GOODS`].
pub const PAY: Question = Question("pay");
/// Cards in hand.
pub const DISCARD: Question = Question("discard");

/// A trade partner, or pass.
pub const BREAK_TRADE: Question = Question("break-trade");
/// An objective, or pass.
pub const SCORE: Question = Question("score");
/// Yes or no: whether to scuttle anything.
pub const SCUTTLE: Question = Question("scuttle");

/// For a move that was made on the real board: stacks from anywhere.
pub const ARRIVALS: Question = Question("arrivals");
/// For the same: stacks of either side to destroy and to damage.
pub const LOSSES: Question = Question("losses");
/// Without the board: any number of planets.
pub const TAKE_PLANETS: Question = Question("take-planets");
/// Without the board: planets to exhaust, and [`TRADE_GOODS`].
pub const SPEND: Question = Question("spend");
/// Without vote totals: what the council decided.
pub const VERDICT: Question = Question("verdict");
/// Without the board: [`DONE`], once the steps that are left to the players have been carried out.
pub const CHECKLIST: Question = Question("checklist");

/// Every question that a player can be asked, the engine's included.
#[rustfmt::skip]
pub const ALL: &[Question] = &[
    PICK_RACE, KEEP_RACE, PICK_LOCATION, BID, DRAFT_TILE,
    PICK_TILE, PLACE_TILE, DEPLOY, PICK_STRATEGY, GAIN_COUNTERS, REDISTRIBUTE, TURN, SECONDARY,
    RESEARCH, PROPOSE_TRADE, ACCEPT_TRADE, VOTE, BREAK_TIE, MOVE_SHIPS, ROUTE, LOAD, FIRE, RETREAT,
    CASUALTIES, REMOVE, LAND, BOMBARD, PRODUCE, PAY, DISCARD, BREAK_TRADE, SCORE, SCUTTLE, ARRIVALS,
    LOSSES, TAKE_PLANETS, SPEND, VERDICT, CHECKLIST, REACT, TARGET, CHOOSE, CONFIRM, ROLL, DRAW,
    PARTNER, OFFER, ASK_FOR, ACCEPT_DEAL, CONSTRUCT,
    NAME_OUTCOME, PROPOSE_AGENDA, SEND, BARGAIN, ACCEPT_NOTE, BALLOT, VOTE_WITH,
    DEPLOY_SHIPS, MANOEUVRE, AIM, PRESS_ON, REDEPLOY,
];

pub const TRADE_GOODS: Word = Word("trade goods");
/// In a payment: cards that are discarded in place of trade goods.
pub const POLITICAL_CARDS: Word = Word("political cards");
/// The same, of a real hand.
pub const ACTION_CARDS: Word = Word("action cards that are worth a trade good");
pub const TRANSFER: Word = Word("transfer");
pub const TRANSACTION: Word = Word("transaction");
pub const COMMODITIES: Word = Word("commodities");
/// In a transaction. Their giver picks them once it has been agreed.
pub const CARDS: Word = Word("action cards");
pub const PRIMARY: Word = Word("primary");
pub const FOR: Word = Word("for");
pub const AGAINST: Word = Word("against");
pub const ABSTAIN: Word = Word("abstain");
/// A turn at a real board: the move has been made there, and its result is to be entered.
pub const REPORT: Word = Word("enter a finished move");
/// A turn without the board: some action has been taken there.
pub const END_TURN: Word = Word("end turn");
pub const TOOK_PLANETS: Word = Word("took planets");
/// A turn without planets: the custodians token has been lifted.
pub const LIFTED: Word = Word("lifted the custodians");
/// A turn at a real table: a secret objective of the action phase has been achieved.
pub const ACHIEVED: Word = Word("achieved a secret");
pub const SPENT: Word = Word("spent resources");
pub const SECRET_OBJECTIVE: Word = Word("secret objective");
pub const DONE: Word = Word("done");
