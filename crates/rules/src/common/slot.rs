//! The arguments of the shared frames. Their numbers are written into saves.

pub use custodian_engine::slot::{ACTOR, CANCELLED, CARD, SUBJECT, USED};
use custodian_table::{CardId, Hex, Item, PlanetId, PlayerId, Slot, UnitType};

use super::combat::Volley;

/// The systems that an action has activated, or the one in which something happens.
pub const SYSTEM: Slot<Hex> = Slot::new(16);
pub const PLANET: Slot<PlanetId> = Slot::new(17);
/// What the sequence has already dealt with.
pub const DONE: Slot<Item> = Slot::new(18);
/// Whether the players take their time over the set-up.
pub const BY_HAND: Slot<bool> = Slot::new(19);
/// The players whose last tile had no planet.
pub const BARREN: Slot<PlayerId> = Slot::new(20);
/// Who had the latest turn.
pub const LAST_TURN: Slot<PlayerId> = Slot::new(21);
/// Whether the turn was spent on a tactical action.
pub const TACTICAL: Slot<bool> = Slot::new(22);
/// The strategy card that is being picked or carried out.
pub const STRATEGY: Slot<CardId> = Slot::new(23);
/// Whether a secondary ability costs no counter.
pub const FREE: Slot<bool> = Slot::new(24);
/// A price before discounts, or what is owed so far.
pub const PRICE: Slot<i32> = Slot::new(25);
pub const AGENDA: Slot<CardId> = Slot::new(26);

pub const ATTACKER: Slot<PlayerId> = Slot::new(27);
/// Empty on a neutral planet.
pub const DEFENDER: Slot<PlayerId> = Slot::new(28);
/// The round of combat, from 1.
pub const ROUND: Slot<i32> = Slot::new(29);
pub const VOLLEY: Slot<Volley> = Slot::new(30);
/// The dice on the table: see [`super::combat::Salvo`].
pub const SALVOS: Slot<Item> = Slot::new(31);
pub const HITS: Slot<i32> = Slot::new(32);
pub const RETREATING: Slot<PlayerId> = Slot::new(33);
/// How many ground forces have died in an invasion.
pub const FALLEN: Slot<i32> = Slot::new(34);

/// Who held a planet before.
pub const FORMER_OWNER: Slot<PlayerId> = Slot::new(35);
/// Whether a planet is attacked, or was taken, by landing on it.
pub const BY_LANDING: Slot<bool> = Slot::new(36);
/// The units that were just produced, or just destroyed with a planet.
pub const UNITS: Slot<UnitType> = Slot::new(37);
/// Whether production may include new space docks.
pub const NEW_DOCKS: Slot<bool> = Slot::new(38);
/// Whether any ship moved in this action.
pub const MOVED: Slot<bool> = Slot::new(39);
/// The holder of the Trade card.
pub const BROKER: Slot<PlayerId> = Slot::new(40);
/// Who is fired at.
pub const VICTIM: Slot<PlayerId> = Slot::new(46);
/// Who won a combat, if anybody did.
pub const WINNER: Slot<PlayerId> = Slot::new(47);
/// Those who may avenge this round's casualties, once for each.
pub const MOURNERS: Slot<PlayerId> = Slot::new(48);
/// Marks hits that must fall on ships other than fighters.
pub const AIMED: Slot<bool> = Slot::new(49);
/// Where an announced retreat must go.
pub const REFUGE: Slot<Hex> = Slot::new(50);
/// The neutral units that began a fight, and how many of them are ships other than fighters.
pub const NEUTRALS: Slot<UnitType> = Slot::new(51);
pub const NEUTRAL_SHIPS: Slot<i32> = Slot::new(52);
