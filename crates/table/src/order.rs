//! The words of a battle that is fought ship by ship: zones, cannons, callsigns and orders.

use crate::{Hex, Message, PlanetId, PlayerId, UnitType, msg};

/// A place on the line from deep space to a system's planet. Nearer the planet is greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Zone {
    A3,
    A2,
    A1,
    Neutral,
    /// Where a ship stands until its owner says otherwise.
    #[default]
    D1,
    D2,
    D3,
    D4,
}

impl Zone {
    pub const ALL: [Self; 8] =
        [Self::A3, Self::A2, Self::A1, Self::Neutral, Self::D1, Self::D2, Self::D3, Self::D4];

    pub const fn name(self) -> &'static str {
        ["A3", "A2", "A1", "zone 0", "D1", "D2", "D3", "D4"][self as usize]
    }

    pub const fn distance(self, other: Self) -> i32 {
        (self as i32 - other as i32).abs()
    }

    /// Whether it lies between two zones and is neither.
    pub fn is_between(self, one: Self, other: Self) -> bool {
        one.min(other) < self && self < one.max(other)
    }
}

/// A class of cannon, in the order in which they fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cannon {
    VeryLight,
    Light,
    Medium,
    Heavy,
    Assault,
}

impl Cannon {
    pub const ALL: [Self; 5] =
        [Self::VeryLight, Self::Light, Self::Medium, Self::Heavy, Self::Assault];

    pub const fn name(self) -> &'static str {
        ["Very Light", "Light", "Medium", "Heavy", "Assault"][self as usize]
    }
}

/// Names one numbered unit. Unlike a [`crate::UnitId`] it holds from step to step, and still names
/// a unit that has been destroyed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Callsign {
    pub owner: PlayerId,
    pub kind: UnitType,
    pub number: u16,
}

impl Callsign {
    /// "cruiser 2".
    pub fn label(self) -> Message {
        msg!("{} {}", self.kind, i32::from(self.number))
    }
}

/// What one ship or PDS is told to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Order {
    Move(Callsign, Zone),
    Retreat(Callsign, Hex),
    /// The target is a ship, a PDS or a ground force. `again` is a cannon's second shot.
    Fire {
        gun: Callsign,
        cannon: Cannon,
        target: Callsign,
        again: bool,
    },
    /// One unit of this type leaves the ship for the planet.
    Land(Callsign, UnitType, PlanetId),
    /// One die of a ground force, at another.
    Aim(Callsign, Callsign),
}

impl Order {
    /// Who is to carry it out.
    pub const fn unit(self) -> Callsign {
        match self {
            Self::Move(unit, _)
            | Self::Retreat(unit, _)
            | Self::Fire { gun: unit, .. }
            | Self::Aim(unit, _)
            | Self::Land(unit, ..) => unit,
        }
    }

    /// "cruiser 2 to D1", "dreadnought 1 Heavy at fighter 3".
    pub fn wording(self) -> Message {
        let unit = self.unit().label();
        match self {
            Self::Move(_, zone) => msg!("{} to {}", unit, Message::from(zone.name())),
            Self::Retreat(_, system) => msg!("{} retreats to {}", unit, system),
            Self::Fire { cannon, target, again, .. } => {
                let gun = msg!("{} {}", unit, Message::from(cannon.name()));
                let gun = if again { msg!("{} again", gun) } else { gun };
                msg!("{} at {}", gun, target.label())
            }
            Self::Aim(_, target) => msg!("{} at {}", unit, target.label()),
            Self::Land(_, kind, planet) => msg!("{} from {} on {}", kind, unit, planet),
        }
    }
}
