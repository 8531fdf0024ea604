//! Ways across the map.

use custodian_engine::{Position, Wormhole, query};
use custodian_table::{Arrange, Block, Hex, PlayerId, Route, UnitType};

use super::board::adjacent;

const LETTERED: [Wormhole; 2] = [Wormhole::Alpha, Wormhole::Beta];

query! {
    /// Whether alpha and beta wormholes are joined to each other too.
    AllWormholesJoined { player } -> bool
}

query! {
    /// The systems one move from one. A link must be added at both its ends.
    Links { player, system: Hex } -> Vec<Hex>
}

query! {
    /// Going between systems that do not touch, with one type of ship or with no matter which.
    Jump { player, from: Hex, to: Hex, kind: Option<UnitType> }
}

query! {
    /// Whether no ban on a [`Jump`] binds a player.
    JumpsFreely { player } -> bool
}

query! {
    /// As [`Jump`], for what even [`JumpsFreely`] does not lift.
    Fly { player, from: Hex, to: Hex, kind: Option<UnitType> }
}

/// The systems one move from `hex`: those that touch it, and those behind its wormholes.
pub fn linked(pos: Position, player: PlayerId, hex: Hex) -> Vec<Hex> {
    let here = pos.wormholes(hex);
    let portals = if here.is_empty() { Vec::new() } else { portals(pos) };
    linked_by(pos, player, hex, &portals)
}

/// The systems that have wormholes.
fn portals(pos: Position) -> Vec<(Hex, Vec<Wormhole>)> {
    let all = pos.hexes().map(|hex| (hex, pos.wormholes(hex)));
    all.filter(|(_, wormholes)| !wormholes.is_empty()).collect()
}

fn linked_by(
    pos: Position,
    player: PlayerId,
    hex: Hex,
    portals: &[(Hex, Vec<Wormhole>)],
) -> Vec<Hex> {
    let mut linked = Vec::with_capacity(8);
    linked.extend(adjacent(pos, hex));
    if let Some((_, here)) = portals.iter().find(|(at, _)| *at == hex) {
        let mut here = here.clone();
        if here.iter().any(|it| LETTERED.contains(it))
            && pos.value(&AllWormholesJoined { player }, false)
        {
            here.extend(LETTERED);
        }
        let joined = portals.iter().filter(|(_, there)| there.iter().any(|it| here.contains(it)));
        linked.extend(joined.map(|&(other, _)| other).filter(|other| other.distance(hex) > 1));
    }
    pos.value(&Links { player, system: hex }, linked)
}

impl Jump {
    /// Whether both ends have an alpha or beta wormhole, and no other kind joins them.
    pub fn is_by_alpha_or_beta(&self, pos: Position) -> bool {
        let ends = [self.from, self.to].map(|hex| pos.wormholes(hex));
        ends.iter().all(|end| end.iter().any(|it| LETTERED.contains(it)))
            && !ends.iter().all(|end| end.contains(&Wormhole::Delta))
    }
}

/// Whether a player may go between two linked systems.
pub fn check_link(pos: Position, player: PlayerId, from: Hex, to: Hex) -> Result<(), Block> {
    check_jump(pos, &Jump { player, from, to, kind: None })
}

/// As [`check_link`], for one type of ship.
pub fn check_jump(pos: Position, jump: &Jump) -> Result<(), Block> {
    let Jump { player, from, to, kind } = *jump;
    if from.touches(to) {
        return Ok(());
    }
    pos.permits(&Fly { player, from, to, kind })?;
    if pos.value(&JumpsFreely { player }, false) { Ok(()) } else { pos.permits(jump) }
}

/// The linked systems that a player may go to.
pub fn exits(pos: Position, player: PlayerId, hex: Hex) -> Vec<Hex> {
    let mut exits = linked(pos, player, hex);
    exits.retain(|&to| check_link(pos, player, hex, to).is_ok());
    exits
}

/// Every system that can be reached from `start` in any number of moves through `open` ones.
pub fn region(pos: Position, player: PlayerId, start: Hex, open: impl Fn(Hex) -> bool) -> Vec<Hex> {
    let mut reached: Vec<Hex> = Some(start).into_iter().filter(|&hex| open(hex)).collect();
    let mut at = 0;
    while let Some(&hex) = reached.get(at) {
        for next in exits(pos, player, hex) {
            if !reached.contains(&next) && open(next) {
                reached.push(next);
            }
        }
        at += 1;
    }
    reached
}

/// How far each system is from one destination, if nothing stood in the way.
pub struct Approach {
    pub destination: Hex,
    /// Nearest first, each with its distance and its links.
    systems: Vec<(Hex, i32, Vec<Hex>)>,
}

impl Approach {
    pub fn new(pos: Position, player: PlayerId, destination: Hex) -> Self {
        let portals = portals(pos);
        let (mut found, mut systems) = (vec![(destination, 0)], Vec::new());
        while let Some(&(hex, distance)) = found.get(systems.len()) {
            let links = linked_by(pos, player, hex, &portals);
            for &next in &links {
                if found.iter().all(|&(known, _)| known != next) {
                    found.push((next, distance + 1));
                }
            }
            systems.push((hex, distance, links));
        }
        Self { destination, systems }
    }

    pub fn distance(&self, hex: Hex) -> Option<i32> {
        self.entry(hex).map(|&(_, distance, _)| distance)
    }

    /// Every route of at most `range` moves that crosses no system twice, shortest first.
    pub fn routes(&self, origin: Hex, range: i32) -> Vec<Route> {
        let mut routes = Vec::new();
        if origin == self.destination {
            routes.push(Route::default());
        }
        self.extend(origin, origin, Route::default(), range, &mut routes);
        routes.arrange_by(|route| route.via().len());
        routes
    }

    fn extend(&self, origin: Hex, at: Hex, so_far: Route, range: i32, routes: &mut Vec<Route>) {
        let Some((.., links)) = self.entry(at) else { return };
        for &next in links {
            if self.distance(next).is_none_or(|distance| distance >= range) {
                continue;
            }
            if next == self.destination {
                routes.push(so_far);
            } else if next != origin
                && !so_far.via().contains(&next)
                && let Some(longer) = so_far.through(next)
            {
                self.extend(origin, next, longer, range - 1, routes);
            }
        }
    }

    fn entry(&self, hex: Hex) -> Option<&(Hex, i32, Vec<Hex>)> {
        self.systems.iter().find(|(known, ..)| *known == hex)
    }
}
