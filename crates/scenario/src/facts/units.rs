//! Facts about units: `1 damaged dreadnought, 2 carriers with 2 ground forces and 1 PDS`.

use custodian_engine::{Position, UnitClass};
use custodian_rules::sheet;
use custodian_table::{
    Arg, Arrange, Berth, Hex, Marks, PlanetId, PlayerId, Table, Unit, UnitType, Units, msg,
};

use super::galaxy::settle;
use super::particulars::Particulars;
use super::sentence::list;
use super::{Fact, Facts, Form, Said};
use crate::notation::spelling::{counted, fold};
use crate::{Problem, lookup};

pub const FORMS: &[Form] = &[
    ("PLAYER has starting forces", starting_forces),
    ("PLAYER has UNITS on the board", on_the_board),
    ("PLAYER has UNITS in SYSTEM", |said| {
        let (player, units) = (said.player()?, said.text());
        let hex = lookup::system(said.pos, said.text())?;
        forces(said.pos, Station { player, hex, planet: None }, units)
    }),
    ("PLAYER has UNITS on PLANET", |said| {
        let (player, units) = (said.player()?, said.text());
        let planet = lookup::planet(said.pos, said.text())?;
        let hex = said.pos.system_of(planet).unwrap_or_default();
        forces(said.pos, Station { player, hex, planet: Some(planet) }, units)
    }),
];

const MOST_GIVEN: usize = 1_000;

/// A player's side of a planet, or of the space of a system.
#[derive(Clone, Copy)]
struct Station {
    player: PlayerId,
    hex: Hex,
    planet: Option<PlanetId>,
}

/// One unit as a sentence tells it.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Piece {
    kind: UnitType,
    wounds: i32,
    new: bool,
    cargo: Vec<(UnitType, Particulars)>,
    particulars: Particulars,
}

impl Piece {
    fn plain(kind: UnitType) -> Self {
        Self { kind, wounds: 0, new: false, cargo: Vec::new(), particulars: Particulars::default() }
    }

    fn of(pos: Position, unit: &Unit) -> Self {
        let carried = |cargo: &Unit| (cargo.kind, Particulars::of(pos, cargo));
        let mut cargo: Vec<_> = pos.units.aboard(unit.id).map(carried).collect();
        cargo.arrange();
        let particulars = Particulars::of(pos, unit);
        let wounds = if particulars.tell_damage() { 0 } else { unit.wounds() };
        Self { kind: unit.kind, wounds, new: unit.marks.has(Marks::NEW), cargo, particulars }
    }

    /// The unit and its cargo, numbered from 0.
    fn units(&self, pos: Position, station: Station) -> Result<Units, Problem> {
        let (Station { player, hex, planet }, mut units) = (station, Units::default());
        let ship = units.add(player, self.kind, hex, planet.map_or(Berth::Space, Berth::Planet));
        if let Some(unit) = units.get_mut(ship) {
            unit.marks = if self.new { Marks::NEW } else { Marks::default() };
            (0..self.wounds).for_each(|_| unit.wound());
            self.particulars.give(pos, unit)?;
        }
        for (kind, particulars) in &self.cargo {
            let cargo = units.add(player, *kind, hex, Berth::Aboard(ship));
            units.get_mut(cargo).map_or(Ok(()), |unit| particulars.give(pos, unit))?;
        }
        Ok(units)
    }
}

fn stands_on_planets(pos: Position, kind: UnitType) -> bool {
    let class = pos.rules.unit(kind).class;
    matches!(class, UnitClass::Ground | UnitClass::Structure | UnitClass::Passenger)
}

/// Some races' docks move, and so lie in space, as pooled cargo does.
fn needs_a_planet(pos: Position, player: PlayerId, kind: UnitType) -> bool {
    let is_cargo = pos.rules.unit(kind).class == UnitClass::Ground && sheet::is_pooled(pos, player);
    stands_on_planets(pos, kind) && !is_cargo && sheet::unit_values(pos, player, kind).movement == 0
}

fn amount_and_rest(entry: &str) -> Result<(usize, &str), Problem> {
    let (amount, rest) = counted(entry).unwrap_or((1, entry));
    let amount = usize::try_from(amount).ok().filter(|&amount| amount < 100);
    Ok((amount.ok_or(Problem::Impossible("a stack has at most 99 units".into()))?, rest))
}

/// Each type that is named, with all its units. `no cruisers` names a type and gives it none.
fn parse(pos: Position, text: &str) -> Result<Vec<(UnitType, Vec<Piece>)>, Problem> {
    let mut types: Vec<(UnitType, Vec<Piece>)> = Vec::new();
    let mut add = |amount: usize, piece: Piece| {
        if types.iter().all(|(kind, _)| *kind != piece.kind) {
            types.push((piece.kind, Vec::new()));
        }
        for (_, pieces) in types.iter_mut().filter(|(kind, _)| *kind == piece.kind) {
            pieces.extend(vec![piece.clone(); amount]);
        }
    };
    for entry in list(text)? {
        let (amount, rest) = amount_and_rest(entry)?;
        let (name, load) = rest.split_once(" with ").unwrap_or((rest, ""));
        let (name, particulars) = Particulars::split(name);
        let (states, name): (Vec<_>, Vec<_>) =
            name.split(' ').partition(|word| ["twice", "damaged", "new"].contains(word));
        let mut piece = Piece::plain(lookup::unit_type(pos, &name.join(" "))?);
        piece.particulars = particulars;
        piece.new = states.contains(&"new");
        piece.wounds =
            i32::from(states.contains(&"damaged")) * (1 + i32::from(states.contains(&"twice")));
        for cargo in load.split(" and ").filter(|cargo| !cargo.is_empty()) {
            let (each, name) = amount_and_rest(cargo.trim())?;
            let (name, particulars) = Particulars::split(name);
            let kind = lookup::unit_type(pos, &name)?;
            // Fighters belong to no one ship.
            if stands_on_planets(pos, kind) {
                piece.cargo.extend(vec![(kind, particulars); each]);
            } else {
                add(amount * each, Piece { particulars, ..Piece::plain(kind) });
            }
        }
        piece.cargo.arrange();
        add(amount, piece);
    }
    Ok(types)
}

/// Units in the words that [`parse`] reads. Cargo is told with its ship.
pub fn describe<'a>(pos: Position, units: impl Iterator<Item = &'a Unit>) -> String {
    let free = units.filter(|unit| unit.carrier().is_none());
    let mut pieces: Vec<Piece> = free.map(|unit| Piece::of(pos, unit)).collect();
    pieces.arrange();
    let entry = |alike: &[Piece]| {
        let (piece, unit) = (&alike[0], pos.rules.unit(alike[0].kind));
        let damaged = match piece.wounds {
            0 => "",
            1 => "damaged ",
            _ => "twice damaged ",
        };
        let new = if piece.new { "new " } else { "" };
        let name = if alike.len() == 1 { unit.name } else { unit.plural };
        let carried = |alike: &[(UnitType, Particulars)]| {
            pos.text(&msg!("{}", Arg::units(alike.iter().map(|it| it.0)))) + &alike[0].1.words()
        };
        let cargo: Vec<String> = piece.cargo.chunk_by(|a, b| a == b).map(carried).collect();
        let (with, cargo) = (if cargo.is_empty() { "" } else { " with " }, cargo.join(" and "));
        format!("{} {damaged}{new}{name}{}{with}{cargo}", alike.len(), piece.particulars.words())
    };
    let entries: Vec<String> = pieces.chunk_by(Piece::eq).map(entry).collect();
    if entries.is_empty() { "nothing".into() } else { entries.join(", ") }
}

fn forces(pos: Position, station: Station, text: &str) -> Facts {
    let is_there = |unit: &&Unit| unit.system == station.hex && unit.planet() == station.planet;
    let there: Vec<&Unit> = pos.table.units.of(station.player).filter(is_there).collect();
    let found = describe(pos, there.iter().copied());
    let only = text.strip_prefix("only ").or((fold(text) == "nothing").then_some(""));
    let types = if only == Some("") { Vec::new() } else { parse(pos, only.unwrap_or(text))? };

    let named =
        |unit: &&&Unit| unit.carrier().is_some() || types.iter().any(|it| it.0 == unit.kind);
    let no_others = only.is_none() || there.iter().all(|unit| named(&unit));
    let each = types.iter().map(|(kind, wanted)| are_all(pos, &there, *kind, wanted));
    let holds: Vec<bool> = match only {
        Some(_) => vec![no_others && each.clone().all(|holds| holds)],
        None => each.collect(),
    };
    let pieces: Vec<Piece> = types.into_iter().flat_map(|(_, pieces)| pieces).collect();
    let adrift = station.planet.is_none()
        && pieces.iter().any(|it| needs_a_planet(pos, station.player, it.kind));
    let cleared: Vec<_> = there.iter().filter(|_| only.is_some()).map(|unit| unit.id).collect();
    let mut pieces: Vec<_> = pieces.iter().map(|piece| piece.units(pos, station)).collect();
    let fact = |holds| {
        // The first fact brings all the units.
        let (pieces, cleared) = (std::mem::take(&mut pieces), cleared.clone());
        Fact::seen(holds, found.clone()).given_if(move |table| {
            if adrift {
                return Err(Problem::Shape(
                    "1 carrier with 2 ground forces in Jord, or ... on Jord",
                ));
            }
            table.units.remove(&cleared);
            put(table, pieces)
        })
    };
    Ok(holds.into_iter().map(fact).collect())
}

/// Whether `wanted` are all the units of a type. Cargo, newness and particulars count only if
/// they are mentioned.
fn are_all(pos: Position, there: &[&Unit], kind: UnitType, wanted: &[Piece]) -> bool {
    let laden = wanted.iter().any(|piece| !piece.cargo.is_empty());
    let dated = wanted.iter().any(|piece| piece.new);
    let fits = |piece: &Piece, unit: &Unit| {
        let own = Piece::of(pos, unit);
        (piece.particulars.tell_damage() || piece.wounds == unit.wounds())
            && (!dated || piece.new == own.new)
            && (!laden || piece.cargo == own.cargo)
            && piece.particulars.fit(pos, unit)
    };
    let mut found: Vec<_> = there.iter().filter(|unit| unit.kind == kind).collect();
    let mut wanted = wanted.to_vec();
    wanted.arrange_by(|piece| std::cmp::Reverse(piece.particulars.count()));
    let mut take =
        |piece| found.iter().position(|unit| fits(piece, unit)).map(|at| found.remove(at));
    wanted.iter().all(|piece| take(piece).is_some()) && found.is_empty()
}

/// Units on a neutral planet take it.
fn put(table: &mut Table, pieces: Vec<Result<Units, Problem>>) -> Result<(), Problem> {
    for piece in pieces {
        let (piece, mut ship) = (piece?, None);
        if table.units.iter().len() + piece.iter().len() > MOST_GIVEN {
            return Err(Problem::Impossible(format!("a board has at most {MOST_GIVEN} units")));
        }
        for &unit in piece.iter() {
            let berth = ship.map_or(unit.berth, Berth::Aboard);
            let id = table.units.add(unit.owner, unit.kind, unit.system, berth);
            table.units.get_mut(id).into_iter().for_each(|new| *new = Unit { id, berth, ..unit });
            ship = ship.or(Some(id));
            if let Some(planet) = unit.planet().filter(|&planet| table.owner(planet).is_none()) {
                settle(table, planet, unit.owner);
            }
        }
    }
    Ok(())
}

fn on_the_board(said: &mut Said) -> Facts {
    let (pos, player) = (said.pos, said.player()?);
    let fact = |(kind, wanted): (UnitType, Vec<Piece>)| {
        let found = pos.units.of(player).filter(|unit| unit.kind == kind).count();
        Fact::equal(found, wanted.len(), pos.rules.unit(kind).plural)
    };
    let text = said.text();
    let only = text.strip_prefix("only ").or((fold(text) == "nothing").then_some(""));
    let mut types = if only == Some("") { Vec::new() } else { parse(pos, only.unwrap_or(text))? };
    for unit in pos.rules.units().filter(|_| only.is_some()) {
        if types.iter().all(|&(kind, _)| kind != unit.id) {
            types.push((unit.id, Vec::new()));
        }
    }
    Ok(types.into_iter().map(fact).collect())
}

/// The race's starting technologies and units, those that need a planet on its first.
fn starting_forces(said: &mut Said) -> Facts {
    let (pos, player) = (said.pos, said.player()?);
    let (Some(race), Some(hex)) = (pos.race(player), pos[player].home) else {
        return Err(Problem::Impossible("the player has no home".into()));
    };
    let stack = |&(amount, kind): &(i32, UnitType)| {
        let planet = pos.planets_in(hex).next().filter(|_| needs_a_planet(pos, player, kind));
        let station = Station { player, hex, planet };
        let pieces: Vec<_> = (0..amount).map(|_| Piece::plain(kind).units(pos, station)).collect();
        Fact::only_given().given_if(move |table| put(table, pieces))
    };
    let technology = |&card| Fact::only_given().given_by(move |table| table[player].gain(card));
    let units = sheet::starting_units(pos, player);
    Ok(units.iter().map(stack).chain(race.technologies.iter().map(technology)).collect())
}
