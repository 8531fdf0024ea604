//! A legal and balanced galaxy in one go.
//!
//! The game's tiles are laid at random, and pairs are then swapped for as long as that does not
//! make the seats less equal.

use custodian_engine::Tile;

use super::{Plan, etiquette, is_special, pool};
use crate::common::prelude::*;

const SWAPS: usize = 1500;
/// More than any imbalance, so that legality is never traded for balance.
const ILLEGAL: i32 = 10_000;
const HEMMED_IN: i32 = 100;

pub fn generate(cx: &mut Cx, plan: &Plan) {
    for (&hex, tile) in plan.open.iter().zip(pool(cx, plan)) {
        cx.lay(hex, Some(tile.id));
    }
    even_out(cx, plan, i32::MAX);
}

/// Rearranges the dealt tiles, if it can so that no home has more than `richest` resources beside
/// it alone.
pub fn even_out(cx: &mut Cx, plan: &Plan, richest: i32) {
    let homes: &Vec<Hex> = &plan.homes.iter().map(|&(hex, _)| hex).collect();
    let laid = |&hex: &Hex| Some((hex, cx.rules.tile(cx.system(hex)?.tile?)?));
    let mut map: Vec<(Hex, &Tile)> = plan.open.iter().filter_map(laid).collect();
    let hazard = cx.pos().tile(Hex::CENTRE).is_some_and(is_special).then_some(Hex::CENTRE);
    let repel = etiquette(cx.pos()).repel;
    let unfairness = |map: &[(Hex, &Tile)]| {
        let crowding = map
            .iter()
            .filter(|(hex, it)| is_special(it) && hazard.is_some_and(|it| it.touches(*hex)));
        ILLEGAL * (count(crowding) + clashes(map, repel))
            + HEMMED_IN * excess(map, homes, richest)
            + unfairness(map, homes)
    };
    let mut best = unfairness(&map);
    let stream = &mut cx.generators.decks;
    for _ in 0..SWAPS {
        let pair = [stream.below(map.len()), stream.below(map.len())];
        swap(&mut map, pair);
        match unfairness(&map) {
            tried if tried <= best => best = tried,
            _ => swap(&mut map, pair),
        }
    }
    map.into_iter().for_each(|(hex, tile)| cx.lay(hex, Some(tile.id)));
}

/// Whether a hex touches one home, and no other.
pub fn is_beside_one(homes: &[Hex], hex: Hex) -> bool {
    count(homes.iter().filter(|home| home.touches(hex))) == 1
}

fn excess(map: &[(Hex, &Tile)], homes: &[Hex], richest: i32) -> i32 {
    let over = |home: &Hex| {
        let own = map.iter().filter(|&&(hex, _)| home.touches(hex) && is_beside_one(homes, hex));
        let resources: i32 = own.flat_map(|(_, it)| &it.planets).map(|it| it.resources).sum();
        (resources - richest).max(0)
    };
    homes.iter().map(over).sum()
}

fn swap(map: &mut [(Hex, &Tile)], pair: [usize; 2]) {
    if let Ok([one, other]) = map.get_disjoint_mut(pair) {
        std::mem::swap(&mut one.1, &mut other.1);
    }
}

/// How many tiles touch one that they may not. Only anomalies and wormholes ever do.
fn clashes(map: &[(Hex, &Tile)], repel: fn(&Tile, &Tile) -> bool) -> i32 {
    let marked = map.iter().filter(|(_, tile)| is_special(tile) || !tile.wormholes.is_empty());
    count(marked.clone().filter(|(hex, tile)| {
        marked.clone().any(|(next, other)| next.touches(*hex) && repel(tile, other))
    }))
}

fn unfairness(map: &[(Hex, &Tile)], homes: &[Hex]) -> i32 {
    let hemmed_in = homes.iter().filter(|home| {
        let beside = map.iter().filter(|(hex, _)| home.touches(*hex)).map(|(_, tile)| tile);
        count(beside.clone().filter(|tile| is_special(tile))) > 1
            || count(beside.flat_map(|tile| &tile.planets)) < 2
    });
    let spread = |worth: fn(&custodian_engine::Planet) -> i32| {
        let shares = homes.iter().map(|&home| share(map, home, worth));
        let (least, most) = shares.fold((i32::MAX, 0), |(a, b), it| (a.min(it), b.max(it)));
        most - least
    };
    HEMMED_IN * count(hemmed_in)
        + 2 * spread(|planet| planet.resources)
        + spread(|planet| planet.influence)
        + spread(|planet| count(planet.specialties))
}

/// What lies within two moves of a home, the nearer counting double.
fn share(map: &[(Hex, &Tile)], home: Hex, worth: fn(&custodian_engine::Planet) -> i32) -> i32 {
    let near = map.iter().map(|(hex, tile)| (3 - i32::from(hex.distance(home)), tile));
    let near = near.filter(|&(weight, _)| weight > 0);
    near.map(|(weight, tile)| weight * tile.planets.iter().map(worth).sum::<i32>()).sum()
}
