//! Can these ships move, retreat, bombard or land?

use custodian_table::{Progress, Route, Table};

use super::Verdict;
use super::Weight::{Allows, Forbids, Warns};
use crate::common::board::Values;
use crate::common::combat::{invasion, retreat};
use crate::common::limits::{self, FleetLimit};
use crate::common::movement::{self, Crosses, PassesEnemies, Range};
use crate::common::paths::{AllWormholesJoined, Approach};
use crate::common::prelude::*;
use crate::common::{cargo, landing, tactical_action};

/// The table as it would be in a tactical action in one system.
pub(super) fn acting_in(pos: Position, hex: Hex) -> Table {
    let frame = Frame { progress: Progress::Before, ..Frame::new(Default::default()) };
    Table { frames: vec![frame.with(slot::SYSTEM, hex)], ..pos.table.clone() }
}

pub(super) fn may_move(
    pos: Position,
    player: PlayerId,
    units: &[UnitId],
    to: Hex,
    verdict: &mut Verdict,
) {
    if !(pos.is(slot::SYSTEM, to) && pos.is(slot::ACTOR, player)) {
        let check = tactical_action::check(pos, player, to);
        verdict.weigh(check, rule("TI3-014"), msg!("You can activate {}", to));
    }
    let units = pos.units.of(player).filter(|unit| units.contains(&unit.id));
    let flies = |unit: &&Unit| unit.in_space() && unit_values(pos, player, unit.kind).movement > 0;
    let (ships, freight): (Vec<&Unit>, Vec<&Unit>) = units.partition(flies);
    let approach = Approach::new(pos, player, to);
    let (mut stops, mut boosted) = (Vec::new(), 0);
    for stack in pos.units.stacks(ships.iter().copied()) {
        let (ship, name) = (&stack.top, pos.lasting_name(stack.top.id.into()));
        let plain = movement::routes(pos, ship, &approach);
        let needs_more = plain.is_err();
        match plain.or_else(|_| movement::boosted_routes(pos, ship, &approach)) {
            Ok(routes) => {
                boosted += if needs_more { stack.count() } else { 0 };
                stops.extend(routes.iter().flat_map(|&route| cargo::stops(pos, ship, route, to)));
                routes
                    .first()
                    .into_iter()
                    .for_each(|&route| explain_route(pos, ship, route, to, verdict));
            }
            Err(block) => verdict.add(Forbids, block.rule, msg!("The {}: {}", name, block.reason)),
        }
    }
    if let Some(card) = movement::spare_move(pos, player).filter(|_| boosted > 0) {
        let text = msg!("{} moves one ship 1 further, and it is needed by {}", card, boosted);
        verdict.add(if boosted > 1 { Forbids } else { Allows }, card, text);
    }
    let arriving =
        ships.iter().filter(|ship| ship.system != to && board::class(pos, ship) == UnitClass::Ship);
    if let Some(limit) =
        limits::fleet_limit(pos, player, to).filter(|_| arriving.clone().next().is_some())
    {
        let all = arriving.copied().chain(board::capital_ships(pos, player, to));
        let total = (all.map(|ship| limits::burden(pos, player, ship.kind)).sum::<i32>() + 1) / 2;
        let text =
            msg!("That makes {} ship{s} there, and your fleet supply allows {}", total, limit);
        verdict.add(if total <= limit { Allows } else { Forbids }, rule("TI3-019"), text);
        let supply = Some(pos[player].pools[Pool::Fleet]);
        verdict.credit(pos.sources(&FleetLimit { player, system: to }, supply));
    }
    weigh_freight(pos, &ships, &freight, &stops, verdict);
    if let Some(enemy) = board::enemy_fleet(pos, player, to) {
        verdict.add(Warns, rule("TI3-032"), msg!("A space battle with {} follows", enemy));
    }
}

fn explain_route(pos: Position, ship: &Unit, route: Route, to: Hex, verdict: &mut Verdict) {
    let (player, kind, origin) = (ship.owner, ship.kind, ship.system);
    let path: Vec<Hex> =
        [origin].into_iter().chain(route.via().iter().copied()).chain([to]).collect();
    let text = msg!(
        "The {} moves {}, and gets there {}",
        pos.lasting_name(ship.id.into()),
        movement::range(pos, ship),
        route
    );
    verdict.add(Allows, rule("TI3-015"), text);
    verdict.credit(
        pos.sources_of(&Values { player, kind }, pos.rules.unit(kind).printed, |it| it.movement),
    );
    verdict.credit(pos.sources(&Range { player, kind, origin, ship: *ship }, 0));
    if path.windows(2).any(|leg| leg[0].distance(leg[1]) > 1) {
        verdict.add(Allows, rule("TI3-D6.7"), "Wormholes make systems adjacent for movement");
        verdict.credit(pos.sources(&AllWormholesJoined { player }, false));
    }
    for &system in route.via() {
        if let Some(anomaly) = pos.anomaly(system) {
            verdict.credit(pos.sources(&Crosses { player, anomaly }, false));
        }
        if board::enemy_fleet(pos, player, system).is_some() {
            let cards = pos.sources(&PassesEnemies { player, origin, system, ship: *ship }, false);
            if cards.is_empty() {
                verdict.add(
                    Allows,
                    rule("TI3-016"),
                    msg!("The enemy fighters in {} do not block the way", system),
                );
            }
            verdict.credit(cards);
        }
    }
    let left = path.split_last().map_or(&[][..], |(_, left)| left);
    for &rift in
        left.iter().filter(|&&it| movement::is_hindered(pos, player, it, Anomaly::GravityRift))
    {
        verdict.add(Warns, rule("TI3-D6.12"), msg!("It must roll as it leaves {}", rift));
    }
    verdict.paths.push(path);
}

fn weigh_freight(
    pos: Position,
    ships: &[&Unit],
    freight: &[&Unit],
    stops: &[Hex],
    verdict: &mut Verdict,
) {
    let freight: Vec<_> = freight.iter().filter(|unit| unit.carrier().is_none()).collect();
    if freight.is_empty() {
        return;
    }
    let rooms = ships.iter().map(|ship| cargo::room(pos, ship));
    let (any, all) = rooms.fold((0, 0), |(any, all), it| (any + it.any, all + it.all()));
    let bulky = freight.iter().filter(|unit| board::class(pos, unit) != UnitClass::Passenger);
    let others = count(bulky.clone().filter(|unit| !board::is_a(pos, unit, GROUND_FORCE)));
    let (bulk, any_number) = (
        count(bulky),
        ships.iter().any(|ship| cargo::has_boundless_hold(unit_values(pos, ship.owner, ship.kind))),
    );
    let fits = bulk <= all && others <= any;
    let text = match any_number {
        true => msg!(
            "Besides ground forces the cargo is {} unit{s}, and the ships have room for {}",
            others,
            any
        ),
        false => msg!(
            "The cargo is {} unit{s}, and the ships have room for {}",
            bulk,
            if others > any { any } else { all }
        ),
    };
    verdict.add(if fits { Allows } else { Forbids }, rule("TI3-017"), text);
    for unit in freight {
        let name = pos.lasting_name(unit.id.into());
        if cargo::is_immovable(pos, unit) {
            verdict.add(Forbids, rule("TI3-017"), msg!("A {} cannot be carried", unit.kind));
        } else if let Err(block) = cargo::check_pickup(pos, unit.owner, unit.system)
            .and(pos.permits(&cargo::Load { player: unit.owner, unit: **unit }))
        {
            verdict.add(Forbids, block.rule, msg!("The {}: {}", name, block.reason));
        } else if fits && !stops.contains(&unit.system) {
            verdict.add(Forbids, rule("TI3-017"), msg!("No ship with room passes the {}", name));
        }
    }
}

pub(super) fn may_retreat(pos: Position, player: PlayerId, from: Hex, verdict: &mut Verdict) {
    if !board::has_fleet(pos, player, from) {
        verdict.add(Forbids, rule("TI3-038"), msg!("You have no ships in {}", from));
    }
    let refuges = retreat::refuges(pos, player, from);
    let text = msg!(
        "Your command counter is in {}, with no enemy ships",
        Arg::list(refuges.iter().copied())
    );
    verdict.weigh(retreat::check(pos, player, from), rule("TI3-043"), text);
    if verdict.is_yes() {
        let text = "Announce it as a round begins, attacker first. You still fight that round";
        verdict.add(Warns, rule("TI3-038"), text);
        verdict.paths.extend(refuges.into_iter().map(|to| vec![from, to]));
    }
}

pub(super) fn may_bombard(
    pos: Position,
    player: PlayerId,
    planet: PlanetId,
    invading: bool,
    verdict: &mut Verdict,
) {
    let hex = pos.system_of(planet).unwrap_or_default();
    let mut table = acting_in(pos, hex);
    if invading {
        table.units.add(player, GROUND_FORCE, hex, Berth::Planet(planet));
    }
    let pos = Position { table: &table, ..pos };
    if pos.owner(planet).is_none_or(|owner| !board::is_enemy(pos, player, owner)) {
        return verdict.add(Forbids, rule("TI3-D9.2"), msg!("{} is not an enemy's planet", planet));
    }
    if !crate::common::combat::bombardment::is_worthwhile(pos, player, hex, planet) {
        verdict.add(
            Forbids,
            rule("TI3-D9.2"),
            "Bombardment hits only ground forces, and it has none",
        );
    }
    let stacks = pos.units.stacks(invasion::bombers(pos, player, hex));
    let checks: Vec<_> = stacks
        .iter()
        .map(|it| (it.top.kind, invasion::check_bombard(pos, &it.top, planet)))
        .collect();
    let refusal = if checks.iter().any(|(_, check)| check.is_ok()) { Warns } else { Forbids };
    if checks.is_empty() {
        verdict.add(
            Forbids,
            rule("TI3-D9.2"),
            msg!("You have no ship in {} that can bombard", hex),
        );
    }
    for (kind, check) in checks {
        let dice = unit_values(pos, player, kind).bombard_dice;
        let cited = if kind == WAR_SUN { rule("TI3-067") } else { rule("TI3-066") };
        match check {
            Ok(()) => verdict.add(
                Allows,
                cited,
                msg!("Each {} may bombard it with {} roll{s}", kind, dice),
            ),
            Err(block) => verdict.add(refusal, block.rule, msg!("The {}: {}", kind, block.reason)),
        }
    }
}

pub(super) fn may_land(
    pos: Position,
    player: PlayerId,
    planet: PlanetId,
    units: &[UnitType],
    verdict: &mut Verdict,
) {
    let hex = pos.system_of(planet).unwrap_or_default();
    let mut table = acting_in(pos, hex);
    super::fourth::lift_custodians(pos, player, planet, &mut table, verdict);
    let pos = Position { table: &table, ..pos };
    let (prompt, mut answer) = (landing::prompt(pos, player, true), Answer::default());
    for &kind in units {
        match prompt.candidate(Item::Landing(kind, planet)) {
            Some(candidate) => answer.add(candidate.item, 1),
            None => verdict.add(
                Forbids,
                rule("TI3-054"),
                msg!("You have no {} in {} that can land there", kind, hex),
            ),
        }
    }
    verdict.weigh_answer(&prompt, &answer);
    match pos.owner(planet).filter(|_| verdict.is_yes()) {
        Some(owner) if owner == player => {
            verdict.add(Allows, rule("TI3-054"), "The planet is yours")
        }
        Some(owner) => {
            verdict.add(Warns, rule("TI3-058"), msg!("An invasion against {} follows", owner))
        }
        None if verdict.is_yes() => {
            verdict.add(Allows, rule("TI3-057"), "You take the planet, exhausted")
        }
        None => {}
    }
}
