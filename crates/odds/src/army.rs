//! Every force that one side may be reduced to, as a graph that is explored on demand.
//!
//! An edge is one hit. So a volley is a walk along numbered nodes, and no force is looked up twice.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::dice::{Fire, Hits};
use crate::force::{Blow, Force, Roster, Target};
use crate::stance::Stance;

/// Any course of a battle that is less likely than this is dropped.
pub const NEGLIGIBLE: f64 = 1e-12;

/// The number of a force in its army.
pub type Id = usize;

/// Some forces, each with its chance.
pub type Spread = Vec<(Id, f64)>;

#[derive(Clone, Copy)]
enum Edge {
    Unexplored,
    Wasted,
    Evadable,
    Taken(u32, u8),
}

pub struct Node {
    pub force: Force,
    pub size: usize,
    /// The groups that have a damaged unit, as bits.
    damaged: u64,
    /// By target, without sustaining and with.
    edges: [[Edge; 2]; Target::COUNT],
    /// By the number of ordinary hits, what is left of it, as far as nothing. Empty until needed.
    ladder: Vec<Id>,
    /// By group, the force once one of its units has been repaired.
    repaired: Vec<Option<Id>>,
    /// In the present round, and in later ones.
    pub stances: [Option<Rc<Stance>>; 2],
    pub fires: [Option<Rc<Fire>>; 2],
}

pub struct Army {
    pub roster: Roster,
    pub nodes: Vec<Node>,
    ids: BTreeMap<Force, Id>,
    /// For each number of units, its forces, the least damaged first.
    pub by_size: Vec<Vec<Id>>,
}

/// How a volley's hits are taken.
#[derive(Clone, Copy)]
pub struct Impact<'a> {
    pub target: Target,
    pub may_sustain: bool,
    /// In a round, the victim's stance.
    pub stance: Option<&'a Stance>,
}

impl Army {
    pub fn new(roster: Roster) -> Self {
        Self { roster, nodes: Vec::new(), ids: BTreeMap::new(), by_size: Vec::new() }
    }

    pub fn id(&mut self, force: Force) -> Id {
        let id = *self.ids.entry(force).or_insert(self.nodes.len());
        if id == self.nodes.len() {
            let (size, groups) = (force.size(), self.roster.groups.iter().enumerate());
            let damaged = groups
                .map(|(at, it)| u64::from(force.worst(it) > Some(it.cells.start)) << at)
                .sum();
            let edges = [[Edge::Unexplored; 2]; Target::COUNT];
            self.nodes.push(Node {
                force,
                size,
                damaged,
                edges,
                ladder: Vec::new(),
                repaired: Vec::new(),
                stances: [None, None],
                fires: [None, None],
            });
            if self.by_size.len() <= size {
                self.by_size.resize(size + 1, Vec::new());
            }
            let at = self.by_size[size].partition_point(|&it| self.wounds(it) <= self.wounds(id));
            self.by_size[size].insert(at, id);
        }
        id
    }

    fn wounds(&self, id: Id) -> usize {
        let cells = self.roster.groups.iter().flat_map(|group| group.cells.clone().enumerate());
        cells.map(|(wounds, cell)| wounds * usize::from(self.nodes[id].force.cells[cell])).sum()
    }

    fn edge(&mut self, id: Id, target: Target, may_sustain: bool) -> Edge {
        let known = self.nodes[id].edges[target as usize][usize::from(may_sustain)];
        let Edge::Unexplored = known else { return known };
        let edge = match self.roster.hit(&self.nodes[id].force, target, may_sustain) {
            Blow::Wasted => Edge::Wasted,
            Blow::Evadable => Edge::Evadable,
            Blow::Taken(force, hits) => {
                Edge::Taken(u32::try_from(self.id(force)).unwrap_or(0), hits)
            }
        };
        self.nodes[id].edges[target as usize][usize::from(may_sustain)] = edge;
        edge
    }

    /// Adds to `out` what becomes of a force under fire, less what is negligible in a course that
    /// has the chance `weight`.
    pub fn suffer(&mut self, from: Id, fire: &Fire, impact: Impact, weight: f64, out: &mut Spread) {
        let (least, start) = (NEGLIGIBLE / weight, out.len());
        let is_ordinary = impact.target == Target::Any
            && impact.may_sustain
            && !self.roster.has_evaders
            && !impact.stance.is_some_and(Stance::wards_off);
        match &fire.0[..] {
            [hits] if is_ordinary => self.descend(from, hits, least, out),
            _ => self.walk(from, fire, impact, least, out),
        }
        if let Some(stance) = impact.stance.filter(|stance| stance.recovers()) {
            out[start..].iter_mut().for_each(|(id, _)| *id = self.recovered(from, *id, stance));
        }
    }

    /// The short cut of nearly every round, in which the number of hits says what is left.
    fn descend(&mut self, from: Id, hits: &Hits, least: f64, out: &mut Spread) {
        if self.nodes[from].ladder.is_empty() {
            let (mut ladder, mut at) = (Vec::with_capacity(2 * self.nodes[from].size + 1), from);
            ladder.push(from);
            while let Edge::Taken(next, absorbed) = self.edge(at, Target::Any, true) {
                at = next as usize;
                ladder.extend((0..absorbed).map(|_| at));
            }
            self.nodes[from].ladder = ladder;
        }
        let Some((&nothing, ladder)) = self.nodes[from].ladder.split_last() else { return };
        let (survived, fatal) = hits.0.split_at(ladder.len().min(hits.0.len()));
        let first = survived.iter().position(|&it| it >= least).unwrap_or(0);
        let end = survived.iter().rposition(|&it| it >= least).map_or(0, |last| last + 1);
        out.extend(ladder[first..end].iter().copied().zip(survived[first..end].iter().copied()));
        let wiped_out = fatal.iter().sum();
        out.extend((wiped_out >= least).then_some((nothing, wiped_out)));
    }

    fn walk(&mut self, from: Id, fire: &Fire, impact: Impact, least: f64, out: &mut Spread) {
        let start = out.len();
        for (aimed, hits) in fire.0.iter().enumerate() {
            let (mut at, mut taken, mut edge) = (from, 0, Edge::Unexplored);
            for (plain, &chance) in hits.0.iter().enumerate().filter(|&(_, &it)| it >= least) {
                let due = impact.stance.map_or(aimed + plain, |it| it.suffers(aimed + plain));
                while taken < due {
                    let target = if taken < aimed { Target::Aimed } else { impact.target };
                    edge = self.edge(at, target, impact.may_sustain);
                    let Edge::Taken(next, hits) = edge else { break };
                    (at, taken) = (next as usize, taken + usize::from(hits));
                }
                match (edge, out[start..].last_mut()) {
                    (Edge::Evadable, _) => {
                        for (force, share) in self.roster.evade(self.nodes[at].force, due - taken) {
                            out.push((self.id(force), chance * share));
                        }
                    }
                    (_, Some((last, sum))) if *last == at => *sum += chance,
                    _ => out.push((at, chance)),
                }
            }
        }
    }

    /// A force after a round's repairs, which go to the units that would be lost last. Those that
    /// were damaged in the round are lost before the others of their type.
    fn recovered(&mut self, before: Id, mut id: Id, stance: &Stance) -> Id {
        id = self.mended(id, stance.mends);
        if stance.repairs_old_damage {
            id = self.repair_one(id, self.nodes[before].damaged);
        }
        (0..stance.repairs).fold(id, |id, _| self.repair_one(id, u64::MAX))
    }

    /// A force in which some groups have no damage.
    pub fn mended(&mut self, mut id: Id, groups: u64) -> Id {
        while self.nodes[id].damaged & groups != 0 {
            id = self.repair_one(id, groups);
        }
        id
    }

    fn repair_one(&mut self, id: Id, groups: u64) -> Id {
        let Some(at) = (self.nodes[id].damaged & groups).checked_ilog2().map(|at| at as usize)
        else {
            return id;
        };
        if let Some(&Some(known)) = self.nodes[id].repaired.get(at) {
            return known;
        }
        let (group, force) = (&self.roster.groups[at], self.nodes[id].force);
        let force =
            force.worst(group).map_or(force, |cell| force.moved(cell, Some(group.cells.start)));
        let repaired = self.id(force);
        self.nodes[id].repaired.resize(self.roster.groups.len(), None);
        self.nodes[id].repaired[at] = Some(repaired);
        repaired
    }
}
