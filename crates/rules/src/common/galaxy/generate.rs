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
    let faults = |map: &[(Hex, &Tile)]| {
        let crowding = map
            .iter()
            .filter(|(hex, it)| is_special(it) && hazard.is_some_and(|it| it.touches(*hex)));
        ILLEGAL * (count(crowding) + clashes(map, repel))
    };
    let shares: Vec<Share> = homes.iter().map(|&home| Share::of(home, homes, &map)).collect();
    let mut best = faults(&map) + unfairness(&map, &shares, richest);
    let stream = &mut cx.generators.decks;
    for _ in 0..SWAPS {
        let pair = [stream.below(map.len()), stream.below(map.len())];
        swap(&mut map, pair);
        // Most swaps make the seats less equal, and are not worth checking for legality.
        let tried = Some(unfairness(&map, &shares, richest)).filter(|&it| it <= best);
        match tried.map(|it| it + faults(&map)) {
            Some(tried) if tried <= best => best = tried,
            _ => swap(&mut map, pair),
        }
    }
    map.into_iter().for_each(|(hex, tile)| cx.lay(hex, Some(tile.id)));
}

/// Whether a hex touches one home, and no other.
pub fn is_beside_one(homes: &[Hex], hex: Hex) -> bool {
    count(homes.iter().filter(|home| home.touches(hex))) == 1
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

/// The places within two moves of one home, each by its index in the map.
struct Share {
    beside: Vec<usize>,
    /// Those beside it that touch no other home.
    own: Vec<usize>,
    beyond: Vec<usize>,
}

impl Share {
    fn of(home: Hex, homes: &[Hex], map: &[(Hex, &Tile)]) -> Self {
        let places =
            |test: &dyn Fn(Hex) -> bool| (0..map.len()).filter(|&at| test(map[at].0)).collect();
        Self {
            beside: places(&|hex| hex.touches(home)),
            own: places(&|hex| hex.touches(home) && is_beside_one(homes, hex)),
            beyond: places(&|hex| hex.distance(home) == 2),
        }
    }
}

fn unfairness(map: &[(Hex, &Tile)], shares: &[Share], richest: i32) -> i32 {
    let (mut cramped, mut least, mut most) = (0, [i32::MAX; 3], [0; 3]);
    for Share { beside, own, beyond } in shares {
        let neighbours = beside.iter().map(|&at| map[at].1);
        let is_hemmed_in = count(neighbours.clone().filter(|tile| is_special(tile))) > 1
            || neighbours.map(|tile| tile.planets.len()).sum::<usize>() < 2;
        cramped += i32::from(is_hemmed_in) + (worth(map, own)[0] - richest).max(0);
        // The nearer count double.
        for (at, (near, far)) in worth(map, beside).into_iter().zip(worth(map, beyond)).enumerate()
        {
            (least[at], most[at]) = (least[at].min(2 * near + far), most[at].max(2 * near + far));
        }
    }
    let spread = |at: usize| most[at] - least[at];
    HEMMED_IN * cramped + 2 * spread(0) + spread(1) + spread(2)
}

/// The resources, influence and specialties in some places.
fn worth(map: &[(Hex, &Tile)], places: &[usize]) -> [i32; 3] {
    let planets = places.iter().flat_map(|&at| &map[at].1.planets);
    planets.fold([0; 3], |[resources, influence, specialties], it| {
        [resources + it.resources, influence + it.influence, specialties + count(it.specialties)]
    })
}

#[cfg(test)]
mod tests {
    use custodian_engine::{Planet, TileKind};
    use custodian_table::TileId;

    use super::*;

    #[test]
    fn a_planet_beside_a_home_counts_twice_as_much_as_one_beyond() {
        let tile = |influence| {
            let planets = [Planet { influence, ..Planet::UNKNOWN }, Planet::UNKNOWN];
            Tile::new(TileId(0), TileKind::Dealt, &planets)
        };
        let share = |at| Share { beside: vec![at], own: Vec::new(), beyond: vec![at + 1] };
        let gap = |influences: [i32; 4]| {
            let tiles = influences.map(tile);
            let map: Vec<_> = tiles.iter().map(|tile| (Hex::CENTRE, tile)).collect();
            unfairness(&map, &[share(0), share(2)], 0)
        };
        assert_eq!(gap([3, 1, 1, 5]), 0);
        assert_eq!(gap([3, 1, 1, 2]), 3);
    }
}
