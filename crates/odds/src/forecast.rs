//! The odds of a move that has yet to be confirmed.

use custodian_engine::{Position, Ruleset, UnitClass};
use custodian_rules::{question, sheet};
use custodian_table::{
    Answer, Arrange, Berth, Citation, Hex, Item, Marks, PlanetId, Prompt, Unit, UnitId,
};

use crate::{Attack, Battle, Engagement, Fight, Odds, OddsError, Place, attack};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    /// If there is a fleet to fight.
    pub space: Option<Odds>,
    /// The chance of taking each defended planet. Before the landing, that is with every troop.
    pub planets: Vec<(PlanetId, f64)>,
    /// Whether the cargo is only supposed, as it has yet to be loaded.
    pub supposes_cargo: bool,
    pub left_out: Vec<Citation>,
}

/// The odds if a question of moving, loading or landing were answered so. `None` if no fight follows.
pub fn forecast(pos: Position, prompt: &Prompt, draft: &Answer) -> Option<Forecast> {
    let [system] = sheet::active_systems(pos)[..] else { return None };
    let player = prompt.player;
    let is_defended = |&planet: &PlanetId| {
        pos.units.on(planet).any(|unit| {
            unit.owner != player && pos.rules.unit(unit.kind).class != UnitClass::Passenger
        })
    };
    let planets: Vec<PlanetId> = pos.planets_in(system).filter(is_defended).collect();
    let mut forecast = Forecast::default();
    let arriving = match prompt.question {
        question::MOVE_SHIPS => {
            let ships = picked(pos, prompt, draft);
            let all = loaded(pos, &ships, system);
            forecast.supposes_cargo = all.len() > ships.len();
            all
        }
        question::LOAD => {
            let ordered = pos.units.of(player).filter(|unit| unit.marks.has(Marks::ORDERED));
            ordered.map(|unit| unit.id).chain(picked(pos, prompt, draft)).collect()
        }
        question::LAND => return landing(pos, prompt, draft, system, &planets),
        _ => return None,
    };
    let has_fleet = sheet::enemy_fleet(pos, player, system).is_some();
    if arriving.is_empty() || !has_fleet && planets.is_empty() {
        return None;
    }
    for planet in planets.iter().copied().map(Some).chain(planets.is_empty().then_some(None)) {
        let Attack { space, takes_planet, left_out } =
            attack(pos, player, &arriving, system, planet).ok()?;
        forecast.space = has_fleet.then_some(space);
        forecast.planets.extend(planet.zip(takes_planet));
        forecast.note(left_out);
    }
    Some(forecast)
}

impl Forecast {
    fn note(&mut self, left_out: Vec<Citation>) {
        for source in left_out {
            self.left_out.extend((!self.left_out.contains(&source)).then_some(source));
        }
    }
}

/// The units that an answer names by their stacks.
fn picked(pos: Position, prompt: &Prompt, draft: &Answer) -> Vec<UnitId> {
    let stacks = pos.units.stacks(pos.units.of(prompt.player));
    let named = stacks.into_iter().flat_map(|stack| {
        let amount = stack.ids.iter().map(|&id| draft.amount(id)).sum();
        stack.ids.into_iter().zip(0..amount).map(|(id, _)| id)
    });
    named.collect()
}

/// Some ships, with as much as they have room for from the systems that they leave: what is in
/// space, and then the troops on the planets.
pub fn loaded(pos: Position, ships: &[UnitId], destination: Hex) -> Vec<UnitId> {
    let mut all = ships.to_vec();
    let mut ships: Vec<&Unit> = ships.iter().filter_map(|&id| pos.units.get(id)).collect();
    ships.arrange_by(|ship| ship.system);
    for convoy in
        ships.chunk_by(|a, b| a.system == b.system).filter(|it| it[0].system != destination)
    {
        let room: i32 = convoy.iter().map(|ship| sheet::cargo_room(pos, ship).all()).sum();
        let is_cargo = |unit: &&Unit| {
            (unit.owner, unit.carrier()) == (convoy[0].owner, None)
                && matches!(pos.rules.unit(unit.kind).class, UnitClass::Fighter | UnitClass::Ground)
                && !all.contains(&unit.id)
        };
        let mut cargo: Vec<&Unit> = pos.units.at(convoy[0].system).filter(is_cargo).collect();
        cargo.arrange_by(|unit| !unit.in_space());
        all.extend(cargo.into_iter().zip(0..room).map(|(unit, _)| unit.id));
    }
    all
}

fn landing(
    pos: Position,
    prompt: &Prompt,
    draft: &Answer,
    system: Hex,
    planets: &[PlanetId],
) -> Option<Forecast> {
    let (attacker, mut table, mut forecast) =
        (prompt.player, pos.table.clone(), Forecast::default());
    for &(item, amount) in &draft.0 {
        let Item::Landing(kind, planet) = item else { continue };
        let afloat = table
            .units
            .at(system)
            .filter(|it| (it.owner, it.kind, it.planet()) == (attacker, kind, None));
        for id in afloat.zip(0..amount).map(|(unit, _)| unit.id).collect::<Vec<_>>() {
            table.units.shift(id, system, Berth::Planet(planet));
        }
    }
    let pos = Position { table: &table, ..pos };
    for &planet in planets.iter().filter(|&&it| pos.units.on(it).any(|unit| unit.owner == attacker))
    {
        let fight = Fight { attacker, defender: pos.owner(planet)?, system, planet: Some(planet) };
        let odds = Engagement::new(pos, fight).odds().ok()?;
        forecast.planets.push((planet, odds.attacker_wins));
        forecast.note(odds.left_out);
    }
    (!forecast.planets.is_empty()).then_some(forecast)
}

impl Battle {
    /// The battle in space, and then the landing of every troop that the attacker has room for.
    pub fn whole_attack(&self, rules: &Ruleset) -> Result<Attack, OddsError> {
        let (table, fight) = Self { place: Place::Space, ..self.clone() }.lay_out(rules)?;
        let pos = Position { rules, table: &table };
        let is_troop = |unit: &&Unit| {
            unit.planet().is_some() && rules.unit(unit.kind).class != UnitClass::Structure
        };
        let troops: Vec<UnitId> =
            pos.units.of(fight.attacker).filter(is_troop).map(|it| it.id).collect();
        let planet =
            pos.planets_of(fight.defender).find(|&it| pos.system_of(it) == Some(fight.system));
        attack(pos, fight.attacker, &troops, fight.system, planet)
    }
}
