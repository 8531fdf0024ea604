//! A table that holds just one battle, for fighting it without a game.

use custodian_engine::{Ruleset, TileKind};
use custodian_table::{Generators, Holding, RaceId, RulesChoice, Seat, SeatId, Table};

use super::deployment::EXHIBITION;
use crate::ti3::prelude::*;
use crate::ti3::{cargo, tactical_action};
use crate::{RulesError, bare_table};

/// One side of such a battle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fleet {
    pub seat: Seat,
    pub race: RaceId,
    /// So many of each type. The attacker's troops and PDS are aboard, and the defender's on the
    /// planet.
    pub units: Vec<(i32, UnitType)>,
    pub technologies: Vec<CardId>,
}

impl Fleet {
    /// The most units that a side may have.
    pub const MOST: i32 = 60;
}

/// Why a battle cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StageError {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("a side has from 0 to {} units in all", Fleet::MOST)]
    TooMany,
    #[error("the attacker needs at least one ship")]
    NoShips,
    #[error("the attacker's ships have no room for every {0}; add a carrier")]
    NoRoom(&'static str),
    #[error("the planet has no room for another {0}")]
    PlanetFull(&'static str),
    #[error("these rules do not have one of the chosen units or technologies")]
    Unknown,
}

/// The attacker, in seat 1, enters a system whose planet the defender holds. The table's frames
/// run the entry, the battle and the invasion, and then end.
pub fn stage(
    rules: &Ruleset,
    choice: RulesChoice,
    seed: u64,
    fleets: [Fleet; 2],
) -> Result<Table, StageError> {
    // The rules may need more players than two. The others are out of the game.
    let mut races: Vec<RaceId> = fleets.iter().map(|fleet| fleet.race).collect();
    let others =
        rules.races().map(|race| race.id).filter(|id| fleets.iter().all(|it| it.race != *id));
    races.extend(others.take(rules.players().start().saturating_sub(2)));
    let mut table = bare_table(rules, choice, &races)?;
    (table.generators, table.phase) = (Generators::new(seed), Phase::Action);
    for bystander in table.players.iter_mut().skip(2) {
        (bystander.eliminated, bystander.passed, bystander.seat) = (true, true, SeatId(0));
    }
    table.seats = fleets.iter().map(|fleet| fleet.seat.clone()).collect();
    if !table.seats.iter().all(|seat| Seat::can_be_named(&seat.name)) {
        return Err(RulesError::LongName.into());
    }
    let plain = rules.tiles().find(|tile| {
        tile.kind == TileKind::Dealt && tile.planets.len() == 1 && tile.wormholes.is_empty()
    });
    let (tile, hex) = (plain.ok_or(StageError::Unknown)?, Hex::CENTRE.neighbours()[0]);
    let planet = tile.planets[0].id;
    table.lay(hex, Some(tile.id));
    table.put_holding(Holding {
        planet,
        owner: PlayerId(1),
        exhausted: false,
        gained_this_round: false,
    });
    for (fleet, player) in fleets.iter().zip([PlayerId(0), PlayerId(1)]) {
        muster(rules, &mut table, fleet, player, (hex, planet))?;
    }
    if !board::has_fleet(Position { rules, table: &table }, PlayerId(0), hex) {
        return Err(StageError::NoShips);
    }
    table.set_counter(PlayerId(0), hex, true);
    table.units.renumber();
    table
        .frames
        .push(tactical_action::part(PlayerId(0), hex, "cannons", "produce").with(EXHIBITION, true));
    Ok(table)
}

fn muster(
    rules: &Ruleset,
    table: &mut Table,
    fleet: &Fleet,
    player: PlayerId,
    (hex, planet): (Hex, PlanetId),
) -> Result<(), StageError> {
    let total = fleet.units.iter().fold(0i32, |total, &(amount, _)| total.saturating_add(amount));
    if total > Fleet::MOST || fleet.units.iter().any(|&(amount, _)| amount < 0) {
        return Err(StageError::TooMany);
    }
    for &card in &fleet.technologies {
        if !rules.has_card(card) || rules.card(card).deck != deck::TECHNOLOGY {
            return Err(StageError::Unknown);
        }
        table[player].lose(card);
        table[player].gain(card);
    }
    let is_attacker = player == PlayerId(0);
    let flies = |kind| matches!(rules.unit(kind).class, UnitClass::Ship | UnitClass::Fighter);
    let mut units = fleet.units.clone();
    units.arrange_by(|&(_, kind)| !flies(kind));
    for (amount, kind) in units {
        let name = rules.units().find(|unit| unit.id == kind).ok_or(StageError::Unknown)?.name;
        for _ in 0..amount {
            let pos = Position { rules, table };
            let ships: Vec<Unit> = board::fleet(pos, player, hex).copied().collect();
            let berth = if flies(kind) {
                Berth::Space
            } else if is_attacker {
                let stowed = ships
                    .first()
                    .and_then(|&it| cargo::stow(pos, &Unit { kind, ..it }, &pieces::ids(&ships)));
                stowed.filter(|_| kind != SPACE_DOCK).ok_or(StageError::NoRoom(name))?
            } else if pieces::room_on(pos, player, planet, kind) > 0 {
                Berth::Planet(planet)
            } else {
                return Err(StageError::PlanetFull(name));
            };
            let id = table.units.add(player, kind, hex, berth);
            if is_attacker {
                table.units.mark(id, Marks::MOVED);
            }
        }
    }
    let ships = count(board::fleet(Position { rules, table }, player, hex));
    table[player].pools[Pool::Fleet] = ships.max(table[player].pools[Pool::Fleet]);
    Ok(())
}
