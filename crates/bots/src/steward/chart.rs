//! Distances across the map, round anomalies and through wormholes. Fleets are not in the way.

use custodian_engine::Position;
use custodian_rules::sheet;
use custodian_table::{Hex, PlayerId};

const OUT_OF_REACH: i32 = 99;

pub struct Chart {
    /// Sorted.
    hexes: Vec<Hex>,
    /// From each of the hexes to each.
    distances: Vec<Vec<i32>>,
}

impl Chart {
    pub fn new(pos: Position, player: PlayerId) -> Self {
        let hexes: Vec<Hex> = pos.hexes().collect();
        let exits = |&hex: &Hex| -> Vec<usize> {
            let exits = sheet::exits(pos, player, hex);
            exits.iter().filter_map(|next| hexes.binary_search(next).ok()).collect()
        };
        let links: Vec<Vec<usize>> = hexes.iter().map(exits).collect();
        let open: Vec<bool> =
            hexes.iter().map(|&hex| sheet::check_terrain(pos, player, hex).is_ok()).collect();
        let distances = (0..hexes.len()).map(|start| spread(start, &links, &open)).collect();
        Self { hexes, distances }
    }

    pub fn distance(&self, from: Hex, to: Hex) -> i32 {
        let place = |hex: Hex| self.hexes.binary_search(&hex).ok();
        place(from).zip(place(to)).map_or(OUT_OF_REACH, |(from, to)| self.distances[from][to])
    }
}

fn spread(start: usize, links: &[Vec<usize>], open: &[bool]) -> Vec<i32> {
    let mut distances = vec![OUT_OF_REACH; links.len()];
    distances[start] = 0;
    let mut queue = Vec::with_capacity(links.len());
    queue.push(start);
    let mut done = 0;
    while let Some(&at) = queue.get(done) {
        for &next in &links[at] {
            if distances[next] == OUT_OF_REACH {
                distances[next] = distances[at] + 1;
                queue.extend(open[next].then_some(next));
            }
        }
        done += 1;
    }
    distances
}
