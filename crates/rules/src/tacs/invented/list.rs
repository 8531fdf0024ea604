//! Each invented value, with what it usually is and may be.

use std::ops::RangeInclusive;

use custodian_table::Table;

use super::{Invented, Range};
use crate::common::prelude::*;
use crate::tacs::combat::COMBAT;
use crate::tacs::combat::ground::MILITARY_ACADEMY;
use crate::tacs::combat::ground::Promotion::{self, *};
use crate::tacs::combat::technologies::{DEEP_DEFENSE, ENHANCED_ARMOR, FUSION_THRUSTERS};
use crate::tacs::house::HOUSE;
use crate::ti3::base::technologies::{CYBERNETICS, STASIS_CAPSULES, XRD_TRANSPORTERS};
use crate::ti3::empire::technologies::{DEFENSE_TURRETS, HYPER_METABOLISM};

pub(super) static ALL: &[&[Invented]] = &[
    std::slice::from_ref(&STALEMATE_ROUNDS),
    &ARMOR,
    &TECHNOLOGY_NEEDS,
    &PROMOTION_COSTS,
    &PROMOTION_NEEDS,
];

const fn number(
    name: &'static str,
    title: &'static str,
    usual: i32,
    range: RangeInclusive<i32>,
    rule: &'static str,
) -> Invented {
    Invented { name, title, usual, range: Range::Numbers(range), rule, module: &COMBAT }
}

pub static STALEMATE_ROUNDS: Invented =
    number("stalemate-rounds", "Rounds without a die that end a battle", 10, 1..=30, "TACS-248");

const fn armor(name: &'static str, title: &'static str, usual: i32) -> Invented {
    number(name, title, usual, 0..=10, "TACS-157")
}

static ARMOR: [Invented; 6] = [
    armor("armor-fighter", "Enhanced Armor: hit points for a fighter", 0),
    armor("armor-destroyer", "Enhanced Armor: hit points for a destroyer", 1),
    armor("armor-cruiser", "Enhanced Armor: hit points for a cruiser", 2),
    armor("armor-carrier", "Enhanced Armor: hit points for a carrier", 3),
    armor("armor-dreadnought", "Enhanced Armor: hit points for a dreadnought", 3),
    armor("armor-war-sun", "Enhanced Armor: hit points for a war sun", 5),
];

/// The hit points that Enhanced Armor adds to a type of ship.
pub fn enhanced_armor(table: &Table, kind: UnitType) -> i32 {
    let kinds = [FIGHTER, DESTROYER, CRUISER, CARRIER, DREADNOUGHT, WAR_SUN];
    kinds.iter().zip(&ARMOR).find(|(it, _)| **it == kind).map_or(0, |(_, value)| value.get(table))
}

/// The technologies that one may be made to require: those of the base game and Shattered Empire,
/// whose ids run from 20 to 47, and the new ones.
pub(super) static TECHNOLOGIES: [CardId; 32] = {
    let mut all = [MILITARY_ACADEMY; 32];
    (all[28], all[29], all[30]) = (ENHANCED_ARMOR, FUSION_THRUSTERS, DEEP_DEFENSE);
    let mut at = 0;
    while at < 28 {
        all[at as usize] = CardId(20 + at);
        at += 1;
    }
    all
};

const fn needs(name: &'static str, title: &'static str, of: CardId, usual: CardId) -> Invented {
    let (usual, range) = (usual.0 as i32, Range::Prerequisite(of));
    Invented { name, title, usual, range, rule: "TACS-176", module: &COMBAT }
}

#[rustfmt::skip]
pub(super) static TECHNOLOGY_NEEDS: [Invented; 4] = [
    Invented { rule: "TACS-157", ..needs("enhanced-armor-needs", "Enhanced Armor requires", ENHANCED_ARMOR, DEFENSE_TURRETS) },
    Invented { rule: "TACS-158", ..needs("fusion-thrusters-needs", "Fusion Thrusters requires", FUSION_THRUSTERS, XRD_TRANSPORTERS) },
    Invented { rule: "TACS-159", ..needs("military-academy-needs", "Military Academy requires", MILITARY_ACADEMY, STASIS_CAPSULES) },
    Invented { module: &HOUSE, ..needs("hyper-metabolism-needs", "Hyper Metabolism requires", HYPER_METABOLISM, CYBERNETICS) },
];

/// The surviving text says that each promotion costs 1 or 2.
const fn cost(name: &'static str, title: &'static str, usual: i32) -> Invented {
    number(name, title, usual, 1..=2, "TACS-144")
}

pub(crate) static PROMOTION_COSTS: [Invented; 8] = [
    cost("attacker-iii-kills", "Kills for Attacker III", 1),
    cost("berserker-kills", "Kills for Berserker", 2),
    cost("occupier-b-kills", "Kills for Occupier B", 1),
    cost("defender-ii-kills", "Kills for Defender II", 2),
    cost("resister-kills", "Kills for Resister", 2),
    cost("immunity-a-kills", "Kills for Immunity A", 1),
    cost("immunity-b-kills", "Kills for Immunity B", 1),
    cost("immunity-c-kills", "Kills for Immunity C", 2),
];

const fn follows(
    name: &'static str,
    title: &'static str,
    of: Promotion,
    it: Promotion,
) -> Invented {
    Invented { rule: "TACS-144", ..needs(name, title, of.card(), it.card()) }
}

pub(crate) static PROMOTION_NEEDS: [Invented; 5] = [
    follows("berserker-needs", "Berserker requires", Berserker, AttackerThree),
    follows("occupier-b-needs", "Occupier B requires", OccupierB, OccupierA),
    follows("immunity-a-needs", "Immunity A requires", ImmunityA, DefenderOne),
    follows("immunity-b-needs", "Immunity B requires", ImmunityB, ImmunityA),
    follows("immunity-c-needs", "Immunity C requires", ImmunityC, ImmunityA),
];
