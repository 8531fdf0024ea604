//! What an attack does to the dealings between two players.

use custodian_table::Slot;

use super::prelude::*;

/// About the attacker, with [`slot::VICTIM`], at whatever would end an agreement between them.
pub const HOSTILITY: Window = Window::new("hostility", "A player has been attacked");
pub const PARTNER: Slot<PlayerId> = Slot::new(150);
/// About a player who has attacked a [`PARTNER`].
pub const BETRAYED: Window = Window::new("betrayed", "A trade partner has been attacked");

/// Ends the agreement between two players, if they have one.
pub fn end(cx: &mut Cx, rule: impl Into<Citation>, one: PlayerId, other: PlayerId) {
    if cx.partners(one).any(|partner| partner == other) {
        cx.agreements.retain(|agreement| !agreement.is_between(one, other));
        cx.log(rule, msg!("The trade agreement between {} and {} ends", one, other));
    }
}

/// As [`end`], because one of them attacks the other.
pub fn end_by_attack(cx: &mut Cx, rule: Citation, attacker: PlayerId, defender: PlayerId) {
    if cx.partners(attacker).any(|partner| partner == defender) {
        end(cx, rule, attacker, defender);
        cx.open(BETRAYED.about(attacker).with(PARTNER, defender));
    }
    cx.open(HOSTILITY.about(attacker).with(slot::VICTIM, defender));
}
