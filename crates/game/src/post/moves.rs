//! Taking in the move strings that seats send.

use custodian_engine::MoveError;
use custodian_save::{Correspondent, Gift, LONGEST_SAVE, PostedMove, SaveError};
use custodian_table::{Arg, Message, PlayerId, SeatId, Tone, msg};

use super::{asked, occasion};
use crate::{Game, Journal};

/// How many of a seat's moves are remembered. A link that is older than that is stale altogether.
const RECEIPTS_KEPT: usize = 8;

/// A move that has been accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Receipt {
    pub seat: SeatId,
    /// What the move did, without its secrets.
    pub text: Message,
    /// The player's words for the game master, if any.
    pub remark: String,
}

/// Why a move was not accepted. The game is as it was before.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("this game is not played by post")]
    NotByPost,
    #[error("there is no move in this text; a move is a word that begins with Cp1")]
    NoMove,
    #[error("this move has been cut short or altered; ask for it again")]
    Damaged,
    #[error("this move comes from a newer version of Custodian; update to read it")]
    Newer,
    #[error("this move would make the game too large to save; ask for a shorter one")]
    TooLarge,
    #[error("this move belongs to another game")]
    WrongGame,
    #[error("this move was not made from the link of the seat that it names")]
    WrongSeat,
    #[error("this move of {0} has been entered already")]
    Repeated(String),
    #[error(
        "{0} has answered since this link was made, and no move is taken back; send a new link"
    )]
    Superseded(String),
    #[error("the game has moved on since this link of {0} was made; send a new link")]
    Stale(String),
    #[error("{0} is not being asked anything now")]
    NotAsked(String),
    #[error("the rules refuse this move of {0}: {1}")]
    Illegal(String, String),
}

impl Journal {
    /// Enters every move string in a text, in order. Each that is accepted can be undone by itself.
    pub fn receive(&mut self, text: &str) -> Vec<Result<Receipt, Refusal>> {
        let mut verdicts = Vec::new();
        for found in PostedMove::find_all(text) {
            verdicts.push(match found {
                Ok(made) => self.accept(made),
                Err(SaveError::Newer) => Err(Refusal::Newer),
                Err(_) => Err(Refusal::Damaged),
            });
        }
        if verdicts.is_empty() { vec![Err(Refusal::NoMove)] } else { verdicts }
    }

    fn accept(&mut self, made: PostedMove) -> Result<Receipt, Refusal> {
        let mut game = self.game().clone();
        let player = game.sender(&made)?;
        let text = described(player, &made);
        let receipt = Receipt { seat: made.stamp.seat, text, remark: made.remark.clone() };
        game.enter(player, made)?;
        // The rest is room for the game itself to grow.
        if game.save().len() > LONGEST_SAVE * 3 / 4 {
            return Err(Refusal::TooLarge);
        }
        self.turn_page(game, msg!("the move of {}", player), Some(player));
        Ok(receipt)
    }
}

fn described(player: PlayerId, made: &PostedMove) -> Message {
    let parts = [
        (!made.answers.is_empty(), "a decision"),
        (!made.gifts.is_empty(), "a gift"),
        (made.orders.is_some(), "standing orders"),
        (!made.remark.is_empty(), "a message"),
    ];
    let sent = parts.into_iter().filter(|(is_sent, _)| *is_sent).map(|(_, it)| Message::from(it));
    let list = sent.reduce(|list, part| msg!("{}, {}", list, part));
    msg!("From {}: {}", player, list.unwrap_or(msg!("nothing")))
}

impl Game {
    /// The first player of the seat that made a move, if the move is that seat's and is new.
    fn sender(&self, made: &PostedMove) -> Result<PlayerId, Refusal> {
        let (post, stamp) = (self.post().ok_or(Refusal::NotByPost)?, made.stamp);
        if stamp.game != post.game {
            return Err(Refusal::WrongGame);
        }
        let record = self.correspondent(stamp.seat).filter(|it| it.key == stamp.key);
        let player = self.table().player_ids().find(|&it| self.table()[it].seat == stamp.seat);
        let (record, player) = record.zip(player).ok_or(Refusal::WrongSeat)?;
        let name = self.pos().name(player.into());
        let age = record.moves.checked_sub(stamp.moves).map(usize::from);
        match age {
            Some(age) if record.receipts.iter().rev().take(age).any(|&it| it == made.receipt()) => {
                Err(Refusal::Repeated(name))
            }
            // TACS-005.
            _ if !made.answers.is_empty() && stamp.moves < record.answered => {
                Err(Refusal::Superseded(name))
            }
            Some(..=RECEIPTS_KEPT) => Ok(player),
            _ => Err(Refusal::Stale(name)),
        }
    }

    fn enter(&mut self, player: PlayerId, made: PostedMove) -> Result<(), Refusal> {
        let (seat, receipt) = (made.stamp.seat, made.receipt());
        let name = self.pos().name(player.into());
        let illegal = |game: &Self, error| match error {
            MoveError::Refused(it) => Refusal::Illegal(name.clone(), game.pos().text(&it.reason)),
            MoveError::Fault(fault) => Refusal::Illegal(name.clone(), fault.to_string()),
        };
        for &Gift { from, to, goods } in &made.gifts {
            if self.table().players.get(from.index()).is_none_or(|giver| giver.seat != seat) {
                return Err(Refusal::WrongSeat);
            }
            self.give(from, to, goods).map_err(|error| illegal(self, error))?;
        }
        if let Some(first) = made.answers.first() {
            let machine = self.awaiting(seat).ok_or_else(|| Refusal::NotAsked(name.clone()))?;
            let open = asked(&machine).map(|(_, prompt)| prompt);
            let prompt = open.filter(|it| occasion(machine.table(), it) == first.occasion);
            let prompt = prompt.ok_or_else(|| Refusal::Stale(name.clone()))?;
            prompt.check(&first.answer).map_err(|it| illegal(self, MoveError::Refused(it)))?;
        }
        if !made.remark.is_empty() {
            let line = msg!("{} tells the game master: {}", player, Arg::Text(made.remark));
            self.note(Tone::Event, Some(player), line);
        }
        let record: &mut Correspondent = self.correspondent_mut(seat).ok_or(Refusal::WrongSeat)?;
        record.moves = record.moves.saturating_add(1);
        record.receipts.push(receipt);
        record.receipts.drain(..record.receipts.len().saturating_sub(RECEIPTS_KEPT));
        record.read = made.stamp.read;
        if let Some(orders) = made.orders {
            record.orders = orders;
        }
        if !made.answers.is_empty() {
            (record.answered, record.held, record.owes_since) = (record.moves, made.answers, None);
        }
        self.play_on().map_err(|error| illegal(self, error))
    }
}
