//! The targeting step of a round: one prompt for all of a player's cannons and landings.

use custodian_table::{Callsign, Cannon, Order};

use super::damage::WRECK;
use super::hull::{self, Battery};
use super::shot::{AIMED, EXPOSED, Gun, Post, Shot};
use super::{advice, firing, landing, roster};
use crate::common::combat::{CombatEffect, Side, cannons, is_fighting, sides};
use crate::common::prelude::*;
use crate::common::targets::active_system;

/// What one cannon may be aimed at, or why not.
pub(super) type Mark = (Callsign, Result<(), Block>);

/// Adds a ship's or PDS's shots to a prompt. `marks` gives the targets of each class of cannon.
pub(super) fn arm(
    pos: Position,
    mut prompt: Prompt,
    (gun, mut battery): (Gun, Battery),
    marks: &dyn Fn(Cannon) -> Vec<Mark>,
) -> Prompt {
    let hull = gun.hull(pos);
    let heavies = battery[Cannon::Heavy as usize];
    if hull.heavy_as_assault {
        battery[Cannon::Assault as usize] += heavies;
    }
    let mut heavy_shots = Vec::new();
    for (cannon, most) in Cannon::ALL.into_iter().zip(battery).filter(|&(_, most)| most > 0) {
        let reason = msg!("It has {} {} cannon{s}", most, Message::from(cannon.name()));
        let block = match gun.post {
            Post::Zone(_) => Block::new(rule("TACS-052"), reason),
            _ => Block::new(rule("TACS-126"), "A PDS fires once at a ship, or twice at troops"),
        };
        // A PDS has two half shots, and spends both on a ship.
        let parts = if gun.callsign.kind == PDS { 2 } else { 1 };
        let mut limit = Limit::at_most(most * parts, block);
        for (target, verdict) in marks(cannon) {
            let shot = Shot { gun, cannon, target };
            let weight = if shot.is_at_troops(pos) { 1 } else { parts };
            let order = Candidate::new(shot.order()).up_to(most * parts).checked(verdict);
            limit = limit.weighing(order.is_allowed().then_some((order.item, weight)));
            let again = Order::Fire { gun: gun.callsign, cannon, target, again: true };
            let again = (hull.fires_twice && order.is_allowed() && !shot.is_at_troops(pos))
                .then(|| Candidate::new(again));
            prompt = prompt.offering([order].into_iter().chain(again));
        }
        if hull.heavy_as_assault && cannon >= Cannon::Heavy {
            heavy_shots.extend(limit.terms.iter().map(|term| term.item));
        }
        prompt = prompt.within(limit);
    }
    if heavy_shots.is_empty() {
        return prompt;
    }
    let block = Block::new(rule("TACS-052"), "A Heavy cannon fires once, as either class");
    prompt.within(Limit::at_most(battery[Cannon::Assault as usize], block).counting(heavy_shots))
}

fn at_ships(gun: Gun, cannon: Cannon, ships: &[Unit]) -> Vec<Mark> {
    ships.iter().map(|ship| (ship.callsign(), gun.check(cannon, ship))).collect()
}

fn orders(pos: Position, player: PlayerId) -> Prompt {
    let (hex, round) = (active_system(pos), pos.get(slot::ROUND).unwrap_or(1));
    let text = msg!("Round {}: aim your cannons", round);
    let mut prompt = Prompt::allocate(player, question::AIM, rule("TACS-051"), text);
    let (own, mut enemies) = roster::sides(pos, player, hex);
    // A player with no part in the battle fires only at the attacker.
    enemies.retain(|ship| {
        is_fighting(pos, player)
            || pos.is(slot::ATTACKER, ship.owner) && board::is_enemy(pos, player, ship.owner)
    });
    if pos.is(slot::ATTACKER, player) {
        prompt = landing::offer(pos, prompt, &own);
    }
    let profile = Side::of(pos, player).profile(pos);
    for ship in own.iter().filter(|ship| !profile.has(CombatEffect::NoDice(ship.kind))) {
        let gun = Gun::of(pos, ship);
        let marks = |cannon| {
            [at_ships(gun, cannon, &enemies), landing::beneath(pos, ship, cannon)].concat()
        };
        prompt = arm(pos, prompt, (gun, hull::working(pos, ship)), &marks);
    }
    if pos.permits(&cannons::Fire { player, system: hex }).is_ok() {
        for pds in roster::batteries(pos, player, hex).iter().filter(|it| it.state.number > 0) {
            let gun = Gun::of(pos, pds);
            let marks =
                |cannon| [at_ships(gun, cannon, &enemies), landing::invaders(pos, pds)].concat();
            prompt = arm(pos, prompt, (gun, hull::working(pos, pds)), &marks);
        }
    }
    let is_second =
        |it: &&Candidate| matches!(it.item, Item::Order(Order::Fire { again: true, .. }));
    let once = Limit::at_most(1, Block::new(rule("TACS-189"), "One cannon a round fires twice"));
    let once = once.counting(prompt.candidates.iter().filter(is_second).map(|it| it.item));
    advice::suggest(pos, landing::support(pos, prompt.within(once)))
}

/// The step in which the attacker aims, then the defender, then whoever else has a PDS in range.
pub(super) fn each_side(cx: &mut Cx) -> Flow {
    let ([attacker, defender], hex) = (sides(cx)?, cx.need(slot::SYSTEM)?);
    let gunners = |pos: Position| {
        let mut gunners = pos.clockwise_after(attacker);
        gunners.retain(|&it| it != defender && !roster::batteries(pos, it, hex).is_empty());
        [vec![attacker, defender], gunners].concat()
    };
    let Some(player) = cx.next_of(gunners) else { return Ok(()) };
    roster::enlist(cx, hex);
    let answer = cx.ask(|pos| orders(pos, player))?;
    let mut shots = Shot::all_in(cx.pos(), AIMED);
    for shot in declare(cx, &answer, &|pos, order| Shot::of(pos, order)) {
        if shot.is_from_a_ship() && (shot.target.kind == PDS || shot.is_at_troops(cx.pos())) {
            cx.push(EXPOSED, shot.gun.callsign);
        }
        shots.push(shot);
    }
    shots.arrange_by(|shot| shot.cannon);
    Shot::store(cx, AIMED, &shots);
    landing::disembark(cx, player, &answer)
}

/// The shots of an answer, by ship and then as they were given, a PDS last (TACS-249).
pub(super) fn declare(
    cx: &mut Cx,
    answer: &Answer,
    shot: &dyn Fn(Position, Order) -> Option<Shot>,
) -> Vec<Shot> {
    let mut shots: Vec<Shot> =
        answer.all().into_iter().filter_map(|it| shot(cx.pos(), it)).collect();
    shots.arrange_by(|shot| (!shot.is_from_a_ship(), shot.gun.callsign));
    if let Some(first) = shots.first() {
        let orders = Arg::list(shots.iter().map(|shot| shot.order()));
        cx.log_detail(rule("TACS-051"), msg!("{} aims {}", first.player(), orders));
    }
    shots
}

fn wreck(pos: Position) -> Option<(Gun, Battery)> {
    let items = pos.get_all(WRECK);
    let cannons: &[Item; 5] = items.last_chunk()?;
    Some((Gun::read(&items)?, cannons.map(|count| count.get().unwrap_or(0))))
}

fn last_orders(pos: Position, cited: Citation, wreck: (Gun, Battery)) -> Prompt {
    let callsign = wreck.0.callsign;
    let (_, enemies) = roster::sides(pos, callsign.owner, active_system(pos));
    let text = msg!("Aim the last shots of {}", callsign.label());
    let blank = Prompt::allocate(callsign.owner, question::AIM, cited, text);
    let mut prompt = arm(pos, blank, wreck, &|cannon| at_ships(wreck.0, cannon, &enemies));
    prompt.candidates.retain(|it| !matches!(it.item, Item::Order(Order::Fire { again: true, .. })));
    prompt
}

/// The shot that an order stands for, even if it is for the ship that has just been destroyed.
pub(super) fn shot_of(pos: Position, order: Order) -> Option<Shot> {
    match (order, wreck(pos)) {
        (Order::Fire { gun, cannon, target, .. }, Some((wreck, _))) if gun == wreck.callsign => {
            Some(Shot { gun: wreck, cannon, target })
        }
        _ => Shot::of(pos, order),
    }
}

/// In `SHIP_DESTROYED`, whether the ship has an enemy in range.
pub fn has_last_salvo(pos: Position) -> bool {
    wreck(pos).is_some_and(|it| last_orders(pos, rule("TACS-051"), it).allowed().next().is_some())
}

/// In `SHIP_DESTROYED`, the ship aims all its cannons afresh and fires them at once.
pub fn last_salvo(cx: &mut Cx, cited: impl Into<Citation>) -> Flow {
    let (Some(wreck), cited) = (wreck(cx.pos()), cited.into()) else { return Ok(()) };
    let answer = cx.ask(|pos| advice::suggest(pos, last_orders(pos, cited.clone(), wreck)))?;
    let mut shots = declare(cx, &answer, &shot_of);
    shots.arrange_by(|shot| shot.cannon);
    cx.call(firing::salvo().with_all(AIMED, shots.into_iter().flat_map(Shot::items)));
    Ok(())
}
