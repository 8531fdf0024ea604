//! Preset maps: what they may hold, and how one is laid for a game.

mod belts;
mod pieces;
mod prophecy;
mod prospect;

use custodian_engine::{Ruleset, Tile, TileKind};
use custodian_table::{Blueprint, Player, Table, TileId};

pub use self::belts::{belt_between, is_divided};
pub(super) use self::pieces::{DOUBLED_FIGHTERS, DOUBLED_TROOPS};
pub use self::pieces::{Piece, pieces};
pub use self::prospect::{Prospect, Share};
pub use super::bid_on;
pub use super::locations::{is_location, tiles as location_tiles};
use super::{SET_UP, STAR_BY_STAR, locations};
use crate::common::galaxy::Plan;
use crate::common::galaxy::tokens::{Place, Token};
use crate::common::prelude::*;
use crate::ti3::options::exploration::NEXUS;
use crate::ti3::shards::{self, SHARDS_OF_THE_THRONE};
use crate::{RulesError, choose, compile};

const PRESET_MAP: CardId = CardId(1253);

/// Where the one system that is kept off the board lies.
pub const OUTLYING: Hex = Hex::OFFING[0];

/// Why a map cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapFault {
    #[error("these rules have no bidding for starting locations; choose Shattered Ascension")]
    NoBidding,
    #[error("it has a tile that this version does not have; update Custodian")]
    UnknownTile,
    #[error("{0} cannot lie there")]
    Misplaced(String),
    #[error("{0} is on it twice")]
    Twice(String),
    #[error("it needs at least 2 starting locations")]
    TooFewLocations,
    #[error(
        "it has {0} starting locations, so it is for {0} players and not {1}; edit a copy of it"
    )]
    Players(usize, usize),
}

pub(super) fn install(rules: &mut Builder) {
    let summary = "The galaxy was drawn before the game, and the players bid for their homes.";
    rules.card(Card::new(PRESET_MAP, SET_UP, "Preset map", summary).governed_by(()));
    // A map may show any tile, though only those of the boxes in play are dealt.
    if !rules.has(&SHARDS_OF_THE_THRONE) {
        let dealt = shards::tiles::printed().into_iter().filter(|it| it.kind == TileKind::Dealt);
        dealt.for_each(|tile| rules.tile(Tile { copies: 0, ..tile }));
    }
    belts::install(rules);
    pieces::install(rules);
}

/// Whether the game is played on a map that was drawn beforehand.
pub fn is_preset(pos: Position) -> bool {
    pos.effects_of(PRESET_MAP, Face::Note).next().is_some()
}

/// Whether some rules can be played on a drawn map.
pub fn are_taken_by(rules: &Ruleset) -> bool {
    location_tiles().all(|tile| rules.tile(tile).is_some())
}

/// Whether some rules have the players place the tiles of any galaxy that is not given.
pub fn are_never_generated(rules: &Ruleset) -> bool {
    rules.has(&STAR_BY_STAR)
}

/// Rules that have everything that a map can show.
pub fn drafting_rules() -> Result<Ruleset, RulesError> {
    compile(&choose("ascension-later", &[], &[])?)
}

/// The published maps whose layouts are known.
pub fn published(rules: &Ruleset) -> Vec<Blueprint> {
    vec![prophecy::map(rules)]
}

/// The fixed tiles and the starting locations of the usual galaxy, to draw a map from.
pub fn outline(rules: &Ruleset, players: usize) -> Blueprint {
    let mut table = Table { players: vec![Player::default(); players], ..Table::default() };
    let plan = Plan::of(Position { rules, table: &table });
    let locations = plan.homes.iter().map(|&(hex, _)| hex).zip(location_tiles());
    locations.chain(plan.fixed).for_each(|(hex, tile)| table.lay(hex, Some(tile)));
    Blueprint { systems: table.systems, ..Blueprint::default() }
}

/// How many players a map is for.
pub fn players(map: &Blueprint) -> usize {
    map.systems.iter().filter_map(|system| system.tile).filter(|&it| is_location(it)).count()
}

/// A map on a table of its own, to be drawn and measured.
pub fn on_a_table(map: &Blueprint) -> Table {
    let (systems, tokens) = (map.systems.clone(), map.tokens.clone());
    Table { systems, tokens, players: vec![Player::default()], ..Table::default() }
}

/// Whether a tile may lie at a hex of a map.
pub fn fits(tile: &Tile, hex: Hex) -> bool {
    match tile.kind {
        TileKind::Centre => hex == Hex::CENTRE,
        TileKind::Outlying => hex == OUTLYING,
        TileKind::Home => is_location(tile.id) && !hex.is_off_board() && hex != Hex::CENTRE,
        TileKind::Dealt => !hex.is_off_board(),
    }
}

/// Whether a map can show a tile only once.
pub fn is_unique(tile: &Tile) -> bool {
    !tile.planets.is_empty() || is_location(tile.id)
}

/// The tiles of a map, without the Wormhole Nexus if the rules leave that out.
pub fn check_tiles(rules: &Ruleset, map: &Blueprint) -> Result<Vec<(Hex, TileId)>, MapFault> {
    let mut laid: Vec<(Hex, TileId)> = Vec::new();
    for system in &map.systems {
        let tile = match system.tile.and_then(|id| rules.tile(id)) {
            None if system.tile == Some(NEXUS) => continue,
            tile => tile.ok_or(MapFault::UnknownTile)?,
        };
        if !fits(tile, system.hex) {
            return Err(MapFault::Misplaced(tile.name()));
        }
        if is_unique(tile) && laid.iter().any(|&(_, other)| other == tile.id) {
            return Err(MapFault::Twice(tile.name()));
        }
        laid.push((system.hex, tile.id));
    }
    Ok(laid)
}

/// Says what keeps a map from being played by any number of players.
pub fn check(rules: &Ruleset, map: &Blueprint) -> Result<(), MapFault> {
    are_taken_by(rules).then_some(()).ok_or(MapFault::NoBidding)?;
    check_tiles(rules, map)?;
    (players(map) > 1).then_some(()).ok_or(MapFault::TooFewLocations)
}

/// Whether a token is one of these pieces, and has something to lie on.
pub fn is_in_place(pos: Position, pieces: &[Piece], token: &Token) -> bool {
    let has_room = match token.place {
        Place::Space(hex) if let Some(other) = token.border => {
            let are_laid = pos.tile(hex).and(pos.tile(other)).is_some();
            return are_laid && belt_between(hex, other).as_ref() == Some(token);
        }
        Place::Space(hex) => pos.tile(hex).is_some(),
        Place::Planet(planet) => pos.system_of(planet).is_some(),
    };
    has_room && pieces.iter().any(|piece| piece.at(token.place).as_ref() == Some(token))
}

/// Lays a map for a game. The counters of options that are off stay in the box.
pub fn lay(rules: &Ruleset, table: &mut Table, map: &Blueprint) -> Result<(), MapFault> {
    check(rules, map)?;
    if players(map) != table.players.len() {
        return Err(MapFault::Players(players(map), table.players.len()));
    }
    check_tiles(rules, map)?.into_iter().for_each(|(hex, tile)| table.lay(hex, Some(tile)));
    let pieces = pieces(rules);
    for token in &map.tokens {
        if is_in_place(Position { rules, table }, &pieces, token) {
            table.put_token(token.clone());
        }
    }
    table.effects.push(Effect { face: Face::Note, ..Effect::new(PRESET_MAP, Until::Discarded) });
    Ok(())
}
