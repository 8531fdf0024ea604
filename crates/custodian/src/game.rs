//! A game between two decisions.

use std::fmt;

use custodian_engine::Position;
use custodian_scenario::Notation;
use custodian_table::{Arrange, PlayerId, SeatId, Stream};
use serde::{Deserialize, Serialize};

use crate::{Breach, Error, Prompt, Setup, View};

/// A player that needs no person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Bot {
    /// Plays to win.
    Steward,
    /// Does anything that is legal.
    Random,
}

/// A game between two decisions.
#[derive(Clone)]
pub struct Game(pub(crate) custodian_game::Game);

impl fmt::Debug for Game {
    /// Leaves out the position, which holds secrets.
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.debug_struct("Game").field("round", &self.0.table().round).finish_non_exhaustive()
    }
}

impl Game {
    /// Sets up a game as far as its first question.
    pub fn create(setup: &Setup) -> Result<Self, Error> {
        let mut game = custodian_game::Game::create(&setup.resolve()?).map_err(Error::of_setup)?;
        game.run_stewards(custodian_game::Game::STEWARDS_SHIFT).map_err(Error::of_fault)?;
        game.take_log();
        Ok(Self(game))
    }

    /// Opens a save string, or a link or message that holds one.
    pub fn load(save: &str) -> Result<Self, Error> {
        custodian_game::Game::load(save).map(Self).map_err(|error| Error::Save(error.to_string()))
    }

    /// What players should know about how the save opened: that a step is played again under
    /// corrected rules, or that the game can only be shown.
    pub fn warning(&self) -> Option<String> {
        self.0.trouble().map(|trouble| trouble.to_string())
    }

    /// The save string, of letters and digits. It holds every secret.
    pub fn save(&self) -> String {
        self.0.save()
    }

    /// The position as the text of a scenario, for a bug report. It shows every hand.
    pub fn scenario(&self) -> String {
        custodian_scenario::export(self.0.pos())
    }

    /// The position as one seat may see it, or as a spectator may with `None`.
    pub fn view(&self, seat: Option<usize>) -> Result<View, Error> {
        let table = self.0.view(seat.map(|seat| self.seat(seat)).transpose()?);
        Ok(View::of(Position { rules: self.0.rules(), table: &table }, self.waiting_for()))
    }

    /// What is illegal about the position. Only a game whose table was edited can have anything.
    pub fn breaches(&self) -> Vec<Breach> {
        Breach::all(self.0.pos())
    }

    /// The seats that are being asked something. There are none once the game is over.
    pub fn waiting_for(&self) -> Vec<usize> {
        let seat = |prompt: &custodian_table::Prompt| self.0.table()[prompt.player].seat;
        let mut seats: Vec<_> = self.0.prompts().iter().map(|it| seat(it).index() + 1).collect();
        seats.arrange();
        seats.dedup();
        seats
    }

    /// What one seat is being asked.
    pub fn prompts(&self, seat: usize) -> Result<Vec<Prompt>, Error> {
        Ok(self.0.prompts_for(self.seat(seat)?).map(|it| Prompt::of(self.0.pos(), it)).collect())
    }

    /// Answers a seat's prompt in the game's names, such as `2 cruiser, 1 carrier`, or hands over
    /// trade goods with `give 2 trade goods to Hacan`. Any stewards at the table then play on.
    ///
    /// Returns the new lines of the log that the seat may read.
    pub fn answer(&mut self, seat: usize, answer: &str) -> Result<Vec<String>, Error> {
        let (seat, pos) = (self.seat(seat)?, self.0.pos());
        let prompt = self.0.prompts_for(seat).next();
        let player = prompt.map_or_else(|| self.player_at(seat), |prompt| Ok(prompt.player))?;
        let mut next = self.playable()?;
        let made = if let Some(gift) = custodian_scenario::parse_gift(pos, answer) {
            let (to, goods) = gift.map_err(Error::of_name)?;
            next.give(player, to, goods)
        } else {
            let answer = prompt.map(|prompt| Notation::new(pos, prompt).parse(answer));
            next.answer(player, answer.transpose().map_err(Error::of_name)?.unwrap_or_default())
        };
        made.map_err(|error| Error::of_move(pos, error))?;
        next.run_stewards(custodian_game::Game::STEWARDS_SHIFT).map_err(Error::of_fault)?;
        Ok(self.adopt(next, Some(seat)))
    }

    /// Lets a bot decide for every seat, so many times or to the game's end. Without a seed of its
    /// own it takes its chances from the game's.
    ///
    /// Returns the new public lines of the log.
    pub fn autoplay(
        &mut self,
        bot: Bot,
        decisions: u32,
        seed: Option<u64>,
    ) -> Result<Vec<String>, Error> {
        let bot = match bot {
            Bot::Steward => custodian_game::Bot::Steward,
            Bot::Random => custodian_game::Bot::Random,
        };
        let mut next = self.playable()?;
        let Some(seed) = seed else {
            next.autoplay(bot, decisions).map_err(Error::of_fault)?;
            return Ok(self.adopt(next, None));
        };
        for _ in 0..decisions {
            let Some(prompt) = next.prompts().first() else { break };
            let mut stream = Stream::new(seed, next.table().decisions.into());
            let (player, answer) = (prompt.player, bot.answer(next.pos(), prompt, &mut stream));
            next.answer(player, answer).map_err(|error| Error::of_move(self.0.pos(), error))?;
        }
        Ok(self.adopt(next, None))
    }

    fn playable(&self) -> Result<custodian_game::Game, Error> {
        let why = "a seat's or spectator's link can be shown, but not played on";
        (!self.0.table().watched).then(|| self.0.clone()).ok_or(Error::Save(why.into()))
    }

    fn adopt(&mut self, next: custodian_game::Game, reader: Option<SeatId>) -> Vec<String> {
        self.0 = next;
        let log = self.0.take_log();
        let pos = self.0.pos();
        let is_reader = |player: PlayerId| Some(pos[player].seat) == reader;
        let readable = log.iter().filter(|line| line.only_for.is_none_or(is_reader));
        readable.map(|line| pos.text(&line.message)).collect()
    }

    pub(crate) fn seat(&self, seat: usize) -> Result<SeatId, Error> {
        let seats = self.0.table().seats.len();
        let index = seat.checked_sub(1).filter(|&index| index < seats);
        let index = index.and_then(|index| u8::try_from(index).ok());
        index.map(SeatId).ok_or(Error::NoSuchSeat { seat, seats })
    }

    pub(crate) fn player_at(&self, seat: SeatId) -> Result<PlayerId, Error> {
        let table = self.0.table();
        let player = table.player_ids().find(|&player| table[player].seat == seat);
        player.ok_or(Error::NoSuchSeat { seat: seat.index() + 1, seats: table.seats.len() })
    }
}
