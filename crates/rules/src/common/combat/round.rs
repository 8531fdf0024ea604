//! One round of combat, as far as it is the same in space and on the ground.

use custodian_table::Kind;

use super::profile::number_in;
use super::{CombatEffect, Salvo, Side, Volley, dice, foe, hits, salvo, sides};
use crate::common::prelude::*;

/// The dice that a side has for this round.
pub fn salvos(pos: Position, side: Side) -> Vec<Salvo> {
    let (volley, profile) = (side.volley(), side.profile(pos));
    let mut guns = dice::guns(pos, &side.units(pos), volley);
    for (kind, dice) in &mut guns {
        *dice += profile.total(|effect| match effect {
            CombatEffect::ExtraDice(of, extra) if of == *kind => Some(extra),
            CombatEffect::DiePerEnemyShip(of) if of == *kind => Some(match foe(pos, side.player) {
                Some(player) => {
                    let ships = Side { player, planet: None, ..side }.units(pos);
                    count(ships.iter().filter(|it| board::class(pos, it) != UnitClass::Fighter))
                }
                None => pos.get(slot::NEUTRAL_SHIPS).unwrap_or(0),
            }),
            _ => None,
        });
    }
    guns.retain(|&(kind, _)| !profile.has(CombatEffect::NoDice(kind)));
    dice::aim(pos, side, volley, &guns)
}

/// The step in which the attacker rolls, and then the defender if there is one.
pub fn roll(cx: &mut Cx) -> Flow {
    let (attacker, mut rolled) = (cx.need(slot::ATTACKER)?, Vec::new());
    if cx.get(dice::FUMBLERS).is_some() {
        cx.set_all(dice::FUMBLERS, []);
    }
    for player in [attacker].into_iter().chain(cx.get(slot::DEFENDER)) {
        let side = Side::of(cx.pos(), player);
        rolled.extend(dice::roll(cx, side, side.volley(), salvos(cx.pos(), side))?);
    }
    dice::lay_out(cx, Side::of(cx.pos(), attacker).volley(), rolled);
    Ok(())
}

/// The hits that some of a player's dice are worth.
pub fn worth(pos: Position, player: PlayerId, salvos: impl Iterator<Item = Salvo>) -> i32 {
    let profile = Side::of(pos, player).profile(pos);
    let worth = |salvo: Salvo| {
        let extra = profile.total(|effect| match effect {
            CombatEffect::Criticals(_, extra) if effect.reads_tens(salvo.kind) => Some(extra),
            _ => None,
        });
        salvo.hits + extra * salvo.tens.min(salvo.hits)
    };
    salvos.map(worth).sum()
}

/// The hits that all of a player's dice in a round come to.
pub fn scored(pos: Position, player: PlayerId, salvos: impl Iterator<Item = Salvo>) -> i32 {
    match worth(pos, player, salvos) {
        0 => 0,
        hits => hits + Side::of(pos, player).profile(pos).total(number_in!(Frenzy)),
    }
}

/// What is left of some hits once the victim's cards have had their say.
pub fn after_defences(pos: Position, victim: PlayerId, hits: i32) -> i32 {
    let own = Side::of(pos, victim).profile(pos);
    let dampened = hits - i32::from(hits > 1 && own.has(CombatEffect::Dampens));
    (dampened - own.total(number_in!(CancelsHits))).max(0)
}

/// The hits that a player stands to take in this round.
pub fn incoming(pos: Position, victim: PlayerId) -> i32 {
    let Some(foe) = foe(pos, victim) else { return 0 };
    let extra = Side::of(pos, foe).profile(pos).total(number_in!(ExtraHits));
    let fumbles = count(pos.get_all(dice::FUMBLERS).into_iter().filter(|&it| it == victim));
    after_defences(pos, victim, scored(pos, foe, Salvo::of(&pos, foe)) + extra + fumbles)
}

/// Those of a player's hits that must fall on ships other than fighters.
pub fn aimed(pos: Position, player: PlayerId) -> i32 {
    let profile = Side::of(pos, player).profile(pos);
    let aims = |salvo: &Salvo| {
        profile
            .source(|it| matches!(it, CombatEffect::Aims(by) if by.contains(&salvo.kind)))
            .is_some()
    };
    worth(pos, player, Salvo::of(&pos, player).filter(aims))
}

/// The type of ship on which some of a player's hits must fall, and how many.
fn swarming(pos: Position, player: PlayerId) -> Option<(UnitType, i32)> {
    let tens: i32 = Salvo::of(&pos, player)
        .filter(|it| it.kind == FIGHTER)
        .map(|it| it.tens.min(it.hits))
        .sum();
    Side::of(pos, player).profile(pos).0.into_iter().find_map(|(_, effect)| match effect {
        CombatEffect::Swarms(prey) if tens > 1 => Some((prey, tens - tens % 2)),
        _ => None,
    })
}

/// The step in which the attacker takes hits, and then the defender.
pub fn casualties(cx: &mut Cx) -> Flow {
    let [attacker, defender] = sides(cx)?;
    let volley = Side::of(cx.pos(), attacker).volley();
    let [by_attacker, by_defender] = [defender, attacker].map(|it| incoming(cx.pos(), it));
    let scores =
        msg!("{} scores {} hit{s}, {} scores {}", attacker, by_attacker, defender, by_defender);
    cx.log(volley.rule(), msg!("Round {}: {}", cx.need(slot::ROUND)?, scores));
    for (victim, foe, mut all) in
        [(attacker, defender, by_defender), (defender, attacker, by_attacker)]
    {
        if let Some((prey, hits)) = swarming(cx.pos(), foe).filter(|_| all > 0) {
            let call = hits::call(victim, volley, hits.min(all));
            cx.call(call.with(hits::PREY, prey).with(wreck::SLAYER, foe));
            all -= hits.min(all);
        }
        let aimed = aimed(cx.pos(), foe).min(all);
        if aimed > 0 {
            cx.call(
                hits::call(victim, volley, aimed).with(slot::AIMED, true).with(wreck::SLAYER, foe),
            );
        }
        hits::take_hits_from(cx, foe, victim, volley, all - aimed);
    }
    Ok(())
}

/// The step in which each side may avenge the casualties that it has just taken.
pub fn avenge(cx: &mut Cx) -> Flow {
    let mourners = cx.get_all(slot::MOURNERS);
    if mourners.is_empty() {
        return Ok(());
    }
    cx.set_all(slot::MOURNERS, []);
    for player in sides(cx)? {
        let (pos, dice) = (cx.pos(), count(mourners.iter().filter(|&&it| it == player)));
        let Some(victim) = foe(pos, player).filter(|&it| !Side::of(pos, it).units(pos).is_empty())
        else {
            continue;
        };
        for (source, effect) in Side::of(pos, player).profile(pos).0 {
            if let CombatEffect::Revenge { hits, most } = effect {
                let dice = Salvo::new(player, GROUND_FORCE, Kind::DIE_FACES, dice);
                let tens = salvo::test(cx, &source, "A roll for each of the fallen", dice)?;
                hits::take_hits_from(cx, player, victim, Volley::Reprisal, (tens * hits).min(most));
            }
        }
    }
    Ok(())
}

/// The step that closes a round: repairs, and then whatever may be played after one.
pub fn recover(cx: &mut Cx) -> Flow {
    for player in [cx.need(slot::ATTACKER)?].into_iter().chain(cx.get(slot::DEFENDER)) {
        let side = Side::of(cx.pos(), player);
        for (source, most) in side.profile(cx.pos()).amounts(number_in!(Repairs)) {
            let damaged =
                |pos: Position| Lineup::of(pos, side.units(pos).iter().filter(|it| it.damaged));
            let text = "Which unit is repaired?";
            let prompt = Prompt::pick(player, custodian_engine::CHOOSE, source.clone(), text);
            let answer = cx.ask(|pos| {
                let lineup = damaged(pos).cheapest_first(pos);
                let prompt = prompt.clone().offering(lineup.candidates()).between(most, most);
                prompt.suggesting_up_to(lineup.all().collect::<Vec<_>>().into_iter().rev())
            })?;
            pieces::repair(cx, source.clone(), &damaged(cx.pos()).picked(&answer));
        }
    }
    cx.open(window::AFTER_ROUND.open());
    Ok(())
}

/// Repairs the units that mend themselves as a round begins.
pub fn mend(cx: &mut Cx, player: PlayerId) {
    let side = Side::of(cx.pos(), player);
    for (source, effect) in side.profile(cx.pos()).0 {
        if let CombatEffect::Mends(kind) = effect {
            let units = side.units(cx.pos());
            let mended = pieces::ids(units.iter().filter(|it| it.kind == kind && it.damaged));
            pieces::repair(cx, source, &mended);
        }
    }
}

/// Whether no roll could cost either side a unit (TI3-R13).
pub fn is_stalemate(pos: Position, [attacker, defender]: [PlayerId; 2]) -> bool {
    let is_harmless = |player: PlayerId, victim: PlayerId| {
        let able = salvos(pos, Side::of(pos, player)).into_iter().filter(|it| it.can_hit());
        let best = able.map(|salvo| Salvo { hits: salvo.dice, tens: salvo.dice, ..salvo });
        after_defences(pos, victim, scored(pos, player, best)) <= shrugged_off(pos, victim)
    };
    is_harmless(attacker, defender) && is_harmless(defender, attacker)
}

/// The hits that a player can take in every round, and be none the worse for.
fn shrugged_off(pos: Position, player: PlayerId) -> i32 {
    let side = Side::of(pos, player);
    let (profile, units) = (side.profile(pos), side.units(pos));
    let mut repairs = profile.total(number_in!(Repairs));
    let mut total = 0;
    for unit in units.iter().filter(|unit| hits::absorbs(pos, unit) > 0) {
        let mends = profile.has(CombatEffect::Mends(unit.kind));
        if mends || repairs > 0 {
            total += hits::absorbs(pos, unit);
            repairs -= i32::from(!mends);
        }
    }
    total
}
