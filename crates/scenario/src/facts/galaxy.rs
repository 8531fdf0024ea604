//! Facts about tiles, planets and the command counters on the board.

use custodian_table::{Holding, PlanetId, PlayerId, Table};

use super::{Fact, Facts, Form, Said, listed};
use crate::{Problem, lookup};

pub const FORMS: &[Form] = &[
    ("tiles PLACINGS", tiles),
    ("PLAYER owns PLANETS", owns),
    ("PLANETS are neutral", neutral),
    ("PLANETS are exhausted", |said| state(said, |held| &mut held.exhausted, true)),
    ("PLANETS are ready", |said| state(said, |held| &mut held.exhausted, false)),
    ("PLANETS are newly gained", |said| state(said, |held| &mut held.gained_this_round, true)),
    ("PLAYER has a counter in SYSTEMS", |said| counters(said, true)),
    ("PLAYER has no counter in SYSTEMS", |said| counters(said, false)),
];

fn tiles(said: &mut Said) -> Facts {
    let pos = said.pos;
    said.each(|placing| {
        let (name, hex) = placing.rsplit_once(" at ").ok_or(Problem::Shape("tile Lodor at 2-5"))?;
        let (tile, hex) = (lookup::tile(pos, name)?, lookup::hex(hex)?);
        let there = pos.tile(hex).map(|tile| tile.id);
        let covered: Vec<_> = pos.planets_in(hex).filter(|_| there != Some(tile)).collect();
        let unique = pos.rules.tile(tile).is_some_and(|tile| !tile.planets.is_empty());
        let name = pos.name(tile.into());
        let found = format!("{} at {}", listed(pos, there), hex.address());
        Ok(Fact::seen(there == Some(tile), found).given_if(move |table| {
            let twin = table.systems.iter().find(|it| it.tile == Some(tile) && it.hex != hex);
            if let Some(twin) = twin.filter(|_| unique) {
                return Err(Problem::Impossible(format!(
                    "{name} is at {} already",
                    twin.hex.address()
                )));
            }
            if covered.iter().any(|&planet| table.holding(planet).is_some()) {
                return Err(Problem::Impossible(format!("{} has an owned planet", hex.address())));
            }
            table.lay(hex, Some(tile));
            Ok(())
        }))
    })
}

/// Hands over a planet, ready, as if it had long been held.
pub fn settle(table: &mut Table, planet: PlanetId, owner: PlayerId) {
    if table.owner(planet) != Some(owner) {
        table.put_holding(Holding { planet, owner, exhausted: false, gained_this_round: false });
    }
}

fn standing(pos: custodian_engine::Position, planet: PlanetId) -> String {
    let name = pos.name(planet.into());
    let Some(held) = pos.holding(planet) else { return format!("{name} is neutral") };
    let state = if held.exhausted { "exhausted" } else { "ready" };
    let gained = if held.gained_this_round { " and newly gained" } else { "" };
    format!("{} owns {name}, {state}{gained}", pos.name(held.owner.into()))
}

fn owns(said: &mut Said) -> Facts {
    let (pos, player) = (said.pos, said.player()?);
    said.each(|name| {
        let planet = lookup::planet(pos, name)?;
        Ok(Fact::seen(pos.owner(planet) == Some(player), standing(pos, planet))
            .given_by(move |table| settle(table, planet, player)))
    })
}

fn neutral(said: &mut Said) -> Facts {
    let pos = said.pos;
    said.each(|name| {
        let planet = lookup::planet(pos, name)?;
        Ok(Fact::seen(pos.owner(planet).is_none(), standing(pos, planet))
            .given_by(move |table| table.holdings.retain(|held| held.planet != planet)))
    })
}

fn state(said: &mut Said, flag: fn(&mut Holding) -> &mut bool, wanted: bool) -> Facts {
    let pos = said.pos;
    said.each(|name| {
        let planet = lookup::planet(pos, name)?;
        let holds = pos.holding(planet).copied().is_some_and(|mut held| *flag(&mut held) == wanted);
        let unowned = Problem::Impossible(format!("nobody owns {name}; give it an owner first"));
        Ok(Fact::seen(holds, standing(pos, planet)).given_if(move |table| {
            *flag(table.holding_mut(planet).ok_or(unowned)?) = wanted;
            Ok(())
        }))
    })
}

fn counters(said: &mut Said, present: bool) -> Facts {
    let (pos, player) = (said.pos, said.player()?);
    said.each(|name| {
        let hex = lookup::system(pos, name)?;
        let found = format!("counters in {}", listed(pos, pos.activated(player)));
        Ok(Fact::seen(pos.has_counter(player, hex) == present, found)
            .given_by(move |table| table.set_counter(player, hex, present)))
    })
}
