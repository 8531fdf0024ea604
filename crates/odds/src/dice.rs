//! The chances of each number of hits.

use custodian_rules::sheet::{CombatEffect, Profile, Salvo};
use custodian_table::Kind;

/// The chance that a die shows at least this face.
pub fn chance_of(needs: i32) -> f64 {
    f64::from((Kind::DIE_FACES + 1 - needs).clamp(0, Kind::DIE_FACES)) / f64::from(Kind::DIE_FACES)
}

/// What one die may score.
#[derive(Clone, Copy, Debug, Default)]
pub struct Die {
    /// The chance of a hit, a critical one included.
    pub hit: f64,
    pub critical: f64,
    /// The further hits of a critical one.
    pub extra: usize,
}

impl Die {
    pub fn needing(needs: i32) -> Self {
        Self { hit: chance_of(needs), ..Self::default() }
    }

    /// The die that is thrown once more, as `fresh`, in some share of all throws.
    #[must_use]
    pub fn rerolled(self, share: f64, fresh: Self) -> Self {
        Self {
            hit: self.hit + share * fresh.hit,
            critical: self.critical + share * fresh.critical,
            ..self
        }
    }

    /// A die of a salvo outside the rounds, with the rerolls that its side has for it.
    pub fn of(salvo: &Salvo, profile: &Profile) -> Self {
        let fresh = Self::needing(salvo.needs);
        profile.0.iter().fold(fresh, |die, (_, effect)| match *effect {
            CombatEffect::RerollsMisses(kind) | CombatEffect::RerollsNearMisses(kind)
                if kind == salvo.kind && !salvo.distant =>
            {
                die.rerolled(1.0 - die.hit, fresh)
            }
            _ => die,
        })
    }
}

/// The chance of each number of hits, from none up.
#[derive(Clone, Debug)]
pub struct Hits(pub Vec<f64>);

impl Hits {
    pub fn exactly(hits: usize) -> Self {
        let mut chances = vec![0.0; hits];
        chances.push(1.0);
        Self(chances)
    }

    pub fn of(salvos: &[Salvo], profile: &Profile) -> Self {
        let mut hits = Self::exactly(0);
        salvos.iter().for_each(|salvo| hits.add(Die::of(salvo, profile), salvo.dice));
        hits
    }

    pub fn add(&mut self, die: Die, dice: i32) {
        let (miss, plain) = (1.0 - die.hit, die.hit - die.critical);
        self.0.reserve(crate::stance::unsigned(dice));
        for _ in (0..dice).filter(|_| die.hit > 0.0) {
            if die.critical > 0.0 {
                let mut one = vec![0.0; die.extra + 2];
                (one[0], one[1]) = (miss, plain);
                one[die.extra + 1] += die.critical;
                *self = self.plus(&Self(one));
                continue;
            }
            let mut carried = 0.0;
            for chance in &mut self.0 {
                (*chance, carried) = (*chance * miss + carried, *chance * plain);
            }
            self.0.push(carried);
        }
    }

    /// Some dice, of whose misses up to `rerolls` are thrown once more.
    pub fn with_rerolls(die: Die, dice: i32, rerolls: i32) -> Self {
        let mut first = Self::exactly(0);
        first.add(die, dice);
        let mut all = vec![0.0; first.0.len()];
        for ((hits, chance), rolled) in first.0.iter().enumerate().zip(0..) {
            let mut again = Self::exactly(hits);
            again.add(die, rerolls.min(dice - rolled));
            all.iter_mut().zip(again.0).for_each(|(sum, part)| *sum += chance * part);
        }
        Self(all)
    }

    /// The hits of both together.
    #[must_use]
    pub fn plus(&self, other: &Self) -> Self {
        let mut sum = vec![0.0; self.0.len() + other.0.len() - 1];
        for (hits, chance) in self.0.iter().enumerate() {
            sum[hits..].iter_mut().zip(&other.0).for_each(|(sum, other)| *sum += chance * other);
        }
        Self(sum)
    }
}

/// One side's hits: for each number that are aimed past fighters, the chances of the rest.
#[derive(Clone, Debug)]
pub struct Fire(pub Vec<Hits>);

impl Fire {
    pub fn plain(hits: Hits) -> Self {
        Self(vec![hits])
    }

    pub fn new(aimed: &Hits, plain: &Hits) -> Self {
        Self(
            aimed
                .0
                .iter()
                .map(|share| Hits(plain.0.iter().map(|it| it * share).collect()))
                .collect(),
        )
    }

    /// Its part in which nothing hits, and the rest. Together they have the whole chance.
    pub fn split(&self) -> [Self; 2] {
        let mut some = self.clone();
        let none = std::mem::take(&mut some.0[0].0[0]);
        [Self::plain(Hits(vec![none])), some]
    }

    #[must_use]
    pub fn plus(&self, more: &Hits) -> Self {
        Self(self.0.iter().map(|hits| hits.plus(more)).collect())
    }

    /// With further hits whenever it scores any.
    #[must_use]
    pub fn frenzied(&self, more: usize) -> Self {
        let [none, some] = self.split();
        let mut fire = some.plus(&Hits::exactly(more));
        fire.0[0].0[0] += none.0[0].0[0];
        fire
    }
}
