//! Earning promotions, and being granted them.

use custodian_engine::CHOOSE;

use super::tree::Promotion::{self, *};
use super::tree::{ATTACKING, DEFENDING, Record};
use crate::common::prelude::*;

/// What a player's cards give a ground force.
#[derive(Clone, Copy, Debug, Default)]
pub struct Grants {
    /// It starts with this, as if it had earned it.
    pub innate: Option<Promotion>,
    /// Whole steps along each line, which lie on top of what it has earned (TACS-R25).
    pub attacking: usize,
    pub defending: usize,
}

query! {
    /// The [`Grants`] of a ground force, on a planet or aboard a ship.
    Training { player, planet: Option<PlanetId> } -> Grants
}

/// The order in which promotions are suggested.
const ADVICE: [Promotion; 12] = [
    AttackerOne,
    AttackerTwo,
    AttackerThree,
    DefenderOne,
    OccupierA,
    OccupierB,
    Berserker,
    DefenderTwo,
    Resister,
    ImmunityA,
    ImmunityB,
    ImmunityC,
];

pub fn can_be_promoted(pos: Position, unit: &Unit) -> bool {
    board::is_a(pos, unit, GROUND_FORCE)
}

fn grants(pos: Position, unit: &Unit) -> Grants {
    pos.value(&Training { player: unit.owner, planet: unit.planet() }, Grants::default())
}

/// What counts as a prerequisite.
fn earned(pos: Position, unit: &Unit) -> Record {
    let record = Record(unit.state.record);
    grants(pos, unit).innate.map_or(record, |it| record.completing(&pos.table.rules, it))
}

/// What a unit fights with: all that it has earned and been granted.
pub fn in_force(pos: Position, unit: &Unit) -> Record {
    if !can_be_promoted(pos, unit) {
        return Record::default();
    }
    let (choice, grants) = (&pos.table.rules, grants(pos, unit));
    let mut record = earned(pos, unit);
    for (line, steps) in [(&ATTACKING[..], grants.attacking), (&DEFENDING, grants.defending)] {
        for _ in 0..steps {
            let next = line.iter().find(|&&it| !record.has(choice, it));
            record = next.map_or(record, |&it| record.completing(choice, it));
        }
    }
    record
}

/// How many of some promotions a unit fights with.
pub fn grade(pos: Position, unit: &Unit, among: &[Promotion]) -> i32 {
    let record = in_force(pos, unit);
    count(among.iter().filter(|&&it| record.has(&pos.table.rules, it)))
}

/// What a unit's promotions take off the roll that it needs.
pub fn skill(pos: Position, unit: &Unit) -> i32 {
    grade(pos, unit, &[AttackerOne, AttackerTwo, AttackerThree])
}

pub fn has(pos: Position, unit: &Unit, promotion: Promotion) -> bool {
    grade(pos, unit, &[promotion]) > 0
}

fn offer(pos: Position, unit: &Unit, alike: i32) -> Prompt {
    let (choice, record) = (&pos.table.rules, earned(pos, unit));
    let candidate = |promotion: Promotion| {
        let due = promotion.cost(choice) - record.paid(promotion);
        let note = if due > 1 { "half of it" } else { "completes it" };
        let candidate = Candidate::new(promotion.card()).up_to(alike).noting(note);
        candidate.checked(record.check(choice, promotion))
    };
    let name = pos.describe(&Unit { state: plain(unit), ..*unit });
    let text = match alike {
        1 => msg!("Put a kill of your {} toward which promotion?", name),
        _ => msg!("{} × {}: put a kill of each toward which promotion?", alike, name),
    };
    let mut wishes = ADVICE;
    wishes.arrange_by(|&promotion| record.paid(promotion) == 0);
    Prompt::pick(unit.owner, CHOOSE, rule("TACS-141"), text)
        .offering(Promotion::all().filter(|&it| !record.has(choice, it)).map(candidate))
        .between(alike, alike)
        .suggesting_up_to(wishes.map(|promotion| (promotion.card().into(), alike)))
}

/// Without its number, as it stands for others.
fn plain(unit: &Unit) -> custodian_table::UnitState {
    custodian_table::UnitState { number: 0, ..unit.state }
}

/// Has kills put toward promotions, one for each time that a unit is named. Alike units share a
/// question.
pub fn award(cx: &mut Cx, mut kills: Vec<UnitId>) -> Flow {
    kills.retain(|&id| cx.units.get(id).is_some_and(|unit| can_be_promoted(cx.pos(), unit)));
    while let Some(&first) = kills.first().and_then(|&id| cx.units.get(id)) {
        let due = |id: UnitId| count(kills.iter().filter(|&&other| other == id));
        let is_alike = |it: &&Unit| {
            let bearing = |it: &Unit| (it.owner, it.kind, it.damaged, it.state.record, due(it.id));
            bearing(it) == bearing(&first)
        };
        let alike = pieces::ids(cx.units.iter().filter(is_alike));
        let answer = cx.ask(|pos| offer(pos, &first, count(&alike)))?;
        let chosen = answer.all().into_iter().filter_map(Promotion::of);
        alike.iter().zip(chosen).for_each(|(&id, promotion)| advance(cx, id, promotion));
        alike.iter().for_each(|id| _ = remove_one(&mut kills, id));
    }
    Ok(())
}

fn advance(cx: &mut Cx, id: UnitId, promotion: Promotion) {
    let Some(&unit) = cx.units.get(id) else { return };
    let (record, name) = (Record(unit.state.record), cx.pos().describe(&unit));
    let record = record.with(promotion, record.paid(promotion) + 1);
    cx.units.get_mut(id).into_iter().for_each(|unit| unit.state.record = record.0);
    let line = match record.has(&cx.pos().table.rules, promotion) {
        true => msg!("{} {} earns {}", unit.owner, name, promotion.card()),
        false => msg!("{} {} earns half of {}", unit.owner, name, promotion.card()),
    };
    cx.log(promotion.card(), line);
}

/// One of each sort of a player's ground forces that could still be promoted.
pub fn recruits(pos: Position, player: PlayerId) -> Vec<UnitId> {
    let is_open = |unit: &&Unit| {
        let record = || earned(pos, unit);
        can_be_promoted(pos, unit) && ADVICE.iter().any(|&it| !record().has(&pos.table.rules, it))
    };
    Lineup::of(pos, pos.units.of(player).filter(is_open)).tops()
}
