//! The 17 faction sheets. Their abilities stand with the part of the game that they change.

use custodian_engine::Race;
use custodian_table::RaceId;

use super::prelude::*;
use super::technology::*;
use super::tiles::numbered;

pub const ARBOREC: RaceId = RaceId(20);
pub const LETNEV: RaceId = RaceId(21);
pub const SAAR: RaceId = RaceId(22);
pub const MUAAT: RaceId = RaceId(23);
pub const HACAN: RaceId = RaceId(24);
pub const SOL: RaceId = RaceId(25);
pub const CREUSS: RaceId = RaceId(26);
pub const L1Z1X: RaceId = RaceId(27);
pub const MENTAK: RaceId = RaceId(28);
pub const NAALU: RaceId = RaceId(29);
pub const NEKRO: RaceId = RaceId(30);
pub const SARDAKK: RaceId = RaceId(31);
pub const JOL_NAR: RaceId = RaceId(32);
pub const WINNU: RaceId = RaceId(33);
pub const XXCHA: RaceId = RaceId(34);
pub const YIN: RaceId = RaceId(35);
pub const YSSARIL: RaceId = RaceId(36);

/// The player of a faction, if it is in the game.
pub fn player_of(pos: Position, faction: RaceId) -> Option<PlayerId> {
    pos.player_ids().find(|&it| pos[it].race == Some(faction) && !pos[it].eliminated)
}

pub const FACTIONS: [Race; 17] = [
    Race {
        id: ARBOREC,
        name: "Arborec",
        title: "The Arborec",
        home: numbered(5),
        units: &[
            (1, SPACE_DOCK),
            (1, CARRIER),
            (1, CRUISER),
            (2, FIGHTER),
            (4, INFANTRY),
            (1, PDS),
        ],
        technologies: &[MAGEN_DEFENSE_GRID],
        commerce: Commerce::Commodities(3),
    },
    Race {
        id: LETNEV,
        name: "Letnev",
        title: "The Barony of Letnev",
        home: numbered(10),
        units: &[
            (1, SPACE_DOCK),
            (1, DREADNOUGHT),
            (1, CARRIER),
            (1, DESTROYER),
            (1, FIGHTER),
            (3, INFANTRY),
        ],
        technologies: &[ANTIMASS_DEFLECTORS, PLASMA_SCORING],
        commerce: Commerce::Commodities(2),
    },
    Race {
        id: SAAR,
        name: "Saar",
        title: "The Clan of Saar",
        home: numbered(11),
        units: &[(1, SPACE_DOCK), (2, CARRIER), (1, CRUISER), (2, FIGHTER), (4, INFANTRY)],
        technologies: &[ANTIMASS_DEFLECTORS],
        commerce: Commerce::Commodities(3),
    },
    Race {
        id: MUAAT,
        name: "Muaat",
        title: "The Embers of Muaat",
        home: numbered(4),
        units: &[(1, SPACE_DOCK), (1, WAR_SUN), (2, FIGHTER), (4, INFANTRY)],
        technologies: &[PLASMA_SCORING],
        commerce: Commerce::Commodities(4),
    },
    Race {
        id: HACAN,
        name: "Hacan",
        title: "The Emirates of Hacan",
        home: numbered(16),
        units: &[(1, SPACE_DOCK), (2, CARRIER), (1, CRUISER), (2, FIGHTER), (4, INFANTRY)],
        technologies: &[ANTIMASS_DEFLECTORS, SARWEEN_TOOLS],
        commerce: Commerce::Commodities(6),
    },
    Race {
        id: SOL,
        name: "Sol",
        title: "The Federation of Sol",
        home: numbered(1),
        units: &[(1, SPACE_DOCK), (2, CARRIER), (1, DESTROYER), (3, FIGHTER), (5, INFANTRY)],
        technologies: &[ANTIMASS_DEFLECTORS, NEURAL_MOTIVATOR],
        commerce: Commerce::Commodities(4),
    },
    Race {
        id: CREUSS,
        name: "Creuss",
        title: "The Ghosts of Creuss",
        home: numbered(51),
        units: &[(1, SPACE_DOCK), (1, CARRIER), (2, DESTROYER), (2, FIGHTER), (4, INFANTRY)],
        technologies: &[GRAVITY_DRIVE],
        commerce: Commerce::Commodities(4),
    },
    Race {
        id: L1Z1X,
        name: "L1Z1X",
        title: "The L1Z1X Mindnet",
        home: numbered(6),
        units: &[
            (1, SPACE_DOCK),
            (1, DREADNOUGHT),
            (1, CARRIER),
            (3, FIGHTER),
            (5, INFANTRY),
            (1, PDS),
        ],
        technologies: &[NEURAL_MOTIVATOR, PLASMA_SCORING],
        commerce: Commerce::Commodities(2),
    },
    Race {
        id: MENTAK,
        name: "Mentak",
        title: "The Mentak Coalition",
        home: numbered(2),
        units: &[
            (1, SPACE_DOCK),
            (1, CARRIER),
            (2, CRUISER),
            (3, FIGHTER),
            (4, INFANTRY),
            (1, PDS),
        ],
        technologies: &[PLASMA_SCORING, SARWEEN_TOOLS],
        commerce: Commerce::Commodities(2),
    },
    Race {
        id: NAALU,
        name: "Naalu",
        title: "The Naalu Collective",
        home: numbered(9),
        units: &[
            (1, SPACE_DOCK),
            (1, CARRIER),
            (1, CRUISER),
            (1, DESTROYER),
            (3, FIGHTER),
            (4, INFANTRY),
            (1, PDS),
        ],
        technologies: &[NEURAL_MOTIVATOR, SARWEEN_TOOLS],
        commerce: Commerce::Commodities(3),
    },
    Race {
        id: NEKRO,
        name: "Nekro",
        title: "The Nekro Virus",
        home: numbered(8),
        units: &[
            (1, SPACE_DOCK),
            (1, DREADNOUGHT),
            (1, CARRIER),
            (1, CRUISER),
            (2, FIGHTER),
            (2, INFANTRY),
        ],
        technologies: &[DACXIVE_ANIMATORS, VALEFAR_ASSIMILATOR_X, VALEFAR_ASSIMILATOR_Y],
        commerce: Commerce::Commodities(3),
    },
    Race {
        id: SARDAKK,
        name: "Sardakk",
        title: "Sardakk N'orr",
        home: numbered(13),
        units: &[(1, SPACE_DOCK), (2, CARRIER), (1, CRUISER), (5, INFANTRY), (1, PDS)],
        technologies: &[],
        commerce: Commerce::Commodities(3),
    },
    Race {
        id: JOL_NAR,
        name: "Jol-Nar",
        title: "The Universities of Jol-Nar",
        home: numbered(12),
        units: &[
            (1, SPACE_DOCK),
            (1, DREADNOUGHT),
            (2, CARRIER),
            (1, FIGHTER),
            (2, INFANTRY),
            (2, PDS),
        ],
        technologies: &[ANTIMASS_DEFLECTORS, NEURAL_MOTIVATOR, PLASMA_SCORING, SARWEEN_TOOLS],
        commerce: Commerce::Commodities(4),
    },
    Race {
        id: WINNU,
        name: "Winnu",
        title: "The Winnu",
        home: numbered(7),
        units: &[
            (1, SPACE_DOCK),
            (1, CARRIER),
            (1, CRUISER),
            (2, FIGHTER),
            (2, INFANTRY),
            (1, PDS),
        ],
        technologies: &[],
        commerce: Commerce::Commodities(3),
    },
    Race {
        id: XXCHA,
        name: "Xxcha",
        title: "The Xxcha Kingdom",
        home: numbered(14),
        units: &[
            (1, SPACE_DOCK),
            (1, CARRIER),
            (2, CRUISER),
            (3, FIGHTER),
            (4, INFANTRY),
            (1, PDS),
        ],
        technologies: &[GRAVITON_LASER_SYSTEM],
        commerce: Commerce::Commodities(4),
    },
    Race {
        id: YIN,
        name: "Yin",
        title: "The Yin Brotherhood",
        home: numbered(3),
        units: &[(1, SPACE_DOCK), (2, CARRIER), (1, DESTROYER), (4, FIGHTER), (4, INFANTRY)],
        technologies: &[SARWEEN_TOOLS],
        commerce: Commerce::Commodities(2),
    },
    Race {
        id: YSSARIL,
        name: "Yssaril",
        title: "The Yssaril Tribes",
        home: numbered(15),
        units: &[
            (1, SPACE_DOCK),
            (2, CARRIER),
            (1, CRUISER),
            (2, FIGHTER),
            (5, INFANTRY),
            (1, PDS),
        ],
        technologies: &[NEURAL_MOTIVATOR],
        commerce: Commerce::Commodities(3),
    },
];
