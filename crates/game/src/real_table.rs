//! What a game beside a real board needs: overrides, real cards, and votes taken aloud.

use custodian_engine::{Machine, MoveError, Playable};
use custodian_rules::question::{VERDICT, VOTE};
use custodian_table::{Ballot, Block, CardId, Citation, Edit, LogEntry, Matter, PlayerId, rule};

use crate::Game;

impl Game {
    /// Makes some edits, all or none. Each sees the table as the one before left it, in which
    /// units may have been renumbered.
    pub fn edit(&mut self, edits: impl IntoIterator<Item = Edit>) -> Result<(), MoveError> {
        let mut game = self.clone();
        edits.into_iter().try_for_each(|edit| game.overrule(|machine| machine.edit(edit)))?;
        *self = game;
        Ok(())
    }

    /// Lifts a rule from the open prompt: "do it anyway".
    pub fn waive(&mut self, rule: Citation) -> Result<(), MoveError> {
        self.overrule(|machine| machine.waive(rule))
    }

    /// Leaves one of the position's open matters to the players, and goes on after it.
    pub fn settle_by_hand(&mut self, matter: Matter) -> Result<(), MoveError> {
        self.overrule(|machine| machine.settle_by_hand(matter))
    }

    /// The real cards whose timing fits now or has just passed, if the player holds them.
    pub fn playable(&self, player: PlayerId) -> Vec<Playable> {
        self.machine.playable(player)
    }

    /// Plays one of the [`Game::playable`] cards.
    pub fn play_card(&mut self, player: PlayerId, card: CardId) -> Result<(), MoveError> {
        self.overrule(|machine| machine.play_card(player, card))
    }

    /// Whether [`Game::cast_votes`] can be used.
    pub fn is_voting(&self) -> bool {
        self.prompts().iter().any(|prompt| [VOTE, VERDICT].contains(&prompt.question))
    }

    /// Enters a whole vote at once, in place of asking each player.
    pub fn cast_votes(&mut self, ballots: Vec<Ballot>) -> Result<(), MoveError> {
        let mut steps = self.pos().open_matters().into_iter().map(|(matter, _)| matter);
        let vote = steps.find(|matter| matches!(matter, Matter::Step(_)) && self.is_voting());
        let no_vote =
            || MoveError::Refused(Block::new(rule("TI3-D11.7"), "No vote is being taken"));
        let vote = vote.ok_or_else(no_vote)?;
        let mut game = self.clone();
        game.edit(ballots.into_iter().map(Edit::Ballot))?;
        game.settle_by_hand(vote)?;
        *self = game;
        Ok(())
    }

    fn overrule(
        &mut self,
        act: impl FnOnce(&mut Machine) -> Result<Vec<LogEntry>, MoveError>,
    ) -> Result<(), MoveError> {
        let before = self.table().decisions;
        self.log.extend(act(&mut self.machine)?);
        self.ancestry.record_override(before, self.machine.table());
        Ok(())
    }
}
