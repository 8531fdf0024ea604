//! What bears on a fight, and is not in its odds.

use custodian_rules::sheet::{self, CombatEffect};
use custodian_rules::{deck, fight, unit};
use custodian_table::{Citation, Until};

use crate::field::{ATTACKER, DEFENDER, Field};
use crate::force::Force;

pub fn all(field: &Field, start: &[Force; 2]) -> Vec<Citation> {
    let (pos, mut omitted) = (field.pos, Vec::new());
    for side in [ATTACKER, DEFENDER] {
        let (player, profile, roster) =
            (field.sides[side].player, &field.profiles[side], &field.armies[side].roster);
        let effects = profile.0.iter().filter(|(_, it)| is_omitted(field, side, &start[side], *it));
        omitted.extend(effects.map(|(source, _)| source.clone()));
        // A card that is in the profile has been used already.
        let reactions = field.reactions(side);
        let is_counted = |card| {
            profile.0.iter().any(|(source, _)| *source == Citation::Card(card))
                || reactions.iter().any(|(held, _)| *held == card)
        };
        let is_absent = |card| match pos.rules.card(card).deck {
            deck::FLAGSHIP => roster.group(unit::FLAGSHIP).is_none(),
            deck::MERCENARY => !roster
                .groups
                .iter()
                .any(|it| sheet::unit_cards(pos.rules, it.kind).any(|it| it.id == card)),
            _ => false,
        };
        let is_used = |card| {
            is_counted(card)
                && pos.effects.iter().any(|it| it.card == card && it.owner == Some(player))
        };
        let played = pos
            .effects
            .iter()
            .filter(|it| it.owner == Some(player) && it.until <= Until::CombatEnds);
        let played = played
            .filter(|it| it.face == custodian_table::Face::Front && !is_counted(it.card))
            .map(|it| it.card);
        let held =
            fight::abilities(pos, player).into_iter().filter(|&it| !is_used(it) && !is_absent(it));
        omitted.extend(held.chain(played).map(Citation::Card));
    }
    let mut named = Vec::new();
    omitted.into_iter().for_each(|it| named.extend((!named.contains(&it)).then_some(it)));
    named
}

/// The match has no catch-all, so that a new effect must be given its place here.
fn is_omitted(field: &Field, side: usize, force: &Force, effect: CombatEffect) -> bool {
    use CombatEffect::*;
    let (roster, planet) = (&field.armies[side].roster, field.sides[side].planet);
    let has = |kind| roster.group(kind).map_or(0, |it| force.count(it));
    match effect {
        NamedShipFirst | Revenge { .. } | BuysHits | Drafts => true,
        // The side's order still puts its damage first.
        Expendable(_) => true,
        Promotes(_) => has(unit::GROUND_FORCE) > 1,
        Swarms(_) => has(unit::FIGHTER) > 1,
        Fumbles(kind, _) | FighterStandsIn(kind) => has(kind) > 0,
        // They go to plain ground forces alone.
        Rerolls(..) => has(unit::SHOCK_TROOP) > 0,
        // It matters only if it could silence a cannon.
        Depopulates => {
            planet.is_some_and(|it| sheet::garrison(field.pos, it, unit::PDS).next().is_some())
        }
        // These are in the figures.
        Bonus(_)
        | EnemyBonus(_)
        | EnemyFirstRound(_)
        | OpeningShots { .. }
        | OpeningHits(_)
        | OpeningStrike
        | Broadside(_)
        | Overwhelms(_)
        | ExtraHits(_)
        | CancelsHits(_)
        | Dampens
        | Frenzy(_)
        | Retaliates(_)
        | RerollsMisses(_)
        | RerollsNearMisses(_)
        | RerollsOnes
        | RerollsRound
        | NoDice(_)
        | ExtraDice(..)
        | DiePerEnemyShip(_)
        | DamageCostsDice
        | Criticals(..)
        | CriticalFrom(_)
        | FallsFirst(_)
        | Aims(_)
        | SustainAbsorbs(_)
        | EnemyCannotSustain
        | Repairs(_)
        | RepairsOldDamage
        | Mends(_)
        | Detonates(_)
        | IgnoresShield
        | PiercesShield(_)
        | SilencesCannons
        | AbsorbsBombardment(_)
        | Exposed(_)
        | ExtraShot
        | AimsCannons
        | Battery { .. }
        | Jams
        | Harrows
        | Converts { .. }
        | Hardened(_) => false,
        // These change no outcome of a fight between units that are in it already.
        FightersInvade | Regenerates(_) | Animates(_) => false,
    }
}
