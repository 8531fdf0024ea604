//! Taking hits: each owner chooses the casualties (TI3-R12).

use super::{CombatEffect, Side, Volley, invasion, is_fighting};
use crate::ti3::prelude::*;

const HITS: Sequence = Sequence::unseen("hits").needing(Level::Board);

pub fn install(rules: &mut Builder) {
    rules.sequence(HITS, [Step::unseen("assign", assign)]);
}

/// After this step, the victim takes hits in the present system or on the present planet.
pub fn take_hits(cx: &mut Cx, victim: PlayerId, volley: Volley, hits: i32) {
    take_hits_at(cx, victim, volley, hits, cx.get(slot::SYSTEM).unwrap_or_default());
}

pub fn take_hits_at(cx: &mut Cx, victim: PlayerId, volley: Volley, hits: i32, hex: Hex) {
    if hits > 0 {
        cx.call(
            HITS.by(victim)
                .with(slot::VOLLEY, volley)
                .with(slot::HITS, hits)
                .with(slot::SYSTEM, hex),
        );
    }
}

/// The units on which a volley's hits may fall.
fn exposed(pos: Position, victim: PlayerId, volley: Volley) -> Vec<Unit> {
    let side = Side::of(pos, victim);
    let fleet = board::fleet(pos, victim, side.system);
    let troops = side.planet.into_iter().flat_map(|planet| invasion::forces(pos, victim, planet));
    match volley {
        Volley::SpaceBattle | Volley::Cannon | Volley::Opening | Volley::Card => {
            fleet.copied().collect()
        }
        Volley::Barrage => fleet.filter(|ship| ship.kind == FIGHTER).copied().collect(),
        Volley::Invasion => troops.copied().collect(),
        Volley::Bombardment | Volley::Defence => {
            troops.filter(|unit| unit.kind == GROUND_FORCE).copied().collect()
        }
    }
}

fn can_sustain(pos: Position, unit: &Unit) -> bool {
    !unit.damaged && unit_values(pos, unit.owner, unit.kind).sustains_damage
}

/// A ship that can sustain damage is destroyed by a second hit, so it is named once for each.
fn prompt(pos: Position, victim: PlayerId, volley: Volley, lineup: &Lineup, hits: i32) -> Prompt {
    let sturdy = || lineup.0.iter().filter(|stack| can_sustain(pos, &stack.top));
    let damage =
        sturdy().map(|it| Candidate::new(Item::Damage(it.top.id)).up_to(it.count().min(hits)));
    let losses = lineup.0.iter().map(|stack| {
        let most = if can_sustain(pos, &stack.top) { hits / 2 } else { hits };
        Lineup::candidate(stack).up_to(stack.count().min(most))
    });
    let candidates: Vec<_> = damage.chain(losses).filter(Candidate::is_allowed).collect();
    let taken = hits.min(candidates.iter().map(|candidate| candidate.most).sum());
    let all = Block::new(volley.rule(), msg!("Take exactly {} hit{s}", taken));
    let all =
        Limit::exactly(taken, all).shown_as("Hits").counting(candidates.iter().map(|it| it.item));
    let wishes: Vec<_> = candidates.iter().map(|it| (it.item, it.most)).collect();
    let text = msg!("{}: take {} hit{s}", Message::from(volley.name()), taken);
    let prompt = Prompt::new(
        custodian_table::Kind::Assign,
        victim,
        question::CASUALTIES,
        volley.rule(),
        text,
    );
    let damage_first = sturdy().map(|stack| {
        let block = Block::new(rule("TI3-D8.3"), "Its first hit only damages it");
        let weights = [(Item::Unit(stack.top.id), 1), (Item::Damage(stack.top.id), -1)];
        Limit::at_most(0, block).weighing(weights)
    });
    damage_first
        .fold(prompt.offering(candidates).within(all), Prompt::within)
        .suggesting_up_to(wishes)
}

fn assign(cx: &mut Cx) -> Flow {
    let (victim, volley, hits) = (cx.actor()?, cx.need(slot::VOLLEY)?, cx.need(slot::HITS)?);
    let leads = Side::of(cx.pos(), victim).profile(cx.pos()).has(CombatEffect::NamedShipFirst);
    let lineup = |pos: Position| {
        let mut units = exposed(pos, victim, volley);
        if leads && units.iter().any(|unit| unit.marks.has(Marks::NAMED)) {
            units.retain(|unit| unit.marks.has(Marks::NAMED));
        }
        Lineup::of(pos, &units).cheapest_first(pos)
    };
    let answer = cx.ask(|pos| prompt(pos, victim, volley, &lineup(pos), hits))?;
    let lineup = lineup(cx.pos());
    let (mut damaged, lost) = (lineup.named_by(&answer, Item::Damage), lineup.picked(&answer));
    damaged.retain(|ship| !lost.contains(ship));
    if !damaged.is_empty() {
        let ships = pieces::listed(cx.pos(), &damaged);
        cx.log(rule("TI3-D8.3"), msg!("{} takes damage on {}", victim, ships));
        cx.units.change_all(|unit| unit.damaged |= damaged.contains(&unit.id));
        cx.call(window::SHIP_DAMAGED.about(victim));
    }
    if is_fighting(cx.pos(), victim) && cx.get(slot::PLANET).is_some() {
        invasion::kill(cx, volley.rule(), victim, &lost)?;
    } else {
        pieces::destroy(cx, volley.rule(), &lost);
    }
    if leads && !answer.is_empty() && answer.total() < hits {
        cx.set(slot::HITS, hits - answer.total());
        cx.repeat();
    }
    Ok(())
}
