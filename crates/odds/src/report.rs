//! How a fight may end.

use custodian_table::{Citation, UnitType};

use crate::field::{ATTACKER, DEFENDER, Field, Pair};
use crate::force::{Force, Roster};

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// Only the attacker has units left.
    pub attacker_wins: f64,
    /// Neither has. On the ground the defender then keeps the planet.
    pub draw: f64,
    /// Only the defender has, or the attacker must give up a fight that nobody can win.
    pub defender_wins: f64,
    /// The attacker's, and then the defender's.
    pub fates: [Fate; 2],
    /// The cards and rules that bear on the fight, and are not in these figures.
    pub left_out: Vec<Citation>,
}

/// What becomes of one side.
#[derive(Clone, Debug, PartialEq)]
pub struct Fate {
    /// What it may win with, the most units first.
    pub survivors: Vec<Survivors>,
    /// The resources that its lost units cost, on average.
    pub expected_loss: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Survivors {
    /// The type that would be lost last comes first.
    pub units: Vec<(UnitType, i32)>,
    pub chance: f64,
}

/// The chances at one moment of a fight.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    pub attacker_wins: f64,
    pub draw: f64,
    pub defender_wins: f64,
    pub undecided: f64,
}

impl Field<'_> {
    /// Which sides have units left.
    pub fn standing(&self, pair: Pair) -> [bool; 2] {
        let nodes = [ATTACKER, DEFENDER].map(|side| &self.armies[side].nodes[pair[side]]);
        nodes.map(|node| node.size > 0 && !nodes.iter().any(|it| it.force.has_detonated))
    }

    /// For each side, the chance that it wins with each of its forces.
    pub fn victories(&self) -> [Vec<f64>; 2] {
        let mut victories = self.armies.each_ref().map(|army| vec![0.0; army.nodes.len()]);
        for (pair, chance) in self.courses() {
            match self.standing(pair) {
                [_, true] => victories[DEFENDER][pair[DEFENDER]] += chance,
                [true, false] => victories[ATTACKER][pair[ATTACKER]] += chance,
                [false, false] => {}
            }
        }
        victories
    }
}

impl Standing {
    pub(crate) fn of(field: &Field) -> Self {
        let mut standing = Self::default();
        for (pair, chance) in field.courses() {
            *match field.standing(pair) {
                [true, true] => &mut standing.undecided,
                [true, false] => &mut standing.attacker_wins,
                [false, true] => &mut standing.defender_wins,
                [false, false] => &mut standing.draw,
            } += chance;
        }
        standing
    }
}

impl Odds {
    pub(crate) fn of(field: &Field, start: [Force; 2], left_out: Vec<Citation>) -> Self {
        let (Standing { attacker_wins, draw, defender_wins, undecided }, victories) =
            (Standing::of(field), field.victories());
        let fates =
            [ATTACKER, DEFENDER].map(|side| Fate::of(field, side, &start[side], &victories[side]));
        // What has been dropped as negligible is shared out, so that the three make 1.
        let all = attacker_wins + draw + defender_wins + undecided;
        let (attacker_wins, draw, defender_wins) =
            (attacker_wins / all, draw / all, (defender_wins + undecided) / all);
        Self { attacker_wins, draw, defender_wins, fates, left_out }
    }
}

impl Fate {
    fn of(field: &Field, side: usize, start: &Force, victories: &[f64]) -> Self {
        let (army, mut survivors) = (&field.armies[side], Vec::<Survivors>::new());
        let mut expected_loss = worth(&army.roster, start);
        for &id in army.by_size.iter().rev().flatten().filter(|&&id| victories[id] > 0.0) {
            let (force, chance) = (&army.nodes[id].force, victories[id]);
            let groups = army.roster.groups.iter().rev().filter(|it| force.count(it) > 0);
            let units: Vec<_> = groups.map(|it| (it.kind, i32::from(force.count(it)))).collect();
            expected_loss -= chance * worth(&army.roster, force);
            match survivors.iter_mut().rfind(|it| it.units == units) {
                Some(known) => known.chance += chance,
                None => survivors.push(Survivors { units, chance }),
            }
        }
        Self { survivors, expected_loss }
    }
}

fn worth(roster: &Roster, force: &Force) -> f64 {
    let each = |group: &crate::force::Group| {
        f64::from(group.values.cost) / f64::from(group.values.batch.max(1))
    };
    roster.groups.iter().map(|group| f64::from(force.count(group)) * each(group)).sum()
}
