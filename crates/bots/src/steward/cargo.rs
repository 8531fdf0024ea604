//! Ground forces and fighters: what ships pick up, and where the troops land.

use custodian_engine::{Position, UnitClass};
use custodian_rules::sheet;
use custodian_rules::unit::{ADMIRAL, AGENT, FIGHTER, GENERAL, GROUND_FORCE, PDS};
use custodian_table::{Answer, Hex, Item, Marks, Prompt, Route, Unit, UnitType};

use super::forces::{AHEAD, Force};
use super::survey::{Prize, Survey, count, is_troop};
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
    let is_contested = prizes.iter().any(|prize| !prize.garrison.is_empty());
    let fit = offered.clone().map(|(unit, _)| unit).filter(|unit| {
        is_troop(pos, unit.kind) && (unit.system != destination || !prizes.is_empty())
    });
    // The best troops go to a fight, and the cheapest to settle.
    let troops =
        ranked(fit, |it| worth::price(pos, it.kind) * if is_contested { 1.0 } else { -1.0 });
    let mut answer = Answer::default();
    let embark = |answer: &mut Answer, unit: &Unit, wanted: i32| {
        let Some(planet) = unit.planet() else { return 0 };
        let neighbours = troops.iter().filter(|it| it.berth == unit.berth);
        let gone: i32 = neighbours.map(|it| answer.amount(it.id)).sum();
        let spare = survey.spare_troops(planet, survey.menace(unit.system)) - gone;
        prompt.add_up_to(answer, unit.id.into(), wanted.min(spare))
    };
    // Those that are in space already are counted among the arrivals, and would be stranded.
    for (unit, most) in offered.clone().filter(|(it, _)| it.in_space() && is_troop(pos, it.kind)) {
        prompt.add_up_to(&mut answer, unit.id.into(), most);
    }
    for unit in &troops {
        missing -= embark(&mut answer, unit, missing);
    }
    let has_other_transport = |hex: Hex| {
        let mut staying = survey.own_ships().filter(|it| !it.unit.marks.has(Marks::ORDERED));
        staying.any(|ship| ship.is_transport && ship.unit.system == hex && ship.troops == 0)
    };
    let has_army = !answer.is_empty();
    for (unit, most) in offered {
        let goes = match unit.kind {
            FIGHTER | ADMIRAL => true,
            GENERAL | AGENT => has_army && unit.system != destination,
            _ => false,
        };
        prompt.add_up_to(&mut answer, unit.id.into(), if goes { most } else { 0 });
    }
    for unit in troops.iter().filter(|unit| unit.system != destination) {
        if is_contested || !has_other_transport(unit.system) {
            embark(&mut answer, unit, LARGEST_ARMY);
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
    let kinds = |class| pos.rules.units().filter(move |it| it.class == class).map(|it| it.id);
    let army: Vec<UnitType> =
        ranked(kinds(UnitClass::Ground), |&kind| survey.sample(me, kind).fire);
    let mut answer = Answer::default();
    for (prize, mut wanted) in ranked(landings, |(prize, _)| prize.garrison.hull) {
        for &kind in &army {
            wanted -= prompt.add_up_to(&mut answer, Item::Landing(kind, prize.planet), wanted);
        }
        let helpers = [GENERAL, AGENT].into_iter().chain(kinds(UnitClass::Rover));
        for kind in
            helpers.filter(|_| pos.owner(prize.planet).is_some() && !prize.garrison.is_empty())
        {
            prompt.add_up_to(&mut answer, Item::Landing(kind, prize.planet), 1);
        }
    }
    let own = pos.planets_in(hex).filter(|&planet| pos.owner(planet) == Some(me));
    for kind in army.into_iter().chain([PDS]) {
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
