//! What is illegal about a position.

use super::Weight::{Forbids, Warns};
use super::{Finding, Verdict, fourth};
use crate::common::movement::{Crosses, Stops};
use crate::common::prelude::*;
use crate::common::{cargo, counters, hand, limits, movement, production, research};

/// Everything in a position that the rules do not allow. What a card or a lack of choice could
/// account for only warns.
pub fn audit(pos: Position) -> Vec<Finding> {
    let mut verdict = Verdict::default();
    for player in pos.player_ids() {
        if pos.tracks(Level::Empires) {
            audit_technologies(pos, player, &mut verdict);
            if fourth::applies(pos) {
                fourth::audit_sheet(pos, player, &mut verdict);
            }
        }
        if pos.tracks(Level::Board) {
            audit_supplies(pos, player, &mut verdict);
        }
    }
    if pos.tracks(Level::Board) {
        audit_map(pos, &mut verdict);
        // While an action is under way, rivals meet and fighters outlive their carriers.
        let at_rest = |hex: Hex| !pos.is(slot::SYSTEM, hex);
        limits::crowded(pos)
            .filter(|&(_, hex, _)| at_rest(hex))
            .for_each(|it| audit_fleet(it, &mut verdict));
        pos.units
            .iter()
            .filter(|unit| at_rest(unit.system))
            .for_each(|unit| audit_unit(pos, unit, &mut verdict));
    }
    verdict.findings.arrange_by(|finding| finding.weight);
    verdict.findings
}

fn audit_technologies(pos: Position, player: PlayerId, verdict: &mut Verdict) {
    let starting = pos.race(player).map_or(&[][..], |race| race.technologies);
    // Whoever gets no technology from cards has copied them, whatever they require.
    let copies = research::substitute(pos, player).is_some();
    let known = research::known(pos, player);
    for (card, printed) in known.filter(|(card, _)| !copies && !starting.contains(card)) {
        if !research::is_open_to(pos, player, card) {
            verdict.add(Forbids, card, msg!("{} has {}, which is another race's", player, card));
        } else if !printed.needs.are_met(|needed| pos.has(player, needed)) {
            let text = msg!(
                "{} has {} without {}, which takes a card",
                player,
                card,
                printed.needs.text()
            );
            verdict.add(Warns, rule("TI3-D10.6"), text);
        }
    }
}

fn audit_supplies(pos: Position, player: PlayerId, verdict: &mut Verdict) {
    for unit in pos.rules.units() {
        if let Some(short @ ..0) = pieces::reinforcements(pos, player, unit.id) {
            let excess = Arg::Units(vec![(unit.id, -short)]);
            verdict.add(
                Forbids,
                rule("TI3-D1.9"),
                msg!("{} has {} more than there are pieces", player, excess),
            );
        }
    }
    let used = pos[player].pools.total() + count(pos.activated(player));
    if used > counters::pieces(pos, player) {
        let text = msg!(
            "{} uses {} command counters, and has only {}",
            player,
            used,
            counters::pieces(pos, player)
        );
        verdict.add(Forbids, rule("TI3-D1.9"), text);
    }
    let held = hand::size(pos, player);
    if let Some(limit) = hand::limit(pos, player).filter(|&limit| held > limit) {
        let text = msg!("{} holds {} action cards, and may hold {}", player, held, limit);
        verdict.add(Forbids, rule("TI3-D11.3"), text);
    }
}

fn audit_map(pos: Position, verdict: &mut Verdict) {
    let specials =
        pos.hexes().filter(|&hex| pos.tile(hex).is_some_and(|tile| tile.anomaly.is_some()));
    for hex in specials.clone() {
        for other in specials.clone().filter(|&other| hex < other && hex.touches(other)) {
            let text =
                msg!("{} touches {}, which is allowed only for want of another place", hex, other);
            verdict.add(Warns, rule("TI3-D3.5"), text);
        }
    }
}

fn audit_fleet((player, hex, room): (PlayerId, Hex, limits::Headroom), verdict: &mut Verdict) {
    if let Some(ships @ ..0) = room.ships {
        let text = msg!("{} has {} ship{s} over the fleet supply in {}", player, -ships, hex);
        verdict.add(Forbids, rule("TI3-D7.4"), text);
    }
    if room.troops < 0 {
        let troops = Arg::Units(vec![(GROUND_FORCE, -room.troops)]);
        let text = msg!("{} has {} without room in {}", player, troops, hex);
        verdict.add(Forbids, rule("TI3-D6.5"), text);
    }
    if room.fighters < 0 {
        let text = msg!("{} has {} fighter{s} without room in {}", player, -room.fighters, hex);
        verdict.add(Forbids, rule("TI3-D6.5"), text);
    }
}

fn audit_unit(pos: Position, unit: &Unit, verdict: &mut Verdict) {
    let (player, kind, hex) = (unit.owner, unit.kind, unit.system);
    let flies = matches!(board::class(pos, unit), UnitClass::Ship | UnitClass::Fighter);
    let mut forbid = |cited: Citation, text: Message| verdict.add(Forbids, cited, text);
    match unit.berth {
        Berth::Space if kind == SPACE_DOCK && production::docks_float(pos, player) => {
            if limits::is_defenceless(pos, unit) {
                let text = msg!("{} has a space dock alone with enemy ships in {}", player, hex);
                forbid(rule("TI3-D18.1"), text);
            }
        }
        Berth::Space if kind == GROUND_FORCE && cargo::is_pooled(pos, player) => {}
        Berth::Space if !flies => forbid(
            rule("TI3-D6.5"),
            msg!("{} has a {} in {} with no ship to carry it", player, kind, hex),
        ),
        Berth::Space => {
            // A star may have burst around ships that can cross one.
            let is_at_home = pos.anomaly(hex).is_some_and(|anomaly| {
                pos.value(&Stops { player, anomaly }, false)
                    || anomaly == Anomaly::Supernova
                        && pos.value(&Crosses { player, anomaly }, false)
            });
            if let (Err(block), false) = (movement::check_entry(pos, hex), is_at_home) {
                forbid(block.rule, msg!("{} has ships in {}. {}", player, hex, block.reason));
            }
            if let Some(enemy) =
                board::enemy_fleet(pos, player, hex).filter(|&enemy| player < enemy)
            {
                forbid(
                    rule("TI3-032"),
                    msg!("{} and {} both have ships in {}", player, enemy, hex),
                );
            }
            if let excess @ 1.. = -cargo::room(pos, unit).any {
                forbid(
                    rule("TI3-D6.5"),
                    msg!("{} has a {} in {} with {} unit{s} too many", player, kind, hex, excess),
                );
            }
        }
        Berth::Planet(planet) if flies => forbid(
            rule("TI3-054"),
            msg!("{} has a {} on {}, and ships stay in space", player, kind, planet),
        ),
        Berth::Planet(planet) => {
            if pos.owner(planet) != Some(player) {
                forbid(
                    rule("TI3-D9.1"),
                    msg!("{} has units on {} without holding it", player, planet),
                );
            }
            if let excess @ 1.. = -pieces::room_on(pos, player, planet, kind) {
                let cited = if kind == PDS { rule("TI3-D7.3") } else { rule("TI3-083") };
                forbid(
                    cited,
                    msg!(
                        "{} has {} too many on {}",
                        player,
                        Arg::Units(vec![(kind, excess)]),
                        planet
                    ),
                );
            }
        }
        Berth::Aboard(_) => {}
    }
}
