//! A position that is not being played: set up or copied in order to ask the checker about it.

use std::sync::Arc;

use custodian_engine::{Position, Ruleset};
use custodian_rules::checker::{self, Enquiry, Finding, Kind, Verdict};
use custodian_table::{Block, CardId, Edit, Phase, PlayerId, RaceId, RulesChoice, SeatId, Table};

use crate::game::save_still;
use crate::{Game, GameError, compiled};

#[derive(Clone)]
pub struct Sketch {
    rules: Arc<Ruleset>,
    table: Table,
    pub enquiry: Option<Enquiry>,
}

impl Sketch {
    /// The races' homes and the centre in empty space, with no units.
    pub fn blank(choice: RulesChoice, races: &[RaceId]) -> Result<Self, GameError> {
        let rules = compiled::rules(&choice)?;
        let table = custodian_rules::bare_table(&rules, choice, races)?;
        let table = Table { phase: Phase::Action, watched: true, ..table };
        Ok(Self { rules, table, enquiry: None })
    }

    /// A ready-made position, with a question about it.
    pub fn example(choice: RulesChoice, kind: Kind) -> Result<Self, GameError> {
        let rules = compiled::rules(&choice)?;
        let table = checker::example(&rules, choice, kind)?;
        let table = Table { phase: Phase::Action, watched: true, ..table };
        Ok(Self { rules, table, enquiry: None }.asking(kind, checker::ASKER))
    }

    /// The same position with a first question of some kind.
    #[must_use]
    pub fn asking(self, kind: Kind, player: PlayerId) -> Self {
        Self { enquiry: kind.first_enquiry(self.pos(), player), ..self }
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
        let enquiry =
            Enquiry::detach(&mut table).filter(|it| it.player().index() < table.players.len());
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

    /// The technologies that the asker lacks and that would bear on the answer, each with whether
    /// the answer would then be yes.
    pub fn telling_technologies(&self) -> Vec<(CardId, bool)> {
        let (Some(enquiry), Some(now)) = (&self.enquiry, self.verdict()) else { return Vec::new() };
        let with = |card: CardId| {
            let mut table = self.table.clone();
            table[enquiry.player()].gain(card);
            let then = checker::ask(Position { table: &table, ..self.pos() }, enquiry);
            (then != now).then(|| (card, then.is_yes()))
        };
        let all = self.rules.cards_in(custodian_rules::deck::TECHNOLOGY).map(|card| card.id);
        all.filter(|&card| !self.pos().has(enquiry.player(), card)).filter_map(with).collect()
    }

    /// What is illegal about the position.
    pub fn audit(&self) -> Vec<Finding> {
        checker::audit(self.pos())
    }
}
