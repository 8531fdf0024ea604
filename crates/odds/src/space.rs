//! What comes before the rounds of a space battle.

use custodian_engine::Aim;
use custodian_rules::fight::{Procedure, Reaction};
use custodian_rules::sheet::{self, CombatEffect, Salvo, Side, Volley};
use custodian_rules::unit;
use custodian_table::{Arrange, CardId, Face, UnitType};

use crate::army::{Impact, NEGLIGIBLE, Spread};
use crate::dice::{Die, Fire, Hits, chance_of};
use crate::field::{ATTACKER, DEFENDER, Field, Round};
use crate::force::{Force, Roster, Target};
use crate::stance::unsigned;
use crate::{Fight, OddsError};

/// One effect of one side before the first round.
struct Opening {
    side: usize,
    impact: Impact<'static>,
    /// Its hits without a roll.
    hits: usize,
    /// The types that roll, the best first, with each unit's dice.
    guns: Vec<(UnitType, Die, i32)>,
    most_ships: i32,
    least_capitals: usize,
}

impl Opening {
    fn hits(&self, roster: &Roster, force: &Force) -> Hits {
        let mut hits =
            Hits::exactly(if roster.capitals(force) < self.least_capitals { 0 } else { self.hits });
        let mut left = self.most_ships;
        for &(kind, die, dice) in &self.guns {
            let ships = left.min(roster.group(kind).map_or(0, |it| force.count(it).into()));
            hits.add(die, ships * dice);
            left -= ships;
        }
        hits
    }
}

impl Field<'_> {
    pub fn open_in_space(&mut self, fight: Fight, procedure: Procedure) -> Result<(), OddsError> {
        self.fire_cannons(fight)?;
        if let Some(needs) = fight.mine(self.pos) {
            self.set_off_mine(chance_of(needs))?;
        }
        let barrages: Vec<Opening> =
            [ATTACKER, DEFENDER].into_iter().filter_map(|it| self.barrage(it)).collect();
        let mut cards: Vec<Opening> =
            [ATTACKER, DEFENDER].into_iter().flat_map(|it| self.openings(it)).collect();
        match procedure {
            Procedure::Together => {
                let (picked, rolled): (Vec<_>, Vec<_>) =
                    cards.into_iter().partition(|it| it.impact.target == Target::Picked);
                [barrages, picked, rolled].iter().try_for_each(|it| self.resolve(it))
            }
            Procedure::Fourth => {
                let mut turns = [0, 0];
                cards.arrange_by(|it| {
                    turns[it.side] += 1;
                    turns[it.side]
                });
                cards.chunks(1).chain([&barrages[..]]).try_for_each(|it| self.resolve(it))
            }
            // The defender orders them, and puts its own first.
            _ => {
                let mut all: Vec<Opening> = barrages.into_iter().chain(cards).collect();
                all.arrange_by(|it| it.side == ATTACKER);
                all.chunks(1).try_for_each(|it| self.resolve(it))
            }
        }
    }

    /// The cards that a side means to play at its first chance in the rounds.
    pub fn reactions(&self, side: usize) -> Vec<(CardId, Reaction)> {
        let (Side { player, planet, .. }, pos) = (self.sides[side], self.pos);
        // Against a ship that outlives two hits, or that no card may target, timing is everything.
        let is_simple = |card: CardId| {
            self.sides[1 - side].units(pos).iter().all(|ship| {
                sheet::unit_values(pos, ship.owner, ship.kind).sustains() < 2
                    && pos.permits(&Aim { player, card, target: ship.id.into() }).is_ok()
            })
        };
        let held = pos
            .effects
            .iter()
            .filter(|it| it.owner == Some(player) && it.face == Face::Front && planet.is_none());
        let held = held.filter_map(|it| Some((it.card, *pos.rules.card(it.card).detail()?)));
        held.filter(|&(card, reaction)| reaction != Reaction::Finishes || is_simple(card)).collect()
    }

    /// Makes those cards part of the forces that they will be played on.
    pub fn hold_reactions(&mut self) -> Result<(), OddsError> {
        for side in [ATTACKER, DEFENDER] {
            for (_, reaction) in self.reactions(side) {
                self.advance(&mut |field, mut pair, chance| {
                    let on = if reaction == Reaction::Finishes { 1 - side } else { side };
                    let force = *field.force(pair, on);
                    pair[on] = field.armies[on].id(match reaction {
                        Reaction::Finishes => Force { is_stalked: true, ..force },
                        Reaction::Cancels(warded) => Force { warded, ..force },
                    });
                    field.keep(pair, chance);
                })?;
            }
        }
        Ok(())
    }

    /// Resolves some openings at once, which all fall on the same things.
    fn resolve(&mut self, openings: &[Opening]) -> Result<(), OddsError> {
        let Some(first) = openings.first() else { return Ok(()) };
        self.volley(first.impact, false, &|side, roster, force| {
            let own = openings.iter().filter(|it| it.side == side).map(|it| it.hits(roster, force));
            own.reduce(|sum, hits| sum.plus(&hits)).map(Fire::plain)
        })
    }

    fn fire_cannons(&mut self, fight: Fight) -> Result<(), OddsError> {
        for shots in fight.cannon_fire(self.pos).into_iter().filter(|it| !it.salvos.is_empty()) {
            let (profile, by) =
                (shots.side.profile(self.pos), usize::from(shots.victim == fight.attacker));
            let is_own = shots.side.player == self.sides[by].player;
            self.volley(Impact::on(Target::Any), true, &|side, roster, force| {
                // A ship that has been shot down already fires no more.
                let stands = |it: &Salvo| {
                    !is_own || roster.group(it.kind).is_none_or(|it| force.count(it) > 0)
                };
                let hits = Hits::of(
                    &shots.salvos.iter().copied().filter(stands).collect::<Vec<_>>(),
                    &profile,
                );
                let aims = profile.has(CombatEffect::AimsCannons);
                (side == by).then(|| {
                    if aims { Fire::new(&hits, &Hits::exactly(0)) } else { Fire::plain(hits) }
                })
            })?;
        }
        Ok(())
    }

    /// Each of the attacker's ships, fighters apart, is hit with this chance.
    fn set_off_mine(&mut self, chance: f64) -> Result<(), OddsError> {
        for at in 0..self.armies[ATTACKER].roster.groups.len() {
            let group = &self.armies[ATTACKER].roster.groups[at];
            // The most damaged go first, so that no ship is hit twice.
            for cell in group
                .cells
                .clone()
                .rev()
                .filter(|_| group.kind != unit::FIGHTER)
                .collect::<Vec<_>>()
            {
                self.advance(&mut |field, pair, weight| {
                    let may_sustain =
                        !field.stance(DEFENDER, pair[DEFENDER], Round::Present).stops_sustaining;
                    let (mut force, army) =
                        (*field.force(pair, ATTACKER), &mut field.armies[ATTACKER]);
                    let group = &army.roster.groups[at];
                    let wounded =
                        Some(cell + 1).filter(|it| may_sustain && group.cells.contains(it));
                    let hit = chance * if wounded.is_some() { 1.0 } else { 1.0 - group.evades() };
                    let (mut struck, mut spread) = (Hits::exactly(0), Spread::new());
                    struck.add(Die { hit, ..Die::default() }, force.cells[cell].into());
                    for (ships, &share) in struck.0.iter().enumerate() {
                        force = if ships == 0 { force } else { force.moved(cell, wounded) };
                        spread.extend(
                            (share * weight >= NEGLIGIBLE).then(|| (army.id(force), share)),
                        );
                    }
                    field.add(&spread, &[(pair[DEFENDER], 1.0)], weight);
                })?;
            }
        }
        Ok(())
    }

    fn shots(&self, side: usize, volley: Volley, fires: &dyn Fn(UnitType) -> bool) -> Opening {
        let footing = self.footing(side);
        let kinds =
            self.armies[side].roster.groups.iter().rev().map(|it| it.kind).filter(|&it| fires(it));
        let mut salvos: Vec<_> = kinds.map(|kind| (kind, footing.armament(kind, volley))).collect();
        salvos.arrange_by(|&(_, (needs, _))| needs);
        let gun = |(kind, (needs, dice))| {
            (kind, Die::of(&Salvo::new(footing.side.player, kind, needs, dice), footing.own), dice)
        };
        let guns = salvos.into_iter().map(gun).collect();
        Opening {
            side,
            impact: Impact::on(Target::Any),
            hits: 0,
            guns,
            most_ships: i32::MAX,
            least_capitals: 0,
        }
    }

    fn barrage(&self, side: usize) -> Option<Opening> {
        self.armies[1 - side].roster.group(unit::FIGHTER)?;
        let roster = &self.armies[side].roster;
        let shots = self.shots(side, Volley::Barrage, &|kind| {
            roster.group(kind).is_some_and(|it| it.values.barrage_dice > 0)
        });
        (!shots.guns.is_empty()).then_some(Opening { impact: Impact::on(Target::Fighter), ..shots })
    }

    fn openings(&self, side: usize) -> Vec<Opening> {
        let sure = |hits, impact| Opening {
            hits,
            impact,
            ..self.shots(side, Volley::Opening, &|_| false)
        };
        let opening = |&(_, effect): &(_, CombatEffect)| {
            Some(match effect {
                CombatEffect::OpeningHits(hits) => sure(unsigned(hits), Impact::on(Target::Any)),
                CombatEffect::OpeningStrike => sure(1, Impact::on(Target::Picked)),
                CombatEffect::Overwhelms(least) => Opening {
                    least_capitals: unsigned(least),
                    ..sure(1, Impact::outright(Target::Capital))
                },
                CombatEffect::Broadside(kinds) => {
                    self.shots(side, Volley::Broadside, &|it| kinds.contains(&it))
                }
                CombatEffect::OpeningShots { units, ships } => Opening {
                    most_ships: ships,
                    ..self.shots(side, Volley::Opening, &|it| units.contains(&it))
                },
                _ => return None,
            })
        };
        self.profiles[side].0.iter().filter_map(opening).collect()
    }
}
