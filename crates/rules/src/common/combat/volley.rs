//! The occasions on which combat dice are rolled.

use custodian_table::FromItem;

use crate::common::prelude::*;

/// The occasion of a combat roll. The order is written into saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Volley {
    SpaceBattle,
    Invasion,
    /// A PDS at ships.
    Cannon,
    Barrage,
    /// Any other shot before a space battle.
    Opening,
    Bombardment,
    /// A PDS at invaders.
    Defence,
    /// A card that strikes a fleet outside combat.
    Card,
    /// Hits that a card or ability adds to a combat, in space or on the ground.
    Reprisal,
    /// One die for each ship of some types, before a space battle.
    Broadside,
    /// A mine whose hits its victim assigns.
    Mine,
}

impl Volley {
    const ALL: [Self; 11] = [
        Self::SpaceBattle,
        Self::Invasion,
        Self::Cannon,
        Self::Barrage,
        Self::Opening,
        Self::Bombardment,
        Self::Defence,
        Self::Card,
        Self::Reprisal,
        Self::Broadside,
        Self::Mine,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::SpaceBattle => "Space battle",
            Self::Invasion => "Invasion combat",
            Self::Cannon => "PDS fire",
            Self::Barrage => "Anti-fighter barrage",
            Self::Opening | Self::Broadside => "Opening shots",
            Self::Mine => "Space mine",
            Self::Bombardment => "Bombardment",
            Self::Defence => "PDS fire at the invaders",
            Self::Card => "A card strikes your fleet",
            Self::Reprisal => "Reprisal",
        }
    }

    /// Whether it is the dice of a round of combat.
    pub const fn is_round(self) -> bool {
        matches!(self, Self::SpaceBattle | Self::Invasion)
    }

    pub const fn rule(self) -> Citation {
        match self {
            Self::SpaceBattle => rule("TI3-040"),
            Self::Invasion => rule("TI3-070"),
            Self::Cannon => rule("TI3-026"),
            Self::Barrage | Self::Opening | Self::Broadside => rule("TI3-034"),
            Self::Bombardment => rule("TI3-D9.2"),
            Self::Defence => rule("TI3-069"),
            Self::Card | Self::Reprisal | Self::Mine => rule("TI3-D8.3"),
        }
    }
}

impl From<Volley> for Item {
    fn from(volley: Volley) -> Self {
        Self::Number(volley as i32)
    }
}

impl FromItem for Volley {
    fn from_item(item: Item) -> Option<Self> {
        Self::ALL.into_iter().find(|&volley| Item::from(volley) == item)
    }
}
