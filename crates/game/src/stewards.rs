//! Bots at the table. However their work is sliced, they make the same game.

use custodian_bots::{Bot, solo};
use custodian_engine::{Agent, Fault, Position};
use custodian_table::{Answer, PlayerId, Prompt, Table, Word};

use crate::Game;
use crate::ancestry::Ancestry;

/// Lets a bot make so many decisions, for the players that `plays` names.
struct Shift {
    bot: Bot,
    plays: fn(&Table, PlayerId) -> bool,
    left: u32,
    ancestry: Ancestry,
    /// A solo bot's answer to the open prompt. They are given one at a time, so that the reasons
    /// for each stand in the log before what it leads to.
    charted: Option<Answer>,
}

impl Agent for Shift {
    fn answer(&mut self, pos: Position, prompt: &Prompt) -> Option<Answer> {
        if solo::plays(&pos, prompt.player) {
            return self.charted.take_if(|_| !prompt.kind.is_chance());
        }
        if self.left == 0 || !(self.plays)(&pos, prompt.player) {
            return None;
        }
        // In a person's place, a bot leaves real dice and cards to the generator.
        let is_real = pos.is_put_to_a_seat(prompt);
        let by_chance = is_real.then(|| Answer::one(Word::AT_RANDOM));
        let answer = Agent::answer(&mut self.bot, pos, prompt).or(by_chance)?;
        self.ancestry.record(&pos, prompt, &answer);
        self.left -= 1;
        Some(answer)
    }
}

impl Game {
    /// Far more than stewards decide between two of a person's decisions.
    pub const STEWARDS_SHIFT: u32 = 10_000;

    /// Whether [`Game::run_stewards`] has anything to do.
    pub fn awaits_steward(&self) -> bool {
        self.prompts().iter().any(|prompt| self.table().is_bot(prompt.player))
            || self.has_word_left()
    }

    /// Lets the stewards' seats make up to `decisions` decisions, and says how many they made.
    /// By post, held answers and standing orders are followed too. After a fault, the game is as it
    /// was before the decisions that led to it.
    pub fn run_stewards(&mut self, decisions: u32) -> Result<u32, Fault> {
        let mut made = 0;
        loop {
            made += self.work(Bot::Steward, Table::is_bot, decisions - made)?;
            if made == decisions || !self.follow_word_left()? {
                return Ok(made);
            }
            made += 1;
        }
    }

    /// As [`Game::run_stewards`], with one bot deciding for every seat.
    pub fn autoplay(&mut self, bot: Bot, decisions: u32) -> Result<u32, Fault> {
        self.work(bot, |_, _| true, decisions)
    }

    /// What the steward would answer in a player's place.
    pub fn advice(&self, prompt: &Prompt) -> Option<Answer> {
        Agent::answer(&mut Bot::Steward, self.pos(), prompt)
    }

    fn work(
        &mut self,
        bot: Bot,
        plays: fn(&Table, PlayerId) -> bool,
        decisions: u32,
    ) -> Result<u32, Fault> {
        let mut shift =
            Shift { bot, plays, left: decisions, ancestry: self.ancestry.clone(), charted: None };
        let (mut machine, mut log) = (self.machine.clone(), Vec::new());
        while let Some(prompt) = machine.prompts().first()
            && shift.left > 0
            && plays(machine.table(), prompt.player)
        {
            if solo::plays(machine.table(), prompt.player) {
                let solo::Decision { answer, reasons } = solo::decide(machine.pos(), prompt);
                shift.ancestry.record(machine.table(), prompt, &answer);
                (shift.charted, shift.left) = (Some(answer), shift.left - 1);
                log.extend(reasons);
            }
            log.extend(machine.run(&mut shift)?);
        }
        self.log.extend(log);
        (self.machine, self.ancestry) = (machine, shift.ancestry);
        Ok(decisions - shift.left)
    }
}
