//! What a side could do to better its odds.

use custodian_engine::{Position, Ruleset};
use custodian_rules::{sheet, unit};
use custodian_table::UnitType;

use crate::field::{ATTACKER, DEFENDER, Field};
use crate::{Battle, Engagement, MOST_UNITS, OddsError, Order, Place, Standing, Units};

/// A smaller gain than this is no reason to change an order.
const WORTHWHILE: f64 = 1e-6;

/// The best casualty order that was found for one side.
#[derive(Clone, Debug, PartialEq)]
pub struct BetterOrder {
    pub order: Order,
    /// The side's chance of winning with it.
    pub wins: f64,
    /// How much of that its present order lacks.
    pub gain: f64,
}

/// The cheapest units that bring an attack to some chance.
#[derive(Clone, Debug, PartialEq)]
pub struct Reinforcements {
    pub units: Vec<(UnitType, i32)>,
    pub cost: i32,
    pub attacker_wins: f64,
}

impl Engagement<'_> {
    fn wins(&self, side: usize) -> Result<f64, OddsError> {
        let standing = Standing::of(&self.fought()?.0);
        Ok(if side == ATTACKER {
            standing.attacker_wins
        } else {
            standing.defender_wins + standing.undecided
        })
    }

    /// Every step of the order in which a side now takes its hits.
    pub fn order(&self, attacking: bool) -> Result<Order, OddsError> {
        let (field, _) = Field::new(self)?;
        let army = &field.armies[if attacking { ATTACKER } else { DEFENDER }];
        Ok(Order(army.roster.steps.iter().map(|&(step, _)| step).collect()))
    }

    /// Moves one step of a side's order at a time, for as long as any such move helps.
    pub fn better_order(&self, attacking: bool) -> Result<BetterOrder, OddsError> {
        let side = if attacking { ATTACKER } else { DEFENDER };

        let (mut trial, usual) = (self.clone(), self.wins(side)?);
        let (mut order, mut wins) = (self.order(attacking)?, usual);
        loop {
            let (before, length) = (wins, order.0.len());
            for (from, to) in (0..length).flat_map(|from| (0..length).map(move |to| (from, to))) {
                if from == to || from == to + 1 {
                    continue;
                }
                trial.orders[side] = order.clone();
                let step = trial.orders[side].0.remove(from);
                trial.orders[side].0.insert(to, step);
                let tried = trial.wins(side)?;
                if tried > wins + WORTHWHILE {
                    (order, wins) = (trial.orders[side].clone(), tried);
                }
            }
            if wins <= before {
                return Ok(BetterOrder { order, wins, gain: wins - usual });
            }
        }
    }
}

/// One purchase: its type, how many units it is, its cost, and how often it can be made.
type Lot = (UnitType, i32, i32, i32);

impl Reinforcements {
    /// No dearer ones are tried.
    pub const MOST_COST: i32 = 16;
}

impl Battle {
    /// The cheapest units with which the attacker wins at least this often, and of those the best.
    /// They are ships in space and troops on the ground, within the pieces that a player has.
    /// Fighters come only as far as there is room for them.
    pub fn reinforcements(
        &self,
        rules: &Ruleset,
        wanted: f64,
    ) -> Result<Option<Reinforcements>, OddsError> {
        let (table, fight) = self.lay_out(rules)?;
        let pos = Position { rules, table: &table };
        let kinds: &[UnitType] = match self.place {
            Place::Space => {
                &[unit::DREADNOUGHT, unit::CARRIER, unit::CRUISER, unit::DESTROYER, unit::FIGHTER]
            }
            Place::Ground => &[unit::MECHANIZED, unit::GROUND_FORCE],
        };
        let values = |kind| sheet::unit_values(pos, fight.attacker, kind);
        let lot = |&kind: &UnitType| {
            let spare = sheet::reinforcements(pos, fight.attacker, kind).unwrap_or(MOST_UNITS);
            (kind, values(kind).batch, values(kind).cost.max(1), spare / values(kind).batch)
        };
        let lots: Vec<Lot> = kinds.iter().filter(|&&kind| rules.has_unit(kind)).map(lot).collect();
        for cost in 0..=Reinforcements::MOST_COST {
            let mut best: Option<Reinforcements> = None;
            for units in purchases(&lots, cost) {
                let mut battle = self.clone();
                battle.sides[ATTACKER].units.extend(units.iter().map(|&(kind, count)| Units {
                    count,
                    kind,
                    wounds: 0,
                }));
                let room = |it: &Units| {
                    it.count * if it.kind == unit::FIGHTER { -1 } else { values(it.kind).capacity }
                };
                let is_crowded = units.iter().any(|&(kind, _)| kind == unit::FIGHTER)
                    && battle.sides[ATTACKER].units.iter().map(room).sum::<i32>() < 0;
                if is_crowded || battle.sides[ATTACKER].size() > MOST_UNITS {
                    continue;
                }
                let attacker_wins = battle.engaged(rules, |it| it.wins(ATTACKER))?;
                if attacker_wins >= best.as_ref().map_or(wanted, |it| it.attacker_wins) {
                    best = Some(Reinforcements { units, cost, attacker_wins });
                }
            }
            if best.is_some() {
                return Ok(best);
            }
        }
        Ok(None)
    }
}

/// Every way to spend exactly so much.
fn purchases(lots: &[Lot], budget: i32) -> Vec<Vec<(UnitType, i32)>> {
    let Some((&(kind, batch, cost, most), rest)) = lots.split_first() else {
        return if budget == 0 { vec![Vec::new()] } else { Vec::new() };
    };
    let mut all = Vec::new();
    for bought in 0..=most.max(0).min(budget / cost) {
        for mut units in purchases(rest, budget - bought * cost) {
            units.splice(..0, (bought > 0).then_some((kind, bought * batch)));
            all.push(units);
        }
    }
    all
}
