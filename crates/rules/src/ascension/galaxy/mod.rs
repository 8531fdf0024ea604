//! Setting up under the patch: seats, races, auctions and maps.

use super::Chapter;
use crate::ti3::galaxy::Charted;
use crate::ti3::prelude::*;

pub const CHAPTER: Chapter = Chapter { shared, version_4: |_| {}, later: |_| {} };

fn shared(rules: &mut Builder) {
    rules.players(2..=8);
    rules.modify::<Charted>(rule("SA4-001"), |pos, _, _, plan| {
        if is_duel(pos) {
            plan.fixed.retain(|&(hex, _)| hex != Hex::CENTRE);
            plan.open.insert(0, Hex::CENTRE);
        }
    });
}

/// Whether the rules of the two-player game apply. Under Pacts they never do.
pub fn is_duel(pos: Position) -> bool {
    pos.players.len() == 2
}

pub static OPTIONS: &[&custodian_engine::Module] = &[];
