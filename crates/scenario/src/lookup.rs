//! The components of a game, by name.

use custodian_engine::{Card, Position, Ruleset};
use custodian_table::{
    CardId, FromItem, Hex, Item, PlanetId, PlayerId, Question, RaceId, Table, TileId, UnitType,
};

use crate::notation::spelling::{closest, fold};
use crate::notation::{Lexicon, NameError};

/// No map reaches further.
const RINGS: u8 = 8;

fn among<T: FromItem + Into<Item>>(
    pos: Position,
    kind: &'static str,
    things: impl IntoIterator<Item = T>,
    name: &str,
) -> Result<T, NameError> {
    let found = Lexicon::of(pos, kind, things).find(name)?.get();
    found.ok_or_else(|| NameError::Unknown { kind, name: name.into(), choices: Vec::new() })
}

pub fn player(pos: Position, name: &str) -> Result<PlayerId, NameError> {
    among(pos, "player", pos.player_ids(), name)
}

/// A race by its short name or its title.
pub fn parse_race(rules: &Ruleset, name: &str) -> Result<RaceId, NameError> {
    let pos = Position { rules, table: &Table::default() };
    among(pos, "race", pos.rules.races().map(|race| race.id), name)
}

pub fn planet(pos: Position, name: &str) -> Result<PlanetId, NameError> {
    among(pos, "planet on the map", pos.planets(), name)
}

pub fn system(pos: Position, name: &str) -> Result<Hex, NameError> {
    among(pos, "system on the map", pos.hexes(), name)
}

pub fn tile(pos: Position, name: &str) -> Result<TileId, NameError> {
    among(pos, "tile", pos.rules.tiles().map(|tile| tile.id), name)
}

pub fn unit_type(pos: Position, name: &str) -> Result<UnitType, NameError> {
    among(pos, "unit", pos.rules.units().map(|unit| unit.id), name)
}

/// One of the cards that `fits`, which are called `kind`.
pub fn card(
    pos: Position,
    kind: &'static str,
    fits: impl Fn(&Card) -> bool,
    name: &str,
) -> Result<CardId, NameError> {
    among(pos, kind, pos.rules.cards().filter(|card| fits(card)).map(|card| card.id), name)
}

/// A hex by ring and place, whether or not a tile lies there.
pub fn hex(name: &str) -> Result<Hex, NameError> {
    let mut hexes = (1..=RINGS).flat_map(Hex::ring).chain([Hex::CENTRE]);
    hexes.find(|&hex| hex.address() == name.trim()).ok_or_else(|| NameError::Unknown {
        kind: "place",
        name: name.into(),
        choices: vec!["a ring and a place in it, such as 2-5".into()],
    })
}

/// What a law or an effect can be about.
pub fn targets(pos: Position) -> Vec<Item> {
    let mut items = custodian_table::items(pos.player_ids());
    items.extend(pos.planets().map(Item::from));
    items.extend(pos.hexes().map(Item::from));
    items.extend(pos.rules.units().map(|unit| Item::from(unit.id)));
    items.extend(pos.rules.cards().map(|card| Item::from(card.id)));
    items
}

/// Whether a prompt could offer anything by this name, words apart.
pub fn exists(pos: Position, name: &str) -> bool {
    let mut items = targets(pos);
    items.extend(custodian_table::Pool::ALL.map(Item::from));
    items.extend(pos.rules.planets().map(|planet| Item::from(planet.id)));
    items.extend(pos.rules.tiles().map(|tile| Item::from(tile.id)));
    items.extend(pos.units.iter().flat_map(|unit| [Item::Unit(unit.id), Item::Damage(unit.id)]));
    for unit in pos.rules.units() {
        items.extend(pos.planets().map(|planet| Item::Landing(unit.id, planet)));
    }
    !Lexicon::of(pos, "thing", items).find_all(name).is_empty()
}

pub fn question(name: &str) -> Result<Question, NameError> {
    let all = custodian_rules::question::ALL.iter();
    all.clone().find(|question| fold(question.0) == fold(name)).copied().ok_or_else(|| {
        let choices = closest(name, all.map(|question| question.0.into()).collect(), 6);
        NameError::Unknown { kind: "question", name: name.into(), choices }
    })
}
