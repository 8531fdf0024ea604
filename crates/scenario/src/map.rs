//! A map as text: its tiles in a spiral, ring by ring from the centre and clockwise from the top.
//!
//! `Lodor, Nebula, Abyz/Fria, empty, ...`. A tile is named by any of its planets or by what it
//! shows. `home` is a home whose race is left open, and `-` a place without a tile. The centre may
//! be left out, or where it is an ordinary tile, come first as `centre Nebula`.
//!
//! A drawn map travels as a code, alone or in a link. Numbered tiles travel as a [`map_string`].

use custodian_engine::{Position, Ruleset, TileKind};
use custodian_rules::map_string::{self, MapString, MapStringError};
use custodian_rules::{Galaxy, maps};
use custodian_save::SaveError;
pub use custodian_save::encode_map as code;
use custodian_table::{Blueprint, Hex, Table, TileId};

use crate::NameError;
use crate::notation::Lexicon;
use crate::notation::spelling::fold;

const LONGEST_MAP: usize = 10_000;
const CENTRE: &str = "centre ";
const RINGS: u8 = Hex::RINGS;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapError {
    #[error("entry {number} of the map, for {place}: {cause}")]
    Entry { number: usize, place: String, cause: NameError },
    #[error("this is too long for a map, which has at most {RINGS} rings")]
    TooLong,
    #[error("this map's code has been cut short or altered; copy its whole link again")]
    Damaged,
    #[error("this map comes from a newer version of Custodian; update to open it")]
    Newer,
    #[error(transparent)]
    Numbered(#[from] MapStringError),
}

/// The drawn map whose code is in a text, or the published one that the text names.
pub fn drawn(rules: &Ruleset, text: &str) -> Result<Option<Blueprint>, MapError> {
    if text.len() > LONGEST_MAP {
        return Err(MapError::TooLong);
    }
    match custodian_save::decode_map(text) {
        Some(Ok(map)) => Ok(Some(map)),
        Some(Err(SaveError::Newer)) => Err(MapError::Newer),
        Some(Err(_)) => Err(MapError::Damaged),
        None => Ok(maps::published(rules).into_iter().find(|map| {
            let title = map.name.split('(').next().unwrap_or_default();
            [title, &map.name].map(fold).contains(&fold(text))
        })),
    }
}

/// A map in any of its forms.
pub fn read(rules: &Ruleset, text: &str) -> Result<Galaxy, MapError> {
    if map_string::is_taken_by(rules) {
        return numbered(rules, text).map(Galaxy::Numbered);
    }
    drawn(rules, text)?
        .map_or_else(|| parse(rules, text).map(Galaxy::Given), |it| Ok(Galaxy::Drawn(it)))
}

/// A map string, or a preset map by its name: `preset 4`.
pub fn numbered(rules: &Ruleset, text: &str) -> Result<MapString, MapError> {
    if text.len() > LONGEST_MAP {
        return Err(MapError::TooLong);
    }
    let is_named = |(players, _): &&(usize, &str)| fold(text) == format!("preset{players}");
    let text = map_string::PRESETS.iter().find(is_named).map_or(text, |(_, map)| map);
    Ok(MapString::parse(rules, text)?)
}

fn spiral() -> impl Iterator<Item = Hex> {
    [Hex::CENTRE].into_iter().chain((1..=RINGS).flat_map(Hex::ring))
}

/// The tiles that a text names, for [`custodian_rules::Galaxy::Given`]. Commas, semicolons or line
/// ends part its entries.
pub fn parse(rules: &Ruleset, text: &str) -> Result<Vec<(Hex, TileId)>, MapError> {
    if text.len() > LONGEST_MAP {
        return Err(MapError::TooLong);
    }
    if map_string::is_taken_by(rules) {
        return Ok(numbered(rules, text)?.tiles());
    }
    let pos = Position { rules, table: &Table::default() };
    let tiles = Lexicon::of(pos, "tile", rules.tiles().map(|tile| tile.id));
    let centred = text.trim_start().strip_prefix(CENTRE);
    let entries = centred
        .unwrap_or(text)
        .split([',', ';', '\n'])
        .map(str::trim)
        .filter(|entry| !entry.is_empty());
    let first = entries.clone().next().and_then(|name| rules.tile(tiles.find(name).ok()?.get()?));
    let has_centre = centred.is_some() || first.is_some_and(|tile| tile.kind == TileKind::Centre);
    let mut hexes = spiral().skip(usize::from(!has_centre));
    let mut map = Vec::new();
    for (name, number) in entries.zip(1..) {
        let hex = hexes.next().ok_or(MapError::TooLong)?;
        if name != "-" && fold(name) != "home" {
            let at_fault = |cause| MapError::Entry { number, place: hex.address(), cause };
            map.extend(tiles.find(name).map_err(at_fault)?.get().map(|tile| (hex, tile)));
        }
    }
    Ok(map)
}

/// The map as [`read`] takes it: a map string, or else names with a line for each ring.
pub fn write(pos: Position) -> String {
    if map_string::is_taken_by(pos.rules) {
        return map_string::write(pos, true);
    }
    let board = pos.hexes().filter(|hex| !hex.is_off_board());
    let outermost = board.map(|hex| hex.distance(Hex::CENTRE)).max().unwrap_or(0);
    let entry = |hex| pos.tile(hex).map_or("-".into(), |tile| tile.name());
    let ring = |radius| Hex::ring(radius).into_iter().map(entry).collect::<Vec<_>>().join(", ");
    let radii = (1..=RINGS).filter(|&radius| u16::from(radius) <= outermost);
    let centre = pos.tile(Hex::CENTRE).filter(|tile| tile.kind != TileKind::Centre);
    let centre = centre.map(|tile| format!("{CENTRE}{}", tile.name()));
    centre.into_iter().chain(radii.map(ring)).collect::<Vec<_>>().join(",\n")
}
