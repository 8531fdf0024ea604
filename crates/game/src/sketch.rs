//! A position that is not being played: set up or copied in order to ask the checker about it.

use std::sync::Arc;

use custodian_engine::{Position, Ruleset};
use custodian_rules::checker::{self, Enquiry, Finding, Verdict};
use custodian_table::{Block, Edit, Phase, RaceId, RulesChoice, SeatId, Table};

use crate::game::save_still;
use crate::{Game, GameError};

#[derive(Clone)]
pub struct Sketch {
    rules: Arc<Ruleset>,
    table: Table,
    pub enquiry: Option<Enquiry>,
}

impl Sketch {
    /// The races' homes and the centre in empty space, with no units.
    pub fn blank(choice: RulesChoice, races: &[RaceId]) -> Result<Self, GameError> {
        let rules = custodian_rules::compile(&choice)?;
        let table = custodian_rules::bare_table(&rules, choice, races)?;
        let table = Table { phase: Phase::Action, watched: true, ..table };
        Ok(Self { rules: Arc::new(rules), table, enquiry: None })
    }

    /// A running game as one seat sees it, or a spectator.
    pub fn of(game: &Game, seat: Option<SeatId>) -> Self {
        let table = Table { watched: true, ..game.view(seat) };
        Self { rules: game.rules().clone(), table, enquiry: None }
    }

    /// Opens what [`Sketch::save`] wrote. Any game's save opens too, as a spectator sees it.
    pub fn load(text: &str) -> Result<Self, GameError> {
        let game = Game::load(text)?;
        if !game.table().watched {
            return Ok(Self::of(&game, None));
        }
        let mut table = game.table().clone();
        let enquiry = Enquiry::detach(&mut table);
        Ok(Self { rules: game.rules().clone(), table, enquiry })
    }

    /// The position and its enquiry as a save string. It holds no hand.
    pub fn save(&self) -> String {
        let mut table = custodian_engine::redact(&self.table, None);
        self.enquiry.iter().for_each(|enquiry| enquiry.attach(&mut table));
        save_still(table)
    }

    pub fn rules(&self) -> &Arc<Ruleset> {
        &self.rules
    }

    pub fn pos(&self) -> Position<'_> {
        Position { rules: &self.rules, table: &self.table }
    }

    /// Units keep their ids, so the enquiry goes on naming the same ones.
    pub fn edit(&mut self, edit: Edit) -> Result<(), Block> {
        self.table = self.pos().edited(edit)?;
        Ok(())
    }

    pub fn verdict(&self) -> Option<Verdict> {
        Some(checker::ask(self.pos(), self.enquiry.as_ref()?))
    }

    /// What is illegal about the position.
    pub fn audit(&self) -> Vec<Finding> {
        checker::audit(self.pos())
    }
}
