//! Battles that are fought ship by ship: one without a game, and any of them in one tap.

use custodian_engine::MoveError;
use custodian_rules::battle::{self, Fleet};
use custodian_table::{Answer, BattlePlan, Prompt, RulesChoice, Word};

use crate::{Game, GameError};

/// Far more decisions than the longest battle has.
const LONGEST_BATTLE: u32 = 20_000;

impl Game {
    /// A game that is just one battle, as far as its first question.
    pub fn stage(choice: RulesChoice, seed: u64, fleets: [Fleet; 2]) -> Result<Self, GameError> {
        let rules = crate::compiled::rules(&choice)?;
        let table = battle::stage(&rules, choice, seed, fleets)?;
        Self::begin(rules, table, seed)
    }

    /// Whether [`Game::fight_it_out`] has anything to do.
    pub fn is_in_battle(&self) -> bool {
        !self.prompts().is_empty()
            && battle::now(self.pos()).is_some_and(|battle| battle.defender.is_some())
    }

    /// Fights the present battle to its end. People's ships take the suggested orders and their
    /// cards stay in hand; stewards decide for themselves. After an error, nothing has changed.
    pub fn fight_it_out(&mut self) -> Result<(), MoveError> {
        let fought = battle::now(self.pos()).map(|battle| battle.system);
        let mut game = self.clone();
        for _ in 0..LONGEST_BATTLE {
            // Afterwards the fleets take up their zones, wherever they have gone.
            let goes_on = battle::now(game.pos())
                .is_some_and(|now| Some(now.system) == fought || now.defender.is_none());
            let Some(prompt) = game.prompts().first().filter(|_| goes_on) else { break };
            if game.awaits_steward() {
                game.run_stewards(1).map_err(MoveError::Fault)?;
            } else {
                let Some(answer) = game.usual_answer(prompt) else { break };
                game.answer(prompt.player, answer)?;
            }
        }
        *self = game;
        Ok(())
    }

    fn usual_answer(&self, prompt: &Prompt) -> Option<Answer> {
        let mut idle = [Word::AT_RANDOM, Word::PASS].map(Answer::one).into_iter();
        idle.find(|answer| prompt.check(answer).is_ok())
            .or_else(|| Some(battle::advise(self.pos(), prompt, &BattlePlan::default())?.answer))
            .or_else(|| self.advice(prompt))
    }
}
