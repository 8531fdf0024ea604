//! The four fixed maps, and who sits where.

use custodian_engine::TileKind;
use custodian_table::RaceId;

use super::{LAZAX, RULE};
use crate::common::galaxy::{Plan, tile_named};
use crate::common::prelude::*;
use crate::ti3::base::races::{HACAN, JOL_NAR, LETNEV, NORR, SOL, XXCHA};

/// In the order in which they join the game.
pub const CAST: [RaceId; 7] = [LAZAX, SOL, LETNEV, HACAN, JOL_NAR, XXCHA, NORR];
/// Clockwise, with the Lazax on Sol's left.
const SEATING: [RaceId; 7] = [SOL, LAZAX, LETNEV, NORR, HACAN, JOL_NAR, XXCHA];

/// For 4 to 7 players: each tile by its first planet, ring by ring and clockwise from the top.
const MAPS: [&str; 4] = [
    "Mecatol Rex, Mehar Xull, Vefut II, Lodor, Supernova, Qucen'n, Quann, Mellon, Empty space, \
     Empty space, Nebula, Empty space, Empty space, Dal Bootha, Tar'Mann, Wellon, Empty space, \
     Empty space, Asteroid field, Jord, Lazar, -, -, Arinam, Saudor, Arc Prime, Coorneeq, -, -, \
     -, Empty space, Arretze, Abyz, -, -, New Albion, Empty space",
    "Mecatol Rex, Mehar Xull, Vefut II, Lodor, Dal Bootha, Qucen'n, Quann, Empty space, Asteroid \
     field, Empty space, Nebula, Arinam, Empty space, Asteroid field, Empty space, Abyz, \
     Supernova, Tar'Mann, Empty space, Mellon, Centauri, Lazar, Arnor, Arc Prime, Saudor, -, \
     Coorneeq, Arretze, Bereg, Thibah, Wellon, Empty space, Jol, Tequ'Ran, -, New Albion, Jord",
    "Mecatol Rex, Quann, Vefut II, Mehar Xull, Lodor, Qucen'n, Dal Bootha, Nebula, Empty space, \
     Empty space, Asteroid field, Empty space, Thibah, Supernova, Empty space, Tar'Mann, Abyz, \
     Asteroid field, Empty space, Jord, Lazar, Centauri, Arnor, Arc Prime, Saudor, -, Coorneeq, \
     Arretze, -, Jol, Bereg, -, Empty space, Archon Ren, New Albion, Tequ'Ran, Mellon",
    "Mecatol Rex, Mehar Xull, Vefut II, Lodor, Dal Bootha, Qucen'n, Quann, Empty space, Asteroid \
     field, Empty space, Arinam, Nebula, Empty space, Asteroid field, Empty space, Abyz, \
     Tar'Mann, Supernova, Empty space, Jord, Lazar, Centauri, Arc Prime, Arnor, Saudor, Quinarra, \
     Coorneeq, Thibah, Arretze, Bereg, Wellon, Jol, Empty space, Tequ'Ran, Archon Ren, New \
     Albion, Mellon",
];

/// Reached only through its wormholes.
const ISLAND: [(i8, i8, &str); 4] =
    [(0, 0, "Tempesta"), (1, 0, "Alpha wormhole"), (-1, 1, "Beta wormhole"), (0, 1, "Industrex")];

pub fn takes_part(pos: Position, race: RaceId) -> bool {
    CAST.iter().take(pos.players.len()).any(|&it| it == race)
}

pub fn chart(pos: Position) -> Plan {
    let map = MAPS.get(pos.players.len().wrapping_sub(4)).copied().unwrap_or_default();
    let board = [Hex::CENTRE].into_iter().chain((1..=3).flat_map(Hex::ring)).zip(map.split(", "));
    let [offing, ..] = Hex::OFFING;
    let island = ISLAND.map(|(q, r, name)| (Hex::new(offing.q + q, offing.r + r), name));
    let tiles =
        board.chain(island).filter_map(|(hex, name)| Some((hex, tile_named(pos.rules, name)?)));
    let (homes, fixed): (Vec<_>, Vec<_>) = tiles.partition(|(_, tile)| tile.kind == TileKind::Home);
    let home = |player: PlayerId| {
        let own =
            homes.iter().find(|(_, tile)| pos.race(player).is_some_and(|it| it.home == tile.id));
        (own.map_or(Hex::CENTRE, |&(hex, _)| hex), 0)
    };
    Plan {
        homes: pos.player_ids().map(home).collect(),
        open: Vec::new(),
        fixed: fixed.into_iter().map(|(hex, tile)| (hex, tile.id)).collect(),
    }
}

/// Seats that have not chosen a race follow on round the table, as the homes lie on the map.
pub fn deal_races(cx: &mut Cx) -> Flow {
    cx.log_heading(RULE, msg!("Set-up"));
    let mut before: Option<RaceId> = None;
    for player in cx.player_ids() {
        if cx[player].race.is_none() {
            let is_free = |&race: &RaceId| {
                takes_part(cx.pos(), race) && cx.players.iter().all(|it| it.race != Some(race))
            };
            let from = SEATING.iter().position(|&race| Some(race) == before).unwrap_or(0);
            let mut free: Vec<_> =
                SEATING.into_iter().cycle().skip(from).take(7).filter(is_free).collect();
            if before.is_some() && !cx.has_real_cards(player) {
                free.truncate(1);
            }
            cx[player].race = cx.draw_lot(player, "Which race does this seat play?", &free)?;
        }
        before = cx[player].race;
    }
    Ok(())
}
