//! What a battle that is fought ship by ship adds: each unit's own state, orders and plans.

use custodian_table::{
    AskWhen, BattlePlan, Callsign, Cannon, LostCannons, Order, Priority, RetreatWhen, Stance,
    UnitState, Zone,
};

use crate::bits::{Reader, Writer};
use crate::error::{Read, require};
use crate::pack::{Pack, choice, narrow, record};

// Between battles every ship is in a D zone, so those take the fewest bits.
choice!(Zone, 2 bits {
    0 => D1, 1 => D2, 2 => D3, 3 => D4, 4 => Neutral, 5 => A1, 6 => A2, 7 => A3,
});
choice!(Cannon, 3 bits { 0 => VeryLight, 1 => Light, 2 => Medium, 3 => Heavy, 4 => Assault });
choice!(Order, 3 bits {
    0 => Move(ship, zone), 1 => Retreat(ship, system), 2 => Fire { gun, cannon, target, again },
    3 => Land(ship, kind, planet), 4 => Aim(gun, target),
});
record!(Callsign { owner, kind, number });
record!(UnitState { number, zone, damage, scarred, lost, record as sparse });

record!(BattlePlan { stance, priority, retreat, ask });
choice!(Stance, 2 bits { 0 => Balanced, 1 => Charge, 2 => StandOff, 3 => Hold });
choice!(Priority, 2 bits { 0 => Value, 1 => Fighters, 2 => Transports, 3 => Warships });
choice!(RetreatWhen, 2 bits { 0 => Lost, 1 => Outgunned, 2 => AtOnce, 3 => Never });
choice!(AskWhen, 2 bits { 0 => Always, 1 => Losing, 2 => Decisive, 3 => Never });

impl Pack for LostCannons {
    fn write(&self, to: &mut Writer) {
        self.list().write(to);
    }

    fn read(from: &mut Reader) -> Read<Self> {
        let lost: Vec<Cannon> = Pack::read(from)?;
        require(lost.len() <= Self::MOST, "a ship has lost too many cannons")?;
        Ok(lost.into_iter().collect())
    }
}

/// A number that is mostly 0 or small.
mod sparse {
    use super::{Read, Reader, Writer, narrow};

    pub fn write(&number: &u32, to: &mut Writer) {
        to.golomb(number.into(), 0);
    }

    pub fn read(from: &mut Reader) -> Read<u32> {
        narrow(from.golomb(0)?)
    }
}
