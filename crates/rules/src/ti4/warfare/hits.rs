//! Taking hits (TI4-76).
//!
//! The owner answers once, with the units that sustain damage and those that are lost. The lost are
//! only marked at first: a card may still destroy one that has sustained damage, which frees a hit,
//! and both sides of a round lose their units at the same moment.

use custodian_table::Slot;

use crate::common::combat::{self, Side, Volley, hits};
use crate::ti4::prelude::*;

const ASSIGN: Sequence = Sequence::unseen("assign-hits").needing(Level::Board);
const CASUALTIES: Sequence = Sequence::unseen("casualties").needing(Level::Board);

/// How many of the hits must fall on ships other than fighters.
const AIMED: Slot<i32> = Slot::new(106);
/// How many of the victim's units were marked as lost before cards had their say.
const CONDEMNED: Slot<i32> = Slot::new(107);

/// No unit is under orders or spent while hits are taken, so those marks are free for these.
pub const DOOMED: Marks = Marks::ORDERED;
/// Has sustained damage from the latest hits.
pub const SUSTAINED: Marks = Marks::FIRED;

/// About the victim, with [`slot::VOLLEY`], while hits can still be cancelled.
pub const SCORED: Window = Window::new("hits-scored", "Hits are about to be assigned");

#[derive(Clone, Copy, Debug)]
pub struct Hits {
    pub by: PlayerId,
    pub victim: PlayerId,
    pub volley: Volley,
    pub count: i32,
    /// How many of them must fall on ships other than fighters, while there are any.
    pub aimed: i32,
    /// Where they fall, if not in space or on the planet of the combat under way.
    pub planet: Option<PlanetId>,
}

impl Hits {
    pub const fn new(by: PlayerId, victim: PlayerId, volley: Volley, count: i32) -> Self {
        Self { by, victim, volley, count, aimed: 0, planet: None }
    }

    fn describe(self, frame: Frame) -> Frame {
        let frame = frame.with(slot::VOLLEY, self.volley).with(wreck::SLAYER, self.by);
        self.planet.into_iter().fold(frame, |frame, planet| frame.with(slot::PLANET, planet))
    }
}

pub fn install(rules: &mut Builder) {
    let brace = Step::unseen("brace", |cx| {
        cx.open(SCORED.about(cx.actor()?));
        Ok(())
    });
    rules.sequence(ASSIGN, [brace, Step::unseen("assign", assign), Step::unseen("revise", revise)]);
    let tidy = Step::unseen("tidy", |cx| {
        clear(cx, Marks(DOOMED.0 | Marks::NAMED.0));
        if !cx.need(slot::VOLLEY)?.is_round() {
            clear(cx, SUSTAINED);
        }
        Ok(())
    });
    rules.sequence(CASUALTIES, [Step::unseen("destroy", destroy), tidy.closing()]);
}

/// After this step, some players take hits at the same moment.
pub fn inflict(cx: &mut Cx, all: &[Hits]) {
    let mut last = None;
    for &hits in all.iter().filter(|hits| hits.count > 0) {
        let call = ASSIGN.by(hits.victim).with(slot::HITS, hits.count).with(AIMED, hits.aimed);
        cx.call(hits.describe(call));
        last = Some(hits);
    }
    if let Some(hits) = last {
        let call = hits.describe(CASUALTIES.call());
        let by_cannon = matches!(hits.volley, Volley::Cannon | Volley::Defence);
        cx.call(if by_cannon { call.with(wreck::BY_CANNON, true) } else { call });
    }
}

/// In a space combat, a player picks an opposing ship, which then takes one hit.
pub fn strike(cx: &mut Cx, card: CardId, player: PlayerId) -> Flow {
    let Some(victim) = combat::foe(cx.pos(), player) else { return Ok(()) };
    let prompt = Prompt::pick(player, custodian_engine::CHOOSE, card, "Which ship takes a hit?");
    let answer = cx.ask(|pos| {
        let mut ships = Lineup::of(pos, &Side::of(pos, victim).units(pos)).cheapest_first(pos);
        ships.0.arrange_by(|stack| hits::absorbs(pos, &stack.top) == 0);
        let ships = ships.tops();
        prompt
            .clone()
            .among(ships.clone())
            .between(1, 1)
            .suggesting(Answer::list(ships.last().copied()))
    })?;
    if let Some(ship) = answer.first() {
        cx.units.mark(ship, Marks::NAMED);
        inflict(cx, &[Hits::new(player, victim, Volley::Reprisal, 1)]);
    }
    Ok(())
}

/// In [`SCORED`], cancels some hits. The owner gets rid of aimed ones first.
pub fn cancel(cx: &mut Cx, most: i32) -> Flow {
    for slot in [slot::HITS, AIMED] {
        let left = (cx.need(slot)? - most).max(0);
        cx.set(slot, left);
    }
    Ok(())
}

/// In [`SCORED`], whether the player has hits to take and something to lose by them.
pub fn are_pending(pos: Position, play: &Play) -> bool {
    pos.is(slot::SUBJECT, play.player)
        && pos.get(slot::HITS) > Some(0)
        && !exposed(pos, play.player).is_empty()
}

pub fn clear(cx: &mut Cx, marks: Marks) {
    if cx.units.iter().any(|unit| unit.marks.has(marks)) {
        cx.units.change_all(|unit| unit.marks.clear(marks));
    }
}

/// The units on which the hits may still fall. Structures are never among them.
fn exposed(pos: Position, victim: PlayerId) -> Vec<Unit> {
    let mut units = Side::of(pos, victim).units(pos);
    let is_picked = units.iter().any(|unit| unit.marks.has(Marks::NAMED));
    units.retain(|unit| {
        !unit.marks.has(DOOMED)
            && (!is_picked || unit.marks.has(Marks::NAMED))
            && (unit.kind == FIGHTER || !pos.is(slot::VOLLEY, Volley::Barrage))
    });
    units
}

fn doomed(pos: Position, victim: PlayerId) -> i32 {
    count(pos.units.of(victim).filter(|unit| unit.marks.has(DOOMED)))
}

fn assign(cx: &mut Cx) -> Flow {
    let (victim, volley) = (cx.actor()?, cx.need(slot::VOLLEY)?);
    let (all, open) = (cx.need(slot::HITS)?, exposed(cx.pos(), victim));
    if all < 1 || open.is_empty() {
        cx.leave();
        return Ok(());
    }
    let is_mixed =
        open.iter().any(|it| it.kind == FIGHTER) && open.iter().any(|it| it.kind != FIGHTER);
    let aimed = if is_mixed { cx.need(AIMED)?.min(all) } else { 0 };
    let lineup = |pos: Position| {
        let units = exposed(pos, victim);
        Lineup::of(pos, units.iter().filter(|it| aimed == 0 || it.kind != FIGHTER))
            .cheapest_first(pos)
    };
    let due = if aimed > 0 { aimed } else { all };
    let prompt = |pos: Position| hits::prompt(pos, victim, volley, &lineup(pos), due);
    let answer = cx.ask(prompt)?;
    let taken = prompt(cx.pos()).limits.first().map_or(due, |hits| hits.sum(&answer));
    // Both come from the front of a stack, so a unit that is lost has sustained damage first.
    let lineup = lineup(cx.pos());
    let (damaged, lost) = (lineup.named_by(&answer, Item::Damage), lineup.picked(&answer));
    if !damaged.is_empty() {
        let units = pieces::listed(cx.pos(), &damaged);
        cx.log(rule("TI4-76"), msg!("{} sustains damage on {}", victim, units));
        pieces::damage(cx, &damaged);
        damaged.iter().for_each(|&unit| cx.units.mark(unit, SUSTAINED));
        cx.open(window::SHIP_DAMAGED.about(victim));
    }
    lost.into_iter().for_each(|unit| cx.units.mark(unit, DOOMED));
    // An answer that takes no hit, by a waiver, is the end of the matter.
    cx.set(slot::HITS, if taken > 0 { (all - taken).max(0) } else { 0 });
    cx.set(AIMED, (aimed - taken).max(0));
    let condemned = doomed(cx.pos(), victim);
    cx.set(CONDEMNED, condemned);
    Ok(())
}

/// A hit that was put on a unit which a card has since destroyed must go elsewhere.
fn revise(cx: &mut Cx) -> Flow {
    let freed = cx.get(CONDEMNED).unwrap_or(0) - doomed(cx.pos(), cx.actor()?);
    let left = cx.need(slot::HITS)? + freed;
    if left > 0 && cx.get(CONDEMNED).is_some() {
        cx.set(slot::HITS, left);
        cx.jump("assign");
    }
    Ok(())
}

fn destroy(cx: &mut Cx) -> Flow {
    let (cited, by) = (cx.need(slot::VOLLEY)?.rule(), cx.need(wreck::SLAYER)?);
    for victim in cx.clockwise_from(cx.get(slot::ATTACKER).unwrap_or(by)) {
        let lost = pieces::ids(cx.units.of(victim).filter(|unit| unit.marks.has(DOOMED)));
        pieces::destroy_by(cx, cited.clone(), combat::foe(cx.pos(), victim).unwrap_or(by), &lost);
    }
    Ok(())
}

/// A player destroys some ships of their own choice in the space combat, for another's card.
pub fn give_up(
    cx: &mut Cx,
    card: CardId,
    victim: PlayerId,
    count: i32,
    spared: Option<UnitType>,
) -> Flow {
    let text = msg!("{}: destroy {} of your ships", card, count);
    let lost = choose_losses(cx, victim, card, text, count, |pos| {
        let mut ships = Side::of(pos, victim).units(pos);
        ships.retain(|ship| Some(ship.kind) != spared);
        ships
    })?;
    pieces::destroy_by(cx, card.into(), combat::foe(cx.pos(), victim).unwrap_or(victim), &lost);
    Ok(())
}
