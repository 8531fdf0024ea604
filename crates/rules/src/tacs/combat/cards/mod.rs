//! The action cards that are added for the combat system or changed by it, and the printed cards
//! and abilities that it would otherwise leave with nothing to do.

mod dice;
mod on_planets;
mod positions;
mod rounds;
mod wrecks;

use crate::common::prelude::*;
use crate::ti3::options::forces::sabotage_runs::{self, SABOTAGE_RUNS};

/// Enhanced Armor, Rule by Terror and Target Their Flagship! (TACS-221, TACS-222, TACS-224).
const REMOVED: [CardId; 3] = [CardId(341), CardId(345), CardId(346)];

pub fn install(rules: &mut Builder) {
    rules.revise_cards(|card| (!REMOVED.contains(&card.id)).then_some(card));
    // Its step went with the battle that was replaced.
    if rules.has(&SABOTAGE_RUNS) {
        sabotage_runs::install(rules);
    }
    for install in
        [positions::install, rounds::install, dice::install, wrecks::install, on_planets::install]
    {
        install(rules);
    }
}
