//! What cards and abilities do in combat, as a closed set of effects.
//!
//! The battles in this folder read nothing else, so whatever computes odds from the same profiles
//! and unit values cannot disagree with them.

use custodian_engine::{Bearer, Query};

use super::Volley;
use crate::common::prelude::*;

/// A player in a fight. As a query, its value is that player's [`Profile`].
#[derive(Clone, Copy, Debug)]
pub struct Side {
    pub player: PlayerId,
    pub system: Hex,
    /// The planet, in an invasion.
    pub planet: Option<PlanetId>,
    pub attacking: bool,
}

impl Query for Side {
    type Value = Profile;

    fn subject(&self) -> Option<PlayerId> {
        Some(self.player)
    }
}

impl Side {
    /// A player's side in whatever fight is under way.
    pub fn of(pos: Position, player: PlayerId) -> Self {
        Self {
            player,
            system: pos.get(slot::SYSTEM).unwrap_or_default(),
            planet: pos.get(slot::PLANET),
            attacking: pos.is(slot::ATTACKER, player),
        }
    }

    /// The units that fight for it.
    pub fn units(self, pos: Position) -> Vec<Unit> {
        match self.planet {
            Some(planet) => super::invasion::forces(pos, self.player, planet).copied().collect(),
            None => {
                let drafted = pos.units.at(self.system).filter(|it| {
                    (it.owner, it.kind) == (self.player, GROUND_FORCE)
                        && it.marks.has(Marks::DRAFTED)
                });
                board::fleet(pos, self.player, self.system).chain(drafted).copied().collect()
            }
        }
    }

    /// What its dice in a round are.
    pub const fn volley(self) -> Volley {
        if self.planet.is_some() { Volley::Invasion } else { Volley::SpaceBattle }
    }

    pub fn profile(self, pos: Position) -> Profile {
        pos.value(&self, Profile::default())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CombatEffect {
    Bonus(Bonus),
    /// Added to the opponent's rolls in the first round.
    EnemyFirstRound(i32),
    /// Before a space battle, the best `ships` ships of these types fire once.
    OpeningShots {
        units: &'static [UnitType],
        ships: i32,
    },
    /// Hits scored before a space battle, without a roll.
    OpeningHits(i32),
    /// Hits added to the side's own in this round.
    ExtraHits(i32),
    /// Hits taken off the opponent's in this round.
    CancelsHits(i32),
    /// The ship that a card has named takes hits until it is destroyed.
    NamedShipFirst,
    /// Each miss by this type of unit is rolled once more.
    RerollsMisses(UnitType),
    /// Dreadnoughts may bombard a planet that has a PDS.
    IgnoresShield,
    FightersInvade,
    /// A ground force that dies goes home instead, on this roll or more.
    Regenerates(i32),
    /// After a won invasion, each fallen ground force rises as the winner's on this roll or more.
    Animates(i32),
    /// Added to some of the opponent's rolls.
    EnemyBonus(Bonus),
    /// Units of this type roll no dice in the rounds.
    NoDice(UnitType),
    /// In each round this type of unit rolls so many more dice, or fewer, between them.
    ExtraDice(UnitType, i32),
    /// This type of unit rolls a die for each of the opponent's ships, fighters apart.
    DiePerEnemyShip(UnitType),
    /// Each natural 10 in a round scores so many more hits: by these types, or by any if empty.
    Criticals(&'static [UnitType], i32),
    /// A ground force that rolls a natural 10 may become this type.
    Promotes(UnitType),
    /// In the rounds, hits fall on this type of unit while there is any.
    FallsFirst(UnitType),
    /// The hits of these types fall on ships other than fighters, while there are any.
    Aims(&'static [UnitType]),
    /// Each pair of natural 10s by fighters is 2 hits that fall on this type, while there is any.
    Swarms(UnitType),
    /// Each natural 1 in a round is rolled once more.
    RerollsOnes,
    /// In each round, so many misses by this type of unit are rolled once more.
    Rerolls(UnitType, i32),
    /// The opponent's hits in a round are 1 fewer, but never fewer than 1.
    Dampens,
    /// Sustaining damage takes up so many hits.
    SustainAbsorbs(i32),
    /// No enemy ship in the system can sustain damage.
    EnemyCannotSustain,
    /// A fighter may be destroyed in the place of this type of unit.
    FighterStandsIn(UnitType),
    /// So many damaged units are repaired after each round.
    Repairs(i32),
    /// This type of unit is repaired as each round begins.
    Mends(UnitType),
    /// After a round, a die for each of the side's casualties. Each 10 scores `hits`, up to `most`.
    Revenge {
        hits: i32,
        most: i32,
    },
    /// Before a space battle, a hit on the enemy ship of the side's choice.
    OpeningStrike,
    /// Before the rounds of an invasion, each die that reaches `needs` turns a defending ground force.
    Converts {
        dice: i32,
        needs: i32,
    },
    /// This type of ship may bombard a planet that has a PDS.
    PiercesShield(UnitType),
    /// The planet's PDS do not fire at the side's invaders.
    SilencesCannons,
    /// Before a space battle, each ship of these types fires one die.
    Broadside(&'static [UnitType]),
    /// In the rounds and in bombardment each damage costs its unit a die, but never the last.
    DamageCostsDice,
    /// Hits added to the side's own in a round in which it scores any.
    Frenzy(i32),
    /// Each natural roll of this face or less by this type is a hit on its own side.
    Fumbles(UnitType, i32),
    /// As [`Self::RerollsMisses`], but not for a shot into another system.
    RerollsNearMisses(UnitType),
    /// So many of the bombardment hits on the side's planet do nothing.
    AbsorbsBombardment(i32),
    /// A bombardment hit that finds no troops may turn the planet neutral.
    Depopulates,
    /// This type is hit by bombardment and by PDS as ground forces are, and by bombardment first.
    Exposed(UnitType),
    /// [`Self::Criticals`] come with any natural roll from this face up.
    CriticalFrom(i32),
    /// Every miss in this round is rolled once more.
    RerollsRound,
    /// In a round, a trade good may be paid to add 1 to a die.
    BuysHits,
    /// So many hits are added to the side's own in a round in which the opponent scores any.
    Retaliates(i32),
    /// After each round's hits, one unit that was damaged before that round is repaired.
    RepairsOldDamage,
    /// Before a space battle, if the side has so many ships that are not fighters, the opponent
    /// destroys one such ship.
    Overwhelms(i32),
    /// Before a space battle, ground forces in the system may join it as ships.
    Drafts,
    /// When this type of ship is destroyed, so is every ship in its system.
    Detonates(UnitType),
    /// This type of ship may be lost to a hit that it could have sustained.
    Expendable(UnitType),
    /// No card destroys this type of ship for having sustained damage.
    Hardened(UnitType),
    /// The best of the units that bombard or fire cannons rolls one more die.
    ExtraShot,
    /// The source may be exhausted to put cannon hits on ships other than fighters.
    AimsCannons,
    /// The source may be exhausted to keep the opponent from rolling in a round on the ground.
    Jams,
    /// A space dock joins the side's cannon fire at ships.
    Battery {
        needs: i32,
        dice: i32,
    },
    /// The side's ships bombard after each round on the ground.
    Harrows,
}

impl CombatEffect {
    /// Whether it matters how many natural 10s a type of unit rolls.
    pub fn reads_tens(self, kind: UnitType) -> bool {
        match self {
            Self::Criticals(units, _) => units.is_empty() || units.contains(&kind),
            Self::Swarms(_) => kind == FIGHTER,
            Self::Promotes(_) => kind == GROUND_FORCE,
            _ => false,
        }
    }

    /// Whether it matters that a hit came from this type of unit and not from another.
    pub fn singles_out(self, kind: UnitType) -> bool {
        self.reads_tens(kind)
            || matches!(self, Self::Fumbles(by, _) if by == kind)
            || matches!(self, Self::Aims(units) if units.contains(&kind))
    }
}

/// Added to some rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bonus {
    pub amount: i32,
    /// Empty for every type.
    pub units: &'static [UnitType],
    /// Empty for every combat roll.
    pub volleys: &'static [Volley],
}

impl Bonus {
    /// On every combat roll.
    pub const fn of(amount: i32) -> Self {
        Self { amount, units: &[], volleys: &[] }
    }

    #[must_use]
    pub const fn to(self, units: &'static [UnitType]) -> Self {
        Self { units, ..self }
    }

    #[must_use]
    pub const fn in_space_battles(self) -> Self {
        Self { volleys: &[Volley::SpaceBattle], ..self }
    }

    #[must_use]
    pub const fn in_invasions(self) -> Self {
        Self { volleys: &[Volley::Invasion], ..self }
    }

    #[must_use]
    pub const fn in_rounds(self) -> Self {
        Self { volleys: &[Volley::SpaceBattle, Volley::Invasion], ..self }
    }

    pub fn covers(self, kind: UnitType, volley: Volley) -> bool {
        (self.units.is_empty() || self.units.contains(&kind))
            && (self.volleys.is_empty() || self.volleys.contains(&volley))
    }
}

impl From<Bonus> for CombatEffect {
    fn from(bonus: Bonus) -> Self {
        Self::Bonus(bonus)
    }
}

/// One side's effects, each with its source.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile(pub Vec<(Citation, CombatEffect)>);

impl Profile {
    pub fn add(&mut self, by: Bearer, effect: impl Into<CombatEffect>) {
        self.0.push((by.source.clone(), effect.into()));
    }

    pub fn has(&self, effect: CombatEffect) -> bool {
        self.0.iter().any(|(_, held)| *held == effect)
    }

    /// The source of the first effect that passes a test.
    pub fn source(&self, test: impl Fn(CombatEffect) -> bool) -> Option<&Citation> {
        self.0.iter().find(|(_, effect)| test(*effect)).map(|(source, _)| source)
    }

    /// The sum of the numbers in the effects of one kind.
    pub fn total(&self, number: impl Fn(CombatEffect) -> Option<i32>) -> i32 {
        self.amounts(number).map(|(_, amount)| amount).sum()
    }

    /// The number in each effect of one kind, with its source.
    pub fn amounts(
        &self,
        number: impl Fn(CombatEffect) -> Option<i32>,
    ) -> impl Iterator<Item = (&Citation, i32)> {
        self.0.iter().filter_map(move |(source, effect)| Some((source, number(*effect)?)))
    }

    pub fn bonuses(
        &self,
        kind: UnitType,
        volley: Volley,
    ) -> impl Iterator<Item = (&Citation, i32)> {
        self.amounts(move |effect| match effect {
            CombatEffect::Bonus(bonus) if bonus.covers(kind, volley) => Some(bonus.amount),
            _ => None,
        })
    }
}

/// The number in one kind of [`CombatEffect`], for [`Profile::amounts`].
macro_rules! number_in {
    ($variant:ident) => {
        |effect| match effect {
            $crate::common::combat::CombatEffect::$variant(number) => Some(number),
            _ => None,
        }
    };
}
pub(crate) use number_in;
