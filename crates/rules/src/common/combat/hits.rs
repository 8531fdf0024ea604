//! Taking hits: each owner chooses the casualties (TI3-R12).

use custodian_table::{Kind, Slot};

use super::profile::number_in;
use super::{CombatEffect, Salvo, Side, Volley, invasion, is_fighting, salvo};
use crate::common::prelude::*;

const HITS: Sequence = Sequence::unseen("hits").needing(Level::Board);

/// The type of ship on which the hits must fall first.
pub(super) const PREY: Slot<UnitType> = Slot::new(102);

/// About the owner, with the type of the unit.
pub const EVADED: Window = Window::new("evaded", "A hit has been evaded");

/// What one hit does to one unit.
pub type Blow = fn(&mut Cx, Citation, UnitId) -> Flow;

query! {
    /// What a hit does to one of a player's ships, where it does not simply damage or destroy it.
    Blows { player } -> Option<Blow>
}

pub fn install(rules: &mut Builder) {
    rules.sequence(HITS, [Step::unseen("assign", assign)]);
}

/// A call in which the victim takes hits in the present system or on the present planet.
pub(super) fn call(victim: PlayerId, volley: Volley, hits: i32) -> Frame {
    HITS.by(victim).with(slot::VOLLEY, volley).with(slot::HITS, hits)
}

/// After this step, the victim takes hits in the present system or on the present planet.
pub fn take_hits(cx: &mut Cx, victim: PlayerId, volley: Volley, hits: i32) {
    if hits > 0 {
        cx.call(call(victim, volley, hits));
    }
}

/// As [`take_hits`], with the losses put down to a player.
pub fn take_hits_from(cx: &mut Cx, by: PlayerId, victim: PlayerId, volley: Volley, hits: i32) {
    if hits > 0 {
        let by_cannon = matches!(volley, Volley::Cannon | Volley::Defence).then_some(true);
        let call = call(victim, volley, hits).with(wreck::SLAYER, by);
        cx.call(by_cannon.into_iter().fold(call, |call, it| call.with(wreck::BY_CANNON, it)));
    }
}

pub fn take_hits_at(cx: &mut Cx, victim: PlayerId, volley: Volley, hits: i32, hex: Hex) {
    if hits > 0 {
        cx.call(call(victim, volley, hits).with(slot::SYSTEM, hex));
    }
}

/// The units on which a volley's hits may fall.
pub(super) fn exposed(pos: Position, victim: PlayerId, volley: Volley) -> Vec<Unit> {
    let side = Side::of(pos, victim);
    let in_space = Side { planet: None, ..side };
    let (side, only) = match volley {
        Volley::SpaceBattle
        | Volley::Cannon
        | Volley::Opening
        | Volley::Broadside
        | Volley::Mine
        | Volley::Card => (in_space, None),
        Volley::Barrage => (in_space, Some(FIGHTER)),
        Volley::Invasion | Volley::Reprisal => (side, None),
        Volley::Bombardment | Volley::Defence => (side, Some(GROUND_FORCE)),
    };
    let mut units = side.units(pos);
    units.retain(|unit| match only {
        Some(GROUND_FORCE) => is_soft_target(pos, unit),
        _ => only.is_none_or(|kind| board::is_a(pos, unit, kind)),
    });
    units
}

/// Whether bombardment and PDS can hit a unit that is on a planet.
pub fn is_soft_target(pos: Position, unit: &Unit) -> bool {
    let side =
        Side { player: unit.owner, system: unit.system, planet: unit.planet(), attacking: false };
    board::is_a(pos, unit, GROUND_FORCE) || side.profile(pos).has(CombatEffect::Exposed(unit.kind))
}

/// Those of them that must take the next hits.
fn first_in_line(pos: Position, victim: PlayerId, volley: Volley) -> Vec<Unit> {
    let mut units = exposed(pos, victim, volley);
    let mut prefer = |test: &dyn Fn(&Unit) -> bool| {
        if units.iter().any(test) {
            units.retain(test);
        }
    };
    if let Some(prey) = pos.frames.last().and_then(|frame| frame.arg(PREY.id)) {
        prefer(&|unit| prey.contains(&unit.kind.into()));
    }
    for (_, effect) in Side::of(pos, victim).profile(pos).0 {
        match effect {
            CombatEffect::NamedShipFirst => prefer(&|unit| unit.marks.has(Marks::NAMED)),
            CombatEffect::FallsFirst(kind) if volley.is_round() => {
                prefer(&|unit| unit.kind == kind)
            }
            CombatEffect::Exposed(kind) if volley == Volley::Bombardment => {
                prefer(&|unit| unit.kind == kind)
            }
            _ => {}
        }
    }
    if pos.frames.last().is_some_and(|frame| frame.arg(slot::AIMED.id).is_some()) {
        prefer(&|unit| unit.kind != FIGHTER);
    }
    units
}

/// How many hits a unit can take up by being damaged.
pub fn absorbs(pos: Position, unit: &Unit) -> i32 {
    if unit.wounds() >= unit_values(pos, unit.owner, unit.kind).sustains() {
        return 0;
    }
    let side =
        |player| Side { system: unit.system, planet: unit.planet(), ..Side::of(pos, player) };
    let enemy = board::enemy_fleet(pos, unit.owner, unit.system).filter(|_| unit.in_space());
    if enemy.is_some_and(|it| side(it).profile(pos).has(CombatEffect::EnemyCannotSustain)) {
        return 0;
    }
    side(unit.owner).profile(pos).total(number_in!(SustainAbsorbs)).max(1)
}

/// How often a unit can yet be damaged by a volley. Nothing sustains a bombardment.
pub fn sustains(pos: Position, unit: &Unit, volley: Volley) -> i32 {
    if volley == Volley::Bombardment || absorbs(pos, unit) == 0 {
        return 0;
    }
    unit_values(pos, unit.owner, unit.kind).sustains() - unit.wounds()
}

fn evasion(pos: Position, unit: &Unit) -> Option<i32> {
    unit_values(pos, unit.owner, unit.kind).evasion
}

/// A unit that can sustain damage is destroyed by a further hit, so it is named once for each.
/// A mercenary takes one hit at most, and is asked for again if any are left over (TI3-D16.5).
pub fn prompt(
    pos: Position,
    victim: PlayerId,
    volley: Volley,
    lineup: &Lineup,
    hits: i32,
) -> Prompt {
    let (mut damage, mut losses, mut in_order) = (Vec::new(), Vec::new(), Vec::new());
    let profile = Side::of(pos, victim).profile(pos);
    for stack in &lineup.0 {
        let (id, absorbs) = (stack.top.id, absorbs(pos, &stack.top));
        let sustains = sustains(pos, &stack.top, volley);
        let takes_one = pos.rules.unit(stack.top.kind).class == UnitClass::Rover;
        // Only a ship whose end does something has a reason to pass up its damage.
        let owed = if profile.has(CombatEffect::Expendable(stack.top.kind)) { 0 } else { sustains };
        let most = if takes_one && sustains > 0 { 0 } else { hits / (owed * absorbs + 1) };
        let note = evasion(pos, &stack.top).map(|needs| msg!("evades on {}", needs));
        losses.push((
            Candidate { note, ..Lineup::candidate(stack) }.up_to(stack.count().min(most)),
            1,
        ));
        if sustains > 0 {
            let most = (sustains * stack.count()).min((hits + absorbs - 1) / absorbs);
            damage.push((Candidate::new(Item::Damage(id)).up_to(most), absorbs));
            let block = Block::new(rule("TI3-D8.3"), "Its first hit only damages it");
            in_order.push(
                Limit::at_most(0, block).weighing([(id.into(), owed), (Item::Damage(id), -1)]),
            );
        }
    }
    let choices: Vec<_> =
        damage.into_iter().chain(losses).filter(|(it, _)| it.is_allowed()).collect();
    let taken = hits.min(choices.iter().map(|(choice, weight)| choice.most * weight).sum());
    let slack = choices.iter().map(|(_, weight)| weight - 1).max().unwrap_or(0);
    let all = Block::new(volley.rule(), msg!("Take exactly {} hit{s}", taken));
    let all = Limit { most: Some(taken + slack), ..Limit::at_least(taken, all) }
        .shown_as("Hits")
        .weighing(choices.iter().map(|(choice, weight)| (choice.item, *weight)));
    let mut left = taken;
    let wish = |(choice, weight): &(Candidate, i32)| {
        let amount = choice.most.min((left.max(0) + weight - 1) / weight);
        left -= amount * weight;
        (choice.item, amount)
    };
    let wishes: Vec<_> = choices.iter().map(wish).collect();
    let text = msg!("{}: take {} hit{s}", Message::from(volley.name()), taken);
    let prompt = Prompt::new(Kind::Assign, victim, question::CASUALTIES, volley.rule(), text)
        .offering(choices.into_iter().map(|(choice, _)| choice));
    in_order.into_iter().fold(prompt.within(all), Prompt::within).suggesting_up_to(wishes)
}

/// Asks how a player takes hits on some units, and damages those that survive theirs. Gives the
/// units that are doomed, and how many of the hits were taken.
pub fn share(
    cx: &mut Cx,
    victim: PlayerId,
    (volley, hits): (Volley, i32),
    units: &dyn Fn(Position) -> Vec<Unit>,
) -> Flow<(Vec<UnitId>, i32)> {
    let lineup = |pos: Position| Lineup::of(pos, &units(pos)).cheapest_first(pos);
    let prompt = |pos: Position| prompt(pos, victim, volley, &lineup(pos), hits);
    let answer = cx.ask(prompt)?;
    let taken = prompt(cx.pos()).limits.first().map_or(hits, |all| all.sum(&answer));
    let (lineup, mut damaged) = (lineup(cx.pos()), Vec::new());
    let doomed = lineup.picked(&answer);
    for stack in &lineup.0 {
        // Damage that destroys nothing is spread over alike units.
        let fatal = answer.amount(stack.top.id) * sustains(cx.pos(), &stack.top, volley);
        let survivors = stack.ids.iter().filter(|id| !doomed.contains(id)).cycle();
        damaged.extend(
            survivors.zip(fatal..answer.amount(Item::Damage(stack.top.id))).map(|(&id, _)| id),
        );
    }
    damage(cx, victim, &damaged);
    Ok((doomed, taken))
}

fn assign(cx: &mut Cx) -> Flow {
    let (victim, volley, hits) = (cx.actor()?, cx.need(slot::VOLLEY)?, cx.need(slot::HITS)?);
    if let Some(blow) = cx.pos().value(&Blows { player: victim }, None)
        && exposed(cx.pos(), victim, volley).iter().any(Unit::in_space)
    {
        return take_blow(cx, victim, (volley, hits), blow);
    }
    let (doomed, taken) =
        share(cx, victim, (volley, hits), &|pos| first_in_line(pos, victim, volley))?;
    let fallen = suffer(cx, volley.rule(), victim, &doomed)?;
    let avenges = |effect| matches!(effect, CombatEffect::Revenge { .. });
    if volley.is_round() && Side::of(cx.pos(), victim).profile(cx.pos()).source(avenges).is_some() {
        (0..fallen).for_each(|_| cx.push(slot::MOURNERS, victim));
    }
    if (1..hits).contains(&taken) && !exposed(cx.pos(), victim, volley).is_empty() {
        cx.set(slot::HITS, hits - taken);
        cx.repeat();
    }
    Ok(())
}

/// Asks which ship takes the next of some [`Blows`], and comes back for the rest.
fn take_blow(cx: &mut Cx, victim: PlayerId, (volley, hits): (Volley, i32), blow: Blow) -> Flow {
    let text = msg!("{}: which ship takes a hit?", Message::from(volley.name()));
    let answer = cx.ask(|pos| {
        let ships = Lineup::of(pos, &first_in_line(pos, victim, volley)).cheapest_first(pos).tops();
        let prompt = Prompt::pick(victim, question::CASUALTIES, volley.rule(), text.clone());
        prompt.among(ships.clone()).between(1, 1).suggesting(Answer::list(ships.first().copied()))
    })?;
    if hits > 1 {
        cx.set(slot::HITS, hits - 1);
        cx.repeat();
    }
    answer.first().map_or(Ok(()), |ship| blow(cx, volley.rule(), ship))
}

/// Puts one hit on one unit, at once.
pub fn strike(cx: &mut Cx, rule: impl Into<Citation>, unit: UnitId) -> Flow {
    let Some(&unit) = cx.units.get(unit) else { return Ok(()) };
    if let Some(blow) =
        cx.pos().value(&Blows { player: unit.owner }, None).filter(|_| unit.in_space())
    {
        return blow(cx, rule.into(), unit.id);
    }
    if absorbs(cx.pos(), &unit) == 0 {
        return suffer(cx, rule.into(), unit.owner, &[unit.id]).map(drop);
    }
    damage(cx, unit.owner, &[unit.id]);
    Ok(())
}

fn damage(cx: &mut Cx, victim: PlayerId, damaged: &[UnitId]) {
    if !damaged.is_empty() {
        let units = pieces::listed(cx.pos(), damaged);
        cx.log(rule("TI3-D8.3"), msg!("{} takes damage on {}", victim, units));
        pieces::damage(cx, damaged);
        cx.call(window::SHIP_DAMAGED.about(victim));
    }
}

/// Destroys some units, unless they escape it. Says how many were destroyed.
pub fn suffer(cx: &mut Cx, cited: Citation, victim: PlayerId, doomed: &[UnitId]) -> Flow<i32> {
    let mut lost = Vec::new();
    for &unit in doomed {
        let spoken_for = [doomed, &lost].concat();
        lost.extend(fate(cx, unit, &spoken_for)?);
    }
    if is_fighting(cx.pos(), victim) && cx.get(slot::PLANET).is_some() {
        invasion::kill(cx, cited, victim, &lost)?;
    } else {
        pieces::destroy(cx, cited, &lost);
    }
    Ok(count(lost))
}

/// What a hit on a unit destroys: the unit, a fighter in its place, or nothing.
fn fate(cx: &mut Cx, id: UnitId, spoken_for: &[UnitId]) -> Flow<Option<UnitId>> {
    let Some(&unit) = cx.units.get(id) else { return Ok(None) };
    let Some(needs) = evasion(cx.pos(), &unit) else { return Ok(Some(id)) };
    let cited = rule("TI3-D16.5");
    if salvo::test(cx, &cited, "Evasion", Salvo::new(unit.owner, unit.kind, needs, 1))? > 0 {
        cx.log(cited, msg!("{} evades a hit", unit.kind));
        cx.open(EVADED.about(unit.owner).with(slot::UNITS, unit.kind));
        return Ok(None);
    }
    let profile = Side::of(cx.pos(), unit.owner).profile(cx.pos());
    let stand_in = board::fleet(cx.pos(), unit.owner, unit.system)
        .find(|it| it.kind == FIGHTER && !spoken_for.contains(&it.id))
        .map(|it| it.id);
    match stand_in.zip(profile.source(|it| it == CombatEffect::FighterStandsIn(unit.kind))) {
        Some((fighter, source)) => {
            let text = msg!("Does a fighter die in the place of {}?", unit.kind);
            Ok(Some(if cx.confirm(unit.owner, source.clone(), text)? { fighter } else { id }))
        }
        None => Ok(Some(id)),
    }
}
