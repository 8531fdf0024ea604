//! Who would win a fight, roughly and at once.

use std::iter::Sum;
use std::ops::Add;

use custodian_engine::{Position, UnitClass};
use custodian_rules::battle;
use custodian_rules::sheet::{self, Profile, Side, Volley};
use custodian_table::{Answer, Kind, PlayerId, Prompt, Unit, UnitType, Word};

use super::worth;

/// The least chance with which the steward starts a fight.
pub const AHEAD: f32 = 0.7;
/// Below this chance it leaves one.
const BEATEN: f32 = 0.3;

/// Where ships have hit points: so many count as one hit.
const HIT: f32 = 6.0;
/// About what each class of cannon takes off a ship in a round.
const CANNON_DAMAGE: [f32; 5] = [0.4, 1.1, 2.0, 3.0, 4.0];
/// About how much damage is wasted on each ship, by the shot that destroys it.
const OVERKILL: f32 = 2.5;

/// What a player's cards do in a fight, wherever it is.
pub fn profile(pos: Position, player: PlayerId) -> Profile {
    Side { player, system: pos[player].home.unwrap_or_default(), planet: None, attacking: true }
        .profile(pos)
}

/// What a profile adds to the rolls that a type of unit usually makes.
pub fn bonus(pos: Position, kind: UnitType, profile: &Profile) -> i32 {
    let volley = match pos.rules.unit(kind).class {
        UnitClass::Ground | UnitClass::Passenger => Volley::Invasion,
        UnitClass::Structure => Volley::Cannon,
        UnitClass::Ship | UnitClass::Fighter | UnitClass::Rover => Volley::SpaceBattle,
    };
    profile.bonuses(kind, volley).map(|(_, amount)| amount).sum()
}

/// Some units, added up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Force {
    /// The hits that they score in a round.
    pub fire: f32,
    /// The hits that they can take.
    pub hull: f32,
    pub worth: f32,
}

impl Force {
    /// One new unit of a player who has this profile.
    pub fn of(pos: Position, player: PlayerId, kind: UnitType, profile: &Profile) -> Self {
        if let Some(ship) = battle::new_ship(pos, player, kind) {
            let fire: f32 = ship.cannons.iter().map(|&it| CANNON_DAMAGE[it as usize]).sum();
            return Self {
                fire: fire / HIT * (1.0 + 0.15 * bonus(pos, kind, profile) as f32),
                hull: (ship.hit_points as f32 + OVERKILL) / HIT,
                worth: worth::price(pos, kind),
            };
        }
        let values = sheet::unit_values(pos, player, kind);
        let (needs, dice) = match values.cannon_on.filter(|_| values.dice == 0) {
            Some(needs) => (needs, values.cannon_dice),
            None => (values.combat, values.dice),
        };
        let faces = Kind::DIE_FACES + 1 - needs + bonus(pos, kind, profile);
        let chance = faces.clamp(0, Kind::DIE_FACES) as f32 / Kind::DIE_FACES as f32;
        Self {
            fire: dice as f32 * chance,
            hull: (1 + values.sustains()) as f32,
            worth: worth::price(pos, kind),
        }
    }

    /// As it is in one unit, which may be damaged.
    pub fn worn_as(self, unit: &Unit) -> Self {
        let lost = match unit.state.damage {
            0 => unit.wounds() as f32,
            points => f32::from(points) / HIT,
        };
        Self { hull: (self.hull - lost).max(self.hull.min(1.0)), ..self }
    }

    pub fn times(self, count: f32) -> Self {
        Self { fire: self.fire * count, hull: self.hull * count, worth: self.worth * count }
    }

    /// What is left after some hits.
    pub fn after(self, hits: f32) -> Self {
        if hits < self.hull { self.times(1.0 - hits / self.hull) } else { Self::default() }
    }

    pub fn is_empty(self) -> bool {
        self.hull <= 0.0
    }

    /// Lanchester's square law: twice the units are four times as strong.
    fn power(self) -> f32 {
        (self.fire + 0.01) * self.hull
    }

    /// The chance of beating another force.
    pub fn chance_against(self, other: Self) -> f32 {
        if self.is_empty() {
            return 0.0;
        }
        let ratio = other.power() / self.power();
        1.0 / (1.0 + ratio * ratio)
    }

    /// An enemy, with its fire changed so that this force beats it with some chance.
    pub fn rival_at(self, chance: f32, enemy: Self) -> Self {
        let chance = chance.clamp(0.001, 0.999);
        let power = self.power() * (1.0 / chance - 1.0).sqrt();
        if self.is_empty() { enemy } else { Self { fire: power / enemy.hull, ..enemy } }
    }

    /// What a fight can be expected to cost this side.
    pub fn losses_against(self, other: Self) -> f32 {
        let chance = self.chance_against(other);
        self.worth * (1.0 - chance) + chance * 0.3 * other.worth.min(self.worth)
    }
}

impl Add for Force {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (fire, hull) = (self.fire + other.fire, self.hull + other.hull);
        Self { fire, hull, worth: self.worth + other.worth }
    }
}

impl Sum for Force {
    fn sum<I: Iterator<Item = Self>>(forces: I) -> Self {
        forces.fold(Self::default(), Add::add)
    }
}

/// Leaves a battle that is as good as lost, but never the home system.
pub fn retreat(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let (me, battle) = (prompt.player, sheet::battle(pos)?);
    let fleet = |player: PlayerId| -> Force {
        let profile = Side::of(pos, player).profile(pos);
        let ships = sheet::fleet(pos, player, battle.system);
        ships.map(|it| Force::of(pos, player, it.kind, &profile).worn_as(it)).sum()
    };
    let foe = if battle.attacker == me { battle.defender } else { battle.attacker };
    let exact = custodian_odds::present(pos).and_then(|fight| fight.odds().ok());
    let exact = exact
        .map(|it| if battle.attacker == me { it.attacker_wins } else { it.defender_wins } as f32);
    let chance = exact.unwrap_or_else(|| fleet(me).chance_against(fleet(foe)));
    let flees = chance < BEATEN && pos[me].home != Some(battle.system);
    Some(Answer::one(if flees { Word::YES } else { Word::NO }))
}
