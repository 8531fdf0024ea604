//! Combat rolls. The dice stay on the table until their hits are taken, so that cards can change them.

use custodian_table::{Kind, Slot};

use super::bombardment;
use super::hits::take_hits_from;
pub use super::salvo::throw;
use super::{CombatEffect, Profile, Salvo, Side, Volley, foe};
use crate::common::prelude::*;

/// Those whose own dice hit them in this round, once for each hit.
pub(super) const FUMBLERS: Slot<PlayerId> = Slot::new(130);

/// Shots that one side fires alone, whose casualties are removed at once.
const SHOTS: Sequence = Sequence::unseen("shots").needing(Level::Board);

pub fn install(rules: &mut Builder) {
    let rerolls = Step::unseen("rerolls", |cx| {
        cx.call(window::DICE_ROLLED.open());
        Ok(())
    });
    rules.sequence(SHOTS, [rerolls, Step::unseen("hits", land_shots)]);
}

/// Each modifier on a side's rolls for one type of unit, with its source.
pub fn modifiers(
    pos: Position,
    side: Side,
    kind: UnitType,
    volley: Volley,
) -> Vec<(Citation, i32)> {
    modifiers_against(pos, side, foe(pos, side.player), kind, volley)
}

/// As [`modifiers`], against a player who need not be the other side of a combat.
pub fn modifiers_against(
    pos: Position,
    side: Side,
    foe: Option<PlayerId>,
    kind: UnitType,
    volley: Volley,
) -> Vec<(Citation, i32)> {
    let kind = pos.rules.unit(kind).counts_as.unwrap_or(kind);
    let owned = |(source, amount): (&Citation, i32)| (source.clone(), amount);
    let mut modifiers: Vec<_> = side.profile(pos).bonuses(kind, volley).map(owned).collect();
    if let Some(player) = foe {
        let theirs = Side { player, attacking: !side.attacking, ..side }.profile(pos);
        let is_first = volley.is_round() && pos.is(slot::ROUND, 1);
        let hindrances = theirs.amounts(|effect| match effect {
            CombatEffect::EnemyFirstRound(amount) if is_first => Some(amount),
            CombatEffect::EnemyBonus(bonus) if bonus.covers(kind, volley) => Some(bonus.amount),
            _ => None,
        });
        modifiers.extend(hindrances.map(owned));
    }
    modifiers
}

/// A unit's combat value and its dice, before any modifier.
pub fn armament(pos: Position, player: PlayerId, kind: UnitType, volley: Volley) -> (i32, i32) {
    let values = unit_values(pos, player, kind);
    match volley {
        Volley::Barrage => (values.barrage_on.unwrap_or(values.combat), values.barrage_dice),
        Volley::Bombardment => (values.bombard_on.unwrap_or(values.combat), values.bombard_dice),
        Volley::Cannon | Volley::Defence => {
            values.cannon_on.map_or((values.combat, values.dice), |on| (on, values.cannon_dice))
        }
        Volley::Broadside => (values.combat, 1),
        Volley::Invasion => values.on_ground.unwrap_or((values.combat, values.dice)),
        _ => (values.combat, values.dice),
    }
}

/// The lowest face that hits.
pub fn needs(pos: Position, side: Side, kind: UnitType, volley: Volley) -> i32 {
    let bonus: i32 = modifiers(pos, side, kind, volley).iter().map(|(_, amount)| amount).sum();
    armament(pos, side.player, kind, volley).0 - bonus
}

/// The dice that some units roll, by type.
pub fn guns<'a>(
    pos: Position,
    units: impl IntoIterator<Item = &'a Unit>,
    volley: Volley,
) -> Vec<(UnitType, i32)> {
    let mut guns: Vec<(UnitType, i32)> = Vec::new();
    for unit in units {
        let (_, mut dice) = armament(pos, unit.owner, unit.kind, volley);
        if unit.damaged
            && dice > 1
            && (volley.is_round() || volley == Volley::Bombardment)
            && Side::of(pos, unit.owner).profile(pos).has(CombatEffect::DamageCostsDice)
        {
            dice = (dice - unit.wounds()).max(1);
        }
        match guns.iter_mut().find(|(kind, _)| *kind == unit.kind) {
            Some((_, total)) => *total += dice,
            None => guns.push((unit.kind, dice)),
        }
    }
    guns.retain(|&(_, dice)| dice > 0 || volley.is_round());
    guns.arrange();
    guns
}

/// A side's guns as dice that have yet to be thrown.
pub fn aim(pos: Position, side: Side, volley: Volley, guns: &[(UnitType, i32)]) -> Vec<Salvo> {
    let salvo = |&(kind, dice)| Salvo::new(side.player, kind, needs(pos, side, kind, volley), dice);
    guns.iter().map(salvo).filter(|salvo| salvo.dice > 0).collect()
}

/// Rolls one side's dice, with the rerolls that it need not be asked about.
pub fn roll(cx: &mut Cx, side: Side, volley: Volley, mut salvos: Vec<Salvo>) -> Flow<Vec<Salvo>> {
    let profile = side.profile(cx.pos());
    // A bare count of real dice does not say which units hit, so those that matter roll apart.
    let apart = |kind| volley.is_round() && profile.0.iter().any(|(_, it)| it.singles_out(kind));
    let is_real = cx.has_real_dice(side.player);
    for group in salvos.chunk_by_mut(|a, b| {
        !is_real || !(apart(a.kind) || apart(b.kind) || a.distant != b.distant)
    }) {
        let reasons: Vec<_> = group.iter().map(|it| explain(cx.pos(), side, it, volley)).collect();
        let faces = throw(cx, volley.rule(), volley.name().into(), group, &reasons)?;
        for (at, salvo) in group.iter_mut().enumerate().filter(|_| volley.is_round()) {
            if let Some(source) = profile.source(|it| it.reads_tens(salvo.kind)) {
                salvo.tens = faces.showing(cx, source, (at, *salvo), Kind::DIE_FACES)?;
            }
            for (source, effect) in &profile.0 {
                if let CombatEffect::Fumbles(kind, face) = *effect
                    && kind == salvo.kind
                {
                    let fumbles = faces.showing(cx, source, (at, *salvo), face)?;
                    (0..fumbles).for_each(|_| cx.push(FUMBLERS, side.player));
                }
            }
            if let Some(source) = profile.source(|it| it == CombatEffect::RerollsOnes)
                && salvo.needs > 1
            {
                let ones = faces.showing(cx, source, (at, *salvo), 1)?;
                roll_again(cx, source, &profile, salvo, ones)?;
            }
        }
    }
    for (source, effect) in &profile.0 {
        let (kind, mut left) = match *effect {
            CombatEffect::RerollsMisses(kind) | CombatEffect::RerollsNearMisses(kind) => {
                (kind, i32::MAX)
            }
            CombatEffect::Rerolls(kind, dice) if volley.is_round() => (kind, dice),
            _ => continue,
        };
        // The better type of unit has the higher number, and gains more from a reroll.
        for salvo in salvos.iter_mut().rev().filter(|it| it.can_hit() && !it.distant) {
            if cx.rules.unit(salvo.kind).counts_as.unwrap_or(salvo.kind) == kind {
                let misses = left.min(salvo.dice - salvo.hits);
                roll_again(cx, source, &profile, salvo, misses)?;
                left -= misses;
            }
        }
    }
    Ok(salvos)
}

/// Throws some dice of a salvo once more, and adds what they score.
fn roll_again(
    cx: &mut Cx,
    source: &Citation,
    profile: &Profile,
    salvo: &mut Salvo,
    dice: i32,
) -> Flow {
    let mut again = [Salvo::new(salvo.player, salvo.kind, salvo.needs, dice)];
    let faces = throw(cx, source.clone(), msg!("Reroll"), &mut again, &[])?;
    salvo.hits += again[0].hits;
    if let Some(source) = profile.source(|it| it.reads_tens(salvo.kind)) {
        salvo.tens += faces.showing(cx, source, (0, again[0]), Kind::DIE_FACES)?;
    }
    Ok(())
}

/// How the roll that a salvo needs comes about, if there is any modifier.
pub fn explain(pos: Position, side: Side, salvo: &Salvo, volley: Volley) -> Option<Message> {
    let (printed, _) = armament(pos, side.player, salvo.kind, volley);
    reckoning(printed, &modifiers(pos, side, salvo.kind, volley))
}

/// "7 printed, +1 Hylar V Assault Laser", if there is any modifier.
pub fn reckoning(printed: i32, modifiers: &[(Citation, i32)]) -> Option<Message> {
    let printed = msg!("{} printed", printed);
    let add = |text: Message, (source, amount): &(Citation, i32)| {
        let sign = Message::from(if *amount < 0 { "" } else { "+" });
        match source {
            Citation::Card(card) => msg!("{}, {}{} {}", text, sign, *amount, *card),
            Citation::Rule(_) => msg!("{}, {}{} for the system", text, sign, *amount),
        }
    };
    (!modifiers.is_empty()).then(|| modifiers.iter().fold(printed, add))
}

/// Puts both sides' dice for a round on the table, and lets cards change them.
pub fn lay_out(cx: &mut Cx, volley: Volley, salvos: Vec<Salvo>) {
    cx.set(slot::VOLLEY, volley);
    cx.set_all(slot::SALVOS, salvos.into_iter().flat_map(Salvo::items));
    cx.call(window::DICE_ROLLED.open());
}

/// Rolls one side's shots. The victim takes the hits once cards have had their say.
pub fn shoot(
    cx: &mut Cx,
    side: Side,
    victim: PlayerId,
    volley: Volley,
    guns: &[(UnitType, i32)],
) -> Flow {
    fire(cx, side, victim, volley, aim(cx.pos(), side, volley, guns))
}

/// As [`shoot`], for dice that have been aimed.
pub fn fire(cx: &mut Cx, side: Side, victim: PlayerId, volley: Volley, aimed: Vec<Salvo>) -> Flow {
    let salvos = roll(cx, side, volley, aimed)?;
    if !salvos.is_empty() {
        let shots =
            SHOTS.by(side.player).with(slot::SUBJECT, victim).with(slot::SYSTEM, side.system);
        let items = salvos.into_iter().flat_map(Salvo::items);
        cx.call(shots.with(slot::VOLLEY, volley).with_all(slot::SALVOS, items));
    }
    Ok(())
}

fn land_shots(cx: &mut Cx) -> Flow {
    let (shooter, volley) = (cx.actor()?, cx.need(slot::VOLLEY)?);
    let hits = Salvo::hits_of(cx, shooter);
    cx.log(
        volley.rule(),
        msg!("{}: {} scores {} hit{s}", Message::from(volley.name()), shooter, hits),
    );
    if volley == Volley::Bombardment {
        return bombardment::land(cx, hits);
    }
    take_hits_from(cx, shooter, cx.need(slot::SUBJECT)?, volley, hits);
    Ok(())
}

/// The types of unit for which `roller` has a die that `player` would want rolled again: a miss
/// of the player's own, or an opponent's hit (TI3-C07).
pub fn worth_rerolling(pos: Position, player: PlayerId, roller: PlayerId) -> Vec<UnitType> {
    let wanted = |salvo: &Salvo| match roller == player {
        true => salvo.hits < salvo.dice && salvo.can_hit(),
        false => salvo.hits > 0 && salvo.needs > 1,
    };
    let salvos = Salvo::all(&pos).into_iter();
    salvos.filter(|salvo| salvo.player == roller && wanted(salvo)).map(|salvo| salvo.kind).collect()
}

/// Rerolls one of the dice that [`worth_rerolling`] stands for. Of an opponent's, a 10 goes first.
pub fn reroll(cx: &mut Cx, play: &Play, roller: PlayerId, kind: UnitType) -> Flow {
    let (mut salvos, profile) = (Salvo::all(cx), Side::of(cx.pos(), roller).profile(cx.pos()));
    let is_wanted = |it: &&mut Salvo| {
        (it.player, it.kind) == (roller, kind)
            && if roller == play.player { it.hits < it.dice } else { it.hits > 0 }
    };
    if let Some(salvo) = salvos.iter_mut().find(is_wanted) {
        if roller != play.player {
            (salvo.hits, salvo.tens) = (salvo.hits - 1, (salvo.tens - 1).max(0));
        }
        roll_again(cx, &play.card.into(), &profile, salvo, 1)?;
    }
    cx.set_all(slot::SALVOS, salvos.into_iter().flat_map(Salvo::items));
    Ok(())
}
