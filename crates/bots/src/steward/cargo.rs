//! Ground forces and fighters: what ships pick up, and where the troops land.

use custodian_engine::Position;
use custodian_rules::sheet;
use custodian_rules::unit::{FIGHTER, GROUND_FORCE, PDS};
use custodian_table::{Answer, Hex, Item, Marks, Prompt, Route, Unit};

use super::forces::{AHEAD, Force};
use super::survey::{Prize, Survey, count};
use super::worth::{self, best, ranked};

/// No invasion is planned with more ground forces than this.
const LARGEST_ARMY: i32 = 12;

impl Prize {
    fn chance(&self, trooper: Force, troops: i32) -> f32 {
        let survivors = trooper.times(troops as f32).after(self.flak);
        survivors.chance_against(self.garrison) * survivors.hull.min(1.0)
    }

    /// The fewest ground forces that are likely to take it.
    pub fn takes(&self, trooper: Force) -> i32 {
        (1..LARGEST_ARMY)
            .find(|&troops| self.chance(trooper, troops) >= AHEAD)
            .unwrap_or(LARGEST_ARMY)
    }
}

/// Shares out an army, the best bargains first, and says what that can be expected to win.
pub fn invasion(prizes: &[Prize], trooper: Force, mut troops: i32) -> (Vec<(Prize, i32)>, f32) {
    let mut landings: Vec<(Prize, i32)> = Vec::new();
    let priced = prizes.iter().map(|&prize| (prize, prize.takes(trooper)));
    for (prize, needed) in ranked(priced, |(prize, needed)| prize.worth / *needed as f32) {
        if needed <= troops {
            landings.push((prize, needed));
            troops -= needed;
        }
    }
    for _ in 0..troops {
        let risks = landings.iter_mut().map(|(prize, landed)| {
            let risk = prize.worth * (1.0 - prize.chance(trooper, *landed)) + 0.01 / *landed as f32;
            (landed, risk)
        });
        if let Some((landed, _)) = best(risks) {
            *landed += 1;
        }
    }
    let gain = |&(prize, landed): &(Prize, i32)| prize.worth * prize.chance(trooper, landed);
    let gain = landings.iter().map(gain).sum();
    (landings, gain)
}

/// The way that passes the most ground forces.
pub fn route(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let rate = |route: Route| {
        let passed = pos.units.of(prompt.player).filter(|it| route.via().contains(&it.system));
        (route, passed.filter(|unit| unit.kind == GROUND_FORCE).count() as f32)
    };
    let (route, _) = best(prompt.allowed().filter_map(|it| it.item.get()).map(rate))?;
    Some(Answer::one(route))
}

/// The troops that the planets ahead call for come first, then fighters, then any other troops.
pub fn load(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let me = prompt.player;
    let [destination] = sheet::active_systems(pos)[..] else { return None };
    let survey = Survey::new(pos, me);
    let trooper = survey.sample(me, GROUND_FORCE);
    let arrived = survey
        .own_ships()
        .filter(|ship| ship.unit.system == destination || ship.unit.marks.has(Marks::ORDERED));
    let prizes = survey.prizes(destination, 0.0);
    let called_for: i32 = prizes.iter().map(|prize| prize.takes(trooper)).sum();
    let mut missing = called_for - arrived.map(|ship| ship.troops).sum::<i32>();
    let offered = prompt.allowed().filter_map(|it| Some((pos.units.get(it.item.get()?)?, it.most)));
    let mut troops: Vec<(&Unit, i32)> = Vec::new();
    for (unit, _) in offered.clone().filter(|(unit, _)| unit.kind == GROUND_FORCE) {
        if unit.system != destination || !prizes.is_empty() {
            troops.push((unit, survey.spare_troops(unit.planet()?, survey.menace(unit.system))));
        }
    }
    let mut answer = Answer::default();
    for (unit, spare) in &mut troops {
        let taken = prompt.add_up_to(&mut answer, unit.id.into(), missing.min(*spare));
        (missing, *spare) = (missing - taken, *spare - taken);
    }
    let has_other_transport = |hex: Hex| {
        let mut staying = survey.own_ships().filter(|it| !it.unit.marks.has(Marks::ORDERED));
        staying.any(|ship| ship.is_transport && ship.unit.system == hex && ship.troops == 0)
    };
    for (unit, most) in offered.filter(|(unit, _)| unit.kind == FIGHTER) {
        prompt.add_up_to(&mut answer, unit.id.into(), most);
    }
    let is_contested = prizes.iter().any(|prize| !prize.garrison.is_empty());
    for (unit, spare) in troops.into_iter().filter(|(unit, _)| unit.system != destination) {
        if is_contested || !has_other_transport(unit.system) {
            prompt.add_up_to(&mut answer, unit.id.into(), spare);
        }
    }
    Some(answer)
}

/// Troops that have no planet to take are safer on the ground than aboard.
pub fn land(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let me = prompt.player;
    let [hex] = sheet::active_systems(pos)[..] else { return None };
    let survey = Survey::new(pos, me);
    let troops = survey.own_ships().filter(|it| it.unit.system == hex).map(|it| it.troops).sum();
    let (landings, _) = invasion(&survey.prizes(hex, 0.0), survey.sample(me, GROUND_FORCE), troops);
    let mut answer = prompt.fill(
        landings.iter().map(|&(prize, troops)| (Item::Landing(GROUND_FORCE, prize.planet), troops)),
    );
    let own = pos.planets_in(hex).filter(|&planet| pos.owner(planet) == Some(me));
    for kind in [GROUND_FORCE, PDS] {
        let need = |answer: &Answer, planet| {
            let there = count(sheet::stationed(pos, me, planet, kind));
            worth::planet(pos, planet)
                / (1 + there + answer.amount(Item::Landing(kind, planet))) as f32
        };
        while let Some((planet, _)) = best(own.clone().map(|it| (it, need(&answer, it))))
            && prompt.add_up_to(&mut answer, Item::Landing(kind, planet), 1) > 0
        {}
    }
    Some(answer)
}
