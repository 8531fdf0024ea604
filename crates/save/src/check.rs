//! What the rest of the program takes for granted about a table, checked as a save is opened.

use custodian_table::{HouseRule, Seat, Table, Unit};

use crate::error::{Read, require};

const MOST_PLAYERS: usize = 16;
const MOST_SYSTEMS: usize = 256;
const MOST_FRAMES: usize = 256;
const MOST_EFFECTS: usize = 512;
/// From the centre of the galaxy.
pub const FARTHEST_RING: u16 = 16;

/// `players_named` is how many players there must be for every id in the save to name one.
pub fn check(table: &Table, players_named: usize) -> Read<()> {
    let Table { seats, players, systems, .. } = table;
    require(players.len().max(seats.len()) <= MOST_PLAYERS, "it has too many players")?;
    require(players_named <= players.len(), "it names a player who is not in the game")?;
    require(players.iter().all(|it| it.seat.index() < seats.len()), "a player has no seat")?;
    let fits = |seat: &Seat| Seat::can_be_named(&seat.name);
    require(seats.iter().all(fits), "a name is too long")?;
    let is_short = |rule: &HouseRule| rule.text.chars().count() <= HouseRule::LONGEST;
    let rules = &table.house_rules;
    require(
        rules.len() <= HouseRule::MOST && rules.iter().all(is_short),
        "its house rules are too long",
    )?;
    require(
        table.rules.pack.iter().all(|pack| pack.check().is_ok()),
        "its pack of cards is too large",
    )?;
    require(systems.len() <= MOST_SYSTEMS, "the map is too large")?;
    require(table.frames.len() <= MOST_FRAMES, "too much is going on at once")?;
    require(table.effects.len() <= MOST_EFFECTS, "too many effects are in force")?;
    require(table.units.iter().all(|unit| is_carried(table, unit)), "cargo has no ship")?;
    require(is_in_order(table), "something is out of order or there twice")
}

fn is_carried(table: &Table, unit: &Unit) -> bool {
    let ship = |id| table.units.get(id).is_some_and(|ship| ship.carrier().is_none());
    unit.carrier().is_none_or(ship)
}

/// Lists of cards are missing here because their packing can say nothing but sorted lists.
fn is_in_order(table: &Table) -> bool {
    table.rules.switched.is_sorted()
        && table.systems.is_sorted_by(|a, b| a.hex < b.hex)
        && table.systems.iter().all(|system| system.counters.is_sorted())
        && table.holdings.is_sorted_by(|a, b| a.planet < b.planet)
        && table.piles.is_sorted_by(|a, b| a.deck < b.deck)
        && table.tokens.is_sorted()
        && table.tokens.iter().all(|token| token.seen_by.is_sorted_by(|a, b| a < b))
        && table.bonuses.is_sorted()
        && table.players.iter().all(|player| player.hand.is_sorted() && player.tiles.is_sorted())
}
