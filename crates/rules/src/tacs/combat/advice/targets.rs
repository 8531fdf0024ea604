//! What each cannon should fire at, and when troops should land.

use custodian_table::{Callsign, Cannon, Order, Priority};

use super::{Field, Ship};
use crate::common::combat::invasion;
use crate::common::prelude::*;
use crate::tacs::combat::shot::{Odds, Shot};
use crate::tacs::combat::targeting;

/// The share of a ship's worth that is gained only by finishing it off.
const FOR_THE_KILL: f32 = 0.5;
/// About how often lighter cannons clear the way for a blocked shot.
const CLEARED: f32 = 0.2;

/// A target under the fire that has been given to it so far.
struct Prey {
    callsign: Callsign,
    worth: f32,
    full: f32,
    /// The chance of each number of hit points being left.
    left: Vec<f32>,
}

impl Prey {
    fn of(field: &Field, unit: &Unit) -> Self {
        let ship = Ship::of(field.pos, unit);
        let is_wanted = match field.plan.priority {
            Priority::Value => false,
            Priority::Fighters => unit.kind == FIGHTER,
            Priority::Transports => ship.troops > 0 || unit.kind == CARRIER,
            Priority::Warships => ship.cannons[Cannon::Heavy as usize] > 0 && unit.in_space(),
        };
        let (worth, full, left) = match unit.berth {
            // A ship is also worth the fire that it will never return.
            Berth::Space => (ship.worth + 0.5, ship.hull.hit_points, ship.hit_points),
            _ if unit.kind == PDS => (ship.worth, ship.hull.hit_points, ship.hit_points),
            _ => (1.0 + 0.25 * unit.state.record.count_ones() as f32, 1, 1),
        };
        Self {
            callsign: unit.callsign(),
            worth: if is_wanted { 10.0 * worth } else { worth },
            full: full as f32,
            left: (0..=left).map(|it| if it == left { 1.0 } else { 0.0 }).collect(),
        }
    }

    fn after(&self, odds: Odds) -> Vec<f32> {
        let chance =
            odds.damage as f32 / Odds::CERTAIN as f32 * if odds.blocked { CLEARED } else { 1.0 };
        let each = chance / (odds.most - odds.least + 1).max(1) as f32;
        let mut after: Vec<f32> = self.left.iter().map(|it| it * (1.0 - chance)).collect();
        for (before, likelihood) in self.left.iter().enumerate() {
            for damage in odds.least..=odds.most {
                after[before.saturating_sub(damage.unsigned_abs() as usize)] += likelihood * each;
            }
        }
        after
    }

    fn value(&self, left: &[f32]) -> f32 {
        let alive = |points: usize| FOR_THE_KILL + (1.0 - FOR_THE_KILL) * points as f32 / self.full;
        left.iter()
            .enumerate()
            .skip(1)
            .map(|(points, chance)| self.worth * chance * alive(points))
            .sum()
    }
}

pub fn aim(field: &Field, prompt: &Prompt) -> Answer {
    let (pos, mut answer) = (field.pos, land(field, prompt));
    let (mut shots, mut prey) = (Vec::new(), Vec::<Prey>::new());
    for order in prompt.allowed().filter_map(|candidate| candidate.item.get::<Order>()) {
        let Some(shot) = targeting::shot_of(pos, order) else { continue };
        let Some(target) = pos.units.called(shot.target) else { continue };
        let at = prey.iter().position(|it| it.callsign == shot.target).unwrap_or_else(|| {
            prey.push(Prey::of(field, target));
            prey.len() - 1
        });
        let odds = shot.odds(pos, target);
        shots.push((order, shot, at, odds, danger(field, shot, target, odds)));
    }
    // In the order of firing, so that each cannon allows for those before it.
    let battery = |shot: &Shot| (shot.cannon, shot.gun.callsign);
    shots.arrange_by(|(_, shot, ..)| battery(shot));
    for choices in shots.chunk_by(|a, b| battery(&a.1) == battery(&b.1)) {
        let mut open: Vec<_> = choices.iter().collect();
        while !open.is_empty() {
            let mut best = (0.0, 0);
            for (place, &&(_, shot, at, odds, danger)) in open.iter().enumerate() {
                let prey = &prey[at];
                // A PDS has two shots at troops for one at a ship.
                let shots =
                    if !shot.is_from_a_ship() && shot.is_at_troops(pos) { 2.0 } else { 1.0 };
                let gain =
                    shots * (prey.value(&prey.left) - prey.value(&prey.after(odds))) - danger;
                if gain > best.0 {
                    best = (gain, place);
                }
            }
            let &(order, _, at, odds, _) = open[best.1];
            if best.0 <= 0.0 {
                break;
            } else if prompt.add_up_to(&mut answer, order.into(), 1) == 0 {
                open.remove(best.1);
            } else {
                prey[at].left = prey[at].after(odds);
            }
        }
    }
    answer
}

/// What a PDS stands to do to its owner's ships by missing.
fn danger(field: &Field, shot: Shot, target: &Unit, odds: Odds) -> f32 {
    if shot.is_from_a_ship() || !target.in_space() {
        return 0.0;
    }
    let (.., own) = shot.strays(field.pos, target);
    let stray = Odds { damage: (Odds::CERTAIN - odds.hit) * 3 / 4, ..odds };
    let loss = |ship: &Unit| {
        let ship = Prey::of(field, ship);
        ship.value(&ship.left) - ship.value(&ship.after(stray))
    };
    own.iter().map(loss).sum::<f32>() / own.len().max(1) as f32
}

/// Troops land under fire only where they could not afterwards, and only if they should win.
fn land(field: &Field, prompt: &Prompt) -> Answer {
    let pos = field.pos;
    for planet in pos.planets_in(field.hex) {
        let is_bound = |it: &&Candidate| match it.item.get() {
            Some(Order::Land(_, kind, on)) => on == planet && invasion::claims(pos, kind),
            _ => false,
        };
        let wave = prompt.fill(prompt.allowed().filter(is_bound).map(|it| (it.item, it.most)));
        if field.would_take(planet, wave.total())
            && (board::has_garrison(pos, planet, PDS) || field.balance() < 1.0)
        {
            return wave;
        }
    }
    Answer::default()
}
