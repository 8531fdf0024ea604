//! The types of unit.

use custodian_table::UnitType;

pub const GROUND_FORCE: UnitType = UnitType(0);
pub const FIGHTER: UnitType = UnitType(1);
pub const DESTROYER: UnitType = UnitType(2);
pub const CRUISER: UnitType = UnitType(3);
pub const CARRIER: UnitType = UnitType(4);
pub const DREADNOUGHT: UnitType = UnitType(5);
pub const WAR_SUN: UnitType = UnitType(6);
pub const PDS: UnitType = UnitType(7);
pub const SPACE_DOCK: UnitType = UnitType(8);
pub const SHOCK_TROOP: UnitType = UnitType(9);
pub const MECHANIZED: UnitType = UnitType(10);
pub const FLAGSHIP: UnitType = UnitType(11);
pub const GENERAL: UnitType = UnitType(12);
pub const ADMIRAL: UnitType = UnitType(13);
pub const SCIENTIST: UnitType = UnitType(14);
pub const DIPLOMAT: UnitType = UnitType(15);
pub const AGENT: UnitType = UnitType(16);
