//! The ten races' sheets.

mod abilities;

pub use abilities::{FreeMunitions, Informer, Levy, SPIED, abilities, piracy, plunder};
use custodian_engine::Race;
use custodian_table::{RaceId, TileId};

use super::technologies::*;
use crate::common::prelude::*;

pub const LETNEV: RaceId = RaceId(1);
pub const HACAN: RaceId = RaceId(2);
pub const SOL: RaceId = RaceId(3);
pub const L1Z1X: RaceId = RaceId(4);
pub const MENTAK: RaceId = RaceId(5);
pub const NAALU: RaceId = RaceId(6);
pub const NORR: RaceId = RaceId(7);
pub const JOL_NAR: RaceId = RaceId(8);
pub const XXCHA: RaceId = RaceId(9);
pub const YSSARIL: RaceId = RaceId(10);

/// Marks an ability that no card can suspend or lend.
pub struct Inalienable;

pub const RACES: [Race; 10] = [
    Race {
        id: LETNEV,
        name: "Letnev",
        title: "The Barony of Letnev",
        home: TileId(1),
        units: &[
            (1, SPACE_DOCK),
            (1, DREADNOUGHT),
            (1, CARRIER),
            (1, DESTROYER),
            (3, GROUND_FORCE),
        ],
        technologies: &[ANTIMASS_DEFLECTORS, HYLAR_V],
        commerce: Commerce::Contracts(&[1, 1]),
    },
    Race {
        id: HACAN,
        name: "Hacan",
        title: "The Emirates of Hacan",
        home: TileId(2),
        units: &[(1, SPACE_DOCK), (2, CARRIER), (1, CRUISER), (2, FIGHTER), (4, GROUND_FORCE)],
        technologies: &[ENVIRO_COMPENSATOR, SARWEEN_TOOLS],
        commerce: Commerce::Contracts(&[3, 3]),
    },
    Race {
        id: SOL,
        name: "Sol",
        title: "The Federation of Sol",
        home: TileId(3),
        units: &[(1, SPACE_DOCK), (2, CARRIER), (1, DESTROYER), (5, GROUND_FORCE)],
        technologies: &[ANTIMASS_DEFLECTORS, CYBERNETICS],
        commerce: Commerce::Contracts(&[2, 2]),
    },
    Race {
        id: L1Z1X,
        name: "L1Z1X",
        title: "The L1Z1X Mindnet",
        home: TileId(4),
        units: &[
            (1, SPACE_DOCK),
            (1, DREADNOUGHT),
            (1, CARRIER),
            (3, FIGHTER),
            (5, GROUND_FORCE),
            (1, PDS),
        ],
        technologies: &[ENVIRO_COMPENSATOR, STASIS_CAPSULES, CYBERNETICS, HYLAR_V],
        commerce: Commerce::Contracts(&[1, 1]),
    },
    Race {
        id: MENTAK,
        name: "Mentak",
        title: "The Mentak Coalition",
        home: TileId(5),
        units: &[(1, SPACE_DOCK), (1, CARRIER), (3, CRUISER), (4, GROUND_FORCE), (1, PDS)],
        technologies: &[ENVIRO_COMPENSATOR, HYLAR_V],
        commerce: Commerce::Contracts(&[1, 1]),
    },
    Race {
        id: NAALU,
        name: "Naalu",
        title: "The Naalu Collective",
        home: TileId(6),
        units: &[
            (1, SPACE_DOCK),
            (1, CARRIER),
            (1, CRUISER),
            (1, DESTROYER),
            (4, FIGHTER),
            (4, GROUND_FORCE),
            (1, PDS),
        ],
        technologies: &[ANTIMASS_DEFLECTORS, ENVIRO_COMPENSATOR],
        commerce: Commerce::Contracts(&[1, 2]),
    },
    Race {
        id: NORR,
        name: "N'orr",
        title: "Sardakk N'orr",
        home: TileId(7),
        units: &[(1, SPACE_DOCK), (1, CARRIER), (1, CRUISER), (5, GROUND_FORCE), (1, PDS)],
        technologies: &[HYLAR_V, DEEP_SPACE_CANNON],
        commerce: Commerce::Contracts(&[1, 2]),
    },
    Race {
        id: JOL_NAR,
        name: "Jol-Nar",
        title: "The Universities of Jol-Nar",
        home: TileId(8),
        units: &[
            (1, SPACE_DOCK),
            (1, DREADNOUGHT),
            (2, CARRIER),
            (1, FIGHTER),
            (2, GROUND_FORCE),
            (2, PDS),
        ],
        technologies: &[ANTIMASS_DEFLECTORS, ENVIRO_COMPENSATOR, SARWEEN_TOOLS, HYLAR_V],
        commerce: Commerce::Contracts(&[1, 3]),
    },
    Race {
        id: XXCHA,
        name: "Xxcha",
        title: "The Xxcha Kingdom",
        home: TileId(9),
        units: &[
            (1, SPACE_DOCK),
            (1, CARRIER),
            (2, CRUISER),
            (3, FIGHTER),
            (2, GROUND_FORCE),
            (1, PDS),
        ],
        technologies: &[ANTIMASS_DEFLECTORS, ENVIRO_COMPENSATOR],
        commerce: Commerce::Contracts(&[2, 2]),
    },
    Race {
        id: YSSARIL,
        name: "Yssaril",
        title: "The Yssaril Tribes",
        home: TileId(10),
        units: &[
            (1, SPACE_DOCK),
            (2, CARRIER),
            (1, CRUISER),
            (2, FIGHTER),
            (5, GROUND_FORCE),
            (1, PDS),
        ],
        technologies: &[ANTIMASS_DEFLECTORS, XRD_TRANSPORTERS],
        commerce: Commerce::Contracts(&[1, 2]),
    },
];

/// For what may be used once in each round: whether [`use_up`] has yet to be called in this one.
pub fn is_unused(pos: Position, play: &Play) -> bool {
    pos.note(play.card, play.player).is_none()
}

pub fn use_up(cx: &mut Cx, play: &Play) {
    cx.effects.push(Effect::note(play.card, play.player, Until::RoundEnds));
}
