//! Combat: PDS fire, space battles and invasions, over one profile of each side's abilities.

pub mod bombardment;
pub mod cannons;
pub mod dice;
pub mod hits;
pub mod invasion;
pub mod neutral;
pub mod opening;
mod profile;
pub mod retreat;
pub mod round;
pub mod salvo;
pub mod space_battle;
mod volley;

pub use hits::{strike, take_hits, take_hits_at, take_hits_from};
pub(crate) use profile::number_in;
pub use profile::{Bonus, CombatEffect, Profile, Side};
pub use salvo::Salvo;
pub use volley::Volley;

use super::prelude::*;

/// How a game's battles go, as far as their odds must know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Procedure {
    /// The defender orders the effects before a battle.
    InTurn,
    /// Both barrages come at once, and then all the other effects.
    Together,
    /// The sides take turns from the attacker, and the barrages come last.
    Fourth,
    ShipByShip,
}

query! {
    /// How a player's battles go.
    Fought { player } -> Procedure
}

/// As a detail of a card that waits in the hand during a space battle, what it does once played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    /// It destroys an opposing ship that has just sustained damage.
    Finishes,
    /// It cancels up to so many hits.
    Cancels(u8),
}

/// Marks a card whose effect lasts beyond the round in which it is played.
pub struct WholeCombat;

pub fn install(rules: &mut Builder) {
    dice::install(rules);
    hits::install(rules);
    space_battle::install(rules);
    invasion::install(rules);
    bombardment::install(rules);
    neutral::install(rules);
}

/// Whether a player is a side in the space battle or invasion under way.
pub fn is_fighting(pos: Position, player: PlayerId) -> bool {
    pos.is(slot::ATTACKER, player) || pos.is(slot::DEFENDER, player)
}

pub fn in_space_battle(pos: Position, player: PlayerId) -> bool {
    is_fighting(pos, player) && pos.get(slot::PLANET).is_none()
}

/// The types of unit that a player has lost in the combat under way.
pub fn losses(pos: Position, player: PlayerId) -> Vec<UnitType> {
    let toll = pos.get_all(wreck::TOLL);
    let own = toll.as_chunks().0.iter().filter(|[owner, _]| *owner == Item::Player(player));
    own.filter_map(|[_, kind]| kind.get()).collect()
}

/// The other side in the combat under way.
pub fn foe(pos: Position, player: PlayerId) -> Option<PlayerId> {
    pos.get(if pos.is(slot::ATTACKER, player) { slot::DEFENDER } else { slot::ATTACKER })
}

/// The attacker, and then the defender.
pub fn sides(cx: &Cx) -> Flow<[PlayerId; 2]> {
    Ok([cx.need(slot::ATTACKER)?, cx.need(slot::DEFENDER)?])
}
