//! What cards commonly choose among, and the conditions that they have.

use custodian_engine::Bearer;

use super::prelude::*;
use super::{combat, planets, strategy_phase};

query! {
    /// Whether a player's home system counts as one for action cards.
    Sanctuary { player, system: Hex } -> bool
}

/// Whether action cards treat a system as a home.
pub fn is_home(pos: Position, system: Hex) -> bool {
    pos.native(system).is_some_and(|player| pos.value(&Sanctuary { player, system }, true))
}

pub fn active_system(pos: Position) -> Hex {
    pos.get(slot::SYSTEM).unwrap_or_default()
}

/// The next player clockwise who is still in the game.
pub fn on_the_left(pos: Position, player: PlayerId) -> PlayerId {
    pos.clockwise_after(player).first().copied().unwrap_or(player)
}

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

/// The player's planets that have a ground force.
pub fn garrisoned_planet(pos: Position, play: &Play) -> Vec<Item> {
    own_planet_where(pos, play, |planet| board::has_garrison(pos, planet, GROUND_FORCE))
}

/// The planets that anybody holds.
pub fn held_planet_where(pos: Position, test: impl Fn(PlanetId) -> bool) -> Vec<Item> {
    items(pos.holdings.iter().map(|holding| holding.planet).filter(|&planet| test(planet)))
}

/// The planets outside the home systems that have a space dock, or its system if it floats.
pub fn outlying_dock(pos: Position, _: &Play) -> Vec<Item> {
    let docks = pos.units.iter().filter(|it| it.kind == SPACE_DOCK && !is_home(pos, it.system));
    docks.map(|dock| dock.planet().map_or(dock.system.into(), Item::Planet)).collect()
}

pub fn system_where(pos: Position, test: impl Fn(Hex) -> bool) -> Vec<Item> {
    items(pos.hexes().filter(|&hex| test(hex)))
}

/// One of each stack of some units.
pub fn stacks<'a>(pos: Position, units: impl IntoIterator<Item = &'a Unit>) -> Vec<Item> {
    items(pos.units.stacks(units).iter().map(|stack| stack.top.id))
}

pub fn is_fighting(pos: Position, play: &Play) -> bool {
    combat::is_fighting(pos, play.player)
}

pub fn in_space_battle(pos: Position, play: &Play) -> bool {
    combat::in_space_battle(pos, play.player)
}

pub fn has_strategy_counter(pos: Position, play: &Play) -> bool {
    !pos.tracks(Level::Board) || pos[play.player].pools[Pool::Strategy] > 0
}

pub fn holds_mecatol_rex(pos: Position, play: &Play) -> bool {
    planets::holds_mecatol_rex(pos, play.player)
}

/// Whether the player has a ship of this type in the active system.
pub fn has_here(pos: Position, play: &Play, kind: UnitType) -> bool {
    board::has_ship(pos, play.player, active_system(pos), kind)
}

/// Whether the planet that was just gained was neutral, and was landed on.
pub fn settled_a_neutral(pos: Position, _: &Play) -> bool {
    pos.is(slot::BY_LANDING, true) && pos.get(slot::FORMER_OWNER).is_none()
}

/// Whether the window is about this strategy card, or one that counts as it.
pub fn strategy_is(pos: Position, card: CardId) -> bool {
    pos.get(slot::STRATEGY).is_some_and(|it| strategy_phase::namesake(pos, it) == card)
}

pub fn names_agenda(pos: Position, by: Bearer) -> bool {
    pos.get(slot::AGENDA).is_some_and(|agenda| by.names(agenda))
}
