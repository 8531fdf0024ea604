//! Map strings: a galaxy as tile numbers, ring by ring and clockwise from the top.
//!
//! `0` is a seat and `-1` a gap, though some write `0` for both, give a home's own number, or drop
//! the last few. So the seats are settled only once the number of players is known.

use custodian_engine::{Ruleset, TileKind};
use custodian_table::{RaceId, TileId};

use super::galaxy::{open_around, positions, seats};
use super::prelude::*;
use super::tiles::numbered;

const PLACES: usize = 36;
const MECATOL_REX: u8 = 18;

/// The maps of the Learn to Play book, by number of players.
pub const PRESETS: [(usize, &str); 4] = [
    (
        3,
        "22 44 19 42 24 45 35 23 36 39 38 25 33 47 27 26 30 40 -1 -1 50 0 31 -1 -1 -1 29 0 34 -1 \
         -1 -1 28 0 21 -1",
    ),
    (
        4,
        "46 44 38 42 28 45 23 26 32 34 49 33 36 39 27 30 48 35 24 41 47 31 0 20 25 37 0 22 43 29 \
         50 0 19 40 21 0",
    ),
    (
        5,
        "22 45 19 42 24 44 35 23 36 39 38 25 33 50 20 26 30 40 32 43 49 0 31 46 0 37 29 0 34 27 \
         48 0 21 28 47 0",
    ),
    (
        6,
        "22 44 19 42 24 45 35 23 36 39 38 25 33 46 27 26 30 40 0 32 50 0 31 47 0 37 29 0 34 20 0 \
         49 28 0 21 43",
    ),
];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapStringError {
    #[error("entry {0}, \"{1}\", is not a tile number")]
    NotANumber(usize, String),
    #[error("entry {0}, tile {1}, is from an expansion; the base game has tiles 1 to 51")]
    Expansion(usize, String),
    #[error("tile {0} is on it twice")]
    Twice(u8),
    #[error("it has {0} entries, but the three rings of the base game have only 36 places")]
    TooLong(usize),
    #[error("it has no tiles")]
    Empty,
    #[error("the centre must be Mecatol Rex or a tile that is no home, not {0}")]
    Centre(String),
    #[error("entry {0} is Mecatol Rex, which can lie only in the centre")]
    Capital(usize),
    #[error("the seats for {players} players are unclear, as {}; write 0 for each seat and -1 for each gap", marked(.found))]
    Seats { players: usize, found: Vec<usize> },
}

fn marked(entries: &[usize]) -> String {
    let listed: Vec<_> = entries.iter().map(usize::to_string).collect();
    match entries {
        [] => "no entry could be one".into(),
        [only] => format!("only entry {only} could be one"),
        _ => format!("entries {} could each be one", listed.join(", ")),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entry {
    Tile(TileId),
    Home(RaceId),
    Zero,
    Gap,
    /// The string ended before it.
    Dropped,
}

/// A map string that has been read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapString {
    centre: TileId,
    entries: Vec<(Hex, Entry)>,
}

/// Whether some rules have numbered tiles.
pub fn is_taken_by(rules: &Ruleset) -> bool {
    rules.tiles().any(|tile| tile.number.is_some())
}

/// The entries of a text, which may be a generator's whole link.
fn words(text: &str) -> Vec<String> {
    let listed = text
        .split_once("tiles=")
        .map_or(text, |(_, rest)| rest.split(['&', '#']).next().unwrap_or(rest));
    let plain =
        listed.replace("%2C", ",").replace("%2c", ",").replace("%20", " ").replace(['−', '–'], "-");
    let words = plain.split(|c: char| c.is_whitespace() || ",;[](){}\"'`<>\u{feff}".contains(c));
    words
        .map(|word| word.trim_end_matches('.'))
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

impl MapString {
    pub fn parse(rules: &Ruleset, text: &str) -> Result<Self, MapStringError> {
        let mut words = words(text);
        let first = words.first().ok_or(MapStringError::Empty)?;
        let is_braced = text.chars().find(|c| c.is_alphanumeric() || *c == '{') == Some('{')
            && text.split_once('}').is_some_and(|(head, _)| self::words(head).len() == 1);
        let mut centre = numbered(MECATOL_REX);
        if is_braced || first.parse() == Ok(MECATOL_REX) {
            let Entry::Tile(tile) = entry(rules, 0, first)? else {
                return Err(MapStringError::Centre(first.clone()));
            };
            centre = tile;
            words.remove(0);
        }
        let mut entries = Vec::new();
        for (word, at) in words.iter().zip(1..) {
            let entry = entry(rules, at, word)?;
            let is_unique = matches!(entry, Entry::Tile(_) | Entry::Home(_));
            if is_unique && (entries.contains(&entry) || entry == Entry::Tile(centre)) {
                return Err(MapStringError::Twice(word.parse().unwrap_or_default()));
            } else if entry == Entry::Tile(numbered(MECATOL_REX)) {
                return Err(MapStringError::Capital(at));
            }
            entries.push(entry);
        }
        // Generators pad a map of three rings with a blank fourth.
        if entries.iter().skip(PLACES).any(|entry| !matches!(entry, Entry::Gap | Entry::Zero)) {
            return Err(MapStringError::TooLong(entries.len()));
        } else if !entries.iter().any(|entry| matches!(entry, Entry::Tile(_))) {
            return Err(MapStringError::Empty);
        }
        entries.resize(PLACES, Entry::Dropped);
        Ok(Self { centre, entries: positions().zip(entries).collect() })
    }

    /// Every tile but the homes.
    pub fn tiles(&self) -> Vec<(Hex, TileId)> {
        let mut tiles = vec![(Hex::CENTRE, self.centre)];
        for &(hex, entry) in &self.entries {
            if let Entry::Tile(tile) = entry {
                tiles.push((hex, tile));
            }
        }
        tiles
    }

    fn places(&self, test: impl Fn(Entry) -> bool) -> Vec<Hex> {
        self.entries.iter().filter(|&&(_, entry)| test(entry)).map(|&(hex, _)| hex).collect()
    }

    /// The seats, clockwise from the top, each with its faction if the string gives one.
    pub fn seats(&self, players: usize) -> Result<Vec<(Hex, Option<RaceId>)>, MapStringError> {
        let marked = self.places(|it| matches!(it, Entry::Zero | Entry::Home(_)));
        let possible = self.places(|it| !matches!(it, Entry::Tile(_) | Entry::Gap));
        let homes = self.places(|it| matches!(it, Entry::Home(_)));
        let laid = self.places(|it| matches!(it, Entry::Tile(_)));
        let mut usual = (0..6).map(|turns| seats(players, turns)).filter(|seats| {
            let mut open = open_around(seats);
            open.retain(|hex| !homes.contains(hex));
            open == laid && seats.iter().all(|(seat, _)| possible.contains(seat))
        });
        let usual = usual.next().map(|seats| seats.into_iter().map(|(seat, _)| seat).collect());
        let counted = [&marked, &homes, &possible].into_iter().find(|seats| seats.len() == players);
        let Some(mut seats) = usual.or(counted.cloned()) else {
            let found = positions().zip(1..).filter(|(hex, _)| possible.contains(hex));
            return Err(MapStringError::Seats {
                players,
                found: found.map(|(_, at)| at).collect(),
            });
        };
        Arrange::arrange_by(&mut seats[..], |hex: &Hex| {
            let (ring, place) = hex.ring_and_place();
            (place - 1) * 6 / usize::from(ring.max(1))
        });
        let faction = |seat: Hex| {
            self.entries.iter().find_map(|&(hex, entry)| match entry {
                Entry::Home(faction) if hex == seat => Some(faction),
                _ => None,
            })
        };
        Ok(seats.into_iter().map(|seat| (seat, faction(seat))).collect())
    }
}

fn entry(rules: &Ruleset, at: usize, word: &str) -> Result<Entry, MapStringError> {
    let shown = || word.chars().take(20).collect();
    let tile = match word.parse::<i32>() {
        Ok(0) => return Ok(Entry::Zero),
        Ok(-1) => return Ok(Entry::Gap),
        Ok(number) => u8::try_from(number).ok().and_then(|number| rules.tile(numbered(number))),
        Err(_) => None,
    };
    let Some(tile) = tile else {
        let digits: String = word.chars().take_while(char::is_ascii_digit).collect();
        let is_later = digits.parse::<u32>().is_ok_and(|number| number > 51);
        return Err(if is_later { MapStringError::Expansion } else { MapStringError::NotANumber }(
            at,
            shown(),
        ));
    };
    let mut factions = rules.races().filter(|_| tile.kind == TileKind::Home);
    let faction = factions
        .find(|it| [it.home, crate::common::galaxy::seat_tile(rules, it)].contains(&tile.id));
    Ok(faction.map_or(Entry::Tile(tile.id), |it| Entry::Home(it.id)))
}

/// The galaxy on the table. A home is written as `0`, or else by its own number.
pub fn write(pos: Position, names_homes: bool) -> String {
    let number = |hex: Hex| match pos.tile(hex) {
        Some(tile) if tile.kind == TileKind::Home && !names_homes => 0,
        tile => tile.and_then(|tile| tile.number).map_or(-1, i32::from),
    };
    let centre = Some(number(Hex::CENTRE)).filter(|&it| it != i32::from(MECATOL_REX));
    let entries = positions().map(|hex| number(hex).to_string());
    centre.map(|it| format!("{{{it}}}")).into_iter().chain(entries).collect::<Vec<_>>().join(" ")
}
