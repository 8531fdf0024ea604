//! What cards can learn about units that have just been destroyed.

use custodian_engine::{Cx, Window, slot};
use custodian_table::{CardId, Citation, Item, PlayerId, Slot, Unit, UnitType};

/// About the owner, once for each place.
pub const UNITS_DESTROYED: Window = Window::new("units-destroyed", "Units have been destroyed");

/// Their types, cargo included.
pub const KINDS: Slot<UnitType> = Slot::new(41);
/// Their planet, or else their system.
pub const SITE: Slot<Item> = Slot::new(42);
/// The player who destroyed them, if one did.
pub const SLAYER: Slot<PlayerId> = Slot::new(43);
/// The card that destroyed them, if one did.
pub const CAUSE: Slot<CardId> = Slot::new(44);
/// Whether PDS fire destroyed them.
pub const BY_CANNON: Slot<bool> = Slot::new(45);
/// Whether they stood on a planet that their owner held.
pub const AT_HOME: Slot<bool> = Slot::new(54);
/// In a combat: pairs of an owner and a type of unit, for each destroyed other than by PDS.
pub const TOLL: Slot<Item> = Slot::new(53);

/// Opens the window for some units of one player in one place.
pub(super) fn announce(
    cx: &mut Cx,
    rule: &Citation,
    slayer: Option<PlayerId>,
    site: Item,
    units: &[Unit],
) {
    let Some(owner) = units.first().map(|unit| unit.owner) else { return };
    // Only the frame that does the destroying has a say: those beneath it are about other things.
    let own = |id| cx.frames.last().and_then(|frame| frame.arg(id)?.first().copied());
    let slayer = slayer.or(own(SLAYER.id).or(own(slot::ACTOR.id)).and_then(Item::get));
    let by_cannon = own(BY_CANNON.id).is_some();
    let cause = match *rule {
        Citation::Card(card) => Some(card),
        Citation::Rule(_) => None,
    };
    let at_home = site.get().is_some_and(|planet| cx.owner(planet) == Some(owner));
    let window =
        UNITS_DESTROYED.about(owner).with(SITE, site).with(AT_HOME, at_home).with_all(CAUSE, cause);
    let window = window.with_all(SLAYER, slayer.filter(|&slayer| slayer != owner));
    cx.open(window.with(BY_CANNON, by_cannon).with_all(KINDS, units.iter().map(|it| it.kind)));
    if !by_cannon && cx.frames.iter().any(|frame| frame.has_begun() && frame.arg(TOLL.id).is_some())
    {
        for unit in units {
            let entry = [owner.into(), unit.kind.into()];
            if !cx.get_all(TOLL).as_chunks().0.contains(&entry) {
                entry.into_iter().for_each(|item| cx.push(TOLL, item));
            }
        }
    }
}
