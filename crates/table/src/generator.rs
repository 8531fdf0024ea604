//! Seeded chance. One seed gives one game on every platform.

use oorandom::Rand32;

/// A stream of random numbers whose whole state is one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stream(pub u64);

impl Stream {
    /// A stream that is unrelated to those of other seeds and other `purpose`s.
    pub fn new(seed: u64, purpose: u64) -> Self {
        let mut mixer = Rand32::new_inc(seed, purpose);
        Self(u64::from(mixer.rand_u32()) << 32 | u64::from(mixer.rand_u32()))
    }

    /// A number in `0..bound`, or 0 if that is empty.
    pub fn below(&mut self, bound: usize) -> usize {
        let mut generator = Rand32::from_state((self.0, Rand32::DEFAULT_INC));
        let number = generator.rand_range(0..u32::try_from(bound).unwrap_or(u32::MAX).max(1));
        self.0 = generator.state().0;
        number as usize
    }

    pub fn choose<'a, T>(&mut self, values: &'a [T]) -> Option<&'a T> {
        values.get(self.below(values.len()))
    }

    pub fn shuffle<T>(&mut self, values: &mut [T]) {
        for last in (1..values.len()).rev() {
            values.swap(last, self.below(last + 1));
        }
    }
}

/// Dice, decks and bots draw from separate streams, so that one never shifts another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Generators {
    pub dice: Stream,
    pub decks: Stream,
    /// Never advanced: see [`Generators::for_bot`].
    pub bots: Stream,
}

impl Generators {
    pub fn new(seed: u64) -> Self {
        Self { dice: Stream::new(seed, 1), decks: Stream::new(seed, 2), bots: Stream::new(seed, 3) }
    }

    /// A bot's stream for one decision. It depends on the decision's number alone, so a game goes
    /// on the same whether earlier answers were thought out or replayed from a save.
    pub fn for_bot(&self, decision: u32) -> Stream {
        Stream::new(self.bots.0, decision.into())
    }
}
