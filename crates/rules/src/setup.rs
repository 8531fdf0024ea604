//! The table before the first step has run.

use custodian_engine::{Position, Ruleset};
use custodian_table::{
    Blueprint, Generators, Hex, Level, Mode, Player, RaceId, RulesChoice, Seat, SeatId, Table,
    TileId,
};

use crate::ascension::galaxy::maps;
use crate::common::galaxy::{Plan, seat_tile};
use crate::ti4::map_string::MapString;
use crate::{RulesError, check_players, common};

/// What players decide before a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: RulesChoice,
    pub seed: u64,
    /// One for each race, clockwise unless the rules seat them. Where each person runs several
    /// races, the list goes round the table again, and only its first round gives the seats.
    pub entrants: Vec<Entrant>,
    pub galaxy: Galaxy,
    pub mode: Mode,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entrant {
    pub seat: Seat,
    /// `None` is dealt at random.
    pub race: Option<RaceId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Galaxy {
    /// Legal and balanced, with the starting forces placed.
    #[default]
    Generated,
    /// The players place the tiles, and then their starting forces.
    BuiltByPlayers,
    /// It lies on a real table. Its tiles are face down here until they are entered, which a game
    /// that does not track the board need never do.
    Real,
    /// Every tile but the homes and the centre, which may be given too. A home gives the seat at
    /// its position that race.
    Given(Vec<(Hex, TileId)>),
    /// A map of any shape, whose starting locations the players bid for.
    Drawn(Blueprint),
    /// A map string. A home on it gives the seat at its position that faction.
    Numbered(MapString),
}

/// A table whose frames will set the game up and then play it.
pub fn new_table(rules: &Ruleset, setup: &Setup) -> Result<Table, RulesError> {
    let mut entrants = setup.entrants.clone();
    let given = if let Galaxy::Given(tiles) = &setup.galaxy { tiles.as_slice() } else { &[] };
    let plan = Plan::of(Position { rules, table: &seated(rules, setup.rules.clone(), &entrants)? });
    for (entrant, &(home, _)) in entrants.iter_mut().zip(&plan.homes) {
        let is_given = |tile: TileId| given.contains(&(home, tile));
        let printed = rules.races().find(|it| is_given(it.home) || is_given(seat_tile(rules, it)));
        entrant.race = entrant.race.or(printed.map(|race| race.id));
    }
    let mut seats = Vec::new();
    if let Galaxy::Numbered(map) = &setup.galaxy {
        seats = map.seats(entrants.len()).map_err(|fault| RulesError::Map(fault.to_string()))?;
    }
    for (entrant, &(_, printed)) in entrants.iter_mut().zip(&seats) {
        entrant.race = entrant.race.or(printed);
    }
    let mut table = seated(rules, setup.rules.clone(), &entrants)?;
    if let Galaxy::Numbered(map) = &setup.galaxy {
        map.tiles().into_iter().for_each(|(hex, tile)| table.lay(hex, Some(tile)));
        table
            .players
            .iter_mut()
            .zip(seats)
            .for_each(|(player, (seat, _))| player.home = Some(seat));
    }
    table.generators = Generators::new(setup.seed);
    if let Galaxy::Given(tiles) = &setup.galaxy {
        common::galaxy::lay_given(rules, &mut table, tiles).map_err(RulesError::Map)?;
    }
    if let Galaxy::Drawn(map) = &setup.galaxy {
        maps::lay(rules, &mut table, map).map_err(|fault| RulesError::Map(fault.to_string()))?;
    }
    table.mode = setup.mode;
    if table.has_solo_bots() {
        table.mode.level = Level::Board;
    }
    let is_real =
        setup.galaxy == Galaxy::Real || table.systems.is_empty() && !table.tracks(Level::Board);
    if is_real {
        plan.open.into_iter().for_each(|hex| table.lay(hex, None));
    }
    table.frames.push(common::setup::call(setup.galaxy == Galaxy::BuiltByPlayers && !is_real));
    Ok(table)
}

/// A table for scenarios to build on: round 1, the first seat as Speaker, the homes and the centre
/// in empty space, starting command counters and full decks. It has no units and no frames.
pub fn bare_table(
    rules: &Ruleset,
    choice: RulesChoice,
    races: &[RaceId],
) -> Result<Table, RulesError> {
    let entrant = |&race| Entrant { seat: Seat::default(), race: Some(race) };
    let mut table = seated(rules, choice, &races.iter().map(entrant).collect::<Vec<_>>())?;
    let empty = rules.tiles().find(|tile| tile.is_open_space() && tile.wormholes.is_empty());
    for hex in Plan::of(Position { rules, table: &table }).open {
        table.lay(hex, empty.map(|tile| tile.id));
    }
    common::setup::settle_homes(rules, &mut table);
    table.round = 1;
    Ok(table)
}

fn seated(rules: &Ruleset, choice: RulesChoice, entrants: &[Entrant]) -> Result<Table, RulesError> {
    check_players(rules, entrants.len())?;
    let mut table = Table { rules: choice, ..Table::default() };
    let seats = (0..=u8::MAX).take(entrants.len() / common::setup::races_each(rules)).map(SeatId);
    for (entrant, seat) in entrants.iter().zip(seats.cycle()) {
        if !Seat::can_be_named(&entrant.seat.name) {
            return Err(RulesError::LongName);
        }
        if let Some(race) = entrant.race {
            let name = rules.race(race).ok_or(RulesError::UnknownRace)?.name;
            if table.players.iter().any(|player| player.race == Some(race)) {
                return Err(RulesError::SameRace(name));
            }
        }
        if seat.index() == table.seats.len() {
            table.seats.push(entrant.seat.clone());
        }
        table.players.push(Player { seat, race: entrant.race, ..Player::default() });
    }
    crate::solo::take_seats(rules, &mut table)?;
    let pos = Position { rules, table: &table };
    for (player, race) in pos.player_ids().filter_map(|player| Some((player, pos.race(player)?))) {
        let absent = |_| RulesError::AbsentRace(race.name, entrants.len());
        pos.permits(&common::setup::Playable { player, race: race.id }).map_err(absent)?;
    }
    common::setup::fill_decks(rules, &mut table);
    Ok(table)
}
