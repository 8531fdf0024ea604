//! Solo play: one person against two scripted bots, over the fourth edition.
//!
//! This module holds the bots' exceptions to the rules, and asks them its own [`question`]s. Which
//! answer a bot gives is up to the policy in the `bots` crate.

mod action;
mod briefing;
mod convoy;
mod council;
mod deals;
mod deliberation;
mod distance;
mod factions;
mod fast_combat;
mod production;
pub mod question;
mod setup;
mod sheet;
mod strategy;
mod trade;
mod turn;

pub use self::action::{Action, is_home_invaded};
pub use self::briefing::{Briefing, Instruction};
pub use self::convoy::{Convoy, Vessel};
pub use self::council::{is_punishment, preference};
pub use self::deliberation::die;
pub use self::distance::Distances;
pub use self::production::{builds_war_suns, room_left};
pub use self::setup::suits_a_bot;
pub(crate) use self::setup::take_seats;
pub use self::sheet::{
    IMPERIAL_MARKER, MARKERS_PER_POINT, has_produced, markers, points_for, upgrade_deck,
};
pub use self::strategy::INFLUENCE_PER_TOKEN;
pub use self::turn::{Plan, could_bombard, is_bought_off, plan};
pub use crate::common::combat::hits::absorbs;
pub use crate::ti4::custodians::are_present as custodians_are_present;

use crate::ti4::prelude::*;

/// The optional abilities that a bot has a note for.
pub mod noted {
    pub use crate::ti4::economy::expansion::PEACE_ACCORDS;
    pub use crate::ti4::economy::trade::PILLAGE;
    pub use crate::ti4::warfare::abilities::{DEVOTION, INDOCTRINATION, MUNITIONS_RESERVES};
    pub use crate::ti4::warfare::upgrades::EXOTRIREME_II;
}

pub(crate) static MODULE: Module = Module {
    name: "solo",
    title: "Solo play",
    summary: "One person against two scripted bots.",
    rule: rule("SOLO-001"),
    builds_on: &[&crate::ti4::MODULE],
    install,
};

pub(crate) static OPTIONS: &[&Module] = &[&fast_combat::MODULE];

/// The one who is not a bot.
pub const PERSON: PlayerId = PlayerId(0);

fn install(rules: &mut Builder) {
    for install in [
        setup::install,
        sheet::install,
        strategy::install,
        turn::install,
        production::install,
        factions::install,
        trade::install,
        council::install,
    ] {
        install(rules);
    }
}

/// Whether a game is one against the solo bots.
pub fn is_played(rules: &custodian_engine::Ruleset) -> bool {
    rules.has(&MODULE)
}

fn is_bot(player: PlayerId) -> bool {
    player != PERSON
}

/// The bots that are still in the game.
fn bots(pos: Position) -> Vec<PlayerId> {
    pos.clockwise_after(PERSON)
}

/// For a step that stands before one of the ordinary game: gives the actor if that is a bot, and
/// then has the ordinary step left out.
fn take_over(cx: &mut Cx) -> Option<PlayerId> {
    let bot = cx.get(slot::ACTOR).filter(|&actor| is_bot(actor))?;
    skip_next_step(cx);
    Some(bot)
}

fn skip_next_step(cx: &mut Cx) {
    let after_next = cx.frames.last().and_then(|frame| {
        let (_, steps) = cx.rules.sequence(frame.sequence)?;
        steps.iter().skip_while(|step| step.key != frame.step).nth(2)
    });
    match after_next {
        Some(step) => cx.jump(step.name),
        None => cx.leave(),
    }
}
