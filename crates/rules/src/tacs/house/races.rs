//! The races: who plays, and what they start with.

use custodian_table::RaceId;

use super::technologies::WAR_SUN_NEEDS;
use crate::common::board::Values;
use crate::common::prelude::*;
use crate::common::setup::UsualRaces;
use crate::ti3::base::races::{JOL_NAR, L1Z1X, LETNEV, MENTAK, NORR, SOL};
use crate::ti3::base::technologies::*;
use crate::ti3::empire::races::{MUAAT, WINNU, YIN};
use crate::ti3::empire::technologies::DEFENSE_TURRETS;

const MUAAT_PROTOTYPE: CardId = CardId(93);

/// TACS-184
const SIX: [RaceId; 6] = [L1Z1X, MENTAK, MUAAT, SOL, WINNU, YIN];

/// The turrets take the place of Hylar V Assault Laser (TACS-185), or of Sarween Tools (TACS-186).
const STARTS: [(RaceId, &[CardId]); 7] = [
    (LETNEV, &[ANTIMASS_DEFLECTORS, DEFENSE_TURRETS]),
    (L1Z1X, &[ENVIRO_COMPENSATOR, STASIS_CAPSULES, CYBERNETICS, DEFENSE_TURRETS]),
    (MENTAK, &[ENVIRO_COMPENSATOR, DEFENSE_TURRETS]),
    (NORR, &[DEFENSE_TURRETS, DEEP_SPACE_CANNON]),
    (JOL_NAR, &[ANTIMASS_DEFLECTORS, ENVIRO_COMPENSATOR, SARWEEN_TOOLS, DEFENSE_TURRETS]),
    (YIN, &[DEFENSE_TURRETS]),
    (MUAAT, &[ENVIRO_COMPENSATOR, DEFENSE_TURRETS, WAR_SUN_PLANS]),
];

pub fn install(rules: &mut Builder) {
    rules.modify::<UsualRaces>(rule("TACS-184"), |pos, _, _, races| {
        races.retain(|race| pos.players.len() != SIX.len() || SIX.contains(race));
    });
    for (id, _) in STARTS {
        rules.revise_race(id, |race| {
            let start = STARTS.iter().find(|(id, _)| *id == race.id);
            race.technologies = start.map_or(race.technologies, |(_, start)| start);
        });
    }
    rules.revise_card(MUAAT_PROTOTYPE, |card| {
        card.rewritten("Your war suns move 1, or 2 once you have every prerequisite of War Sun.")
            .ruling("This is movement between systems. In a battle they move 1 zone.")
            .modify::<Values>(While::Held, |pos, _, it, values| {
                let is_ready = || WAR_SUN_NEEDS.are_met(|card| pos.has(it.player, card));
                values.movement -= i32::from(it.kind == WAR_SUN && !is_ready());
            })
    });
}
