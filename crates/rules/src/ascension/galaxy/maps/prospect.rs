//! What a starting location has within reach, for bidders and for whoever draws a map.

use custodian_engine::{Planet, TileKind};

use super::locations;
use crate::common::movement;
use crate::common::prelude::*;

/// The moves that a starting fleet makes in its first rounds.
const REACH: i32 = 2;

/// What some planets add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    pub planets: i32,
    pub resources: i32,
    pub influence: i32,
    pub specialties: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub hex: Hex,
    /// Within two moves, and nearer to it than to any other location.
    pub own: Share,
    /// Within two moves, but as near to another location.
    pub contested: Share,
    /// In moves, if there is a way.
    pub to_centre: Option<i32>,
    pub to_rival: Option<i32>,
}

/// The moves to each system, through wormholes and round whatever no ship may enter.
fn distances(pos: Position, start: Hex) -> Vec<(Hex, i32)> {
    let mut reached = vec![(start, 0)];
    let mut at = 0;
    while let Some(&(hex, moves)) = reached.get(at) {
        for next in paths::linked(pos, PlayerId(0), hex) {
            let is_new = reached.iter().all(|&(known, _)| known != next);
            if is_new && movement::check_entry(pos, next).is_ok() {
                reached.push((next, moves + 1));
            }
        }
        at += 1;
    }
    reached
}

fn moves_to(distances: &[(Hex, i32)], hex: Hex) -> Option<i32> {
    distances.iter().find(|&&(it, _)| it == hex).map(|&(_, moves)| moves)
}

impl Prospect {
    /// One for each starting location, in order. Mecatol Rex is nobody's share.
    pub fn of_all(pos: Position) -> Vec<Self> {
        let all: Vec<_> =
            locations::all(pos).into_iter().map(|it| (it, distances(pos, it))).collect();
        let prospect = |(hex, reached): &(Hex, Vec<(Hex, i32)>)| {
            let rivals = all.iter().filter(|(other, _)| other != hex);
            let (mut own, mut contested) = <(Share, Share)>::default();
            for &(system, moves) in reached.iter().filter(|&&(_, moves)| moves <= REACH) {
                let tile = pos.tile(system).filter(|tile| tile.kind != TileKind::Centre);
                let planets = tile.map_or(&[][..], |tile| &tile.planets);
                match rivals.clone().filter_map(|(_, theirs)| moves_to(theirs, system)).min() {
                    Some(theirs) if theirs < moves => {}
                    Some(theirs) if theirs == moves => contested = contested.with(planets),
                    _ => own = own.with(planets),
                }
            }
            let to_rival = rivals.filter_map(|&(other, _)| moves_to(reached, other)).min();
            Self { hex: *hex, own, contested, to_centre: moves_to(reached, Hex::CENTRE), to_rival }
        };
        all.iter().map(prospect).collect()
    }

    /// Roughly in trade goods. What is contested counts half.
    pub fn worth(&self) -> i32 {
        let sum = |share: Share| 2 * share.resources + share.influence + share.specialties;
        (2 * sum(self.own) + sum(self.contested)) / 4
    }
}

impl Share {
    pub fn of(planets: &[Planet]) -> Self {
        Self::default().with(planets)
    }

    fn with(self, planets: &[Planet]) -> Self {
        planets.iter().fold(self, |sum, planet| Self {
            planets: sum.planets + 1,
            resources: sum.resources + planet.resources,
            influence: sum.influence + planet.influence,
            specialties: sum.specialties + count(planet.specialties),
        })
    }
}
