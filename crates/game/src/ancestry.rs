//! Tells a later save of a game from a fork of it.
//!
//! Each decision has a mark, a hash of it and of all before it. A save keeps the marks of the last
//! few decisions and of ever sparser earlier ones. So a true descendant is never taken for a fork,
//! and a fork is missed only if the shorter branch is short beside the lead of the longer.

use custodian_save::Fingerprint;
use custodian_table::{Answer, Item, Prompt, Stream, Table};

/// How one save stands to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kinship {
    Same,
    /// It goes on from the other.
    Newer,
    Older,
    /// The same game, in which different decisions were made.
    Forked,
    /// Another game.
    Unrelated,
}

/// How many of the latest decisions keep their marks.
const RECENT: u32 = 8;
/// The further marks are of the latest multiples of 16, 32, 64 and so on.
const SPARSE: u32 = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ancestry([Fingerprint; (RECENT + SPARSE) as usize]);

impl Ancestry {
    pub fn from_marks(marks: &[Fingerprint]) -> Self {
        Self(marks.try_into().unwrap_or_default())
    }

    pub fn marks(&self) -> Vec<Fingerprint> {
        self.0.to_vec()
    }

    /// Notes the decision that is about to be made at `table`.
    pub fn record(&mut self, table: &Table, prompt: &Prompt, answer: &Answer) {
        let chosen = answer.0.iter().flat_map(|&(item, amount)| {
            let place = prompt.candidates.iter().zip(0..).find(|(it, _)| it.item == item);
            [place.map(|(_, at)| at).or(Item::get(item)).unwrap_or(0), amount]
        });
        // Gifts are not decisions, so they enter the chain by what they changed.
        let goods = table.players.iter().map(|player| player.goods);
        let before = self.mark(table.decisions, table.decisions).unwrap_or_default();
        let mix = |hash: u64, number: i32| Stream::new(hash, number.cast_unsigned().into()).0;
        let mark = Fingerprint(chosen.chain(goods).fold(before.0.into(), mix) as u16);

        self.keep(table.decisions.saturating_add(1), mark);
    }

    /// Notes the decisions since the count stood at `before`, by the table that they led to.
    pub fn record_override(&mut self, before: u32, table: &Table) {
        (before..table.decisions).for_each(|made| self.keep(made + 1, Fingerprint::of(table)));
    }

    fn keep(&mut self, decision: u32, mark: Fingerprint) {
        for (slot, kept) in self.0.iter_mut().zip(kept(decision)) {
            if kept == Some(decision) {
                *slot = mark;
            }
        }
    }

    /// Whether two games, each with its count of decisions, agree wherever both remember.
    pub fn agrees(&self, decisions: u32, other: &Self, others: u32) -> bool {
        let mut mine = kept(decisions).zip(self.0);
        mine.all(|(at, mark)| at.and_then(|at| other.mark(others, at)).is_none_or(|it| it == mark))
    }

    fn mark(&self, decisions: u32, of: u32) -> Option<Fingerprint> {
        kept(decisions).zip(self.0).find_map(|(kept, mark)| (kept == Some(of)).then_some(mark))
    }
}

/// The decision whose mark each slot holds after so many decisions.
fn kept(decisions: u32) -> impl Iterator<Item = Option<u32>> {
    let recent =
        (0..RECENT).map(move |slot| Some(decisions - decisions.checked_sub(slot)? % RECENT));
    let sparse = (1..=SPARSE).map(move |level| Some(decisions - decisions % (RECENT << level)));
    recent.chain(sparse)
}
