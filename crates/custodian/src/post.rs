//! Games by post: the game master's side, and a seat's.

use std::fmt;

use custodian_game::{Correspondence, Journal, Move, MoveError};
use custodian_scenario::{Notation, parse_gift, parse_order};
use custodian_table::{Controller, Edit, Seat};
use serde::Serialize;

use crate::{Error, Game};

/// A whole game by post, with its history. It holds every secret.
///
/// ```
/// use custodian::{Game, GameMaster, SeatLink, Setup};
///
/// let save = Game::create(&Setup::new("ti3", 6, 42))?.save();
/// # let mut keys = 1..;
/// # let random = || keys.next().unwrap();
/// let mut master = GameMaster::begin(&save, random)?;
/// let asked = master.owed()[0].seat;
///
/// let mut link = SeatLink::load(&master.link(Some(asked))?)?;
/// link.answer("technology")?;
/// let mail = format!("Here is my move: {}", link.move_string().unwrap());
///
/// assert!(master.receive(&mail)[0].is_ok());
/// assert!(master.receive(&mail)[0].is_err(), "a move counts once");
/// # Ok::<(), custodian::Error>(())
/// ```
#[derive(Clone)]
pub struct GameMaster(Journal);

/// A decision that a game by post waits for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Owed {
    /// From 1.
    pub seat: usize,
    /// The race that is asked.
    pub race: String,
    /// The question, unless it is a secret.
    pub text: String,
    /// In seconds since 1970, if there is a deadline.
    pub due: Option<u64>,
}

/// One seat's link, with the move that is being put together.
#[derive(Clone)]
pub struct SeatLink(Correspondence);

impl fmt::Debug for GameMaster {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.debug_struct("GameMaster").finish_non_exhaustive()
    }
}

impl fmt::Debug for SeatLink {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.debug_struct("SeatLink").field("seat", &self.seat()).finish_non_exhaustive()
    }
}

impl GameMaster {
    /// Goes on by post from a save or a game's file. `random` draws the seats' keys.
    pub fn begin(save: &str, random: impl FnMut() -> u32) -> Result<Self, Error> {
        let mut master = Self(Journal::read(save).map_err(|it| Error::Save(it.to_string()))?);
        let keys = std::iter::repeat_with(random).take(master.0.game().table().seats.len() + 1);
        master.play(Move::BeginPost(keys.collect()))?;
        Ok(master)
    }

    /// Opens what [`GameMaster::save`] wrote, or the file of a game by post from the app.
    pub fn load(file: &str) -> Result<Self, Error> {
        let journal = Journal::read(file).map_err(|error| Error::Save(error.to_string()))?;
        let by_post = journal.game().post().is_some();
        by_post
            .then_some(Self(journal))
            .ok_or(Error::Post("this game is not played by post".into()))
    }

    /// The game's file, once deadlines have been set from `now`, in seconds since 1970.
    /// [`Game::load`] opens it too.
    pub fn save(&mut self, now: u64) -> String {
        self.0.keep_time(now.saturating_mul(1000));
        self.0.write()
    }

    /// Who owes what, and by when.
    pub fn owed(&self) -> Vec<Owed> {
        let pos = self.0.game().pos();
        let told = |it: custodian_game::Owed| Owed {
            seat: it.seat.index() + 1,
            race: pos.name(it.player.into()),
            text: pos.text(&it.what),
            due: it.due.map(|milliseconds| milliseconds / 1000),
        };
        self.0.game().owed().into_iter().map(told).collect()
    }

    /// A seat's link, or with `None` a spectator's, as letters and digits.
    pub fn link(&self, seat: Option<usize>) -> Result<String, Error> {
        let seat = seat.map(|seat| self.game().seat(seat)).transpose()?;
        let link = seat.and_then(|seat| self.0.seat_link(seat));
        Ok(link.unwrap_or_else(|| self.0.game().spectator_save()))
    }

    /// What everybody may know of the latest update.
    pub fn summary(&self) -> String {
        self.0.summary()
    }

    /// Enters every move string in a text, and says of each what it did or why it was refused.
    pub fn receive(&mut self, text: &str) -> Vec<Result<String, Error>> {
        self.0.note_summary_sent();
        let verdicts = self.0.receive(text);
        let pos = self.0.game().pos();
        let told = |verdict: Result<custodian_game::Receipt, _>| match verdict {
            Ok(receipt) if receipt.remark.is_empty() => Ok(pos.text(&receipt.text)),
            Ok(receipt) => Ok(format!("{}: {}", pos.text(&receipt.text), receipt.remark)),
            Err(refusal) => Err(Error::Post(custodian_game::Refusal::to_string(&refusal))),
        };
        verdicts.into_iter().map(told).collect()
    }

    /// Gives each decision so many hours, or with `None` all the time that it takes.
    pub fn set_deadline(&mut self, hours: Option<u16>) -> Result<(), Error> {
        self.play(Move::Deadline(hours))
    }

    /// Makes the passive choice for a seat that owes a decision.
    pub fn apply_default(&mut self, seat: usize) -> Result<(), Error> {
        self.play(Move::Default(self.game().seat(seat)?))
    }

    /// Hands a seat to the steward, or back to its player.
    pub fn set_steward(&mut self, seat: usize, steward: bool) -> Result<(), Error> {
        let id = self.game().seat(seat)?;
        let controller = if steward { Controller::Steward } else { Controller::Person };
        let seat = self.0.game().table().seats.get(id.index()).cloned().unwrap_or_default();
        self.play(Move::Edit(vec![Edit::Seat(id, Seat { controller, ..seat })]))
    }

    fn game(&self) -> Game {
        Game(self.0.game().clone())
    }

    fn play(&mut self, made: Move) -> Result<(), Error> {
        let mut next = self.0.clone();
        next.note_summary_sent();
        next.play(made).map_err(|error| Error::of_move(self.0.game().pos(), error))?;
        next.run_stewards(custodian_game::Game::STEWARDS_SHIFT).map_err(Error::of_fault)?;
        self.0 = next;
        Ok(())
    }
}

impl SeatLink {
    /// Opens a seat link, or a message that holds one.
    pub fn load(link: &str) -> Result<Self, Error> {
        Correspondence::open(link).map(Self).map_err(|error| Error::Save(error.to_string()))
    }

    /// Whose link it is, from 1.
    pub fn seat(&self) -> usize {
        self.0.seat().index() + 1
    }

    /// The position as the move so far would leave it, with the next question. It is only to be
    /// looked at.
    pub fn game(&self) -> Game {
        Game(self.0.game().clone())
    }

    /// What has happened since the seat's last move.
    pub fn news(&self) -> Vec<String> {
        self.0.link().news.iter().map(|line| self.0.game().pos().text(&line.message)).collect()
    }

    /// Adds an answer or a gift to the move, in the words of [`Game::answer`].
    pub fn answer(&mut self, answer: &str) -> Result<(), Error> {
        let game = self.game();
        let (pos, prompt) = (game.0.pos(), game.0.prompts().first());
        let made: Result<(), MoveError> = if let Some(gift) = parse_gift(pos, answer) {
            let giver = prompt.map_or_else(|| game.player_at(self.0.seat()), |it| Ok(it.player))?;
            let (to, goods) = gift.map_err(Error::of_name)?;
            self.0.give(giver, to, goods)
        } else {
            let answer = prompt.map(|prompt| Notation::new(pos, prompt).parse(answer));
            self.0.answer(answer.transpose().map_err(Error::of_name)?.unwrap_or_default())
        };
        made.map_err(|error| Error::of_move(pos, error))
    }

    /// Changes one standing order, such as `casualties: fighter, destroyer`.
    pub fn set_order(&mut self, order: &str) -> Result<(), Error> {
        let mut orders = self.0.orders().clone();
        parse_order(self.0.game().pos(), order, &mut orders).map_err(Error::of_name)?;
        self.0.set_orders(orders);
        Ok(())
    }

    /// Adds some words for the game master, of which the first 200 characters are sent.
    pub fn set_remark(&mut self, remark: &str) {
        self.0.set_remark(remark);
    }

    /// The string for the game master, once there is anything to send.
    pub fn move_string(&self) -> Option<String> {
        self.0.move_string()
    }
}
