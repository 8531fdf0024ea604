//! A battle as a screen shows it. Nothing here changes the table.

use custodian_table::{Callsign, Cannon, Order, Zone};

use super::shot::{AIMED, Odds, Shot};
use super::{COMBAT, battle, hull, roster, targeting, zones};
use crate::common::prelude::*;

/// A system whose ships are fighting, or are being given their zones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    pub system: Hex,
    /// The outermost first.
    pub zones: Vec<Zone>,
    /// 0 before the first, and where there is no battle.
    pub round: i32,
    /// Without a battle, the owner of the ships.
    pub attacker: PlayerId,
    pub defender: Option<PlayerId>,
    /// By owner, type and number.
    pub pieces: Vec<Piece>,
    /// The shots that have been aimed and have yet to be fired, in their order.
    pub aimed: Vec<Order>,
}

/// A ship, a PDS, or a unit that fights on a planet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub id: UnitId,
    pub callsign: Callsign,
    pub label: Message,
    /// That of a ship.
    pub zone: Option<Zone>,
    pub planet: Option<PlanetId>,
    /// Whether it is a PDS that fires from a neighbouring system.
    pub distant: bool,
    pub hit_points: i32,
    pub most_hit_points: i32,
    /// In zones a round.
    pub speed: i32,
    /// Those that work, the lightest first.
    pub cannons: Vec<Cannon>,
    pub lost: Vec<Cannon>,
    pub cargo: Vec<UnitType>,
}

impl Piece {
    /// "D2, 3 of 6 hit points, Medium lost", with only what differs from a new one but the zone.
    pub fn condition(&self) -> Message {
        let zone = self.zone.map(|zone| Message::from(zone.name()));
        let points = msg!("{} of {} hit points", self.hit_points, self.most_hit_points);
        let points = (self.hit_points < self.most_hit_points || zone.is_none()).then_some(points);
        let lost = self.lost.iter().map(|cannon| msg!("{} lost", Message::from(cannon.name())));
        let parts = zone.into_iter().chain(points).chain(lost);
        parts.reduce(|text, part| msg!("{}, {}", text, part)).unwrap_or(msg!(""))
    }
}

/// Where the numbered units are.
pub(super) fn system(pos: Position) -> Option<Hex> {
    if roster::in_battle(pos) {
        return pos.get(slot::SYSTEM);
    }
    pos.units.iter().find(|unit| unit.state.number > 0 && unit.in_space()).map(|ship| ship.system)
}

/// Whether battles under these rules are fought in zones, and so can follow a plan.
pub fn takes_plans(rules: &custodian_engine::Ruleset) -> bool {
    rules.has(&COMBAT)
}

fn shown(pos: Position<'_>, system: Hex) -> impl Iterator<Item = &Unit> {
    let numbered = pos.table.units.iter().filter(|unit| unit.state.number > 0);
    numbered.filter(move |unit| unit.system == system || unit.kind == PDS)
}

/// The system of the battle under way, and its attacker.
fn site(pos: Position) -> Option<(Hex, PlayerId)> {
    let system = system(pos).filter(|_| pos.rules.has(&COMBAT))?;
    let is_present = |&player: &PlayerId| board::has_fleet(pos, player, system);
    let attacker = pos.get(slot::ATTACKER).or(pos.get(slot::ACTOR).filter(is_present));
    Some((system, attacker.or_else(|| shown(pos, system).map(|unit| unit.owner).min())?))
}

/// Whether there is a battle for [`now`] to describe.
pub fn is_on(pos: Position) -> bool {
    site(pos).is_some()
}

/// The battle under way, or the fleet that is being arranged.
pub fn now(pos: Position) -> Option<Battle> {
    let (system, attacker) = site(pos)?;
    let mut pieces: Vec<Piece> = shown(pos, system).map(|it| describe(pos, it)).collect();
    pieces.arrange_by(|piece| piece.callsign);
    let is_opposed = pieces.iter().any(|piece| piece.callsign.owner != attacker);
    let foreseen = || battle::defender(pos, attacker, system).filter(|_| is_opposed);
    let own = pos
        .frames
        .iter()
        .rfind(|it| it.sequence == crate::common::combat::space_battle::SPACE_BATTLE.key);
    let of_battle = |slot| own?.arg(slot)?.first().copied();
    Some(Battle {
        system,
        zones: zones::of(pos, system).to_vec(),
        round: of_battle(slot::ROUND.id).and_then(Item::get).unwrap_or(0),
        attacker,
        defender: of_battle(slot::DEFENDER.id).and_then(Item::get).or_else(foreseen),
        pieces,
        aimed: Shot::all_in(pos, AIMED).into_iter().map(Shot::order).collect(),
    })
}

/// A ship or PDS at any time, under rules that give it hit points.
pub fn piece(pos: Position, unit: &Unit) -> Option<Piece> {
    (pos.rules.has(&COMBAT) && hull::has_one(pos, unit)).then(|| describe(pos, unit))
}

/// One of a player's ships as it would be built, under rules that give it hit points.
pub fn new_ship(pos: Position, player: PlayerId, kind: UnitType) -> Option<Piece> {
    if !pos.rules.has(&COMBAT) {
        return None;
    }
    let mut yard = custodian_table::Units::default();
    yard.add(player, kind, Hex::CENTRE, Berth::Space);
    Some(Piece { cargo: Vec::new(), ..piece(pos, yard.iter().next()?)? })
}

fn describe(pos: Position, unit: &Unit) -> Piece {
    let callsign = unit.callsign();
    let troop = Piece {
        id: unit.id,
        callsign,
        label: if callsign.number > 0 { callsign.label() } else { msg!("{}", unit.kind) },
        zone: None,
        planet: unit.planet(),
        distant: false,
        hit_points: 1,
        most_hit_points: 1,
        speed: 0,
        cannons: Vec::new(),
        lost: Vec::new(),
        cargo: pos.units.aboard(unit.id).map(|cargo| cargo.kind).collect(),
    };
    if !hull::has_one(pos, unit) {
        return troop;
    }
    let hull = hull::of(pos, unit);
    Piece {
        zone: unit.in_space().then(|| unit.state.zone.min(zones::innermost(pos, unit.system))),
        distant: callsign.number > 0 && system(pos).is_some_and(|hex| hex != unit.system),
        hit_points: hull::hit_points(pos, unit),
        most_hit_points: hull.hit_points,
        speed: hull.speed,
        cannons: hull::listed(hull::working(pos, unit)),
        lost: unit.state.lost.list(),
        ..troop
    }
}

/// The chances of an order to fire, as things stand.
pub fn odds(pos: Position, order: Order) -> Option<Odds> {
    let shot = targeting::shot_of(pos, order)?;
    Some(shot.odds(pos, pos.units.called(shot.target)?))
}
