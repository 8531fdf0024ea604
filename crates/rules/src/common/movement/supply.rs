//! How the fleet supply bounds the ships that are ordered to move.

use super::Voyage;
use crate::common::prelude::*;
use crate::common::{cargo, limits};

/// No move may leave a system over the fleet supply (TI3-R06), against which fighters that fly
/// alone count unless they find room.
pub(super) fn supply_limits(
    pos: Position,
    player: PlayerId,
    voyage: &Voyage,
    movers: &Lineup,
    hex: Hex,
) -> Vec<Limit> {
    let quotas = pos.value(&limits::Quotas { player, system: hex }, Vec::new());
    let quotas = quotas.into_iter().filter(|quota| quota.on_arrival).map(|quota| {
        let change = |ship: &Unit| {
            let (comes, goes) = (voyage.destination(ship.system) == hex, ship.system == hex);
            i32::from(quota.kinds.contains(&ship.kind)) * (i32::from(comes) - i32::from(goes))
        };
        Limit::at_most(quota.room.max(0), quota.block.clone()).weighing(movers.weights(change))
    });
    let Some(supply) = limits::fleet_limit(pos, player, hex) else { return quotas.collect() };
    // Burdens are in halves of a counter, which are shown only if some ship has an odd number.
    let limit = |burden: &dyn Fn(&Unit) -> i32| {
        let present = pos.units.at(hex).filter(|unit| unit.owner == player);
        let room = (2 * supply - present.map(burden).sum::<i32>()).max(0);
        let change = |ship: &Unit| {
            let (comes, goes) = (voyage.destination(ship.system) == hex, ship.system == hex);
            i32::from(comes) * burden(&Unit { berth: Berth::Space, ..*ship })
                - i32::from(goes) * burden(ship)
        };
        let (scale, meter) = match movers.weights(change).all(|(_, halves)| halves % 2 == 0) {
            true => (2, msg!("Fleet supply in {}", hex)),
            false => (1, msg!("Fleet supply in {}, in halves", hex)),
        };
        let reason = msg!("Your fleet supply allows {} ship{s} in {}", supply, hex);
        Limit::at_most(room / scale, Block::new(rule("TI3-019"), reason))
            .shown_as(meter)
            .weighing(movers.weights(|ship| change(ship) / scale))
    };
    let of_class = |unit: &Unit, class: UnitClass| match board::class(pos, unit) == class {
        true => limits::burden(pos, player, unit.kind),
        false => 0,
    };
    let ships = limit(&|unit| of_class(unit, UnitClass::Ship));
    let with_fighters = limits::fighters_fly(pos, player).then(|| {
        let all = limit(&|unit| {
            let berths = cargo::fighter_room(pos, [unit]) * limits::burden(pos, player, FIGHTER);
            of_class(unit, UnitClass::Ship) + of_class(unit, UnitClass::Fighter) - berths
        });
        Limit { meter: None, ..all }
    });
    [ships].into_iter().chain(with_fighters).chain(quotas).collect()
}
