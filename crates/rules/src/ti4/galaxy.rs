//! The fourth edition's galaxy: its seats, and the tiles that are dealt for it.

use custodian_engine::{Tile, TileKind};
use custodian_table::TileId;

use super::prelude::*;
use crate::common::galaxy::{self, BUILD, Charted, Etiquette, Placement, Plan};
use crate::common::setup::SETUP;

/// The places of the outer ring.
const RIM: usize = 18;

pub fn install(rules: &mut Builder) {
    rules.modify::<Charted>(rule("TI4-B"), |pos, _, _, plan| chart(pos, plan));
    rules.modify::<Placement>(rule("TI4-B"), |_, _, _, etiquette| {
        *etiquette = Etiquette { repel, alternates: false }
    });
    rules.replace_step(SETUP, Step::new("galaxy", "Build the galaxy", rule("TI4-B"), build));
    rules.replace_step(BUILD, Step::new("deal", "Deal the tiles", rule("TI4-B"), deal));
    rules.remove_step(BUILD, "reveal");
}

/// The places round the centre, as map strings number them from 1.
pub fn positions() -> impl Iterator<Item = Hex> {
    (1..=3).flat_map(Hex::ring)
}

/// The usual seats, clockwise and turned by some sixths of a circle, each with the trade goods
/// that make up for a crowded one.
pub fn seats(players: usize, turns: usize) -> Vec<(Hex, i32)> {
    let seats: &[(usize, i32)] = match players {
        3 => &[(22, 0), (28, 0), (34, 0)],
        4 => &[(23, 0), (27, 0), (32, 0), (36, 0)],
        5 => &[(21, 0), (25, 2), (28, 4), (31, 2), (35, 0)],
        _ => &[(19, 0), (22, 0), (25, 0), (28, 0), (31, 0), (34, 0)],
    };
    let place = |at: usize| positions().nth(RIM + (at - 1 + 3 * turns) % RIM);
    seats.iter().filter_map(|&(at, goods)| Some((place(at)?, goods))).collect()
}

/// The places that the usual galaxy fills round some seats.
pub fn open_around(seats: &[(Hex, i32)]) -> Vec<Hex> {
    let is_open = |hex: &Hex| {
        let nearest = seats.iter().map(|(home, _)| home.distance(*hex)).min();
        nearest != Some(0)
            && (seats.len() != 3 || hex.distance(Hex::CENTRE) < 3 || nearest == Some(1))
    };
    positions().filter(is_open).collect()
}

/// A map that the players bring has its own seats and centre.
fn chart(pos: Position, plan: &mut Plan) {
    let players = pos.players.len();
    plan.homes = seats(players, 0);
    if let Some(homes) = pos.player_ids().map(|it| pos.doorstep(it)).collect::<Option<Vec<_>>>() {
        let mut layouts = (0..6).map(|turns| seats(players, turns));
        let usual = layouts
            .find(|seats| seats.iter().all(|(seat, _)| homes.contains(seat)))
            .unwrap_or_default();
        let seat =
            |home: &Hex| usual.iter().copied().find(|(seat, _)| seat == home).unwrap_or((*home, 0));
        plan.homes = homes.iter().map(seat).collect();
    }
    plan.open = open_around(&plan.homes);
    if let Some(centre) = pos.tile(Hex::CENTRE) {
        plan.fixed = vec![(Hex::CENTRE, centre.id)];
    }
}

fn repel(one: &Tile, other: &Tile) -> bool {
    one.anomaly.is_some() && other.anomaly.is_some()
        || one.wormholes.iter().any(|it| other.wormholes.contains(it))
}

/// The blue tiles of this game and then the red, each shuffled.
fn pool(cx: &mut Cx, plan: &Plan) -> Vec<TileId> {
    let blue = match cx.players.len() {
        3 | 6 => 18,
        _ => 20,
    };
    let mut pool = Vec::new();
    for (has_planets, total) in [(true, blue), (false, plan.open.len())] {
        let back = cx
            .rules
            .tiles()
            .filter(|it| it.kind == TileKind::Dealt && it.planets.is_empty() != has_planets);
        let mut tiles: Vec<TileId> = back.map(|tile| tile.id).collect();
        cx.generators.decks.shuffle(&mut tiles);
        pool.extend(tiles);
        pool.truncate(total);
    }
    pool
}

fn build(cx: &mut Cx) -> Flow {
    let plan = Plan::of(cx.pos());
    if cx.is(slot::BY_HAND, true) {
        cx.call(BUILD.call());
    } else if plan.open.iter().all(|&hex| cx.system(hex).is_none()) {
        for (&hex, tile) in plan.open.iter().zip(pool(cx, &plan)) {
            cx.lay(hex, Some(tile));
        }
        galaxy::even_out(cx, &plan, i32::MAX);
    }
    Ok(())
}

/// With five players one red tile is left over, which the speaker lays beside the centre.
fn deal(cx: &mut Cx) -> Flow {
    let plan = Plan::of(cx.pos());
    let (pool, players) = (pool(cx, &plan), cx.clockwise_from(cx.speaker));
    let hands = pool.chunks_exact(players.len().max(1));
    let spare = hands.remainder().first().copied();
    for (&player, &tile) in hands.flat_map(|tiles| players.iter().zip(tiles)) {
        galaxy::hold(cx, player, tile);
    }
    let Some(tile) = spare else { return Ok(()) };
    let prompt = Prompt::pick(
        cx.speaker,
        question::PLACE_TILE,
        rule("TI4-B"),
        msg!("Where does {} go?", tile),
    );
    if let Some(hex) = cx.ask(|pos| prompt.clone().among(galaxy::gaps(pos)))?.first() {
        cx.lay(hex, Some(tile));
        cx.log(rule("TI4-B"), msg!("{} places {}", cx.speaker, hex));
    }
    Ok(())
}
