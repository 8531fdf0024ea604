//! Which answers a prompt accepts.

use super::{Answer, Kind, Limit, Prompt};
use crate::{Block, Citation, Item, Message, Word, msg};

impl Prompt {
    /// Accepts the answer, or says which rule refuses it.
    pub fn check(&self, answer: &Answer) -> Result<(), Block> {
        let total = answer.total();
        if answer.0.iter().any(|&(_, amount)| amount < 1) {
            return Err(self.refusal(msg!("An amount must be at least 1")));
        }
        match self.kind {
            kind if kind.is_chance() && *answer == Answer::one(Word::AT_RANDOM) => return Ok(()),
            Kind::Roll { dice }
                if self.takes_hits()
                    && let Some(hits) = answer.counted_hits() =>
            {
                return self.check_numbers(&Answer::one(hits), 1, 0, dice);
            }
            Kind::Number { least, most } | Kind::Die { least, most } => {
                return self.check_numbers(answer, 1, least, most);
            }
            Kind::Roll { dice } => return self.check_numbers(answer, dice, 1, Kind::DIE_FACES),
            _ => self.check_ceilings(answer)?,
        }
        let least = match self.kind {
            Kind::Pick { least, .. } => least,
            Kind::Order => self.allowed().map(|candidate| candidate.most).sum(),
            Kind::Draw => 1,
            _ => 0,
        };
        if total < least {
            return Err(self.refusal(msg!("Choose at least {}", least)));
        }
        match self.limits.iter().find(|limit| !limit.is_reached_by(answer)) {
            Some(limit) => Err(limit.block.clone()),
            None => Ok(()),
        }
    }

    /// Whether this is a roll whose faces matter only as hits. Its candidates are then the groups
    /// of dice, in the order in which they are rolled.
    pub fn takes_hits(&self) -> bool {
        matches!(self.kind, Kind::Roll { .. }) && !self.candidates.is_empty()
    }

    /// The prompt without whatever it refuses under one rule.
    #[must_use]
    pub fn waiving(mut self, rule: &Citation) -> Self {
        for candidate in &mut self.candidates {
            if candidate.blocked.take_if(|block| block.rule == *rule).is_some() {
                candidate.most = candidate.most.max(1);
            }
        }
        for limit in self.limits.iter_mut().filter(|limit| limit.block.rule == *rule) {
            (limit.least, limit.most) = (None, None);
        }
        self
    }

    /// Whether waiving a rule would allow anything more.
    pub fn can_waive(&self, rule: &Citation) -> bool {
        self.clone().waiving(rule) != *self
    }

    /// Whether an answer that is being put together may have one more of `item`.
    pub fn check_one_more(&self, answer: &Answer, item: Item) -> Result<(), Block> {
        let mut more = answer.clone();
        more.add(item, 1);
        self.check_ceilings(&more)
    }

    /// As much of each wish, in turn, as may be added.
    pub fn fill(&self, wishes: impl IntoIterator<Item = (Item, i32)>) -> Answer {
        let mut answer = Answer::default();
        for (item, wanted) in wishes {
            self.add_up_to(&mut answer, item, wanted);
        }
        answer
    }

    /// Adds up to `wanted` of an item, and says how many went in.
    pub fn add_up_to(&self, answer: &mut Answer, item: Item, wanted: i32) -> i32 {
        for added in 0..wanted {
            answer.add(item, 1);
            if self.check_ceilings(answer).is_err() {
                answer.add(item, -1);
                return added;
            }
        }
        wanted.max(0)
    }

    /// Whether the suggestion, nothing at all, or as much as fits is a legal answer.
    pub fn has_answer(&self) -> bool {
        let full = || self.fill(self.allowed().map(|candidate| (candidate.item, candidate.most)));
        matches!(self.kind, Kind::Number { .. } | Kind::Roll { .. } | Kind::Die { .. })
            || self.suggestion.as_ref().is_some_and(|answer| self.check(answer).is_ok())
            || self.check(&Answer::default()).is_ok()
            || self.check(&full()).is_ok()
    }

    /// The answer, if it is plain that there is no other.
    pub fn only_answer(&self) -> Option<Answer> {
        let nothing = Answer::default();
        let everything = || Answer(self.allowed().map(|it| (it.item, it.most)).collect());
        let lone = || self.allowed().next().filter(|_| self.allowed().nth(1).is_none());
        let only = match self.kind {
            Kind::Roll { .. } | Kind::Die { .. } | Kind::Draw => return None,
            Kind::Number { least, most } => (least >= most).then(|| Answer::one(least))?,
            Kind::Order => self.allowed().nth(1).is_none().then(everything)?,
            Kind::Pick { most: 0, .. } => nothing,
            Kind::Pick { least, most } => match lone() {
                Some(candidate) if least == most => Answer(vec![(candidate.item, least)]),
                _ => Some(everything()).filter(|all| all.total() <= least)?,
            },
            Kind::Allocate | Kind::Assign => self.only_allocation()?,
        };
        self.check(&only).is_ok().then_some(only)
    }

    /// An allocation is forced when a full one is legal and can spare nothing, and whatever it
    /// leaves out could not be had even alone.
    fn only_allocation(&self) -> Option<Answer> {
        let full = self.fill(self.allowed().map(|candidate| (candidate.item, candidate.most)));
        // A limit that other items can ease says nothing about what an item could be had with.
        let firm = |limit: &&Limit| limit.terms.iter().all(|term| term.weight >= 0);
        let could_have = |item: Item, amount: i32| {
            let alone = Answer(vec![(item, amount)]);
            !self.limits.iter().filter(firm).any(|limit| limit.is_exceeded_by(&alone))
        };
        let settled = self.allowed().all(|candidate| {
            let taken = full.amount(candidate.item);
            let mut less = full.clone();
            less.add(candidate.item, -1);
            (taken >= candidate.most || !could_have(candidate.item, taken + 1))
                && (taken == 0 || self.check(&less).is_err())
        });
        settled.then_some(full)
    }

    fn check_ceilings(&self, answer: &Answer) -> Result<(), Block> {
        for &(item, _) in &answer.0 {
            let Some(candidate) = self.candidate(item) else {
                return Err(self.refusal(msg!("That is not one of the choices here")));
            };
            if let Some(block) = &candidate.blocked {
                return Err(block.clone());
            }
            if answer.amount(item) > candidate.most {
                return Err(self.refusal(msg!("No more than {} of that", candidate.most)));
            }
        }
        let most = match self.kind {
            Kind::Pick { most, .. } => most,
            Kind::Draw => 1,
            _ => i32::MAX,
        };
        if answer.total() > most {
            return Err(self.refusal(msg!("Choose no more than {}", most)));
        }
        match self.limits.iter().find(|limit| limit.is_exceeded_by(answer)) {
            Some(limit) => Err(limit.block.clone()),
            None => Ok(()),
        }
    }

    fn check_numbers(&self, answer: &Answer, count: i32, low: i32, high: i32) -> Result<(), Block> {
        let in_range = |item: Item| item.get().is_some_and(|n: i32| (low..=high).contains(&n));
        if answer.total() == count && answer.0.iter().all(|&(item, _)| in_range(item)) {
            return Ok(());
        }
        Err(self.refusal(msg!("Give {} number{s} from {} to {}", count, low, high)))
    }

    fn refusal(&self, reason: Message) -> Block {
        Block::new(self.rule.clone(), reason)
    }
}

#[cfg(test)]
mod tests {
    use crate::{Answer, Block, Candidate, Item, Limit, PlayerId, Prompt, Question, Term, rule};

    const A: Item = Item::Number(1);
    const B: Item = Item::Number(2);

    fn prompt(a: i32, b: i32, limit: Limit) -> Prompt {
        Prompt::allocate(PlayerId(0), Question("test"), rule("asked"), "?")
            .offering([Candidate::new(A).up_to(a), Candidate::new(B).up_to(b)])
            .within(limit)
    }

    fn block() -> Block {
        Block::new(rule("limit"), "No")
    }

    #[test]
    fn a_begun_batch_counts_as_whole() {
        let mut limit = Limit::at_most(1, block());
        limit.terms = [A, B].map(|item| Term { item, weight: 1, batch: 2 }).to_vec();
        let prompt = prompt(4, 4, limit);
        assert_eq!(prompt.check(&Answer(vec![(A, 2)])), Ok(()));
        assert_eq!(prompt.check(&Answer(vec![(A, 1), (B, 1)])), Err(block()));
    }

    #[test]
    fn an_allocation_is_forced_only_when_there_is_no_choice() {
        let two = || Limit::exactly(2, block()).counting([A, B]);
        assert_eq!(prompt(1, 1, two()).only_answer(), Some(Answer(vec![(A, 1), (B, 1)])));
        assert_eq!(prompt(3, 0, two()).only_answer(), Some(Answer(vec![(A, 2)])));
        assert_eq!(prompt(2, 1, two()).only_answer(), None);
        let optional = Limit::at_most(2, block()).counting([A, B]);
        assert_eq!(prompt(1, 0, optional).only_answer(), None);
    }

    #[test]
    fn amounts_cannot_be_smuggled_in() {
        let prompt = prompt(1, 1, Limit::at_most(9, block()));
        assert!(prompt.check(&Answer(vec![(A, 1), (A, 1)])).is_err());
        assert!(prompt.check(&Answer(vec![(A, i32::MAX), (A, i32::MAX)])).is_err());
        assert!(prompt.check(&Answer(vec![(A, -1)])).is_err());
    }
}
