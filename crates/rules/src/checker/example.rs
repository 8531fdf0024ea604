//! Ready-made positions, so that a question needs no game. Nobody in them has a race or a
//! technology, and so the plain rules apply until one is given.

use custodian_engine::{Ruleset, Tile, TileKind};
use custodian_table::{Holding, RulesChoice, Table};

use super::{Kind, fourth};
use crate::common::prelude::*;
use crate::common::{cargo, galaxy};
use crate::sheet::playable_races;
use crate::{RulesError, bare_table};

/// Who asks, in an example.
pub const ASKER: PlayerId = PlayerId(0);
const RIVAL: PlayerId = PlayerId(1);
/// Four players use every tile, so every planet can be asked about.
const NAMES: [&str; 4] = ["Red", "Blue", "Yellow", "Green"];
/// The whole map of a move or a retreat. Each system touches only the next, so there is no way round.
pub const LANE: [Hex; 5] =
    [Hex::new(-2, 0), Hex::new(-1, -1), Hex::new(0, -1), Hex::new(1, -2), Hex::new(2, -2)];

/// Whether a table began as an [`example`], and not as a game.
pub fn is_example(table: &Table) -> bool {
    table.frames.is_empty() && table.outcome.is_none()
}

/// A small position for one kind of question.
pub fn example(rules: &Ruleset, choice: RulesChoice, kind: Kind) -> Result<Table, RulesError> {
    let races: Vec<_> =
        playable_races(rules, NAMES.len()).iter().take(NAMES.len()).map(|race| race.id).collect();
    let mut table = bare_table(rules, choice, &races)?;
    for ((player, seat), name) in table.players.iter_mut().zip(&mut table.seats).zip(NAMES) {
        (player.race, seat.name) = (None, name.into());
    }
    let dealt = || rules.tiles().filter(|tile| tile.kind == TileKind::Dealt);
    let world = dealt().find(|tile| tile.planets.len() == 1 && tile.wormholes.is_empty());
    match kind {
        Kind::Move | Kind::Retreat => {
            let void = dealt().find(|tile| is_void(tile));
            lay_lane(&mut table, world, void);
            table.units.add(ASKER, CRUISER, LANE[0], Berth::Space);
            if kind == Kind::Retreat {
                table.units.add(RIVAL, CRUISER, LANE[0], Berth::Space);
                if fourth::applies(Position { rules, table: &table }) {
                    table.units.add(ASKER, DESTROYER, LANE[1], Berth::Space);
                } else {
                    table.set_counter(ASKER, LANE[1], true);
                }
            }
        }
        _ => {
            let open = galaxy::Plan::of(Position { rules, table: &table }).open;
            let tiles = dealt().flat_map(|tile| (0..tile.copies).map(|_| tile.id));
            for (hex, tile) in open.into_iter().zip(tiles) {
                table.lay(hex, Some(tile));
            }
            people(
                rules,
                &mut table,
                kind,
                world.and_then(|it| it.planets.first()).map(|it| it.id),
            );
        }
    }
    Ok(table)
}

fn is_void(tile: &Tile) -> bool {
    tile.planets.is_empty() && tile.wormholes.is_empty() && tile.anomaly.is_none()
}

fn hold(table: &mut Table, planet: PlanetId, owner: PlayerId) {
    table.put_holding(Holding { planet, owner, exhausted: false, gained_this_round: false });
}

fn lay_lane(table: &mut Table, first: Option<&Tile>, rest: Option<&Tile>) {
    table.systems.clear();
    table.holdings.clear();
    table.players.iter_mut().for_each(|player| player.home = None);
    LANE.iter().for_each(|&hex| table.lay(hex, rest.map(|tile| tile.id)));
    table.lay(LANE[0], first.map(|tile| tile.id));
    first.iter().flat_map(|tile| &tile.planets).for_each(|planet| hold(table, planet.id, ASKER));
}

/// Gives the asker a dock at home, and whatever the question needs at a planet elsewhere.
fn people(rules: &Ruleset, table: &mut Table, kind: Kind, front: Option<PlanetId>) -> Option<()> {
    let (pos, front) = (Position { rules, table }, front?);
    let (home, hex) = (pos[ASKER].home?, pos.system_of(front)?);
    let is_pooled = cargo::is_pooled(pos, ASKER);
    let capital = pos.planets_in(home).next()?;
    table.units.add(ASKER, SPACE_DOCK, home, Berth::Planet(capital));
    if matches!(kind, Kind::Build | Kind::Research | Kind::Play) {
        table[ASKER].goods = 8;
    }
    if matches!(kind, Kind::Bombard | Kind::Play) {
        hold(table, front, RIVAL);
        table.units.add(RIVAL, GROUND_FORCE, hex, Berth::Planet(front));
        table.units.add(ASKER, DREADNOUGHT, hex, Berth::Space);
    }
    if matches!(kind, Kind::Land | Kind::Play) {
        let carrier = table.units.add(ASKER, CARRIER, hex, Berth::Space);
        let berth = if is_pooled { Berth::Space } else { Berth::Aboard(carrier) };
        for cargo in [GROUND_FORCE, GROUND_FORCE].into_iter().chain((!is_pooled).then_some(PDS)) {
            table.units.add(ASKER, cargo, hex, berth);
        }
    }
    if kind == Kind::Play {
        table[RIVAL].goods = 4;
        table.units.add(RIVAL, CRUISER, hex, Berth::Space);
        table.units.add(ASKER, CRUISER, hex, Berth::Space);
        table.units.add(ASKER, FIGHTER, hex, Berth::Space);
    }
    Some(())
}
