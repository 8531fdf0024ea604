//! Leaving the active system: by a retreat (TI4-67), or by a card.

use super::round;
use crate::common::combat::retreat::{self, Retreat, Shelters};
use crate::common::combat::sides;
use crate::common::movement;
use crate::ti4::prelude::*;

/// About the player, while the retreat can still be prevented.
pub const ANNOUNCED: Window = Window::new("retreat-announced", "A retreat has been announced");

pub fn install(rules: &mut Builder) {
    rules.modify::<Shelters>(rule("TI4-67"), |pos, _, &Shelters { player, system }, shelters| {
        *shelters =
            pos.anomaly(system) != Some(Anomaly::Nebula) && board::is_present(pos, player, system);
    });
}

fn movers(pos: Position<'_>, player: PlayerId, hex: Hex) -> impl Iterator<Item = &Unit> {
    let afloat =
        pos.table.units.at(hex).filter(move |unit| unit.owner == player && unit.in_space());
    afloat.filter(move |unit| unit_values(pos, player, unit.kind).movement > 0)
}

/// The adjacent systems without rival ships to which a card could move a player's ships. A nebula
/// is entered only as the active system (TI4-F4).
pub fn ways_out(pos: Position, play: &Play) -> Vec<Item> {
    let (player, hex) = (play.player, targets::active_system(pos));
    let mut exits = paths::exits(pos, player, hex);
    exits.retain(|&to| {
        movers(pos, player, hex).next().is_some()
            && pos.anomaly(to) != Some(Anomaly::Nebula)
            && movement::check_arrival(pos, player, to).is_ok()
            && board::enemy_fleet(pos, player, to).is_none()
    });
    items(exits)
}

pub fn check(pos: Position, player: PlayerId, hex: Hex) -> Result<(), Block> {
    pos.permits(&Retreat { player })?;
    require(
        movers(pos, player, hex).next().is_some(),
        rule("TI4-67"),
        "None of your ships can move",
    )?;
    let reason = "No adjacent system has a unit or planet of yours and is free of rival ships";
    require(!retreat::refuges(pos, player, hex).is_empty(), rule("TI4-67"), reason)
}

pub fn announce(cx: &mut Cx) -> Flow {
    let ([attacker, defender], hex) = (sides(cx)?, cx.need(slot::SYSTEM)?);
    if !round::both_remain(cx.pos()) {
        cx.jump("after");
        return Ok(());
    }
    for player in [defender, attacker] {
        let text = "Announce a retreat? You still fight this round";
        let offer = |pos: Position| {
            yes_or_no(player, question::RETREAT, rule("TI4-67"), text, check(pos, player, hex))
        };
        if said_yes(&cx.ask(offer)?) {
            cx.log(rule("TI4-67"), msg!("{} announces a retreat", player));
            cx.set(slot::RETREATING, player);
            cx.open(ANNOUNCED.about(player));
            break;
        }
    }
    Ok(())
}

/// An announced retreat is void once the opponent has no ships, or nothing is left that can move.
pub fn carry_out(cx: &mut Cx) -> Flow {
    if let Some(player) = cx.get(slot::RETREATING) {
        cx.set_all(slot::RETREATING, []);
        if round::both_remain(cx.pos()) {
            fall_back(cx, player)?;
        }
    }
    Ok(())
}

/// Says whether the player could.
fn fall_back(cx: &mut Cx, player: PlayerId) -> Flow<bool> {
    let hex = cx.need(slot::SYSTEM)?;
    let open = |pos: Position| match movers(pos, player, hex).next() {
        Some(_) => retreat::refuges(pos, player, hex),
        None => Vec::new(),
    };
    let Some(to) = cx.choose(player, rule("TI4-67"), "Where does your fleet go?", open)? else {
        return Ok(false);
    };
    withdraw(cx, rule("TI4-67"), player, to)?;
    counters::place(cx, rule("TI4-67"), player, to)?;
    Ok(true)
}

/// The attacker must leave a combat that nobody can win, or else lose the fleet (TI4-E1).
pub fn break_stalemate(cx: &mut Cx, attacker: PlayerId) -> Flow {
    cx.log(rule("TI4-E1"), msg!("Neither side can destroy the other"));
    if !fall_back(cx, attacker)? {
        let fleet = pieces::ids(board::fleet(cx.pos(), attacker, cx.need(slot::SYSTEM)?));
        pieces::destroy(cx, rule("TI4-E1"), &fleet);
    }
    Ok(())
}

fn capacity(pos: Position, ships: &[UnitId]) -> i32 {
    let ships = ships.iter().filter_map(|&id| pos.units.get(id));
    ships.map(|ship| unit_values(pos, ship.owner, ship.kind).capacity).sum()
}

/// Moves all of a player's ships out of the active system, with what they can carry from its space
/// and its planets (TI4-E3). What stays in space is removed.
pub fn withdraw(cx: &mut Cx, cited: Citation, player: PlayerId, to: Hex) -> Flow {
    let from = cx.need(slot::SYSTEM)?;
    let mut cargo = choose_cargo(cx, player, from)?;
    let ships = pieces::ids(movers(cx.pos(), player, from));
    let leaving = pieces::listed(cx.pos(), &[&ships[..], &cargo].concat());
    cx.log(cited.clone(), msg!("{} falls back from {} to {} with {}", player, from, to, leaving));
    movement::displace(cx, &ships, to)?;
    // A gravity rift may have taken some of the room.
    let room = usize::try_from(capacity(cx.pos(), &ships)).unwrap_or(0);
    let mut lost = cargo.split_off(room.min(cargo.len()));
    cargo.into_iter().for_each(|unit| cx.units.shift(unit, to, Berth::Space));
    let stranded = cx
        .units
        .at(from)
        .filter(|it| it.owner == player && it.in_space() && !lost.contains(&it.id));
    lost.extend(pieces::ids(stranded));
    pieces::lift(cx, cited, &lost);
    cx.units.change_all(|unit| {
        if unit.owner == player {
            unit.marks.clear(Marks::DRAFTED);
        }
    });
    Ok(())
}

/// Nobody is asked when all that could come along lies in space, and fits.
fn choose_cargo(cx: &mut Cx, player: PlayerId, hex: Hex) -> Flow<Vec<UnitId>> {
    let waiting = |pos: Position| {
        let carried = |unit: &&Unit| {
            unit.kind == INFANTRY || unit.kind == FIGHTER && !limits::fighters_fly(pos, player)
        };
        Lineup::of(pos, pos.units.at(hex).filter(|unit| unit.owner == player).filter(carried))
    };
    let prompt = |pos: Position| {
        let (cargo, room) = (waiting(pos), capacity(pos, &pieces::ids(movers(pos, player, hex))));
        let full = Block::new(rule("TI4-84"), msg!("The ships have room for {} more", room));
        let afloat = cargo.0.iter().filter(|stack| stack.top.in_space());
        Prompt::allocate(player, question::LOAD, rule("TI4-84"), "What do your ships take along?")
            .offering(cargo.candidates())
            .within(Limit::at_most(room, full).shown_as("Capacity").weighing(cargo.weights(|_| 1)))
            .suggesting_up_to(afloat.map(|stack| (stack.top.id.into(), stack.count())))
    };
    let usual = prompt(cx.pos()).suggestion.unwrap_or_default();
    let takes_all = usual.total() == waiting(cx.pos()).all().map(|(_, count)| count).sum();
    let answer = if takes_all { usual } else { cx.ask(prompt)? };
    Ok(waiting(cx.pos()).picked(&answer))
}
