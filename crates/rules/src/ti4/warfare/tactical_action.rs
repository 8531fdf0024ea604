//! The tactical action (TI4-78).

use super::{COMBAT_BEGINS, capacity, hits, invasion, space_cannon};
use crate::common::combat::invasion::{Bombard, INVASION};
use crate::common::combat::{Side, cannons};
use crate::common::tactical_action::{self, Activate, ActivatesAnywhere, TACTICAL_ACTION};
use crate::common::{landing, movement, production, round};
use crate::ti4::prelude::*;
use crate::ti4::round::is_cut_short;

/// About the active player, when a ship may set out ahead of the others.
pub const BEFORE_MOVING: Window = Window::new("before-moving", "Before ships move");

pub fn install(rules: &mut Builder) {
    rules.modify::<ActivatesAnywhere>(rule("TI4-5"), |_, _, _, may| *may = true);
    rules.sequence(
        TACTICAL_ACTION,
        [
            Step::new("activate", "Activate a system", rule("TI4-5"), activate)
                .about::<Activate>()
                .around(&[window::ACTIVATED]),
            Step::unseen("vanguard", vanguard),
            Step::new("move", "Move ships", rule("TI4-49"), movement::begin)
                .about::<board::Values>()
                .about::<movement::Range>()
                .about::<movement::SpareMove>()
                .about::<movement::Crosses>()
                .about::<movement::PassesEnemies>()
                .about::<paths::Jump>()
                .about::<paths::Links>()
                .about::<paths::AllWormholesJoined>()
                .about::<limits::FleetLimit>()
                .around(&[window::SHIPS_MOVED]),
            Step::new("cannons", "Space cannon offense", rule("TI4-66"), space_cannon::offense)
                .about::<cannons::CannonRange>()
                .about::<cannons::Fire>(),
            Step::new("battle", "Space combat", rule("TI4-67"), tactical_action::battle)
                .about::<Side>()
                .around(&[COMBAT_BEGINS, window::BEFORE_ROUND, hits::SCORED, window::AFTER_ROUND]),
            Step::new("invade", "Invasion", rule("TI4-44"), invade)
                .about::<Bombard>()
                .about::<landing::Invade>()
                .around(&[invasion::COMMITTED, window::AFTER_COMBAT, window::PLANET_GAINED]),
            Step::new("produce", "Production", rule("TI4-59"), produce)
                .about::<production::Capacity>()
                .about::<production::Subsidy>()
                .about::<production::Produce>()
                .about::<production::Buy>()
                .around(&[window::PRODUCED]),
            Step::unseen("end", |cx| {
                round::end_action(cx);
                Ok(())
            })
            .closing(),
        ],
    );
}

/// Whether a player is taking a tactical action.
pub fn is_taken_by(pos: Position, player: PlayerId) -> bool {
    pos.frames.iter().any(|frame| {
        frame.sequence == TACTICAL_ACTION.key && frame.arg(slot::ACTOR.id) == Some(&[player.into()])
    })
}

/// Whether somebody else has activated a system that holds the player's ships.
pub fn is_approached(pos: Position, play: &Play) -> bool {
    !pos.is(slot::SUBJECT, play.player)
        && board::has_fleet(pos, play.player, targets::active_system(pos))
}

fn activate(cx: &mut Cx) -> Flow {
    capacity::unload(cx);
    cx.set(movement::BOOSTED, false);
    tactical_action::activate(cx)
}

fn vanguard(cx: &mut Cx) -> Flow {
    if is_cut_short(cx.pos()) {
        cx.jump("end");
    } else {
        cx.open(BEFORE_MOVING.about(cx.actor()?));
    }
    Ok(())
}

fn invade(cx: &mut Cx) -> Flow {
    if cx.pos().planets_in(cx.need(slot::SYSTEM)?).next().is_some() {
        cx.call(INVASION.by(cx.actor()?));
    }
    Ok(())
}

pub fn produce(cx: &mut Cx) -> Flow {
    cx.call(production::call(cx.actor()?, cx.need(slot::SYSTEM)?));
    Ok(())
}
