//! The odds in a game: of the fight that is under way, and of a whole attack on a system.

use custodian_engine::{Position, UnitClass};
use custodian_rules::{fight, sheet};
use custodian_table::{Arrange, Berth, Citation, Hex, PlanetId, PlayerId, Table, Unit, UnitId};

use crate::field::{ATTACKER, Field};
use crate::force::Force;
use crate::{Engagement, Fight, Odds, OddsError, omissions};

/// A way to win in space that is less likely than this is not followed down to the planet.
const UNLIKELY: f64 = 1e-9;

#[derive(Clone, Debug, PartialEq)]
pub struct Attack {
    /// The cannon fire and the space battle. Against no fleet, a win is to have any ship left.
    pub space: Odds,
    /// The chance of ending with troops on the planet, and none of the defender's.
    pub takes_planet: Option<f64>,
    /// What either part leaves out.
    pub left_out: Vec<Citation>,
}

/// The fight that is under way, from the round that is being fought. Its dice count as unrolled.
pub fn present(pos: Position<'_>) -> Option<Engagement<'_>> {
    let sheet::Battle { attacker, defender, system, planet, round, .. } = sheet::battle(pos)?;
    Some(Engagement {
        round: round.max(1),
        ..Engagement::new(pos, Fight { attacker, defender, system, planet })
    })
}

/// The odds if a player brings some units to those that are in a system already, and then lands
/// every troop that has survived on one planet.
pub fn attack(
    pos: Position,
    attacker: PlayerId,
    arriving: &[UnitId],
    system: Hex,
    planet: Option<PlanetId>,
) -> Result<Attack, OddsError> {
    let table = fight::after_moving(pos, arriving, system);
    let pos = Position { table: &table, ..pos };
    let bystander = || pos.clockwise_after(attacker).first().copied().unwrap_or(attacker);
    let defender = sheet::enemy_fleet(pos, attacker, system).unwrap_or_else(bystander);
    let (field, start) =
        Engagement::new(pos, Fight { attacker, defender, system, planet: None }).fought()?;
    let space = Odds::of(&field, start, omissions::all(&field, &start));
    let mut attack = Attack { left_out: space.left_out.clone(), space, takes_planet: None };
    let Some(planet) = planet.filter(|&it| pos.owner(it) != Some(attacker)) else {
        return Ok(attack);
    };
    let fight = Fight {
        attacker,
        defender: pos.owner(planet).unwrap_or(defender),
        system,
        planet: Some(planet),
    };
    let mut taken = 0.0;
    let [victories, _] = field.victories();
    for (node, chance) in
        field.armies[ATTACKER].nodes.iter().zip(victories).filter(|&(_, it)| it >= UNLIKELY)
    {
        let table = landed(&field, &node.force, planet);
        let (ground, start) = Engagement::new(Position { table: &table, ..pos }, fight).fought()?;
        let (army, [victories, _]) = (&ground.armies[ATTACKER], ground.victories());
        let claims = |force: &Force| {
            army.roster
                .groups
                .iter()
                .any(|it| force.count(it) > 0 && pos.rules.unit(it.kind).class == UnitClass::Ground)
        };
        taken += chance
            * army
                .nodes
                .iter()
                .zip(victories)
                .filter(|(it, _)| claims(&it.force))
                .map(|(_, it)| it)
                .sum::<f64>();
        for source in omissions::all(&ground, &start) {
            attack.left_out.extend((!attack.left_out.contains(&source)).then_some(source));
        }
    }
    attack.takes_planet = Some(if fight.may_land(pos) { taken } else { 0.0 });
    Ok(attack)
}

/// The table once the attacker has won in space with this force, and landed. Of each type, the
/// ships that carry least are the ones that were lost. Pooled troops keep the room before fighters.
fn landed(field: &Field, force: &Force, planet: PlanetId) -> Table {
    let (pos, side) = (field.pos, field.sides[ATTACKER]);
    let mut table = pos.table.clone();
    for group in &field.armies[ATTACKER].roster.groups {
        let mut ships: Vec<Unit> =
            side.units(pos).into_iter().filter(|it| it.kind == group.kind).collect();
        ships.arrange_by(|ship| pos.units.aboard(ship.id).count());
        for (cell, wounds) in group.cells.clone().zip(0..) {
            for ship in (0..force.cells[cell]).filter_map(|_| ships.pop()) {
                if let Some(ship) = table.units.get_mut(ship.id) {
                    ship.repair();
                    (0..wounds).for_each(|_| ship.wound());
                }
            }
        }
        table.units.remove(&ships.iter().map(|ship| ship.id).collect::<Vec<_>>());
    }
    let afloat: Vec<Unit> = table
        .units
        .at(side.system)
        .filter(|it| it.owner == side.player && it.planet().is_none())
        .copied()
        .collect();
    let mut room: i32 =
        afloat.iter().map(|it| sheet::unit_values(pos, it.owner, it.kind).capacity).sum();
    for unit in afloat {
        if matches!(pos.rules.unit(unit.kind).class, UnitClass::Ground | UnitClass::Passenger)
            && (room > 0 || !unit.in_space())
        {
            table.units.shift(unit.id, side.system, Berth::Planet(planet));
            room -= 1;
        }
    }
    table
}
