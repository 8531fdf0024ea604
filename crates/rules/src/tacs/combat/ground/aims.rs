//! Aiming ground forces, and what a die then needs.

use custodian_engine::CHOOSE;
use custodian_table::{Callsign, Kind, Order};

use super::promotions::{self, grade};
use super::tree::Promotion::*;
use crate::common::combat::{self, CombatEffect, Side, Volley, dice};
use crate::common::prelude::*;

/// A player's units in the invasion, in order of type and number.
pub fn troops(pos: Position, player: PlayerId) -> Vec<Unit> {
    let mut troops = Side::of(pos, player).units(pos);
    troops.arrange_by(Unit::callsign);
    troops
}

/// The lowest face on which one unit hits another. A natural 10 always does (TACS-R23).
pub fn needs(pos: Position, gun: &Unit, target: &Unit) -> i32 {
    let usual = dice::needs(pos, Side::of(pos, gun.owner), gun.kind, Volley::Invasion);
    (usual - promotions::skill(pos, gun) + grade(pos, target, &[DefenderOne, DefenderTwo]))
        .clamp(1, Kind::DIE_FACES)
}

/// How many more hits destroy a unit.
pub fn toughness(pos: Position, unit: &Unit) -> i32 {
    let sustained = unit_values(pos, unit.owner, unit.kind).sustains();
    (1 + sustained + grade(pos, unit, &[Resister]) - unit.wounds()).max(1)
}

/// The units that roll in a round, each once for each of its dice.
pub fn guns(pos: Position, player: PlayerId) -> Vec<Unit> {
    let (profile, mut guns) = (Side::of(pos, player).profile(pos), Vec::new());
    for unit in troops(pos, player) {
        let printed: i32 = dice::guns(pos, [&unit], Volley::Invasion).iter().map(|it| it.1).sum();
        if !profile.has(CombatEffect::NoDice(unit.kind)) {
            guns.extend((0..printed + grade(pos, &unit, &[Berserker])).map(|_| unit));
        }
    }
    guns
}

fn are_alike(one: &Unit, other: &Unit) -> bool {
    let bearing = |unit: &Unit| (unit.kind, unit.state.record, unit.wounds());
    bearing(one) == bearing(other)
}

/// The first unit that is like this one, which stands for them all.
fn spokesman(guns: &[Unit], gun: &Unit) -> Callsign {
    guns.iter().find(|other| are_alike(other, gun)).unwrap_or(gun).callsign()
}

/// Sends each die where it adds most to the worth of what is likely to be destroyed.
fn advice(pos: Position, guns: &[Unit], targets: &[Unit]) -> Vec<(Item, i32)> {
    // In thousandths: the chances that a target needs 1, 2 or 3 more hits.
    let fresh = |unit: &Unit| [1, 2, 3].map(|hits| 1000 * i32::from(toughness(pos, unit) == hits));
    let mut odds: Vec<[i32; 3]> = targets.iter().map(fresh).collect();
    let mut wishes = Vec::new();
    for gun in guns {
        let tenths = |target: &Unit| Kind::DIE_FACES + 1 - needs(pos, gun, target);
        let gain = |(target, [one, two, three]): &(&Unit, &mut [i32; 3])| {
            let threat = Kind::DIE_FACES + 1 - needs(pos, target, gun);
            let worth = 2 + threat * (1 + grade(pos, target, &[Berserker]));
            -tenths(target) * worth * (*one + *two / 2 + *three / 3)
        };
        let Some((target, odds)) = targets.iter().zip(&mut odds).min_by_key(gain) else { break };
        let ([one, two, three], hit) = (*odds, tenths(target));
        let after = |stays: i32, comes: i32| (stays * (10 - hit) + comes * hit) / 10;
        *odds = [after(one, two), after(two, three), after(three, 0)];
        wishes.push((Order::Aim(spokesman(guns, gun), target.callsign()).into(), 1));
    }
    wishes
}

/// One prompt for all of a side's dice. Alike units are offered once, with all their dice.
fn offer(pos: Position, player: PlayerId, guns: &[Unit], targets: &[Unit]) -> Prompt {
    let text = "Aim your ground forces. Dice that you do not aim are dealt round the enemy";
    let mut prompt = Prompt::allocate(player, CHOOSE, rule("TACS-139"), text);
    for (at, gun) in guns.iter().enumerate() {
        if guns.iter().take(at).any(|earlier| are_alike(earlier, gun)) {
            continue;
        }
        let dice = count(guns.iter().filter(|other| are_alike(other, gun)));
        let order = |target: &Unit| Order::Aim(gun.callsign(), target.callsign());
        let candidate = |target: &Unit| {
            let honours = promotions::in_force(pos, target).names(&pos.table.rules).into_iter();
            let note = msg!("needs {}", needs(pos, gun, target));
            let note = honours.rfold(note, |note, honour| msg!("{}, {}", honour, note));
            Candidate::new(order(target)).up_to(dice).noting(note)
        };
        let name = msg!("Dice of {} and any like it", pos.describe(gun));
        let too_many = Block::new(rule("TACS-139"), msg!("{}: there are {}", name.clone(), dice));
        let limit = Limit::at_most(dice, too_many).shown_as(name);
        prompt = prompt.offering(targets.iter().map(candidate));
        prompt = prompt.within(limit.counting(targets.iter().map(order)));
    }
    prompt.suggesting_up_to(advice(pos, guns, targets))
}

/// Gives each die its target. Nobody is asked to choose among alike units that one hit destroys.
pub fn aim(
    cx: &mut Cx,
    player: PlayerId,
    guns: fn(Position, PlayerId) -> Vec<Unit>,
) -> Flow<Vec<Order>> {
    let enemies = |pos: Position| combat::foe(pos, player).map_or(Vec::new(), |it| troops(pos, it));
    let is_plain = |pos: Position, targets: &[Unit]| {
        let is_like = |first: &Unit| targets.iter().all(|it| are_alike(it, first));
        targets.len() < 2 || targets.first().is_some_and(|it| is_like(it) && toughness(pos, it) < 2)
    };
    let mut aimed: Vec<Order> = match is_plain(cx.pos(), &enemies(cx.pos())) {
        true => Vec::new(),
        false => cx.ask(|pos| offer(pos, player, &guns(pos, player), &enemies(pos)))?.all(),
    };
    let (guns, targets) = (guns(cx.pos(), player), enemies(cx.pos()));
    let (mut dealt, mut orders) = (targets.iter().map(Unit::callsign).cycle(), Vec::new());
    for gun in &guns {
        let own = aimed.iter().position(|order| order.unit() == spokesman(&guns, gun));
        let target = match own.map(|at| aimed.remove(at)) {
            Some(Order::Aim(_, target)) => Some(target),
            _ => dealt.next(),
        };
        orders.extend(target.map(|target| Order::Aim(gun.callsign(), target)));
    }
    Ok(orders)
}

/// The two ground forces that hit most easily, with one die each (TACS-207).
pub fn vanguard(pos: Position, player: PlayerId) -> Vec<Unit> {
    let mut troops = troops(pos, player);
    troops.retain(|unit| promotions::can_be_promoted(pos, unit));
    troops.arrange_by(|unit| needs(pos, unit, &Unit { kind: PDS, ..*unit }));
    troops.truncate(2);
    troops.arrange_by(Unit::callsign);
    troops
}
