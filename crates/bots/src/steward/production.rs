//! What to build, and where a new space dock pays.

use custodian_engine::{Position, UnitClass};
use custodian_rules::sheet::production::{self, Producer};
use custodian_rules::sheet::{self, Headroom, Yard};
use custodian_rules::unit::{
    FIGHTER, FLAGSHIP, GROUND_FORCE, MECHANIZED, PDS, SHOCK_TROOP, SPACE_DOCK,
};
use custodian_table::{Answer, Berth, Hex, Item, PlanetId, PlayerId, Prompt, UnitType};

use super::purse;
use super::survey::{Menace, Survey, count};
use super::worth::{best, price};

/// Every producer of a player's that may work.
pub fn producers(pos: Position, player: PlayerId) -> Vec<Producer> {
    let systems = pos.hexes().filter(|&hex| pos.units.at(hex).any(|unit| unit.owner == player));
    systems.flat_map(|hex| Producer::separate(pos, player, hex)).collect()
}

/// What a player can build, and how much of it. Only docks count in full, as they stay at work.
pub fn industry(pos: Position, player: PlayerId, producers: &[Producer]) -> f32 {
    let output = |it: &Producer| it.capacity(pos) as f32 * if it.is_dock() { 0.5 } else { 0.1 };
    let system = pos[player].home.unwrap_or_default();
    let designs = production::wares(pos)
        .filter(|&kind| pos.permits(&sheet::Buy { player, kind, system }).is_ok());
    producers.iter().map(output).sum::<f32>() + 0.2 * designs.map(|it| price(pos, it)).sum::<f32>()
}

/// The planet of a system on which a new dock would be worth most, and how much.
pub fn dock_site(survey: &Survey, hex: Hex) -> Option<(PlanetId, f32)> {
    let Survey { pos, me, .. } = *survey;
    let is_sold = pos.rules.unit(SPACE_DOCK).printed.cost > 0;
    let sites = pos.planets_in(hex).filter(|&it| is_sold && sheet::check_site(pos, me, it).is_ok());
    let (planet, output) =
        best(sites.map(|it| (it, sheet::production_capacity(pos, me, it) as f32)))?;
    let docks = pos.units.of(me).filter(|unit| unit.kind == SPACE_DOCK);
    let nearest = docks.clone().map(|dock| survey.chart.distance(dock.system, hex)).min();
    let income: i32 = pos.planets_of(me).map(|it| sheet::planet_values(pos, it).resources).sum();
    let need = match count(docks) {
        0 => 20.0,
        docks => {
            0.5 * (income - 8 * docks) as f32 + nearest.map_or(0, |it| 4 * it.min(2) - 6) as f32
        }
    };
    let troops = survey.present(me, hex, GROUND_FORCE);
    let danger = survey.exposure(survey.menace(hex), 12.0, survey.fleet(me, hex), troops);
    let worth = output + need + survey.glory_of(SPACE_DOCK, hex, Berth::Planet(planet)) - danger;
    let affordable = purse::spendable(pos, me) >= sheet::unit_values(pos, me, SPACE_DOCK).cost;
    (affordable && worth >= 4.0).then_some((planet, worth))
}

/// Where a structure that costs nothing does most: a dock far from the others, a PDS on the front.
pub fn construct(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let (me, survey) = (prompt.player, Survey::new(pos, prompt.player));
    let rate = |item: Item| {
        let Item::Landing(kind, planet) = item else { return None };
        let hex = pos.system_of(planet)?;
        let docks = pos.units.of(me).filter(|unit| unit.kind == SPACE_DOCK);
        let nearest = docks.map(|dock| survey.chart.distance(dock.system, hex)).min().unwrap_or(9);
        let use_of_it = match kind {
            SPACE_DOCK => {
                (sheet::production_capacity(pos, me, planet) + 3 * nearest.min(3) - 4) as f32
            }
            _ => {
                0.3 * super::worth::planet(pos, planet)
                    + if survey.menace(hex).fleet.is_empty() { 0.0 } else { 1.5 }
            }
        };
        let is_spare = sheet::reinforcements(pos, me, kind) != Some(0);
        is_spare.then(|| (item, use_of_it + survey.glory_of(kind, hex, Berth::Planet(planet))))
    };
    best(prompt.allowed().filter_map(|it| rate(it.item))).map(|(item, _)| Answer::one(item))
}

/// About what activating a system just to build there is worth.
pub fn appeal(survey: &Survey, hex: Hex) -> f32 {
    let Survey { pos, me, .. } = *survey;
    let mut budget = purse::spendable(pos, me);
    let mut worth = 0.0;
    if let Some((_, dock)) = dock_site(survey, hex) {
        (worth, budget) = (dock, budget - sheet::unit_values(pos, me, SPACE_DOCK).cost);
    }
    for yard in Producer::all(pos, me, hex).into_iter().map(Yard::of) {
        let order = Order::new(survey, yard, budget).fill(&yard.prompt(pos));
        worth += order.worth;
        budget = order.budget;
    }
    worth
}

pub fn produce(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let (me, yard) = (prompt.player, Yard::at_work(pos, prompt.player));
    let survey = Survey::new(pos, me);
    let mut budget = purse::spendable(pos, me) - yard.owed + yard.subsidy(pos);
    let mut answer = Answer::default();
    if let Some((planet, _)) = dock_site(&survey, yard.system)
        && prompt.add_up_to(&mut answer, Item::Landing(SPACE_DOCK, planet), 1) > 0
    {
        budget -= sheet::unit_values(pos, me, SPACE_DOCK).cost;
    }
    let Order { mut answer, budget, .. } =
        Order { answer, ..Order::new(&survey, yard, budget) }.fill(prompt);
    let extras = yard.extras(pos);
    if let Some(extra) =
        extras.iter().find(|it| it.wanted && it.verdict.is_ok() && it.cost <= budget)
    {
        prompt.add_up_to(&mut answer, extra.card.into(), 1);
    }
    Some(answer)
}

/// One producer's order, as it grows.
struct Order<'a> {
    survey: &'a Survey<'a>,
    yard: Yard,
    /// Where its ground units would stand.
    planet: Option<PlanetId>,
    menace: Menace,
    answer: Answer,
    worth: f32,
    budget: i32,
    slots: i32,
    room: Headroom,
    troops_wanted: i32,
    transports_wanted: i32,
}

impl<'a> Order<'a> {
    fn new(survey: &'a Survey<'a>, yard: Yard, budget: i32) -> Self {
        let (pos, me, hex) = (survey.pos, survey.me, yard.system);
        let own = pos.planets_in(hex).find(|&planet| pos.owner(planet) == Some(me));
        let planet = yard.producer.and_then(|it| it.planet).or(own);
        let menace = survey.menace(hex);
        let transports = survey.own_ships().filter(|ship| ship.is_transport);
        let at_hand = transports.clone().any(|ship| ship.unit.system == hex);
        let waiting = survey.spare_troops_in(hex, menace)
            + transports
                .clone()
                .filter(|it| it.unit.system == hex)
                .map(|it| it.troops)
                .sum::<i32>();
        let is_bare =
            planet.is_some_and(|it| sheet::stationed(pos, me, it, GROUND_FORCE).next().is_none());
        let is_short = count(transports) < 2 + pos.round / 3;
        Self {
            survey,
            yard,
            planet,
            menace,
            answer: Answer::default(),
            worth: 0.0,
            budget,
            slots: yard.most(pos),
            room: sheet::headroom(pos, me, hex),
            troops_wanted: 4 - waiting + i32::from(is_bare) + menace.troops / 2,
            transports_wanted: i32::from(!at_hand && (is_short || waiting >= 3)),
        }
    }

    /// Adds whatever gives most for the share that it takes of money, output and fleet supply.
    fn fill(mut self, prompt: &Prompt) -> Self {
        let pos = self.survey.pos;
        let kinds = prompt.allowed().filter_map(|candidate| candidate.item.get::<UnitType>());
        let kinds: Vec<(UnitType, f32)> = kinds.map(|kind| (kind, self.glory(kind))).collect();
        loop {
            let rate = |&(kind, glory): &(UnitType, f32)| {
                let price = self.yard.price(pos, kind);
                let bulk = sheet::unit_values(pos, self.survey.me, kind).bulk.max(1);
                let amount = price.batch.min(self.slots / bulk).min(self.room_for(kind));
                let spare = sheet::reinforcements(pos, self.survey.me, kind);
                let amount = spare.map_or(amount, |it| amount.min(it - self.answer.amount(kind)));
                let mut more = self.answer.clone();
                if amount < 1
                    || price.weight > self.budget
                    || prompt.add_up_to(&mut more, kind.into(), amount) < amount
                {
                    return None;
                }
                let berth = match (pos.rules.unit(kind).class, self.room.ships) {
                    (UnitClass::Ship, Some(room)) => 1.0 / room as f32,
                    _ => 0.0,
                };
                let share = price.weight as f32 / self.budget.max(1) as f32
                    + f32::max(berth, (amount * bulk) as f32 / self.slots as f32);
                let worth = (self.usefulness(kind) + glory) * amount as f32;
                // Ground forces without a ship would stay where they are.
                let urgency = if self.is_wanted_transport(kind) { 3.0 } else { 1.0 };
                (worth > 0.0).then_some(((kind, amount, worth), urgency * worth / share))
            };
            let Some(((kind, amount, worth), _)) = best(kinds.iter().filter_map(rate)) else {
                return self;
            };
            self.add(kind, amount);
            self.worth += worth;
        }
    }

    fn glory(&self, kind: UnitType) -> f32 {
        let planet = self.planet.filter(|_| matches!(kind, GROUND_FORCE | MECHANIZED | PDS));
        self.survey.glory_of(kind, self.yard.system, planet.map_or(Berth::Space, Berth::Planet))
    }

    fn room_for(&self, kind: UnitType) -> i32 {
        match self.survey.pos.rules.unit(kind).class {
            UnitClass::Ship => self.room.ships.unwrap_or(i32::MAX),
            UnitClass::Fighter => self.room.fighters,
            _ => i32::MAX,
        }
    }

    fn is_wanted_transport(&self, kind: UnitType) -> bool {
        self.transports_wanted > 0 && self.survey.pos.rules.unit(kind).printed.capacity > 0
    }

    fn usefulness(&self, kind: UnitType) -> f32 {
        let force = self.survey.sample(self.survey.me, kind);
        let fighting = 2.5 * force.fire + 0.3 * force.hull + 0.3 * force.worth;

        match kind {
            GROUND_FORCE if self.troops_wanted > 0 => 2.0,
            GROUND_FORCE if self.troops_wanted > -3 => 0.5,
            GROUND_FORCE => 0.0,
            MECHANIZED if self.troops_wanted > 0 => 4.5,
            MECHANIZED => 0.0,
            // One that has no ground force beside it is no more than that.
            SHOCK_TROOP if self.troops_wanted > 0 && self.answer.amount(GROUND_FORCE) > 0 => 3.5,
            SHOCK_TROOP => 0.0,
            FIGHTER => 0.8 * fighting,
            PDS if self.menace.fleet.is_empty() => 0.6,
            PDS => 1.8,
            _ if self.is_wanted_transport(kind) => fighting + 6.0,
            // Each has an ability, which its numbers do not show.
            FLAGSHIP => fighting + 3.0,
            _ => fighting,
        }
    }

    fn add(&mut self, kind: UnitType, amount: i32) {
        let Survey { pos, me, .. } = *self.survey;
        let values = sheet::unit_values(pos, me, kind);
        self.answer.add(kind.into(), amount);
        self.budget -= values.cost;
        self.slots -= amount * values.bulk;
        match pos.rules.unit(kind).class {
            UnitClass::Ship => {
                self.room.ships = self.room.ships.map(|room| room - amount);
                // Half of a hold is kept for ground forces.
                self.room.fighters += values.capacity / 2;
                self.transports_wanted -= i32::from(values.capacity > 0);
            }
            UnitClass::Fighter => self.room.fighters -= amount,
            UnitClass::Ground => self.troops_wanted -= amount,
            _ => {}
        }
    }
}
