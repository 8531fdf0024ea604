//! What cards commonly choose among, the conditions that they have, and the things that they do.

use custodian_engine::{Bearer, CARD_PLAYED};

use crate::common::prelude::*;
use crate::common::{agenda, combat, counters, limits, planets, strategy_phase};

query! {
    /// Whether a player's home system counts as one for action cards.
    Sanctuary { player, system: Hex } -> bool
}

/// Whether action cards treat a system as a home.
pub fn is_home(pos: Position, system: Hex) -> bool {
    pos.native(system).is_some_and(|player| pos.value(&Sanctuary { player, system }, true))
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
    !pos.tracks(Level::Board) || pos[play.player].pools[Pool::Strategy] > 0
}

pub fn holds_mecatol_rex(pos: Position, play: &Play) -> bool {
    planets::holds_mecatol_rex(pos, play.player)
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

pub fn for_the_battle(cx: &mut Cx, play: &Play) -> Flow {
    last(cx, play, Until::CombatEnds)
}

pub fn for_one_combat_round(cx: &mut Cx, play: &Play) -> Flow {
    last(cx, play, Until::CombatRoundEnds)
}

/// Calls off what the window is about.
pub fn cancel(cx: &mut Cx, _: &Play) -> Flow {
    cx.cancel_cause();
    Ok(())
}

/// Calls off the card that has just been played.
pub fn cancel_card(cx: &mut Cx, play: &Play) -> Flow {
    cx.log(play.card, msg!("{} is cancelled", cx.need(slot::CARD)?));
    cancel(cx, play)
}

/// The ability of Sabotage.
pub fn sabotage() -> Ability {
    Ability::play(CARD_PLAYED)
        .when_theirs()
        .when(|pos, play| !pos.is(slot::CARD, play.card))
        .does(cancel_card)
}

/// Destroys the units that the play names.
pub fn destroy(cx: &mut Cx, play: &Play) -> Flow {
    pieces::destroy(cx, play.card, &play.all());
    Ok(())
}

/// The player whom the window is about loses a counter from the fleet supply.
pub fn sap_the_fleet(cx: &mut Cx, play: &Play) -> Flow {
    counters::lose(cx, play.card, cx.need(slot::SUBJECT)?, Pool::Fleet, 1);
    cx.call(limits::ENFORCE.call());
    Ok(())
}

/// Whether the planet that was just gained was neutral, and was landed on.
pub fn settled_a_neutral(pos: Position, _: &Play) -> bool {
    pos.is(slot::BY_LANDING, true) && pos.get(slot::FORMER_OWNER).is_none()
}

/// Whether the window is about this strategy card, or one that counts as it.
pub fn strategy_is(pos: Position, card: CardId) -> bool {
    pos.get(slot::STRATEGY).is_some_and(|it| strategy_phase::namesake(pos, it) == card)
}

/// The play becomes an effect that names the present agenda.
pub fn for_this_agenda(cx: &mut Cx, play: &Play) -> Flow {
    let agenda = cx.need(slot::AGENDA)?;
    cx.effects.push(play.lasting(Until::ActionEnds).on(agenda));
    Ok(())
}

pub fn names_agenda(pos: Position, by: Bearer) -> bool {
    pos.get(slot::AGENDA).is_some_and(|agenda| by.names(agenda))
}

/// Discards the card, which had stayed in play.
pub fn discard_self(cx: &mut Cx, play: &Play) -> Flow {
    agenda::repeal(cx, play.card);
    Ok(())
}

/// Readies the planets that the play names.
pub fn ready(cx: &mut Cx, play: &Play) -> Flow {
    planets::ready(cx, play.card, play.all());
    Ok(())
}

/// The planets outside the home systems that have a space dock, or its system if it floats.
pub fn outlying_dock(pos: Position, _: &Play) -> Vec<Item> {
    let docks = pos.units.iter().filter(|it| it.kind == SPACE_DOCK && !is_home(pos, it.system));
    docks.map(|dock| dock.planet().map_or(dock.system.into(), Item::Planet)).collect()
}

/// Rolls dice for a card, and logs them.
pub fn roll(cx: &mut Cx, play: &Play, dice: i32) -> Flow<Vec<i32>> {
    let faces = cx.roll(play.player, play.card, msg!("{}", play.card), dice)?;
    cx.log(play.card, msg!("{}: the roll is {}", play.card, Arg::list(faces.iter().copied())));
    Ok(faces)
}

pub fn roll_one(cx: &mut Cx, play: &Play) -> Flow<i32> {
    Ok(roll(cx, play, 1)?.iter().sum())
}

/// The player's planets that have a ground force.
pub fn garrisoned_planet(pos: Position, play: &Play) -> Vec<Item> {
    own_planet_where(pos, play, |planet| board::has_garrison(pos, planet, GROUND_FORCE))
}

/// The next player clockwise who is still in the game.
pub fn on_the_left(pos: Position, player: PlayerId) -> PlayerId {
    pos.clockwise_after(player).first().copied().unwrap_or(player)
}
