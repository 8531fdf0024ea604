//! The limits that hold at all times: fleet supply, room for fighters, the size of a hand.

use super::prelude::*;
use super::{cargo, hand, scoring};

/// Removes whatever is over a limit, and any player who has nothing left.
pub const ENFORCE: Sequence = Sequence::unseen("enforce");

query! {
    /// The most ships that a player may have in a system, fighters apart. `None` is no limit.
    FleetLimit { player, system: Hex } -> Option<i32>
}

query! {
    /// How much of the fleet supply a type of ship takes, in halves. For fighters, that of one
    /// that flies with no room.
    Burden { player, kind: UnitType } -> i32
}

/// A cap on a player's units of some types.
#[derive(Clone, Debug)]
pub struct Quota {
    pub kinds: Vec<UnitType>,
    /// How many more there may be.
    pub room: i32,
    /// Whether it bounds the ships that move into the system, and not only what is produced there.
    pub on_arrival: bool,
    pub block: Block,
}

query! {
    /// What bounds the units that a player may add to a system.
    Quotas { player, system: Hex } -> Vec<Quota>
}

pub fn install(rules: &mut Builder) {
    rules.sequence(
        ENFORCE,
        [
            Step::unseen("enforce", enforce).needing(Level::Board),
            Step::unseen("victory", |cx| {
                // Points may have been entered by hand.
                scoring::check_victory(cx);
                Ok(())
            }),
        ],
    );
}

pub fn fleet_limit(pos: Position, player: PlayerId, system: Hex) -> Option<i32> {
    pos.value(&FleetLimit { player, system }, Some(pos[player].pools[Pool::Fleet]))
}

/// In halves of a counter: see [`Burden`].
pub fn burden(pos: Position, player: PlayerId, kind: UnitType) -> i32 {
    pos.value(&Burden { player, kind }, 2)
}

/// Whether a player's fighters can do without a ship to carry them.
pub fn fighters_fly(pos: Position, player: PlayerId) -> bool {
    unit_values(pos, player, FIGHTER).movement > 0
}

/// How many more ships and how much more cargo a player could keep in a system. Less than 0 is an excess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Headroom {
    /// `None` is no limit.
    pub ships: Option<i32>,
    pub fighters: i32,
    /// For ground forces that are pooled in space, if they take the room before any fighter.
    pub troops: i32,
}

/// Fighters that fly alone and have no room count as ships.
pub fn headroom(pos: Position, player: PlayerId, hex: Hex) -> Headroom {
    let ships = board::capital_ships(pos, player, hex);
    let mut halves: i32 = ships.clone().map(|ship| burden(pos, player, ship.kind)).sum();
    let present = count(board::fleet(pos, player, hex)) - count(ships);
    let own = pos.units.at(hex).filter(|unit| unit.owner == player);
    let (mut fighters, mut troops) = (cargo::fighter_room(pos, own.clone()) - present, 0);
    if cargo::is_pooled(pos, player) {
        let loose = count(cargo::loose_troops(pos, player, hex));
        let capacity: i32 = own.map(|unit| unit_values(pos, player, unit.kind).capacity).sum();
        (fighters, troops) = (fighters - loose.min(capacity), capacity - loose);
    }
    if fighters < 0 && fighters_fly(pos, player) {
        (halves, fighters) = (halves - fighters * burden(pos, player, FIGHTER), 0);
    }
    let ships = fleet_limit(pos, player, hex).map(|limit| limit - (halves + 1) / 2);
    Headroom { ships, fighters, troops }
}

/// Each fleet that is over a limit.
pub fn crowded(pos: Position<'_>) -> impl Iterator<Item = (PlayerId, Hex, Headroom)> {
    let afloat: Vec<&Unit> = pos.table.units.iter().filter(|unit| unit.in_space()).collect();
    let fleets = afloat.chunk_by(|a, b| (a.owner, a.system) == (b.owner, b.system));
    let mut places: Vec<_> = fleets.map(|fleet| (fleet[0].owner, fleet[0].system)).collect();
    places.retain(|&(player, hex)| !is_plainly_within(pos, &afloat, player, hex));
    let rooms =
        places.into_iter().map(move |(player, hex)| (player, hex, headroom(pos, player, hex)));
    rooms.filter(|(.., room)| room.fighters.min(room.troops).min(room.ships.unwrap_or(0)) < 0)
}

/// Most fleets have nothing that needs room, and few ships. This is asked after every action.
fn is_plainly_within(pos: Position, afloat: &[&Unit], player: PlayerId, hex: Hex) -> bool {
    let mut fleet = afloat.iter().filter(|unit| (unit.owner, unit.system) == (player, hex));
    let halves = fleet.try_fold(0, |halves, unit| {
        (board::class(pos, unit) == UnitClass::Ship)
            .then(|| halves + burden(pos, player, unit.kind))
    });
    halves.is_some_and(|halves| fleet_limit(pos, player, hex).is_none_or(|it| halves <= 2 * it))
}

/// A dock in space is lost to enemy ships unless its owner has ships there too (TI3-D18.1).
pub fn is_defenceless(pos: Position, unit: &Unit) -> bool {
    unit.kind == SPACE_DOCK
        && unit.in_space()
        && board::enemy_fleet(pos, unit.owner, unit.system).is_some()
        && !board::has_fleet(pos, unit.owner, unit.system)
}

fn in_space(pos: Position<'_>, player: PlayerId, hex: Hex) -> impl Iterator<Item = &Unit> {
    pos.table.units.at(hex).filter(move |unit| unit.owner == player && unit.in_space())
}

fn is_tolerated(pos: Position, player: PlayerId, hex: Hex) -> bool {
    in_space(pos, player, hex).all(|unit| unit.marks.has(Marks::TOLERATED))
}

/// The first fleet that is over a limit, and has not been let off.
pub fn next_crowded(pos: Position) -> Option<(PlayerId, Hex, Headroom)> {
    crowded(pos).find(|&(player, hex, _)| !is_tolerated(pos, player, hex))
}

/// Whether a fleet's excess must go. Where the rules have been bent before, or the board is real,
/// they warn and do not force.
pub fn is_enforced(cx: &mut Cx, player: PlayerId, hex: Hex) -> Flow<bool> {
    let text = msg!("Your fleet in {} is over its supply or capacity. Remove the excess?", hex);
    let is_lenient = (cx.overridden || cx.is_real()) && !cx.is_bot(player);
    if !is_lenient || cx.confirm(player, rule("TI3-D7.4"), text)? {
        return Ok(true);
    }
    for unit in pieces::ids(in_space(cx.pos(), player, hex)) {
        cx.units.mark(unit, Marks::TOLERATED);
    }
    cx.overridden = true;
    cx.log(rule("waivers"), msg!("{} keeps the excess in {} for this round", player, hex));
    Ok(false)
}

/// The first ship that carries more than it may, and has not been let off.
fn overloaded(pos: Position) -> Option<Unit> {
    let mut carriers: Vec<_> = pos.units.iter().filter_map(Unit::carrier).collect();
    carriers.dedup();
    let mut laden = carriers.into_iter().filter_map(|ship| pos.units.get(ship));
    laden.find(|it| !it.marks.has(Marks::TOLERATED) && cargo::room(pos, it).any < 0).copied()
}

fn enforce(cx: &mut Cx) -> Flow {
    let overrun = pieces::ids(cx.units.iter().filter(|unit| is_defenceless(cx.pos(), unit)));
    pieces::destroy(cx, rule("TI3-D18.1"), &overrun);
    if let Some(ship) = overloaded(cx.pos()).filter(Unit::in_space) {
        cx.repeat();
        if is_enforced(cx, ship.owner, ship.system)? {
            pieces::destroy(cx, rule("TI3-D6.5"), &cargo::overload(cx.pos(), &ship));
        }
        return Ok(());
    }
    if let Some((player, hex, room)) = next_crowded(cx.pos()) {
        cx.repeat();
        return if is_enforced(cx, player, hex)? {
            thin_out(cx, player, hex, room)
        } else {
            Ok(())
        };
    }
    for player in cx.clockwise_from(cx.speaker) {
        hand::enforce_limit(cx, player)?;
        let is_landless = cx.planets_of(player).next().is_none() && cx[player].home.is_some();
        if is_landless && cx.units.of(player).next().is_none() && cx.outcome.is_none() {
            eliminate(cx, player);
        }
    }
    Ok(())
}

/// Ships go first, since losing one may strand more fighters.
fn thin_out(cx: &mut Cx, player: PlayerId, hex: Hex, room: Headroom) -> Flow {
    let Some(excess) = room.ships.map(|ships| -ships).filter(|&excess| excess > 0) else {
        let fighters = board::fleet(cx.pos(), player, hex).filter(|ship| ship.kind == FIGHTER);
        let stranded = pieces::first(-room.fighters, fighters);
        pieces::destroy(cx, rule("TI3-D6.5"), &stranded);
        return Ok(());
    };
    let text = msg!("{} is over your fleet supply. Remove {} ship{s}", hex, excess);
    let lost = choose_losses(cx, player, rule("TI3-D7.4"), text, excess, |pos| {
        let counted = room.fighters == 0 && fighters_fly(pos, player);
        let ships = board::fleet(pos, player, hex).filter(|ship| counted || ship.kind != FIGHTER);
        ships.copied().collect()
    })?;
    pieces::destroy(cx, rule("TI3-D7.4"), &lost);
    Ok(())
}

pub fn eliminate(cx: &mut Cx, player: PlayerId) {
    cx.log(rule("TI3-D13.5"), msg!("{} is out of the game", player));
    hand::discard_all(cx, rule("TI3-D13.5"), player);
    cx.agreements.retain(|agreement| agreement.partner_of(player).is_none());
    (cx[player].eliminated, cx[player].passed) = (true, true);
    if let winners @ ([] | [_]) = &cx.clockwise_from(player)[..] {
        scoring::end_game(cx, rule("TI3-C13"), winners.to_vec());
    } else if cx.speaker == player {
        cx.speaker = cx.clockwise_from(player).first().copied().unwrap_or(player);
    }
}
