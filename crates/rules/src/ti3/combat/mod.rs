//! Combat: PDS fire, space battles and invasions, over one profile of each side's abilities.

pub mod cannons;
pub mod dice;
mod hits;
pub mod invasion;
mod opening;
mod profile;
pub mod retreat;
pub mod space_battle;

pub use dice::{Salvo, Volley};
pub use hits::{take_hits, take_hits_at};
pub use profile::{Bonus, CombatEffect, Profile, Side};

use super::prelude::*;

pub fn install(rules: &mut Builder) {
    dice::install(rules);
    hits::install(rules);
    space_battle::install(rules);
    invasion::install(rules);
}

/// Whether a player is a side in the space battle or invasion under way.
pub fn is_fighting(pos: Position, player: PlayerId) -> bool {
    pos.is(slot::ATTACKER, player) || pos.is(slot::DEFENDER, player)
}

pub fn in_space_battle(pos: Position, player: PlayerId) -> bool {
    is_fighting(pos, player) && pos.get(slot::PLANET).is_none()
}

/// The other side in the combat under way.
pub fn foe(pos: Position, player: PlayerId) -> Option<PlayerId> {
    pos.get(if pos.is(slot::ATTACKER, player) { slot::DEFENDER } else { slot::ATTACKER })
}

/// The attacker, and then the defender.
fn sides(cx: &Cx) -> Flow<[PlayerId; 2]> {
    Ok([cx.need(slot::ATTACKER)?, cx.need(slot::DEFENDER)?])
}
