//! The rounds of a fight.
//!
//! A round never adds a unit. So the pairs of forces are visited from the largest down, and each
//! passes its whole chance on to those that follow it. Only repairs lead back, and only among pairs
//! of the same sizes, which are swept until nothing is left in them.

use std::borrow::Cow;
use std::rc::Rc;

use crate::OddsError;
use crate::army::{Impact, NEGLIGIBLE, Spread};
use crate::dice::{Fire, Hits};
use crate::field::{ATTACKER, DEFENDER, Field, Pair, Round};
use crate::force::Target;

/// A sweep that moves on no more than this share of its chance has met a stalemate.
const STUCK: f64 = 1e-9;
/// Damage may need this many sweeps to build up before any unit is lost.
const PATIENCE: usize = 24;

/// What a round may do to each side. There are several only where one's hits depend on the other's.
type Exchanges = Vec<[Spread; 2]>;

impl Field<'_> {
    fn fire(&mut self, pair: Pair, side: usize, round: Round) -> Rc<Fire> {
        if let Some(known) = &self.armies[side].nodes[pair[side]].fires[round as usize] {
            return known.clone();
        }
        let stance = self.stance(side, pair[side], round);
        let enemies = self.armies[1 - side].roster.capitals(self.force(pair, 1 - side));
        let fire = Rc::new(stance.fire(&self.armies[side].roster, self.force(pair, side), enemies));
        if !stance.counts_enemies {
            self.armies[side].nodes[pair[side]].fires[round as usize] = Some(fire.clone());
        }
        fire
    }

    fn exchange(&mut self, pair: Pair, round: Round, chance: f64, out: &mut Exchanges) {
        let stances = [
            self.stance(ATTACKER, pair[ATTACKER], round),
            self.stance(DEFENDER, pair[DEFENDER], round),
        ];
        let fires = [self.fire(pair, ATTACKER, round), self.fire(pair, DEFENDER, round)];
        let is_entangled = stances.iter().any(|stance| stance.retaliates > 0);
        out.resize_with(if is_entangled { 4 } else { 1 }, Default::default);
        for (case, spreads) in out.iter_mut().enumerate() {
            for (victim, spread) in spreads.iter_mut().enumerate() {
                let by = 1 - victim;
                let mut fire = Cow::Borrowed(&*fires[by]);
                if is_entangled {
                    let scores = |side: usize| case >> side & 1;
                    let answer = Hits::exactly(stances[by].retaliates * scores(victim));
                    fire = Cow::Owned(fire.split()[scores(by)].plus(&answer));
                }
                if let Some(harrow) = self.harrow.as_ref().filter(|_| by == ATTACKER) {
                    fire = Cow::Owned(fire.plus(harrow));
                }
                let may_sustain = !stances[by].stops_sustaining;
                let impact =
                    Impact { target: Target::Any, may_sustain, stance: Some(&stances[victim]) };
                spread.clear();
                self.armies[victim].suffer(pair[victim], &fire, impact, chance, spread);
            }
        }
    }

    /// Fights one round in every course that is undecided.
    pub fn fight_round(&mut self, round: Round) -> Result<(), OddsError> {
        let mut exchanges = Exchanges::new();
        self.advance(&mut |field, pair, chance| {
            if field.is_decided(pair) {
                return field.keep(pair, chance);
            }
            field.exchange(pair, round, chance, &mut exchanges);
            exchanges
                .iter()
                .for_each(|[attackers, defenders]| field.add(attackers, defenders, chance));
        })
    }

    /// Fights every course to its end. What then stays undecided is a stalemate.
    pub fn fight_on(&mut self) -> Result<(), OddsError> {
        let mut exchanges = Exchanges::new();
        for attackers in (1..self.armies[ATTACKER].by_size.len()).rev() {
            for defenders in (1..self.armies[DEFENDER].by_size.len()).rev() {
                let (mut before, mut idle) = (f64::INFINITY, 0);
                while idle < PATIENCE && self.sweep([attackers, defenders], &mut exchanges) {
                    let left = self.left_in([attackers, defenders]);
                    if left < NEGLIGIBLE {
                        break;
                    }
                    idle = if left > before * (1.0 - STUCK) { idle + 1 } else { 0 };
                    before = left;
                    self.check_effort()?;
                }
                self.check_effort()?;
            }
        }
        Ok(())
    }

    fn chance(&self, [attacker, defender]: Pair) -> f64 {
        self.chances.get(attacker).and_then(|row| row.get(defender)).copied().unwrap_or(0.0)
    }

    /// The chance that lies in the pairs of some sizes, and is not negligible.
    fn left_in(&self, sizes: [usize; 2]) -> f64 {
        let [attackers, defenders] =
            [ATTACKER, DEFENDER].map(|side| &self.armies[side].by_size[sizes[side]]);
        let chances =
            attackers.iter().flat_map(|&a| defenders.iter().map(move |&d| self.chance([a, d])));
        chances.filter(|&chance| chance >= NEGLIGIBLE).sum()
    }

    /// Passes on the chance of each pair of some sizes. Says whether there was any to pass on.
    fn sweep(&mut self, sizes: [usize; 2], exchanges: &mut Exchanges) -> bool {
        let (mut has_moved, mut row) = (false, 0);
        // The lists may grow meanwhile.
        while let Some(&attacker) = self.armies[ATTACKER].by_size[sizes[ATTACKER]].get(row) {
            let mut column = 0;
            while let Some(&defender) = self.armies[DEFENDER].by_size[sizes[DEFENDER]].get(column) {
                let chance = self.chance([attacker, defender]);
                has_moved |=
                    chance >= NEGLIGIBLE && self.pass_on([attacker, defender], chance, exchanges);
                column += 1;
            }
            row += 1;
        }
        has_moved
    }

    /// Rounds that change nothing are summed up at once. False if no round could change anything.
    fn pass_on(&mut self, pair: Pair, chance: f64, exchanges: &mut Exchanges) -> bool {
        self.exchange(pair, Round::Later, chance, exchanges);
        let same =
            |spread: &Spread, id| spread.iter().filter(|it| it.0 == id).map(|it| it.1).sum::<f64>();
        let stays: f64 =
            exchanges.iter().map(|[a, d]| same(a, pair[ATTACKER]) * same(d, pair[DEFENDER])).sum();
        if stays > 1.0 - STUCK {
            return false;
        }
        for [attackers, defenders] in exchanges {
            self.add(attackers, defenders, chance / (1.0 - stays));
        }
        self.chances[pair[ATTACKER]][pair[DEFENDER]] = 0.0;
        true
    }
}
