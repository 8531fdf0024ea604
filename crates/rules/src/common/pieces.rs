//! Putting units on the board and taking them off.

use custodian_engine::{Cx, Flow, Position, query};
use custodian_table::{
    Arg, Berth, Citation, Hex, Marks, PlanetId, PlayerId, Unit, UnitId, UnitType, msg, rule,
};

pub use custodian_table::Place;

use super::board::{count, owned, stationed, unit_values};
use super::lineup::choose_losses;
use super::unit::{PDS, SPACE_DOCK};
use super::wreck;

/// More than any prompt needs to offer of a unit that has no limit.
const PLENTY: i32 = 99;

query! {
    /// How many more units of a type a player has the pieces for. `None` is unlimited.
    Stock { player, kind: UnitType } -> Option<i32>
}

query! {
    /// Whether a player who has no piece of a type left may take one off the board.
    Lifts { player } -> bool
}

query! {
    /// How many more of a player's units of one type fit on a planet.
    RoomOn { player, planet: PlanetId, kind: UnitType } -> i32
}

/// How many more units of a type a player has the pieces for. `None` is unlimited.
pub fn reinforcements(pos: Position, player: PlayerId, kind: UnitType) -> Option<i32> {
    let own = pos.rules.unit(kind).pieces.map(|pieces| pieces - count(owned(pos, player, kind)));
    pos.value(&Stock { player, kind }, own)
}

/// As [`reinforcements`], with plenty for unlimited.
pub fn spare(pos: Position, player: PlayerId, kind: UnitType) -> i32 {
    reinforcements(pos, player, kind).unwrap_or(PLENTY).max(0)
}

/// The units that a player might take off the board, to place them in another system.
fn liftable(pos: Position, player: PlayerId, kind: UnitType, to: Hex) -> Vec<Unit> {
    if spare(pos, player, kind) == PLENTY || !pos.value(&Lifts { player }, false) {
        return Vec::new();
    }
    let is_free = |unit: &&Unit| {
        unit.system != to
            && !pos.has_counter(player, unit.system)
            && pos.units.aboard(unit.id).next().is_none()
    };
    owned(pos, player, kind).filter(is_free).copied().collect()
}

/// As [`spare`], with those that the player could [`free_up`].
pub fn obtainable(pos: Position, player: PlayerId, kind: UnitType, to: Hex) -> i32 {
    spare(pos, player, kind) + count(liftable(pos, player, kind, to))
}

/// Has a player take as many units off the board as the reinforcements are short of.
pub fn free_up(cx: &mut Cx, player: PlayerId, (wanted, kind): (i32, UnitType), to: Hex) -> Flow {
    let short = wanted - spare(cx.pos(), player, kind);
    if short > 0 {
        let text = msg!("You have no {} left. Which do you take off the board?", kind);
        let lifted = choose_losses(cx, player, rule("TI3-D1.9"), text, short, |pos| {
            liftable(pos, player, kind, to)
        })?;
        for unit in cx.units.remove(&lifted) {
            cx.log(
                rule("TI3-D1.9"),
                msg!("{} takes a {} off the board in {}", player, kind, unit.system),
            );
        }
    }
    Ok(())
}

/// How many more of a player's units of one type fit on a planet.
pub fn room_on(pos: Position, player: PlayerId, planet: PlanetId, kind: UnitType) -> i32 {
    let there = || count(stationed(pos, player, planet, kind));
    let room = match kind {
        PDS => 2 - there(),
        SPACE_DOCK => 1 - there(),
        _ => PLENTY,
    };
    pos.value(&RoomOn { player, planet, kind }, room)
}

/// Puts new units on the board, as far as pieces and room allow, and says how many.
pub fn put(cx: &mut Cx, player: PlayerId, wanted: i32, kind: UnitType, place: Place) -> i32 {
    let pos = cx.pos();
    let (hex, berth, room) = match place {
        Place::Space(hex) => (Some(hex), Berth::Space, PLENTY),
        Place::Planet(planet)
            if kind == SPACE_DOCK && unit_values(pos, player, kind).movement > 0 =>
        {
            (pos.system_of(planet), Berth::Space, PLENTY)
        }
        Place::Planet(planet) => {
            (pos.system_of(planet), Berth::Planet(planet), room_on(pos, player, planet, kind))
        }
    };
    let Some(hex) = hex else { return 0 };
    let placed = wanted.min(room).min(spare(pos, player, kind)).max(0);
    for _ in 0..placed {
        let id = cx.units.add(player, kind, hex, berth);
        if kind == SPACE_DOCK {
            cx.units.mark(id, Marks::NEW);
        }
    }
    placed
}

/// As [`put`], with a line in the log.
pub fn place(
    cx: &mut Cx,
    rule: impl Into<Citation>,
    player: PlayerId,
    (wanted, kind): (i32, UnitType),
    place: impl Into<Place>,
) {
    let place = place.into();
    let placed = put(cx, player, wanted, kind, place);
    if placed > 0 {
        cx.log(rule, msg!("{} places {} at {}", player, Arg::Units(vec![(kind, placed)]), place));
    }
}

/// Puts a unit down on a planet, from wherever it is.
pub fn set_down(cx: &mut Cx, unit: UnitId, planet: PlanetId) {
    if let Some(hex) = cx.pos().system_of(planet) {
        cx.units.shift(unit, hex, Berth::Planet(planet));
    }
}

/// Damages each unit once for each time that it is named.
pub fn damage(cx: &mut Cx, ids: &[UnitId]) {
    ids.iter().for_each(|&id| cx.units.get_mut(id).into_iter().for_each(Unit::wound));
}

/// Repairs units, with a line in the log.
pub fn repair(cx: &mut Cx, rule: impl Into<Citation>, ids: &[UnitId]) {
    if let Some(owner) = ids.first().and_then(|&id| cx.units.get(id)).map(|unit| unit.owner) {
        cx.log(rule, msg!("{} repairs {}", owner, listed(cx.pos(), ids)));
        ids.iter().for_each(|&id| cx.units.get_mut(id).into_iter().for_each(Unit::repair));
    }
}

/// Destroys units with their cargo, and returns all that went.
pub fn destroy(cx: &mut Cx, rule: impl Into<Citation>, ids: &[UnitId]) -> Vec<Unit> {
    remove(cx, rule.into(), None, ids)
}

/// As [`destroy`], in a step that is not the destroyer's own.
pub fn destroy_by(cx: &mut Cx, rule: Citation, slayer: PlayerId, ids: &[UnitId]) -> Vec<Unit> {
    remove(cx, rule, Some(slayer), ids)
}

/// Takes one player's units off the board without destroying them, so that no card reacts.
pub fn lift(cx: &mut Cx, rule: impl Into<Citation>, ids: &[UnitId]) {
    if let Some(&first) = ids.first().and_then(|&id| cx.units.get(id)) {
        let units = listed(cx.pos(), ids);
        cx.log(rule, msg!("{} removes {} from {}", first.owner, units, first.system));
        cx.units.remove(ids);
    }
}

fn remove(cx: &mut Cx, rule: Citation, slayer: Option<PlayerId>, ids: &[UnitId]) -> Vec<Unit> {
    if ids.is_empty() {
        return Vec::new();
    }
    let lost = cx.units.remove(ids);
    let place = |unit: &Unit| unit.planet().map_or(Place::Space(unit.system), Place::Planet);
    for group in lost.chunk_by(|a, b| (a.owner, place(a)) == (b.owner, place(b))) {
        let (units, first) = (Arg::units(group.iter().map(|unit| unit.kind)), &group[0]);
        cx.log(rule.clone(), msg!("{} loses {} at {}", first.owner, units, place(first)));
        wreck::announce(cx, &rule, slayer, place(first).into(), group);
    }
    lost
}

pub fn ids<'a>(units: impl IntoIterator<Item = &'a Unit>) -> Vec<UnitId> {
    units.into_iter().map(|unit| unit.id).collect()
}

/// The ids of the first `count` of some units.
pub fn first<'a>(count: i32, units: impl IntoIterator<Item = &'a Unit>) -> Vec<UnitId> {
    units.into_iter().zip(0..count).map(|(unit, _)| unit.id).collect()
}

/// "2 cruisers and 1 carrier".
pub fn listed(pos: Position, ids: &[UnitId]) -> Arg {
    Arg::units(ids.iter().filter_map(|&id| pos.units.get(id)).map(|unit| unit.kind))
}
