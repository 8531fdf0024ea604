//! The secret objectives that are scored in the action phase, as their deed is done (TI4-52).

use super::round;
use crate::common::combat::{self, Volley};
use crate::common::deeds;
use crate::ti4::affairs::feat::{achieved_in, feat};
use crate::ti4::prelude::*;

pub fn cards() -> Vec<Card> {
    vec![
        secret(
            1547,
            "Destroy Their Greatest Ship",
            "Destroy another player's flagship or war sun.",
            wreck::UNITS_DESTROYED,
            |pos, play| {
                deeds::is_slayer(pos, play)
                    && (pos.is(wreck::KINDS, FLAGSHIP) || pos.is(wreck::KINDS, WAR_SUN))
            },
        ),
        secret(
            1548,
            "Make an Example of Their World",
            "Destroy the last of a player's ground forces on a planet by bombardment.",
            wreck::UNITS_DESTROYED,
            |pos, play| {
                let planet = pos.get(wreck::SITE).and_then(Item::get);
                is_volley_of(pos, play, Volley::Bombardment)
                    && planet.is_some_and(|it| !board::has_garrison(pos, it, INFANTRY))
            },
        ),
        secret(
            1549,
            "Spark a Rebellion",
            "Win a combat against a player who has the most victory points.",
            window::AFTER_COMBAT,
            |pos, play| {
                let most = pos.play_order().into_iter().map(|it| pos[it].score()).max();
                round::has_won(pos, play)
                    && combat::foe(pos, play.player).map(|it| pos[it].score()) == most
            },
        ),
        secret(
            1550,
            "Turn Their Fleets to Dust",
            "Destroy the last of a player's ships in a system with space cannon.",
            wreck::UNITS_DESTROYED,
            |pos, play| {
                let has_fleet = |victim| board::has_fleet(pos, victim, targets::active_system(pos));
                is_volley_of(pos, play, Volley::Cannon)
                    && !pos.get(slot::SUBJECT).is_some_and(has_fleet)
            },
        ),
        secret(
            1551,
            "Unveil Flagship",
            "Win a space combat in a system with your flagship, which must survive it.",
            window::AFTER_COMBAT,
            |pos, play| {
                round::has_won(pos, play)
                    && targets::in_space_battle(pos, play)
                    && targets::has_here(pos, play, FLAGSHIP)
            },
        ),
    ]
}

/// Whether the units fell to the hits of the player's volley, and not to a card.
fn is_volley_of(pos: Position, play: &Play, volley: Volley) -> bool {
    pos.is(wreck::SLAYER, play.player)
        && pos.is(slot::VOLLEY, volley)
        && pos.get(wreck::CAUSE).is_none()
}

fn secret(
    id: u16,
    name: &'static str,
    summary: &'static str,
    window: Window,
    deed: fn(Position, &Play) -> bool,
) -> Card {
    feat(id, name, summary).ability(achieved_in(window).when(deed))
}
