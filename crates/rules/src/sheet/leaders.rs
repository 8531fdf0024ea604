//! Where a player's leaders are.

use custodian_engine::{Position, UnitClass};
use custodian_table::{Level, Phase, PlayerId, Unit, UnitType, remove_one};

use crate::ti3::options::forces::leaders::{captives, leaders_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    Serving(Unit),
    /// With the captor.
    Captive(PlayerId),
    Dead,
    /// The board is not tracked, or has yet to be set up.
    Unknown,
}

/// Those who serve, then the captives, then the rest of the race's leaders.
pub fn leaders(pos: Position, player: PlayerId) -> Vec<(UnitType, Whereabouts)> {
    let has_board = pos.tracks(Level::Board);
    let is_leader = |unit: &&Unit| pos.rules.unit(unit.kind).class == UnitClass::Passenger;
    let serving = pos.units.of(player).filter(|unit| has_board && is_leader(unit));
    let mut leaders: Vec<_> = serving.map(|&it| (it.kind, Whereabouts::Serving(it))).collect();
    for captor in pos.player_ids() {
        let lost = captives(pos, captor).into_iter().filter(|&(owner, _)| owner == player);
        leaders.extend(lost.map(|(_, kind)| (kind, Whereabouts::Captive(captor))));
    }
    let mut missing = pos[player].race.map_or(&[][..], leaders_of).to_vec();
    missing.retain(|&kind| pos.rules.has_unit(kind));
    leaders.iter().for_each(|(kind, _)| _ = remove_one(&mut missing, kind));
    let is_known = has_board && pos.phase != Phase::Setup;
    let fate = if is_known { Whereabouts::Dead } else { Whereabouts::Unknown };
    leaders.extend(missing.into_iter().map(|kind| (kind, fate)));
    leaders
}
