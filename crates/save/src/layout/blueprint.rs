//! A map code: a [`Blueprint`] in an envelope of its own.

use custodian_table::{Blueprint, Seat};

use super::galaxy::systems;
use super::tokens;
use crate::bits::{Reader, Writer};
use crate::envelope::Envelope;
use crate::error::{Read, require};
use crate::pack::record;
use crate::paste;

const MAP: Envelope = Envelope { mark: "Cm", longest: 2_000 };

record!(Blueprint { name, systems as systems, tokens as tokens });

/// Writes a map as letters and digits.
pub fn encode_map(map: &Blueprint) -> String {
    MAP.seal(&Writer::pack(map))
}

/// Reads the map code in a link or message. `None` if nothing there begins like one.
pub fn decode_map(text: &str) -> Option<Read<Blueprint>> {
    paste::find_in(&MAP, text).map(|code| open(&code))
}

fn open(code: &str) -> Read<Blueprint> {
    let bits = MAP.open(code)?;
    let mut reader = Reader::new(&bits);
    let map: Blueprint = reader.whole()?;
    require(reader.players_named == 0, "it names a player")?;
    require(Seat::can_be_named(&map.name), "its name is too long")?;
    let in_order = map.systems.is_sorted_by(|a, b| a.hex < b.hex) && map.tokens.is_sorted();
    require(in_order, "something is out of order or there twice")?;
    Ok(map)
}
