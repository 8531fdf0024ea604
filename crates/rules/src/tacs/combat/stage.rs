//! A table that holds just one battle, for fighting it without a game.

use custodian_engine::{Ruleset, TileKind, UnitDef};
use custodian_table::{Generators, Holding, RaceId, RulesChoice, Seat, SeatId, Table};

use super::deployment::EXHIBITION;
use crate::common::prelude::*;
use crate::common::{cargo, tactical_action};
use crate::{RulesError, bare_table};

/// Where it is fought.
const FIELD: Hex = Hex::new(0, -1);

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

/// The rules that such a battle is fought by, and how they were chosen.
pub fn rules() -> Result<(RulesChoice, Ruleset), RulesError> {
    let choice = crate::choose("tacs", &[], &[])?;
    crate::compile(&choice).map(|rules| (choice, rules))
}

/// Something to begin from: a landing against a defended planet.
pub fn usual_fleets(rules: &Ruleset) -> [Fleet; 2] {
    let mut races = rules.races().map(|race| race.id);
    [
        vec![(1, DREADNOUGHT), (2, CRUISER), (1, DESTROYER), (1, CARRIER), (3, GROUND_FORCE)],
        vec![(1, DREADNOUGHT), (2, CRUISER), (2, DESTROYER), (2, GROUND_FORCE)],
    ]
    .map(|units| Fleet { race: races.next().unwrap_or_default(), units, ..Fleet::default() })
}

/// The types of unit that a side may bring, the ships first.
pub fn combatants(rules: &Ruleset) -> impl Iterator<Item = &UnitDef> {
    let kinds = [WAR_SUN, DREADNOUGHT, CARRIER, CRUISER, DESTROYER, FIGHTER, GROUND_FORCE, PDS];
    kinds.into_iter().map(|kind| rules.unit(kind))
}

/// The technologies that a race may bring.
pub fn technologies(rules: &Ruleset, race: RaceId) -> impl Iterator<Item = &Card> {
    rules.cards_in(deck::TECHNOLOGY).filter(move |card| card.race.is_none_or(|it| it == race))
}

/// Whether a table holds just one battle. That of a game has the rounds beneath its actions.
pub fn is_staged(table: &Table) -> bool {
    let outermost = table.frames.first().map(|frame| frame.sequence);
    let is_one_action = outermost.is_none_or(|it| it == tactical_action::TACTICAL_ACTION.key);
    is_one_action && table.outcome.is_none() && table.has_counter(PlayerId(0), FIELD)
}

/// How such a battle has ended, if it has.
pub fn result(pos: Position) -> Option<Message> {
    let is_over = is_staged(&pos) && pos.frames.is_empty();
    let planet = pos.planets_in(FIELD).next().filter(|_| is_over)?;
    let (attacker, holder) = (PlayerId(0), pos.owner(planet).unwrap_or(PlayerId(1)));
    let ground = match holder == attacker {
        true => msg!("{} takes {}", holder, planet),
        false => msg!("{} keeps {}", holder, planet),
    };
    Some(match board::ships(pos, FIELD).next() {
        Some(ship) => msg!("{} holds the system. {}", ship.owner, ground),
        None => msg!("No ship is left in the system. {}", ground),
    })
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
    let (tile, hex) = (plain.ok_or(StageError::Unknown)?, FIELD);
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
