//! How much of a game is kept here, and how much on a real table.

use crate::{Controller, Key, Kind, PlayerId, Prompt, Table};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mode {
    pub level: Level,
    /// People roll the dice, and say what came up.
    pub real_dice: bool,
    /// People draw the cards. Hands are then counts, and a card is named when it is shown.
    pub real_cards: bool,
}

/// What is tracked. Each level includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Turns, strategy cards, objectives, the score and laws.
    Turns,
    /// Planets, technologies and trade.
    Empires,
    /// The map, units, command counters and hands.
    #[default]
    Board,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Turns, Self::Empires, Self::Board];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Turns => "turns and score",
            Self::Empires => "planets, technologies and trade",
            Self::Board => "the full board",
        }
    }
}

/// A group's own rule, which is shown at one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HouseRule {
    pub sequence: Key,
    pub step: Key,
    pub text: String,
}

impl HouseRule {
    /// In characters. House rules travel in the link.
    pub const LONGEST: usize = 200;
    pub const MOST: usize = 20;
}

impl Table {
    pub fn tracks(&self, level: Level) -> bool {
        self.mode.level >= level
    }

    /// Whether any part of the game lies on a real table.
    pub fn is_real(&self) -> bool {
        self.mode != Mode::default()
    }

    /// A bot needs the whole board to play. Without it, people answer for its seat.
    pub fn is_bot(&self, player: PlayerId) -> bool {
        let seat = self.seats.get(self[player].seat.index());
        self.tracks(Level::Board) && seat.is_some_and(|seat| seat.controller != Controller::Person)
    }

    /// They play by rules of their own, so nobody can stand in for them.
    pub fn has_solo_bots(&self) -> bool {
        self.seats.iter().any(|seat| seat.controller == Controller::Solo)
    }

    /// Whether a prompt is a choice, or a matter of real dice or cards. A view has no generator.
    pub fn is_put_to_a_seat(&self, prompt: &Prompt) -> bool {
        match prompt.kind {
            _ if self.watched => true,
            Kind::Roll { .. } | Kind::Die { .. } => self.has_real_dice(prompt.player),
            Kind::Draw => self.has_real_cards(prompt.player),
            _ => true,
        }
    }

    /// A bot's dice stay here. Below the full board, everybody's are real.
    pub fn has_real_dice(&self, player: PlayerId) -> bool {
        (self.mode.real_dice || !self.tracks(Level::Board)) && !self.is_bot(player)
    }

    /// A bot's cards stay here. Below the full board, everybody's are real.
    pub fn has_real_cards(&self, player: PlayerId) -> bool {
        (self.mode.real_cards || !self.tracks(Level::Board)) && !self.is_bot(player)
    }
}
