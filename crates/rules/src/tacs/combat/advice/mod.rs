//! Sensible orders for a battle, worked out from what every player can see.
//!
//! They are each prompt's suggestion, the steward's orders, and those of a player who is away.

mod moves;
mod targets;

use custodian_table::{AskWhen, BattlePlan, Cannon, Order, RetreatWhen, Zone};

use super::hull::{self, Battery, Hull};
use super::{roster, tables, zones};
use crate::common::combat::invasion::{self, Bombard};
use crate::common::prelude::*;

/// About what a PDS takes off a fleet in a round.
const PDS_DAMAGE: f32 = 3.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub answer: Answer,
    /// Whether the plan wants its player to decide this one.
    pub ask_player: bool,
}

/// What a plan makes of a prompt, if that belongs to a battle or an invasion.
pub fn advise(pos: Position, prompt: &Prompt, plan: &BattlePlan) -> Option<Advice> {
    let always = plan.ask == AskWhen::Always;
    let Some(field) = Field::of(pos, prompt, *plan) else {
        let is_due =
            question::ORDERS.contains(&prompt.question) || pos.get(slot::ATTACKER).is_some();
        let answer = prompt.suggestion.clone().filter(|_| is_due)?;
        return Some(Advice { answer, ask_player: always });
    };
    let answer = match prompt.question {
        question::DEPLOY_SHIPS => moves::deploy(&field, prompt),
        question::MANOEUVRE => moves::manoeuvre(&field, prompt),
        question::AIM => targets::aim(&field, prompt),
        _ => Answer::one(if field.presses_on() { Word::YES } else { Word::NO }),
    };
    let is_decisive =
        answer.all().iter().any(|it| matches!(it, Order::Retreat(..) | Order::Land(..)));
    let ask_player = match plan.ask {
        AskWhen::Losing => is_decisive || field.balance() < 1.0,
        AskWhen::Decisive => is_decisive,
        _ => always,
    };
    prompt.check(&answer).is_ok().then_some(Advice { answer, ask_player })
}

pub(super) fn suggest(pos: Position, prompt: Prompt) -> Prompt {
    let suggestion = advise(pos, &prompt, &BattlePlan::default()).map(|advice| advice.answer);
    Prompt { suggestion, ..prompt }
}

/// A ship with its numbers.
struct Ship {
    unit: Unit,
    hull: Hull,
    cannons: Battery,
    hit_points: i32,
    troops: i32,
    /// In resources, cargo included.
    worth: f32,
}

impl Ship {
    fn of(pos: Position, unit: &Unit) -> Self {
        let cost = |unit: &Unit| {
            let values = unit_values(pos, unit.owner, unit.kind);
            values.cost.max(1) as f32 / values.batch.max(1) as f32
        };
        let cargo = pos.units.aboard(unit.id);
        Self {
            unit: *unit,
            hull: hull::of(pos, unit),
            cannons: hull::working(pos, unit),
            hit_points: hull::hit_points(pos, unit),
            troops: count(cargo.clone().filter(|it| invasion::claims(pos, it.kind))),
            worth: cost(unit) + cargo.map(cost).sum::<f32>(),
        }
    }

    fn zone(&self) -> Zone {
        self.unit.state.zone
    }

    /// About how many hit points one class of its cannons takes off a ship in range in a round.
    fn bite(&self, cannon: Cannon, target: &Self) -> f32 {
        if cannon == Cannon::VeryLight && target.unit.kind != FIGHTER {
            return 0.0;
        }
        let faces = 11 - tables::accuracy(cannon, target.hull.size);
        let through =
            tables::penetration(tables::potency(cannon, target.hull.armour), faces / 2 + 1);
        let (least, most) = self.hull.damage[cannon as usize];
        let damage = (least + most).min(2 * target.hit_points);
        (self.cannons[cannon as usize] * faces * through * damage) as f32 / 400.0
    }

    /// About how much it takes off a PDS in a round.
    fn siege(&self) -> f32 {
        let heavy =
            hull::listed(self.cannons).into_iter().filter(|&it| it >= self.hull.bombards_with);
        heavy.map(|it| self.hull.damage[it as usize]).map(|(a, b)| (a + b) as f32 / 2.0).sum()
    }
}

/// One player's view of a system.
struct Field<'a> {
    pos: Position<'a>,
    plan: BattlePlan,
    player: PlayerId,
    hex: Hex,
    innermost: Zone,
    own: Vec<Ship>,
    enemies: Vec<Ship>,
}

impl<'a> Field<'a> {
    fn of(pos: Position<'a>, prompt: &Prompt, plan: BattlePlan) -> Option<Self> {
        if !question::ORDERS.contains(&prompt.question) || prompt.question == question::REDEPLOY {
            return None;
        }
        let (player, hex) = (prompt.player, super::view::system(pos)?);
        let (own, enemies) = roster::sides(pos, player, hex);
        let [own, enemies] =
            [own, enemies].map(|side| side.iter().map(|it| Ship::of(pos, it)).collect());
        Some(Self { pos, plan, player, hex, innermost: zones::innermost(pos, hex), own, enemies })
    }

    fn is_attacking(&self) -> bool {
        self.pos.is(slot::ATTACKER, self.player)
    }

    /// How many times longer the own fleet would last than the enemy's, with all guns bearing.
    fn balance(&self) -> f32 {
        let rounds_to_sink = |fleet: &[Ship], by: &[Ship]| -> f32 {
            let rounds = |ship: &Ship| {
                let fire =
                    by.iter().flat_map(|gun| Cannon::ALL.map(|cannon| gun.bite(cannon, ship)));
                ship.hit_points as f32 / fire.sum::<f32>().max(0.01)
            };
            fleet.iter().map(rounds).sum()
        };
        rounds_to_sink(&self.own, &self.enemies)
            / rounds_to_sink(&self.enemies, &self.own).max(0.01)
    }

    fn wants_out(&self) -> bool {
        let has_fought = self.pos.get(slot::ROUND).is_some_and(|round| round > 1);
        match self.plan.retreat {
            RetreatWhen::Lost => has_fought && self.balance() < 0.25,
            RetreatWhen::Outgunned => self.balance() < 0.8,
            RetreatWhen::AtOnce => true,
            RetreatWhen::Never => false,
        }
    }

    /// Whether so many troops would likely take a planet.
    fn would_take(&self, planet: PlanetId, troops: i32) -> bool {
        let (pos, player) = (self.pos, self.player);
        let shots = count(board::garrison(pos, planet, PDS));
        pos.owner(planet) != Some(player)
            && crate::common::landing::check(pos, player, planet, true).is_ok()
            && troops > count(invasion::defenders(pos, player, planet)) + shots
    }

    /// Against a PDS alone: whether the fleet can silence it or land before it is shot to pieces.
    fn presses_on(&self) -> bool {
        let (pos, player) = (self.pos, self.player);
        let approach = |is_needed: &dyn Fn(&Ship) -> bool| {
            let needed = self.own.iter().filter(|ship| is_needed(ship));
            needed
                .map(|it| it.zone().distance(self.innermost) / it.hull.speed.max(1))
                .max()
                .unwrap_or(0) as f32
        };
        let endurance =
            self.own.iter().map(|ship| ship.hit_points as f32).sum::<f32>() / PDS_DAMAGE;
        let (troops, siege) =
            self.own.iter().fold((0, 0.0), |(a, b), it| (a + it.troops, b + it.siege()));
        let is_in_reach = |planet: PlanetId, pds: &Unit| {
            let bombards = siege > 0.0 && pos.permits(&Bombard { player, planet }).is_ok();
            let rounds =
                || approach(&|it| it.siege() > 0.0) + hull::hit_points(pos, pds) as f32 / siege;
            self.would_take(planet, troops) && approach(&|it| it.troops > 0) < endurance
                || bombards && rounds() < endurance
        };
        self.plan.retreat != RetreatWhen::AtOnce
            && pos.planets_in(self.hex).any(|planet| {
                board::garrison(pos, planet, PDS)
                    .any(|pds| board::is_enemy(pos, player, pds.owner) && is_in_reach(planet, pds))
            })
    }
}
