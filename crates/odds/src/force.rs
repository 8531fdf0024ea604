//! What is left of one side, and what one hit does to it.

use std::ops::Range;

use custodian_engine::{Position, UnitClass, UnitValues};
use custodian_rules::sheet::{self, CombatEffect, Profile, Side};
use custodian_rules::{fight, unit};
use custodian_table::{Arrange, UnitType};

use crate::{Casualty, MOST_UNITS, OddsError, Order};

const CELLS: usize = 47;

/// How many units there are of each type with each number of wounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Force {
    pub cells: [u8; CELLS],
    /// Whether it has taken every ship in the system with it.
    pub has_detonated: bool,
    /// The hits that a card in its hand will cancel, once it takes any.
    pub warded: u8,
    /// Whether a card in the opponent's hand will destroy its next ship to sustain damage.
    pub is_stalked: bool,
}

/// The units of one type.
pub struct Group {
    pub kind: UnitType,
    pub values: UnitValues,
    /// The whole ones come first, and those that can take no more damage last.
    pub cells: Range<usize>,
    /// Whether the side's profile may depend on its being there.
    pub is_special: bool,
    /// Whether no card can destroy it for having sustained damage.
    pub is_hardened: bool,
    is_soft: bool,
    is_shelled_first: bool,
    detonates: bool,
}

/// What a hit may fall on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Any,
    /// Anything but a fighter, while there is such a thing.
    Aimed,
    /// Anything but a fighter.
    Capital,
    Fighter,
    /// What a planet's cannons can hit.
    Soft,
    /// What a bombardment can hit.
    Shelled,
    /// The dearest unit that it destroys, or failing that the dearest.
    Picked,
}

impl Target {
    pub const COUNT: usize = 7;
}

/// What one hit does.
pub enum Blow {
    /// Nothing is left on which it could fall.
    Wasted,
    /// It falls on a unit that may evade it.
    Evadable,
    /// The force afterwards, and how many hits that took up.
    Taken(Force, u8),
}

/// The types of unit that one side began with.
pub struct Roster {
    /// In the usual order of losses.
    pub groups: Vec<Group>,
    /// Each way to take a hit, with its group, in the side's order.
    pub steps: Vec<(Casualty, usize)>,
    pub has_evaders: bool,
    absorbs: u8,
}

impl Force {
    pub const NONE: Self =
        Self { cells: [0; CELLS], has_detonated: false, warded: 0, is_stalked: false };

    pub fn size(&self) -> usize {
        self.cells.iter().map(|&count| usize::from(count)).sum()
    }

    pub fn count(&self, group: &Group) -> u8 {
        self.cells[group.cells.clone()].iter().sum()
    }

    /// The cell of a group's most damaged unit.
    pub fn worst(&self, group: &Group) -> Option<usize> {
        group.cells.clone().rfind(|&cell| self.cells[cell] > 0)
    }

    /// Moves one unit to another cell, or off the board.
    #[must_use]
    pub fn moved(mut self, from: usize, to: Option<usize>) -> Self {
        self.cells[from] -= 1;
        to.into_iter().for_each(|to| self.cells[to] += 1);
        self
    }
}

impl Roster {
    /// The roster of a side, and the force that it begins as.
    pub fn of(
        pos: Position,
        side: Side,
        profile: &Profile,
        order: &Order,
    ) -> Result<(Self, Force), OddsError> {
        let mut units = side.units(pos);
        if sheet::count(&units) > MOST_UNITS {
            return Err(OddsError::TooMany);
        }
        units.arrange_by(|unit| Order::rank(unit.kind));
        let (mut groups, mut force) = (Vec::<Group>::new(), Force::NONE);
        for alike in units.chunk_by(|a, b| a.kind == b.kind) {
            let (kind, start) = (alike[0].kind, groups.last().map_or(0, |it| it.cells.end));
            let values = sheet::unit_values(pos, side.player, kind);
            let cell =
                |wounds: i32| start + wounds.clamp(0, values.sustains()).unsigned_abs() as usize;
            if cell(i32::MAX) >= CELLS {
                return Err(OddsError::TooIntricate);
            }
            alike.iter().for_each(|unit| force.cells[cell(unit.wounds())] += 1);
            groups.push(Group {
                kind,
                values,
                cells: start..cell(i32::MAX) + 1,
                is_special: kind == unit::FLAGSHIP
                    || pos.rules.unit(kind).class == UnitClass::Rover,
                is_soft: side.planet.is_some() && fight::is_soft_target(pos, &alike[0]),
                is_hardened: profile.has(CombatEffect::Hardened(kind)),
                is_shelled_first: profile.has(CombatEffect::Exposed(kind)),
                detonates: profile.has(CombatEffect::Detonates(kind)),
            });
        }
        let absorbs = profile.total(|it| {
            if let CombatEffect::SustainAbsorbs(hits) = it { Some(hits) } else { None }
        });
        let steps = steps(&groups, profile, order);
        let has_evaders = groups.iter().any(|group| group.values.evasion.is_some());
        Ok((
            Self { groups, steps, has_evaders, absorbs: u8::try_from(absorbs.max(1)).unwrap_or(1) },
            force,
        ))
    }

    pub fn group(&self, kind: UnitType) -> Option<&Group> {
        self.groups.iter().find(|group| group.kind == kind)
    }

    /// How many of a force's units are not fighters.
    pub fn capitals(&self, force: &Force) -> usize {
        force.size() - usize::from(self.group(unit::FIGHTER).map_or(0, |it| force.count(it)))
    }

    pub fn hit(&self, force: &Force, target: Target, may_sustain: bool) -> Blow {
        if force.warded > 0 && force.size() > 0 {
            return Blow::Taken(Force { warded: 0, ..*force }, force.warded);
        }
        let sturdy = |group: &Group| {
            let open = group.cells.start..group.cells.end - 1;
            open.filter(|_| may_sustain).find(|&cell| force.cells[cell] > 0)
        };
        let dies = |group: &Group| {
            force.worst(group).is_some_and(|cell| !may_sustain || cell == group.cells.end - 1)
        };
        let alive = || self.groups.iter().filter(|group| force.count(group) > 0);
        let only = match target {
            Target::Picked => alive().rfind(|it| dies(it)).or(alive().next_back()),
            Target::Shelled => alive().find(|it| it.is_shelled_first),
            _ => None,
        };
        let admits = |group: &Group| match target {
            _ if only.is_some() => only.is_some_and(|it| it.kind == group.kind),
            Target::Aimed => group.kind != unit::FIGHTER || self.capitals(force) == 0,
            Target::Capital => group.kind != unit::FIGHTER,
            Target::Fighter => group.kind == unit::FIGHTER,
            Target::Soft | Target::Shelled => group.is_soft,
            Target::Any | Target::Picked => true,
        };
        for &(casualty, at) in &self.steps {
            let group = &self.groups[at];
            let Some(worst) = force.worst(group).filter(|_| admits(group)) else { continue };
            let wounded = match casualty {
                Casualty::Damage(_) if target == Target::Picked => continue,
                Casualty::Damage(_) => sturdy(group),
                Casualty::Loss(_) if !dies(group) => Some(worst),
                Casualty::Loss(_) if group.values.evasion.is_some() => return Blow::Evadable,
                Casualty::Loss(_) => return Blow::Taken(group.lose(force, worst), 1),
            };
            if let Some(cell) = wounded {
                let after = match force.is_stalked && !group.is_hardened {
                    true => Force { is_stalked: false, ..group.lose(force, cell) },
                    false => force.moved(cell, Some(cell + 1)),
                };
                return Blow::Taken(after, self.absorbs);
            }
        }
        Blow::Wasted
    }

    /// The chances of each force after some hits on units that evade. They take one each, round
    /// and round.
    pub fn evade(&self, force: Force, hits: usize) -> Vec<(Force, f64)> {
        let evaders: Vec<&Group> =
            self.groups.iter().filter(|it| it.values.evasion.is_some()).collect();
        let is_open = |(force, hits, _): &(Force, usize, f64)| {
            *hits > 0 && evaders.iter().any(|it| force.count(it) > 0)
        };
        let mut courses = vec![(force, hits, 1.0)];
        for group in evaders.iter().cycle() {
            if !courses.iter().any(is_open) {
                break;
            }
            let mut next: Vec<(Force, usize, f64)> = Vec::new();
            let mut add = |force, hits, chance| match next
                .iter_mut()
                .find(|it| (it.0, it.1) == (force, hits))
            {
                Some(known) => known.2 += chance,
                None => next.push((force, hits, chance)),
            };
            for (force, hits, chance) in courses {
                match force.worst(group).filter(|_| hits > 0) {
                    Some(cell) => {
                        add(force, hits - 1, chance * group.evades());
                        add(force.moved(cell, None), hits - 1, chance * (1.0 - group.evades()));
                    }
                    None => add(force, hits, chance),
                }
            }
            courses = next;
        }
        courses.into_iter().map(|(force, _, chance)| (force, chance)).collect()
    }
}

impl Group {
    /// The chance that it evades a hit that would destroy it.
    pub fn evades(&self) -> f64 {
        self.values.evasion.map_or(0.0, crate::dice::chance_of)
    }

    pub fn lose(&self, force: &Force, cell: usize) -> Force {
        match self.detonates {
            true => Force { has_detonated: true, ..Force::NONE },
            false => force.moved(cell, None),
        }
    }
}

/// The rules may put a type first. Units that evade are always lost last.
fn steps(groups: &[Group], profile: &Profile, order: &Order) -> Vec<(Casualty, usize)> {
    let forced = groups.iter().filter(|it| profile.has(CombatEffect::FallsFirst(it.kind)));
    let sturdy = groups.iter().filter(|it| it.cells.len() > 1).map(|it| Casualty::Damage(it.kind));
    let wanted =
        forced.map(|it| Casualty::Loss(it.kind)).chain(order.0.iter().copied()).chain(sturdy);
    let mut steps = Vec::new();
    for casualty in wanted.chain(groups.iter().map(|it| Casualty::Loss(it.kind))) {
        let step = groups.iter().position(|it| it.kind == casualty.kind()).map(|at| (casualty, at));
        steps.extend(step.filter(|step| !steps.contains(step)));
    }
    steps.arrange_by(|&(casualty, at)| {
        matches!(casualty, Casualty::Loss(_)) && groups[at].values.evasion.is_some()
    });
    steps
}
