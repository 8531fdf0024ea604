//! The things that cards commonly choose among, and the conditions that they commonly have.

use crate::ti3::combat;
use crate::ti3::prelude::*;

pub fn any_player(pos: Position, play: &Play) -> Vec<Item> {
    items(pos.clockwise_from(play.player))
}

pub fn opponent(pos: Position, play: &Play) -> Vec<Item> {
    items(board::opponents(pos, play.player))
}

pub fn opponent_who(pos: Position, play: &Play, test: impl Fn(PlayerId) -> bool) -> Vec<Item> {
    items(board::opponents(pos, play.player).into_iter().filter(|&other| test(other)))
}

pub fn own_planet(pos: Position, play: &Play) -> Vec<Item> {
    items(pos.planets_of(play.player))
}

pub fn own_planet_where(pos: Position, play: &Play, test: impl Fn(PlanetId) -> bool) -> Vec<Item> {
    items(pos.planets_of(play.player).filter(|&planet| test(planet)))
}

/// The planets that anybody holds.
pub fn held_planet_where(pos: Position, test: impl Fn(PlanetId) -> bool) -> Vec<Item> {
    items(pos.holdings.iter().map(|holding| holding.planet).filter(|&planet| test(planet)))
}

pub fn system_where(pos: Position, test: impl Fn(Hex) -> bool) -> Vec<Item> {
    items(pos.hexes().filter(|&hex| test(hex)))
}

/// One of each stack of some units.
pub fn stacks<'a>(pos: Position, units: impl IntoIterator<Item = &'a Unit>) -> Vec<Item> {
    items(pos.units.stacks(units).iter().map(|stack| stack.top.id))
}

pub fn active_system(pos: Position) -> Hex {
    pos.get(slot::SYSTEM).unwrap_or_default()
}

pub fn is_fighting(pos: Position, play: &Play) -> bool {
    combat::is_fighting(pos, play.player)
}

pub fn in_space_battle(pos: Position, play: &Play) -> bool {
    combat::in_space_battle(pos, play.player)
}

pub fn has_strategy_counter(pos: Position, play: &Play) -> bool {
    pos[play.player].pools[Pool::Strategy] > 0
}

/// Whether the player has a ship of this type in the active system.
pub fn has_here(pos: Position, play: &Play, kind: UnitType) -> bool {
    board::has_ship(pos, play.player, active_system(pos), kind)
}

/// The play becomes an effect, with its player and targets.
pub fn last(cx: &mut Cx, play: &Play, until: Until) -> Flow {
    cx.effects.push(play.lasting(until));
    Ok(())
}

pub fn for_the_round(cx: &mut Cx, play: &Play) -> Flow {
    last(cx, play, Until::RoundEnds)
}

pub fn for_the_action(cx: &mut Cx, play: &Play) -> Flow {
    last(cx, play, Until::ActionEnds)
}

pub fn for_one_combat_round(cx: &mut Cx, play: &Play) -> Flow {
    last(cx, play, Until::CombatRoundEnds)
}

/// Calls off what the window is about.
pub fn cancel(cx: &mut Cx, _: &Play) -> Flow {
    cx.cancel_cause();
    Ok(())
}
