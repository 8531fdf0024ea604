//! Facts about values in force, after every card and law. None of them can be given.

use custodian_engine::{Card, Position, UnitClass};
use custodian_rules::sheet::{self, Currency, Objective, Reward, Side, Volley, unit_values};
use custodian_table::{PlanetId, PlayerId, UnitType};

use super::sentence::measure;
use super::{Fact, Facts, Form, Said};
use crate::notation::spelling::fold;
use crate::{NameError, lookup};

pub const FORMS: &[Form] = &[
    ("UNITS of PLAYER have VALUES", |said| {
        let kind = lookup::unit_type(said.pos, said.text())?;
        let player = said.player()?;
        each_value(said, OF_UNITS, (player, kind))
    }),
    ("planet PLANET has VALUES", |said| {
        let planet = lookup::planet(said.pos, said.text())?;
        each_value(said, OF_PLANETS, planet)
    }),
];

/// A value's name, and how to read it. `None` is no such value, or no limit.
type Value<Of> = (&'static str, fn(Position, Of) -> Option<i32>);

pub const OF_PLAYERS: &[Value<PlayerId>] = &[
    ("votes", |pos, it| Some(sheet::votes(pos, it))),
    ("resources", |pos, it| Some(sheet::available(pos, it, Currency::Resources))),
    ("influence", |pos, it| Some(sheet::available(pos, it, Currency::Influence))),
    ("fleet limit", |pos, it| sheet::fleet_limit(pos, it, custodian_table::Hex::CENTRE)),
    ("hand limit", sheet::hand_limit),
    ("initiative", sheet::initiative),
    ("spare counters", |pos, it| Some(sheet::spare_counters(pos, it))),
    ("trade income", |pos, it| Some(sheet::trade_income(pos, it))),
    ("counted points", |pos, it| Some(custodian_rules::council::counted_points(pos, it))),
    ("victory target", |pos, it| Some(sheet::victory_target(pos, it))),
];

const OF_UNITS: &[Value<(PlayerId, UnitType)>] = &[
    ("combat", |pos, unit| Some(combat(pos, unit, false))),
    ("attack", |pos, unit| Some(combat(pos, unit, true))),
    ("cost", |pos, (player, kind)| Some(unit_values(pos, player, kind).cost)),
    ("dice", |pos, (player, kind)| Some(unit_values(pos, player, kind).dice)),
    ("move", |pos, (player, kind)| Some(unit_values(pos, player, kind).movement)),
    ("capacity", |pos, (player, kind)| {
        let values = unit_values(pos, player, kind);
        Some(values.capacity + values.troop_capacity + values.fighter_capacity)
    }),
    ("reinforcements", |pos, (player, kind)| sheet::reinforcements(pos, player, kind)),
];

const OF_PLANETS: &[Value<PlanetId>] = &[
    ("resources", |pos, it| Some(sheet::planet_values(pos, it).resources)),
    ("influence", |pos, it| Some(sheet::planet_values(pos, it).influence)),
    ("production", |pos, it| Some(sheet::production_capacity(pos, pos.owner(it)?, it))),
];

/// The lowest face that hits, in the kind of fight that the unit is for.
fn combat(pos: Position, (player, kind): (PlayerId, UnitType), attacking: bool) -> i32 {
    let volley = match pos.rules.unit(kind).class {
        UnitClass::Ship | UnitClass::Fighter | UnitClass::Rover => Volley::SpaceBattle,
        UnitClass::Ground | UnitClass::Passenger => Volley::Invasion,
        UnitClass::Structure => Volley::Cannon,
    };
    sheet::roll_needed(pos, Side { attacking, ..Side::of(pos, player) }, kind, volley)
}

/// `None` if no value has the folded name.
pub fn value<Of>(
    pos: Position,
    values: &[Value<Of>],
    of: Of,
    name: &str,
    amount: i32,
) -> Option<Fact> {
    let (name, read) = values.iter().find(|(known, _)| fold(known) == name)?;
    Some(match read(pos, of) {
        Some(found) => Fact::equal(found, amount, name),
        None => Fact::seen(false, format!("no {name}")),
    })
}

fn each_value<Of: Copy>(said: &mut Said, values: &[Value<Of>], of: Of) -> Facts {
    let pos = said.pos;
    said.each(|entry| {
        let fact = measure(entry).and_then(|(amount, name)| value(pos, values, of, &name, amount));
        let choices = values.iter().map(|(name, _)| format!("{name} 2")).collect();
        Ok(fact.ok_or(NameError::Unknown { kind: "value", name: entry.into(), choices })?)
    })
}

/// What scoring a card is worth.
pub fn points(card: &Card) -> i32 {
    match card.detail::<Objective>().map(|objective| objective.reward) {
        Some(Reward::Points(points)) => points,
        _ => 0,
    }
}
