//! A fight in progress: the chance of each pair of forces.

use std::rc::Rc;

use custodian_engine::Position;
use custodian_rules::sheet::{CombatEffect, Profile, Side};
use custodian_table::{Table, Until};

use crate::army::{Army, Id, Impact, NEGLIGIBLE, Spread};
use crate::dice::{Fire, Hits};
use crate::force::{Force, Roster, Target};
use crate::stance::{Footing, Stance};
use crate::{Engagement, OddsError};

pub const ATTACKER: usize = 0;
pub const DEFENDER: usize = 1;

/// More pairs than this would take too much memory, and more steps too long.
const MOST_PAIRS: usize = 8_000_000;
const MOST_STEPS: usize = 1_500_000_000;

/// The attacker's force and the defender's.
pub type Pair = [Id; 2];

/// The round that is fought next may have cards and effects that later ones lack.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Round {
    Present,
    Later,
}

pub struct Field<'a> {
    pub pos: Position<'a>,
    pub sides: [Side; 2],
    pub profiles: [Profile; 2],
    pub armies: [Army; 2],
    /// By the attacker's force, and then the defender's.
    pub chances: Vec<Vec<f64>>,
    /// What the attacker's ships add to each round on the ground.
    pub harrow: Option<Hits>,
    is_first_round: bool,
    /// Each stance so far, by side, round and the special groups that are gone.
    stances: Vec<((usize, Round, u64), Rc<Stance>)>,
    steps: usize,
}

/// What one side does to the other in a volley, given its own force.
pub type Shooting<'a> = &'a dyn Fn(usize, &Roster, &Force) -> Option<Fire>;

impl<'a> Field<'a> {
    pub fn new(engagement: &Engagement<'a>) -> Result<(Self, [Force; 2]), OddsError> {
        let (pos, sides) = (engagement.pos, engagement.fight.sides());
        let profiles = sides.map(|side| side.profile(pos));
        let muster = |at: usize| Roster::of(pos, sides[at], &profiles[at], &engagement.orders[at]);
        let ((attacker, first), (defender, second)) = (muster(ATTACKER)?, muster(DEFENDER)?);
        let (armies, is_first_round) = ([attacker, defender].map(Army::new), engagement.round <= 1);
        let (chances, harrow, stances, steps) = Default::default();
        let mut field =
            Self { pos, sides, profiles, armies, chances, harrow, is_first_round, stances, steps };
        let pair = [field.armies[ATTACKER].id(first), field.armies[DEFENDER].id(second)];
        field.add(&[(pair[0], 1.0)], &[(pair[1], 1.0)], 1.0);
        Ok((field, [first, second]))
    }

    pub fn footing(&self, side: usize) -> Footing<'_> {
        let (own, theirs) = (&self.profiles[side], &self.profiles[1 - side]);
        Footing {
            pos: self.pos,
            side: self.sides[side],
            own,
            theirs,
            is_first_round: self.is_first_round,
        }
    }

    pub fn force(&self, pair: Pair, side: usize) -> &Force {
        &self.armies[side].nodes[pair[side]].force
    }

    pub fn is_decided(&self, pair: Pair) -> bool {
        (0..2).any(|side| self.armies[side].nodes[pair[side]].size == 0)
    }

    /// Whether the round that is fought next differs from those after it.
    pub fn begins_differently(&self) -> bool {
        let is_opening = |it| matches!(it, CombatEffect::EnemyFirstRound(_) | CombatEffect::Jams);
        let mut passing = self.pos.effects.iter().filter(|it| it.until == Until::CombatRoundEnds);
        let sources = self.profiles.iter().flat_map(|it| &it.0).map(|(source, _)| source);
        passing.any(|effect| sources.clone().any(|it| *it == effect.card.into()))
            || self.is_first_round && self.profiles.iter().any(|it| it.source(is_opening).is_some())
    }

    pub fn stance(&mut self, side: usize, id: Id, round: Round) -> Rc<Stance> {
        let army = &self.armies[side];
        if let Some(known) = &army.nodes[id].stances[round as usize] {
            return known.clone();
        }
        let groups = army.roster.groups.iter().enumerate();
        let gone = groups
            .map(|(at, it)| u64::from(it.is_special && army.nodes[id].force.count(it) == 0) << at)
            .sum();
        let known = self
            .stances
            .iter()
            .find(|(key, _)| *key == (side, round, gone))
            .map(|(_, it)| it.clone());
        let stance = known.unwrap_or_else(|| {
            let stance = Rc::new(self.read_stance(side, round, gone));
            self.stances.push(((side, round, gone), stance.clone()));
            stance
        });
        self.armies[side].nodes[id].stances[round as usize] = Some(stance.clone());
        stance
    }

    /// The rules are asked afresh, about a table without what has gone or ended.
    fn read_stance(&self, side: usize, round: Round, gone: u64) -> Stance {
        let (roster, is_first_round) =
            (&self.armies[side].roster, self.is_first_round && round == Round::Present);
        let expires = round == Round::Later
            && self.pos.effects.iter().any(|it| it.until == Until::CombatRoundEnds);
        if gone == 0 && !expires {
            return Footing { is_first_round, ..self.footing(side) }.stance(roster);
        }
        let mut table: Table = self.pos.table.clone();
        let is_gone = |kind| {
            roster.groups.iter().enumerate().any(|(at, it)| it.kind == kind && gone >> at & 1 == 1)
        };
        let lost: Vec<_> = self.sides[side]
            .units(self.pos)
            .iter()
            .filter(|it| is_gone(it.kind))
            .map(|it| it.id)
            .collect();
        table.units.remove(&lost);
        if expires {
            table.expire(Until::CombatRoundEnds);
        }
        let pos = Position { table: &table, ..self.pos };
        let [own, theirs] = [side, 1 - side].map(|at| self.sides[at].profile(pos));
        Footing { pos, side: self.sides[side], own: &own, theirs: &theirs, is_first_round }
            .stance(roster)
    }

    /// Adds the courses in which each side, apart from the other, becomes one of some forces.
    pub fn add(&mut self, attackers: &[(Id, f64)], defenders: &[(Id, f64)], weight: f64) {
        let width = self.armies[DEFENDER].nodes.len();
        if self.chances.len() < self.armies[ATTACKER].nodes.len() {
            self.chances.resize(self.armies[ATTACKER].nodes.len(), Vec::new());
        }
        self.steps += attackers.len() * defenders.len() + 1;
        for &(attacker, chance) in attackers {
            let (row, chance) = (&mut self.chances[attacker], chance * weight);
            if row.len() < width {
                row.resize(width, 0.0);
            }
            let row = &mut row[..];
            for &(defender, share) in defenders {
                row[defender] += chance * share;
            }
        }
    }

    pub fn check_effort(&self) -> Result<(), OddsError> {
        let pairs =
            self.armies[ATTACKER].nodes.len().saturating_mul(self.armies[DEFENDER].nodes.len());
        if pairs > MOST_PAIRS || self.steps > MOST_STEPS {
            Err(OddsError::TooIntricate)
        } else {
            Ok(())
        }
    }

    /// Each pair that has any chance.
    pub fn courses(&self) -> impl Iterator<Item = (Pair, f64)> {
        self.chances.iter().enumerate().flat_map(|(attacker, row)| {
            row.iter()
                .enumerate()
                .filter(|&(_, &it)| it > 0.0)
                .map(move |(defender, &it)| ([attacker, defender], it))
        })
    }

    /// Replaces every course by whatever `next` adds for it.
    pub fn advance(&mut self, next: &mut dyn FnMut(&mut Self, Pair, f64)) -> Result<(), OddsError> {
        let courses: Vec<_> = self.courses().filter(|&(_, chance)| chance >= NEGLIGIBLE).collect();
        self.chances.iter_mut().for_each(|row| row.fill(0.0));
        courses.into_iter().try_for_each(|(pair, chance)| {
            next(self, pair, chance);
            self.check_effort()
        })
    }

    pub fn keep(&mut self, pair: Pair, chance: f64) {
        self.add(&[(pair[0], 1.0)], &[(pair[1], 1.0)], chance);
    }

    /// Hits outside the rounds, by either side or by both at once. Unless they come from outside the
    /// fight, nobody fires once it is decided.
    pub fn volley(
        &mut self,
        impact: Impact,
        is_from_outside: bool,
        shooting: Shooting,
    ) -> Result<(), OddsError> {
        let mut spreads: [Spread; 2] = Default::default();
        self.advance(&mut |field, pair, chance| {
            for (victim, spread) in spreads.iter_mut().enumerate() {
                let by = 1 - victim;
                let fire = shooting(by, &field.armies[by].roster, field.force(pair, by));
                spread.clear();
                match fire.filter(|_| is_from_outside || !field.is_decided(pair)) {
                    Some(fire) => {
                        let may_sustain = impact.may_sustain
                            && !field.stance(by, pair[by], Round::Present).stops_sustaining;
                        field.armies[victim].suffer(
                            pair[victim],
                            &fire,
                            Impact { may_sustain, ..impact },
                            chance,
                            spread,
                        );
                    }
                    None => spread.push((pair[victim], 1.0)),
                }
            }
            field.add(&spreads[ATTACKER], &spreads[DEFENDER], chance);
        })
    }
}

impl Impact<'_> {
    /// Outside the rounds.
    pub const fn on(target: Target) -> Self {
        Self { target, may_sustain: true, stance: None }
    }

    /// The same, where nothing can sustain damage.
    pub const fn outright(target: Target) -> Self {
        Self { may_sustain: false, ..Self::on(target) }
    }
}
