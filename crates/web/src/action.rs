//! What can be done at the table screen.

use custodian_game::{Move, Running, StandingOrders};
use custodian_table::{Citation, Hex, PlayerId, SeatId};

use crate::asking::Reply;
use crate::components::assistant::Aid;
use crate::scene::Why;
use crate::services::comfort::Comfort;
use crate::services::library::Slot;

#[derive(Clone)]
pub enum Action {
    Reply(Reply),
    Play(Move),
    /// Waives a rule, and then does what it stood in the way of.
    Insist(Citation, Reply),
    /// Has the steward answer for the person who is asked.
    Delegate,
    Undo,
    Redo,
    /// Gives the stewards another slice of time.
    Think,
    Pause(bool),
    /// Shows one instruction of a solo bot's turn, or all of them.
    Step(Option<usize>),
    /// Goes on from that turn.
    CarriedOut,
    Reveal(Option<SeatId>),
    Open(Option<Drawer>),
    Explain(Option<Why>),
    /// Folds the panel away on a small screen, or brings it back.
    Fold,
    /// Opens or closes the large display of whose turn it is.
    ShowTurn,
    Time(Running),
    Toggle(Comfort),
    /// Stops for tonight, or comes back to the table.
    Night(bool),
    Download,
    /// Saves the position as a scenario, to go with a bug report.
    Export,
    /// Enters the move strings in a text, at the game master's desk.
    Receive(String),
    SummarySent,
    /// Begins or ends the saving of the map as a picture.
    Picture(bool),
    /// Changes the standing orders in a seat's move.
    Orders(StandingOrders),
    /// Adds words for the game master to a seat's move.
    Remark(String),
    Notify(Option<String>),
    /// Another tab has stored a game.
    Stored(Slot),
}

/// What is one tap away from the table.
#[derive(Clone, PartialEq, Eq)]
pub enum Drawer {
    Player(PlayerId),
    Objectives,
    Laws,
    Technology(PlayerId),
    Log,
    Menu,
    System(Hex),
    Aid(Aid),
    Share,
    /// The seats of a game by post, and one of them.
    Seats,
    Seat(SeatId),
    Orders,
}
