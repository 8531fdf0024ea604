//! Facts about a game that is being set up.

use custodian_engine::Position;
use custodian_rules::{Entrant, Galaxy, Setup, maps, new_table};
use custodian_table::{Arrange, Hex, Seat};

use super::sentence::list;
use super::{Fact, Facts, Form, Said, listed};
use crate::notation::spelling::fold;
use crate::{Problem, lookup, map};

pub const FORMS: &[Form] = &[
    ("new game for NAMES on GALAXY", new_game),
    ("seating is PLAYERS", |said| {
        let wanted = super::play::players(said)?;
        let found = said.pos.clockwise_from(wanted.first().copied().unwrap_or_default());
        Fact::seen(found == wanted, format!("the seating is {}", listed(said.pos, found)))
            .given_by(move |table| {
                wanted.into_iter().zip(0..).for_each(|(player, chair)| table[player].chair = chair);
            })
            .alone()
    }),
    ("homes lie at PLACES", homes),
    ("PLAYER plays RACE", |said| {
        let player = said.player()?;
        let found = said.pos[player].race;
        let wanted = lookup::parse_race(said.pos.rules, said.text())?;
        Fact::seen(found == Some(wanted), format!("plays {}", listed(said.pos, found))).alone()
    }),
    ("PLAYER lives at PLACE", lives),
    ("PLAYER holds NUMBER tiles", |said| {
        let player = said.player()?;
        let found = custodian_rules::sheet::count(&said.pos[player].tiles);
        Fact::equal(found, said.number()?, "tiles").alone()
    }),
    ("PLAYER holds tiles NAMES", |said| {
        let (pos, player) = (said.pos, said.player()?);
        said.each(|name| {
            let (tile, hand) = (Some(lookup::tile(pos, name)?), &pos[player].tiles);
            let found = format!("holds {}", listed(pos, hand.iter().flatten().copied()));
            Ok(Fact::seen(hand.contains(&tile), found).given_by(move |table| {
                table[player].tiles.push(tile);
                table[player].tiles.arrange();
            }))
        })
    }),
];

/// The sentences that seat the players and place their homes, where the rules leave that open.
pub fn describe(pos: Position) -> Vec<String> {
    if !maps::are_taken_by(pos.rules) {
        return Vec::new();
    }
    let homes: Vec<_> =
        pos.players.iter().filter_map(|player| player.home.map(Hex::address)).collect();
    let seating = listed(pos, pos.clockwise_from(pos.speaker));
    vec![format!("homes lie at {}", homes.join(", ")), format!("seating is {seating}")]
}

/// Given, it clears the map for the tiles that follow.
fn homes(said: &mut Said) -> Facts {
    let wanted: Vec<Hex> = list(said.text())?.map(lookup::hex).collect::<Result<_, _>>()?;
    let found: Vec<Hex> = said.pos.players.iter().filter_map(|player| player.home).collect();
    let places: Vec<_> = found.iter().copied().map(Hex::address).collect();
    Fact::seen(found == wanted, format!("the homes lie at {}", places.join(", ")))
        .given_by(move |table| {
            (table.systems, table.holdings, table.tokens, table.units) = Default::default();
            table.players.iter_mut().zip(wanted).for_each(|(it, hex)| it.home = Some(hex));
        })
        .alone()
}

/// Clears the table. An entrant is `Ann`, or `Ann as Sol`.
fn new_game(said: &mut Said) -> Facts {
    let pos = said.pos;
    let entrant = |text: &str| -> Result<Entrant, Problem> {
        let (name, race) = text.split_once(" as ").map_or((text, None), |(a, b)| (a, Some(b)));
        let race = race.map(|race| lookup::parse_race(pos.rules, race)).transpose()?;
        Ok(Entrant { seat: Seat { name: name.into(), ..Seat::default() }, race })
    };
    let entrants = list(said.text())?.map(entrant).collect::<Result<_, _>>()?;
    let galaxy = match said.text() {
        text if fold(text) == fold("generated galaxy") => Galaxy::Generated,
        text if fold(text) == fold("built galaxy") => Galaxy::BuiltByPlayers,
        text => map::read(pos.rules, text).map_err(|it| Problem::Impossible(it.to_string()))?,
    };
    let setup = Setup { rules: pos.table.rules.clone(), seed: 0, entrants, galaxy, mode: pos.mode };
    let new = new_table(pos.rules, &setup)?;
    Fact::only_given().given_by(move |table| *table = new).alone()
}

/// Given, a starting location is laid there.
fn lives(said: &mut Said) -> Facts {
    let (pos, player) = (said.pos, said.player()?);
    let name = said.text();
    let hex = lookup::hex(name).or_else(|_| lookup::system(pos, name))?;
    let found = pos.doorstep(player);
    let location = maps::location_tiles().nth(player.index());
    Fact::seen(
        found == Some(hex),
        format!("lives at {}", found.map_or("no place".into(), Hex::address)),
    )
    .given_by(move |table| {
        table.lay(hex, location);
        table[player].home = Some(hex);
    })
    .alone()
}
