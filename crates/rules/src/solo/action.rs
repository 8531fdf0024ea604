//! A bot's tactical actions, and the systems in which each may be taken: step 1 of its charts.

use super::{Convoy, Distances, production};
use crate::common::tactical_action;
use crate::ti4::prelude::*;

/// A system with so many of a bot's ships is no place for more (SOLO-094, SOLO-109).
const CROWD: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Offensive,
    Expansion,
    Production,
    /// An Offensive into the bot's own home.
    Retake,
    /// A Production within 2 systems of it.
    Rearm,
    /// An Expansion to a system beside it, whatever is there.
    Rally,
}

pub fn is_home_invaded(pos: Position, bot: PlayerId) -> bool {
    pos[bot].home.is_some_and(|home| board::has_enemy_units(pos, bot, home))
}

impl Action {
    pub const USUAL: [Self; 3] = [Self::Offensive, Self::Expansion, Self::Production];
    /// In the order in which they are tried (SOLO-082).
    pub const EMERGENCIES: [Self; 3] = [Self::Retake, Self::Rearm, Self::Rally];

    pub const fn word(self) -> Word {
        Word(match self {
            Self::Offensive => "an Offensive",
            Self::Expansion => "an Expansion",
            Self::Production => "a Production",
            Self::Retake => "an Offensive to free its home",
            Self::Rearm => "a Production near its home",
            Self::Rally => "an Expansion towards its home",
        })
    }

    pub fn named(item: Item) -> Option<Self> {
        Self::USUAL.into_iter().chain(Self::EMERGENCIES).find(|action| item == action.word())
    }

    /// The usual action whose steps it follows.
    #[must_use]
    pub const fn kind(self) -> Self {
        match self {
            Self::Offensive | Self::Retake => Self::Offensive,
            Self::Expansion | Self::Rally => Self::Expansion,
            Self::Production | Self::Rearm => Self::Production,
        }
    }

    pub(super) const fn rule(self) -> Citation {
        match self {
            Self::Offensive => rule("SOLO-131"),
            Self::Expansion => rule("SOLO-093"),
            Self::Production => rule("SOLO-109"),
            Self::Retake => rule("SOLO-083"),
            Self::Rearm => rule("SOLO-084"),
            Self::Rally => rule("SOLO-085"),
        }
    }

    /// Whether it can be taken anywhere.
    pub(super) fn check(self, pos: Position, bot: PlayerId) -> Result<(), Block> {
        if self.kind() == Self::Production {
            let is_funded = payment::from_planets(pos, bot, Currency::Resources) > 0;
            require(is_funded, rule("SOLO-078"), "it has no ready planet with resources")?;
        }
        let reason = match self.kind() {
            Self::Production => "it has no space dock that it could use",
            _ => "no such system is in range of enough ships and infantry",
        };
        require(self.systems(pos, bot).next().is_some(), self.rule(), reason)
    }

    pub(super) fn systems(self, pos: Position<'_>, bot: PlayerId) -> impl Iterator<Item = Hex> {
        let near_home = match self {
            Self::Retake => Some(0..=0),
            Self::Rearm => Some(0..=2),
            Self::Rally => Some(1..=1),
            _ => None,
        };
        let near_home = near_home.map(|steps| (steps, Distances::from_home(pos, bot)));
        pos.table.hexes().filter(move |&hex| {
            near_home.as_ref().is_none_or(|(steps, home)| steps.contains(&home.to(hex)))
                && tactical_action::check(pos, bot, hex).is_ok()
                && self.suits(pos, bot, hex)
        })
    }

    fn suits(self, pos: Position, bot: PlayerId, hex: Hex) -> bool {
        let has_room = count(board::capital_ships(pos, bot, hex)) < CROWD;
        let convoy = || Convoy::new(pos, bot, hex, self);
        match self {
            Self::Production | Self::Rearm => has_room && production::dock(pos, bot, hex).is_some(),
            Self::Rally => convoy().would_move(),
            Self::Expansion => {
                let bars = |unit: &Unit| unit.owner != bot && unit.kind != SPACE_DOCK;
                has_room && !pos.units.at(hex).any(bars) && convoy().is_enough_against(0)
            }
            Self::Offensive | Self::Retake => {
                let enemies = board::ships(pos, hex).filter(|ship| ship.owner != bot);
                (enemies.clone().next().is_some() || board::has_foreign_planet(pos, bot, hex))
                    && convoy().is_enough_against(count(enemies.filter(|it| it.kind != FIGHTER)))
            }
        }
    }
}
