//! Landing and bombardment, in a battle round or after the battle.

use custodian_table::{Cannon, Order, Slot};

use super::die::{self, DIE, DIE_ROLLED, Purpose, SHOT};
use super::shot::{AIMED, EXPOSED, Gun, Shot};
use super::targeting::{self, Mark};
use super::{advice, battle, hull, roster, zones};
use crate::common::combat::hits::{self, Blow};
use crate::common::combat::invasion::{self, Bombard, INVASION};
use crate::common::combat::{CombatEffect, Side, Volley};
use crate::common::landing::{self, Disembark, Invade};
use crate::common::prelude::*;
use crate::common::tactical_action::{self, TACTICAL_ACTION};
use crate::common::targets::active_system;

/// The planets on which the active player has landed in an earlier round of this action's battle.
/// Only an action in which the ships have been given zones has it.
pub(super) const LANDED: Slot<PlanetId> = Slot::new(231);
/// The planets on which troops land in this round.
pub(super) const WAVE: Slot<PlanetId> = Slot::new(235);
/// The cards whose effects last for the space battle, while an invasion is fought within it.
const SHELVED: Slot<CardId> = Slot::new(247);

/// One shot at a ground force.
const SHELLING: Sequence = Sequence::unseen("shelling").needing(Level::Board);

query! {
    /// Aiming a cannon at one of a player's ground forces: a PDS, or else a bombarding ship's.
    Shell { player, troop: Unit, by_pds: bool }
}

query! {
    /// What such a shot does when it hits, if it does not simply kill.
    Wounds { player } -> Option<Blow>
}

pub(super) fn install(rules: &mut Builder) {
    rules.sequence(SHELLING, [Step::unseen("roll", shell), Step::unseen("hit", wound)]);
    rules.replace_step(INVASION, Step::new("bombard", "Bombardment", rule("TACS-135"), bombard));
    rules.replace_step(
        INVASION,
        Step::new("defence", "PDS fire", rule("TACS-126"), |cx| fire(cx, false)),
    );
    let disband = Step::unseen("disband", |cx| {
        roster::disband(cx);
        Ok(())
    });
    rules.insert_after(INVASION, "outcome", disband.closing());
    // These two bound the steps that a landing in a battle round shares with any other.
    rules.insert_after(TACTICAL_ACTION, "land", Step::unseen("ashore", |_| Ok(())));
    rules.insert_after(TACTICAL_ACTION, "invade", Step::unseen("invaded", |_| Ok(())));
    let reason = "Only a ship in the zone next to the planet lands anything";
    rules.forbid::<Disembark>(rule("TACS-124"), reason, |pos, _, it| {
        let ship = it.unit.carrier().and_then(|ship| pos.units.get(ship)).unwrap_or(&it.unit);
        has_zones(pos) && ship.state.zone < zones::innermost(pos, ship.system)
    });
    let reason = "While a PDS stands there, troops land only in a battle round";
    rules.forbid::<Invade>(rule("TACS-253"), reason, |pos, _, it| {
        has_zones(pos) && !roster::in_battle(pos) && board::has_garrison(pos, it.planet, PDS)
    });
}

fn has_zones(pos: Position) -> bool {
    pos.frames.iter().any(|frame| frame.arg(LANDED.id).is_some())
}

/// What could leave a ship for a planet, the most seasoned first. Some ships land themselves.
fn party(pos: Position, ship: &Unit, planet: PlanetId) -> Vec<Unit> {
    let side = Side { planet: Some(planet), ..Side::of(pos, ship.owner) };
    let lands = match pos.rules.unit(ship.kind).class {
        UnitClass::Fighter => {
            pos.owner(planet).is_some_and(|owner| owner != ship.owner)
                && side.profile(pos).has(CombatEffect::FightersInvade)
        }
        class => class == UnitClass::Rover,
    };
    let mut party: Vec<Unit> =
        pos.units.aboard(ship.id).chain(lands.then_some(ship)).copied().collect();
    party.arrange_by(|unit| (unit.kind, std::cmp::Reverse(unit.state.record)));
    party
}

/// Adds to the attacker's prompt the landings of each ship.
pub(super) fn offer(pos: Position, mut prompt: Prompt, ships: &[Unit]) -> Prompt {
    let (player, hex) = (prompt.player, active_system(pos));
    let mut holds: Vec<(UnitId, UnitType, Limit)> = Vec::new();
    for planet in pos.planets_in(hex) {
        let is_affordable = landing::fee(pos, player, planet)
            <= payment::available(pos, player, Currency::Resources);
        let verdict = landing::check(pos, player, planet, true).and(require(
            is_affordable,
            rule("TI3-D10.4"),
            "You cannot pay to land",
        ));
        let alone = Block::new(rule("TI3-055"), "It can land there only with a ground force");
        let full = Block::new(rule("TACS-101"), "A planet holds only 1 PDS");
        let mut escort = Limit::at_most(0, alone);
        let mut room = Limit::at_most(pieces::room_on(pos, player, planet, PDS).max(0), full);
        for ship in ships {
            for alike in party(pos, ship, planet).chunk_by(|a, b| a.kind == b.kind) {
                let (unit, most) = (alike[0], count(alike));
                let order = Item::Order(Order::Land(ship.callsign(), unit.kind, planet));
                let is_close = pos.permits(&Disembark { player, unit });
                let landing = Candidate::new(order).up_to(most).checked(is_close);
                prompt = prompt.offering([landing.checked(verdict.clone())]);
                escort = escort
                    .weighing([(order, if invasion::claims(pos, unit.kind) { -99 } else { 1 })]);
                room = room.counting((unit.kind == PDS).then_some(order));
                let hold = holds.iter().position(|it| (it.0, it.1) == (ship.id, unit.kind));
                let block = Block::new(rule("TACS-124"), msg!("The ship has {} of them", most));
                let hold =
                    hold.map_or_else(|| Limit::at_most(most, block), |at| holds.remove(at).2);
                holds.push((ship.id, unit.kind, hold.counting([order])));
            }
        }
        prompt = prompt.within(room);
        prompt.limits.extend((pos.owner(planet) != Some(player)).then_some(escort));
    }
    prompt.limits.extend(holds.into_iter().map(|(.., hold)| hold));
    prompt
}

/// What one class of a ship's cannons could bombard.
pub(super) fn beneath(pos: Position, ship: &Unit, cannon: Cannon) -> Vec<Mark> {
    let (player, mut marks) = (ship.owner, Vec::new());
    let is_attacker = pos.is(slot::ATTACKER, player);
    let is_heavy = cannon >= hull::of(pos, ship).bombards_with;
    let is_close = ship.state.zone >= zones::innermost(pos, ship.system);
    let able =
        require(is_heavy, rule("TACS-129"), "That cannon is too light to bombard").and(require(
            is_close,
            rule("TACS-129"),
            "A ship bombards only from the zone next to the planet",
        ));
    for unit in
        pos.units.at(ship.system).filter(|it| it.state.number > 0 && cannon >= Cannon::Medium)
    {
        let Some(planet) = unit.planet().filter(|&it| pos.owner(it) == Some(unit.owner)) else {
            continue;
        };
        let is_foe = board::is_enemy(pos, player, unit.owner)
            && (is_attacker || pos.is(slot::ATTACKER, unit.owner));
        let verdict = able.clone().and_then(|()| pos.permits(&Bombard { player, planet }));
        if is_foe && unit.kind == PDS {
            marks.push((unit.callsign(), verdict));
        } else if is_foe && is_attacker && is_troop(pos, unit) {
            marks.push((unit.callsign(), verdict.and_then(|()| check_shelling(pos, unit, planet))));
        }
    }
    marks
}

fn is_troop(pos: Position, unit: &Unit) -> bool {
    invasion::claims(pos, unit.kind) && hits::is_soft_target(pos, unit)
}

fn check_shelling(pos: Position, troop: &Unit, planet: PlanetId) -> Result<(), Block> {
    require(!board::has_garrison(pos, planet, PDS), rule("TACS-130"), "A PDS shields the troops")?;
    require(!pos.is(LANDED, planet), rule("TACS-134"), "Your troops have landed there already")?;
    pos.permits(&Shell { player: troop.owner, troop: *troop, by_pds: false })
}

/// Troops are bombarded only together with a landing on their planet (TACS-135).
pub(super) fn support(pos: Position, mut prompt: Prompt) -> Prompt {
    for planet in pos.planets_in(active_system(pos)) {
        let weight = |order: &Candidate| match order.item.get()? {
            Order::Land(_, kind, on) if on == planet && invasion::claims(pos, kind) => Some(-99),
            Order::Fire { gun, target, .. } if gun.kind != PDS && target.kind != PDS => {
                (pos.units.called(target)?.planet() == Some(planet)).then_some(1)
            }
            _ => None,
        };
        let block =
            Block::new(rule("TACS-135"), "Troops are bombarded only together with a landing");
        let weights = prompt.allowed().filter_map(|order| Some((order.item, weight(order)?)));
        let limit = Limit::at_most(0, block).weighing(weights);
        prompt = prompt.within(limit);
    }
    prompt
}

/// The troops that are landing on the planet of a PDS.
pub(super) fn invaders(pos: Position, pds: &Unit) -> Vec<Mark> {
    let mut marks = Vec::new();
    for troop in pds.planet().into_iter().flat_map(|planet| pos.table.units.on(planet)) {
        let side = Side { planet: troop.planet(), ..Side::of(pos, troop.owner) };
        if troop.owner != pds.owner
            && is_troop(pos, troop)
            && !side.profile(pos).has(CombatEffect::SilencesCannons)
        {
            let shell = Shell { player: troop.owner, troop: *troop, by_pds: true };
            marks.push((troop.callsign(), pos.permits(&shell)));
        }
    }
    marks
}

/// The troops leave their ships as they are ordered to, and so land whatever befalls those.
pub(super) fn disembark(cx: &mut Cx, player: PlayerId, answer: &Answer) -> Flow {
    let mut fees = 0;
    for &(order, amount) in &answer.0 {
        let Item::Order(Order::Land(callsign, kind, planet)) = order else { continue };
        let Some(ship) = roster::find(cx.pos(), callsign) else { continue };
        let party = party(cx.pos(), &ship, planet);
        let party = pieces::first(amount, party.iter().filter(|unit| unit.kind == kind));
        let units = pieces::listed(cx.pos(), &party);
        cx.log(rule("TACS-124"), msg!("{} lands {} on {}", callsign, units, planet));
        party.iter().for_each(|&unit| pieces::set_down(cx, unit, planet));
        party.into_iter().for_each(|unit| landing::transship(cx, unit, ship.system));
        cx.push(EXPOSED, callsign);
        if !cx.is(WAVE, planet) {
            cx.push(WAVE, planet);
            fees += landing::fee(cx.pos(), player, planet);
        }
    }
    payment::pay(cx, rule("TI3-D10.4"), player, Currency::Resources, fees)
}

/// The step of a round in which its landings are fought out (TACS-252).
pub(super) fn invade(cx: &mut Cx) -> Flow {
    if cx.get(WAVE).is_none() {
        return Ok(());
    }
    battle::break_silence(cx);
    // An invasion's end would otherwise be taken for the battle's.
    let mut shelved = Vec::new();
    for effect in cx.effects.iter_mut().filter(|effect| effect.until == Until::CombatEnds) {
        effect.until = Until::ActionEnds;
        shelved.push(effect.card);
    }
    cx.set_all(SHELVED, shelved);
    let (attacker, hex) = (cx.need(slot::ATTACKER)?, cx.need(slot::SYSTEM)?);
    cx.call(tactical_action::part(attacker, hex, "ashore", "invaded").with_all(slot::DONE, []));
    Ok(())
}

/// The step that follows [`invade`].
pub(super) fn resume(cx: &mut Cx) -> Flow {
    let (wave, shelved) = (cx.get_all(WAVE), cx.get_all(SHELVED));
    if wave.is_empty() {
        return Ok(());
    }
    wave.into_iter().for_each(|planet| cx.push(LANDED, planet));
    for effect in cx.effects.iter_mut().filter(|effect| shelved.contains(&effect.card)) {
        effect.until = effect.until.min(Until::CombatEnds);
    }
    Ok(())
}

/// In a battle round the cannons have been aimed already. Without one they are now (TACS-253).
fn bombard(cx: &mut Cx) -> Flow {
    let (player, planet) = (cx.need(slot::ATTACKER)?, cx.need(slot::PLANET)?);
    let hex = cx.need(slot::SYSTEM)?;
    if !invasion::is_invading(cx.pos(), player, planet) {
        cx.jump("outcome");
        return Ok(());
    }
    roster::enlist(cx, hex);
    if !roster::in_battle(cx.pos()) {
        let answer = cx.ask(|pos| advice::suggest(pos, bombardment(pos, player, planet)))?;
        let shots = targeting::declare(cx, &answer, &|pos, order| Shot::of(pos, order));
        for ship in shots.iter().map(|shot| shot.gun.callsign) {
            roster::find(cx.pos(), ship)
                .into_iter()
                .for_each(|it| cx.units.mark(it.id, Marks::FIRED));
        }
        Shot::store(cx, AIMED, &shots);
    }
    fire(cx, true)
}

fn bombardment(pos: Position, player: PlayerId, planet: PlanetId) -> Prompt {
    let text = msg!("Aim your cannons at the troops on {}", planet);
    let mut prompt = Prompt::allocate(player, question::AIM, rule("TACS-137"), text);
    let (own, _) = roster::sides(pos, player, active_system(pos));
    for ship in own.iter().filter(|ship| !ship.marks.has(Marks::FIRED)) {
        let marks = |cannon| {
            let mut marks = beneath(pos, ship, cannon);
            marks.retain(|&(target, _)| {
                target.kind != PDS
                    && pos.units.called(target).and_then(Unit::planet) == Some(planet)
            });
            marks
        };
        prompt =
            targeting::arm(pos, prompt, (Gun::of(pos, ship), hull::working(pos, ship)), &marks);
    }
    prompt
}

/// Fires the shots that ships, or else PDS, have aimed at the troops on the invaded planet.
fn fire(cx: &mut Cx, from_ships: bool) -> Flow {
    let (pos, planet) = (cx.pos(), cx.need(slot::PLANET)?);
    let is_due = |shot: &Shot| {
        shot.is_from_a_ship() == from_ships
            && pos.units.called(shot.target).is_some_and(|troop| troop.planet() == Some(planet))
    };
    let (due, rest): (Vec<Shot>, Vec<Shot>) =
        Shot::all_in(pos, AIMED).into_iter().partition(is_due);
    let side = Side::of(pos, cx.need(slot::DEFENDER)?);
    let absorbs = |effect| match effect {
        CombatEffect::AbsorbsBombardment(hits) if from_ships => Some(hits),
        _ => None,
    };
    let absorbed = side.profile(pos).total(absorbs);
    cx.set(slot::HITS, absorbed);
    Shot::store(cx, AIMED, &rest);
    for shot in due {
        let call = SHELLING.by(shot.player()).with_all(SHOT, shot.items()).with_all(DIE, []);
        cx.call(if from_ships { call } else { call.with(wreck::BY_CANNON, true) });
    }
    Ok(())
}

fn cited(shot: Shot) -> Citation {
    if shot.is_from_a_ship() { rule("TACS-137") } else { rule("TACS-127") }
}

fn shell(cx: &mut Cx) -> Flow {
    let shot = die::shot(cx.pos())?;
    let Some(troop) = roster::find(cx.pos(), shot.target) else {
        cx.log_detail(rule("TACS-063"), msg!("{}: the target is gone", shot.title()));
        cx.leave();
        return Ok(());
    };
    let needs = shot.needs_on_the_ground(cx.pos(), &troop).min(custodian_table::Kind::DIE_FACES);
    if !die::throw(cx, cited(shot), Purpose::Ground, needs)?
        && let Some(source) = shot.second_chance(cx.pos())
    {
        die::reroll(cx, source)?;
    }
    cx.open(DIE_ROLLED.about(shot.player()));
    Ok(())
}

fn wound(cx: &mut Cx) -> Flow {
    let (shot, hits) = (die::shot(cx.pos())?, die::rolled(cx)?.succeeds);
    let Some(troop) = roster::find(cx.pos(), shot.target).filter(|_| hits) else { return Ok(()) };
    if let Some(left @ 1..) = cx.get(slot::HITS) {
        cx.set(slot::HITS, left - 1);
        cx.log(Volley::Bombardment.rule(), msg!("The defences absorb the hit"));
        return Ok(());
    }
    match cx.pos().value(&Wounds { player: troop.owner }, None) {
        Some(wound) => wound(cx, cited(shot), troop.id),
        None => invasion::kill(cx, cited(shot), troop.owner, &[troop.id]),
    }
}
