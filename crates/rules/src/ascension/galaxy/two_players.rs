//! Setting up the two-player game.

use super::{is_preset, resource_limits};
use crate::ascension::{LATER_EDITION, VERSION_4};
use crate::common::galaxy::{self, Charted};
use crate::common::prelude::*;
use crate::common::setup::Copies;
use crate::ti3::options::exploration::artifacts::{ARTIFACTS, BLANK};

pub static NO_EMPTY_ARTIFACTS: Module = Module {
    name: "no-empty-artifacts",
    title: "No empty artifacts",
    summary: "In a game for two, every artifact is a real one.",
    rule: rule("SA4-314"),
    builds_on: &[&VERSION_4, &ARTIFACTS],
    install: |_| {},
};

pub static FEWER_EMPTY_ARTIFACTS: Module = Module {
    name: "fewer-empty-artifacts",
    title: "Fewer empty artifacts",
    summary: "In a game for two, half the empty artifacts are left out even on a preset map.",
    rule: rule("SAL-302"),
    builds_on: &[&LATER_EDITION, &ARTIFACTS],
    install: |_| {},
};

/// Whether the rules of the two-player game apply. Under Pacts they never do.
pub fn is_duel(pos: Position) -> bool {
    pos.players.len() == 2
}

pub fn install(rules: &mut Builder) {
    rules.modify::<Charted>(rule("SA4-324"), |pos, _, _, plan| {
        if is_duel(pos) {
            plan.fixed.retain(|&(hex, _)| hex != Hex::CENTRE);
            match pos.tile(Hex::CENTRE) {
                Some(tile) => plan.fixed.push((Hex::CENTRE, tile.id)),
                None => plan.open.insert(0, Hex::CENTRE),
            }
        }
    });
    rules.modify::<Copies>(rule("SA4-325"), |pos, _, it, copies| {
        if is_duel(pos) && pos.rules.has(&VERSION_4) {
            resource_limits::leave_out_the_richest(it, copies);
        }
    });
}

pub fn lay_centre(cx: &mut Cx) -> Flow {
    if is_duel(cx.pos()) && cx.system(Hex::CENTRE).is_none() {
        let red = galaxy::unused(cx.pos()).into_iter().filter(|tile| tile.anomaly.is_some());
        let red: Vec<_> = red.map(|tile| tile.id).collect();
        let tile = cx.draw_lot(cx.speaker, "Which red-bordered tile is the centre?", &red)?;
        cx.lay(Hex::CENTRE, tile);
        cx.log(rule("SA4-324"), msg!("The centre is {}", Hex::CENTRE));
    }
    Ok(())
}

/// Discards the empty artifacts that a game for two does without.
pub fn thin_artifacts(cx: &mut Cx) -> Flow {
    let (id, left_out) = match cx.rules {
        rules if !is_duel(cx.pos()) || !rules.has(&ARTIFACTS) => return Ok(()),
        rules if rules.has(&NO_EMPTY_ARTIFACTS) => ("SA4-314", 4),
        rules if rules.has(&FEWER_EMPTY_ARTIFACTS) => ("SAL-302", 2),
        _ if is_preset(cx.pos()) => return Ok(()),
        _ => ("SA4-326", 2),
    };
    (0..left_out).for_each(|_| cx.discard(BLANK));
    cx.log(rule(id), msg!("{} empty artifacts are left out", left_out));
    Ok(())
}
