//! A side's profile, turned into the numbers that a round needs.

use custodian_engine::Position;
use custodian_rules::fight;
use custodian_rules::sheet::{CombatEffect, Profile, Side, Volley};
use custodian_table::{Kind, UnitType};

use crate::dice::{Die, Fire, Hits, chance_of};
use crate::force::{Force, Group, Roster};

/// The sum of the numbers in one kind of effect.
macro_rules! total {
    ($profile:expr, $variant:ident) => {
        $profile
            .total(|it| if let CombatEffect::$variant(number) = it { Some(number) } else { None })
    };
}
pub(crate) use total;

/// How the units of one type roll.
struct Gun {
    die: Die,
    dice: i32,
    extra_dice: i32,
    has_die_per_enemy: bool,
    rerolls: i32,
    aims: bool,
}

/// How a side fights in one round, with certain of its special units alive.
pub struct Stance {
    /// One for each group of the roster.
    guns: Vec<Gun>,
    is_slowed_by_damage: bool,
    frenzy: usize,
    extra_hits: usize,
    dampens: bool,
    cancels: usize,
    pub retaliates: usize,
    pub stops_sustaining: bool,
    pub counts_enemies: bool,
    pub repairs: i32,
    pub repairs_old_damage: bool,
    /// The groups that mend themselves, as bits.
    pub mends: u64,
}

/// What a stance is read from.
pub struct Footing<'a> {
    pub pos: Position<'a>,
    pub side: Side,
    pub own: &'a Profile,
    pub theirs: &'a Profile,
    pub is_first_round: bool,
}

pub fn unsigned(number: i32) -> usize {
    usize::try_from(number).unwrap_or(0)
}

impl Footing<'_> {
    /// The roll that a type of unit needs, and its dice.
    pub fn armament(&self, kind: UnitType, volley: Volley) -> (i32, i32) {
        let (printed, dice) = fight::armament(self.pos, self.side.player, kind, volley);
        let kind = self.pos.rules.unit(kind).counts_as.unwrap_or(kind);
        let bonus: i32 = self.own.bonuses(kind, volley).map(|(_, amount)| amount).sum();
        let hindrance = self.theirs.total(|effect| match effect {
            CombatEffect::EnemyFirstRound(amount) if self.is_first_round && volley.is_round() => {
                Some(amount)
            }
            CombatEffect::EnemyBonus(bonus) if bonus.covers(kind, volley) => Some(bonus.amount),
            _ => None,
        });
        (printed - bonus - hindrance, dice)
    }

    fn gun(&self, group: &Group) -> Gun {
        let (kind, own) = (group.kind, self.own);
        let (needs, dice) = self.armament(kind, self.side.volley());
        let extra = own.total(|effect| match effect {
            CombatEffect::Criticals(_, extra) if effect.reads_tens(kind) => Some(extra),
            _ => None,
        });
        let face = Some(total!(own, CriticalFrom)).filter(|&it| it > 0).unwrap_or(Kind::DIE_FACES);
        let critical = if extra > 0 { chance_of(face.max(needs)) } else { 0.0 };
        let fresh = Die { hit: chance_of(needs), critical, extra: unsigned(extra) };
        let mut gun = Gun {
            die: fresh,
            dice,
            extra_dice: 0,
            has_die_per_enemy: false,
            rerolls: 0,
            aims: false,
        };
        if own.has(CombatEffect::RerollsOnes) && needs > 1 {
            gun.die = fresh.rerolled(chance_of(Kind::DIE_FACES), fresh);
        }
        for &(_, effect) in &own.0 {
            match effect {
                CombatEffect::RerollsRound => gun.die = gun.die.rerolled(1.0 - gun.die.hit, fresh),
                CombatEffect::Rerolls(of, dice) if of == kind => gun.rerolls += dice,
                CombatEffect::ExtraDice(of, dice) if of == kind => gun.extra_dice += dice,
                CombatEffect::DiePerEnemyShip(of) if of == kind => gun.has_die_per_enemy = true,
                CombatEffect::Aims(kinds) => gun.aims |= kinds.contains(&kind),
                _ => {}
            }
        }
        if own.has(CombatEffect::NoDice(kind))
            || self.is_first_round && self.theirs.has(CombatEffect::Jams)
        {
            gun.die = Die::default();
        }
        gun
    }

    pub fn stance(&self, roster: &Roster) -> Stance {
        let (own, guns) =
            (self.own, roster.groups.iter().map(|it| self.gun(it)).collect::<Vec<_>>());
        let mends = |(at, group): (usize, &Group)| {
            u64::from(own.has(CombatEffect::Mends(group.kind))) << at
        };
        Stance {
            is_slowed_by_damage: own.has(CombatEffect::DamageCostsDice),
            frenzy: unsigned(total!(own, Frenzy)),
            extra_hits: unsigned(total!(own, ExtraHits)),
            dampens: own.has(CombatEffect::Dampens),
            cancels: unsigned(total!(own, CancelsHits)),
            retaliates: unsigned(total!(own, Retaliates)),
            stops_sustaining: self.side.planet.is_none()
                && own.has(CombatEffect::EnemyCannotSustain),
            counts_enemies: guns.iter().any(|gun| gun.has_die_per_enemy),
            repairs: total!(own, Repairs),
            repairs_old_damage: own.has(CombatEffect::RepairsOldDamage),
            mends: roster.groups.iter().enumerate().map(mends).sum(),
            guns,
        }
    }
}

impl Stance {
    /// What a force scores in a round, against so many ships that are not fighters.
    pub fn fire(&self, roster: &Roster, force: &Force, enemies: usize) -> Fire {
        let (mut aimed, mut plain) = (Hits::exactly(0), Hits::exactly(self.extra_hits));
        for (group, gun) in
            roster.groups.iter().zip(&self.guns).filter(|(it, _)| force.count(it) > 0)
        {
            let mut dice = gun.extra_dice
                + if gun.has_die_per_enemy { i32::try_from(enemies).unwrap_or(0) } else { 0 };
            for (cell, wounds) in group.cells.clone().zip(0..) {
                let each = if self.is_slowed_by_damage {
                    (gun.dice - wounds).max(gun.dice.min(1))
                } else {
                    gun.dice
                };
                dice += each * i32::from(force.cells[cell]);
            }
            let hits = if gun.aims { &mut aimed } else { &mut plain };
            match gun.rerolls {
                0 => hits.add(gun.die, dice),
                rerolls => *hits = hits.plus(&Hits::with_rerolls(gun.die, dice, rerolls)),
            }
        }
        let fire = if aimed.0.len() > 1 { Fire::new(&aimed, &plain) } else { Fire::plain(plain) };
        if self.frenzy > 0 { fire.frenzied(self.frenzy) } else { fire }
    }

    /// What is left of the opponent's hits in a round.
    pub fn suffers(&self, hits: usize) -> usize {
        (hits - usize::from(self.dampens && hits > 1)).saturating_sub(self.cancels)
    }

    pub fn wards_off(&self) -> bool {
        self.dampens || self.cancels > 0
    }

    pub fn recovers(&self) -> bool {
        self.repairs > 0 || self.repairs_old_damage || self.mends != 0
    }
}
