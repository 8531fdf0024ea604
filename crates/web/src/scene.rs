//! What the screen shows: a table with its secrets removed, under its rules.

use std::sync::Arc;

use custodian_engine::{Position, Ruleset};
use custodian_game::Game;
use custodian_language::{capitalised, tr};
use custodian_table::{Block, Citation, Controller, Hex, Item, Message, PlayerId, Table};
use yew::prelude::*;

/// A rule to show, and what it stands in the way of, if anything.
#[derive(Clone, PartialEq)]
pub struct Why {
    pub rule: Citation,
    pub reason: Option<Message>,
}

impl From<Block> for Why {
    fn from(block: Block) -> Self {
        Self { rule: block.rule, reason: Some(block.reason) }
    }
}

impl From<Citation> for Why {
    fn from(rule: Citation) -> Self {
        Self { rule, reason: None }
    }
}

/// Components draw from a scene and never from the game, so they cannot show what it hides.
pub struct Scene {
    pub rules: Arc<Ruleset>,
    pub table: Table,
    pub explain: Callback<Why>,
}

/// Each render makes a new scene, and comparing two tables would cost more than it saved.
impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Scene {
    /// What everybody may see of a game, away from the table screen.
    pub fn public(game: &Game) -> Self {
        Self { rules: game.rules().clone(), table: game.view(None), explain: Callback::noop() }
    }

    pub fn pos(&self) -> Position<'_> {
        Position { rules: &self.rules, table: &self.table }
    }

    /// What an item is called at the start of a line.
    pub fn title(&self, item: impl Into<Item>) -> String {
        capitalised(&self.pos().name(item.into()))
    }

    /// A text of the app's in this edition's words.
    pub fn phrase(&self, text: &str) -> String {
        self.rules.phrase(text).into()
    }

    /// Who sits behind a race: a name as typed, or the bot.
    pub fn sitter(&self, player: PlayerId) -> Option<&str> {
        let seat = self.table.seats.get(self.table[player].seat.index())?;
        match seat.controller {
            _ if !seat.name.is_empty() => Some(&seat.name),
            Controller::Steward => Some(tr("Steward")),
            Controller::Solo => Some(tr("Bot")),
            Controller::Person => None,
        }
    }

    /// A player's victory points, in a game that has them.
    pub fn score(&self, player: PlayerId) -> Option<i32> {
        custodian_rules::sheet::has_points(&self.rules)
            .then(|| custodian_rules::council::own_points(self.pos(), player))
    }

    /// Whether a hex has a tile on the real board that has yet to be entered.
    pub fn is_unmapped(&self, hex: Hex) -> bool {
        self.table.is_real() && self.table.system(hex).is_some_and(|system| system.tile.is_none())
    }

    /// A click handler that shows a rule.
    pub fn explains(&self, why: impl Into<Why>) -> Callback<MouseEvent> {
        sends(&self.explain, why.into())
    }
}

/// A click handler that emits one value.
pub fn sends<T: Clone + 'static>(callback: &Callback<T>, value: T) -> Callback<MouseEvent> {
    callback.reform(move |_| value.clone())
}
