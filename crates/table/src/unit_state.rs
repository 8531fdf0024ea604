//! What one unit has that others of its type have not, under rules that tell units apart.

use crate::{Cannon, Zone};

/// It is the default in every unit of the other rules, and then takes no room in a save.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct UnitState {
    /// Its number among its owner's units of its type while it is in a fight, and otherwise 0.
    pub number: u16,
    pub zone: Zone,
    /// The hit points that it has lost.
    pub damage: u16,
    /// Whether it has been damaged in the battle under way.
    pub scarred: bool,
    pub lost: LostCannons,
    /// What it has earned or been given, which only the rules can read: kills, promotions, upgrades.
    pub record: u32,
}

/// The cannons that a ship has lost, in the order of their loss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct LostCannons(u32);

impl LostCannons {
    /// More than any ship can lose.
    pub const MOST: usize = 10;
    const BITS: u32 = 3;

    /// The first that was lost comes first.
    pub fn list(self) -> Vec<Cannon> {
        let (mut rest, mut list) = (self, Vec::new());
        while let Some(cannon) = rest.pop() {
            list.insert(0, cannon);
        }
        list
    }

    pub fn push(&mut self, cannon: Cannon) {
        if self.list().len() < Self::MOST {
            self.0 = self.0 << Self::BITS | (cannon as u32 + 1);
        }
    }

    /// Takes back the last that was lost.
    pub fn pop(&mut self) -> Option<Cannon> {
        let last = (self.0 % (1 << Self::BITS)).checked_sub(1)?;
        self.0 >>= Self::BITS;
        Cannon::ALL.get(last as usize).copied()
    }
}

impl FromIterator<Cannon> for LostCannons {
    fn from_iter<I: IntoIterator<Item = Cannon>>(cannons: I) -> Self {
        let mut lost = Self::default();
        cannons.into_iter().for_each(|cannon| lost.push(cannon));
        lost
    }
}
