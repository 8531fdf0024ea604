//! The order in which a side takes its hits.

use custodian_rules::unit::*;
use custodian_table::UnitType;

/// One way to take a hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Casualty {
    Damage(UnitType),
    /// A unit that could still sustain damage does that first.
    Loss(UnitType),
}

/// Each hit is taken in the first way that is possible. What is not listed follows in the usual
/// order: all damage, and then the losses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Order(pub Vec<Casualty>);

/// From the first that is lost to the last. Any other type comes after these.
const USUAL: [UnitType; 10] = [
    FIGHTER,
    GROUND_FORCE,
    SHOCK_TROOP,
    MECHANIZED,
    DESTROYER,
    CARRIER,
    CRUISER,
    DREADNOUGHT,
    WAR_SUN,
    FLAGSHIP,
];

impl Casualty {
    pub const fn kind(self) -> UnitType {
        match self {
            Self::Damage(kind) | Self::Loss(kind) => kind,
        }
    }
}

impl Order {
    /// A type's place in the usual order.
    pub fn rank(kind: UnitType) -> usize {
        USUAL.iter().position(|&it| it == kind).unwrap_or(USUAL.len() + kind.index())
    }
}
