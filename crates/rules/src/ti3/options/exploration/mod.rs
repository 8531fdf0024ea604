//! Options that put something on the map.

pub mod artifacts;
pub mod custodians;
pub mod distant_suns;
pub mod domain_counters;
pub mod facilities;
pub mod final_frontier;
pub mod landfall;
pub mod space_mines;

use custodian_engine::Tile;
use custodian_engine::TileKind::Outlying;
use custodian_engine::Wormhole::{Alpha, Beta};
use custodian_table::TileId;

use crate::common::galaxy::Charted;
use crate::common::prelude::*;
use crate::ti3::base::tiles::{planet, tile};
use crate::ti3::empire::SHATTERED_EMPIRE;

/// Of two steps that are put after the same one, the later module's comes first. So The Final
/// Frontier follows Distant Suns, as its counters come before probing (TI3-021).
pub static OPTIONS: &[&Module] = &[
    &LARGER_GALAXY,
    &WORMHOLE_NEXUS,
    &distant_suns::DISTANT_SUNS,
    &distant_suns::NEW_DOMAIN_COUNTERS,
    &distant_suns::TERRITORIAL,
    &custodians::CUSTODIANS,
    &final_frontier::FINAL_FRONTIER,
    &artifacts::ARTIFACTS,
    &facilities::FACILITIES,
    &space_mines::SPACE_MINES,
];

static LARGER_GALAXY: Module = Module {
    name: "larger-galaxy",
    title: "Larger galaxy",
    summary: "Five or six players build a fourth ring of systems behind their homes.",
    rule: rule("TI3-C23"),
    builds_on: &[&SHATTERED_EMPIRE],
    install: |rules| {
        rules.only_for(5..=6);
        rules.modify::<Charted>(rule("TI3-C23"), |_, _, _, plan| plan.open.extend(Hex::ring(4)));
    },
};

pub const NEXUS: TileId = TileId(70);

static WORMHOLE_NEXUS: Module = Module {
    name: "wormhole-nexus",
    title: "The Wormhole Nexus",
    summary: "A system off the board, one move from every alpha and beta wormhole.",
    rule: rule("TI3-127"),
    builds_on: &[&SHATTERED_EMPIRE],
    install: |rules| {
        let nexus = tile(NEXUS.0, Outlying, &[planet(90, "Mallice", (0, 3), &[])]);
        rules.tile(Tile { wormholes: vec![Alpha, Beta], ..nexus });
        rules.modify::<Charted>(rule("TI3-127"), |_, _, _, plan| {
            plan.fixed.push((Hex::OFFING[0], NEXUS));
        });
    },
};
