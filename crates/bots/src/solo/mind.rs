//! One decision in the making: priorities applied in turn, each noted as a reason (SOLO-R01).

use custodian_engine::Position;
use custodian_rules::sheet::{self, Strategy, Yield};
use custodian_rules::solo::{self, Distances};
use custodian_table::{
    Answer, Arg, CardId, FromItem, Hex, Item, LogEntry, Message, PlanetId, PlayerId, Prompt,
    Stream, Tone, Unit, UnitType, msg, rule,
};

/// No reason lists more.
const MOST_NAMED: usize = 4;

pub struct Mind<'a> {
    pub pos: Position<'a>,
    pub prompt: &'a Prompt,
    pub bot: PlayerId,
    pub stream: Stream,
    pub reasons: Vec<LogEntry>,
    /// The choices that the priorities so far have left.
    pub left: Vec<Item>,
}

impl<'a> Mind<'a> {
    pub fn new(pos: Position<'a>, prompt: &'a Prompt) -> Self {
        let things = prompt.allowed().filter(|candidate| candidate.word.is_none());
        Self {
            pos,
            prompt,
            bot: prompt.player,
            stream: pos.generators.for_bot(pos.decisions),
            reasons: Vec::new(),
            left: things.map(|candidate| candidate.item).collect(),
        }
    }

    pub fn because(&mut self, cited: &'static str, reason: impl Into<Message>) {
        let (message, rule) = (reason.into(), Some(rule(cited)));
        self.reasons.push(LogEntry { message, tone: Tone::Reason, rule, only_for: None });
    }

    /// An answer of one thing, for a reason.
    pub fn answer(
        &mut self,
        item: impl Into<Item>,
        cited: &'static str,
        reason: impl Into<Message>,
    ) -> Option<Answer> {
        self.because(cited, reason);
        Some(Answer::one(item))
    }

    pub fn is_offered(&self, item: impl Into<Item>) -> bool {
        self.prompt.candidate(item.into()).is_some_and(|candidate| candidate.is_allowed())
    }

    /// The choices that are left and are a `T`.
    pub fn all<T: FromItem>(&self) -> Vec<T> {
        self.left.iter().filter_map(|item| item.get()).collect()
    }

    /// Keeps the choices that rank lowest. A priority that tells none apart is not a reason.
    pub fn narrow<T: FromItem>(
        &mut self,
        cited: &'static str,
        priority: &'static str,
        rank: &dyn Fn(T) -> i32,
    ) {
        self.keep_lowest(cited, priority, &|item| item.get().map_or(i32::MAX, rank));
    }

    fn keep_lowest(
        &mut self,
        cited: &'static str,
        priority: &'static str,
        rank: &dyn Fn(Item) -> i32,
    ) {
        let (before, best) = (self.left.len(), self.left.iter().map(|&item| rank(item)).min());
        self.left.retain(|&item| Some(rank(item)) == best);
        if self.left.len() < before {
            self.because(cited, msg!("{}: {}", Message::from(priority), self.named()));
        }
    }

    /// Keeps the systems, or the planets, that are nearest by some measure.
    pub fn nearest(&mut self, cited: &'static str, priority: &'static str, distances: &Distances) {
        let pos = self.pos;
        let place = |item: Item| item.get::<Hex>().or_else(|| pos.system_of(item.get()?));
        self.keep_lowest(cited, priority, &|item| {
            place(item).map_or(i32::MAX, |it| distances.to(it))
        });
    }

    pub fn nearest_enemies(&mut self, cited: &'static str) {
        self.nearest(cited, "Nearest to enemy units", &Distances::from_enemies(self.pos, self.bot));
    }

    pub fn nearest_home(&mut self, cited: &'static str) {
        self.nearest(cited, "Nearest to its home", &Distances::from_home(self.pos, self.bot));
    }

    pub fn nearest_mecatol_rex(&mut self, cited: &'static str) {
        let distances = Distances::from_mecatol_rex(self.pos, self.bot);
        self.nearest(cited, "Nearest to Mecatol Rex", &distances);
    }

    /// The choice that is left, or one of them at random (SOLO-014).
    pub fn settle(&mut self) -> Option<Answer> {
        if self.left.len() > 1 {
            self.because("SOLO-014", msg!("At random among {}", self.named()));
        }
        self.stream.choose(&self.left).copied().map(Answer::one)
    }

    fn named(&self) -> Arg {
        match self.left.len() {
            ..=MOST_NAMED => Arg::List(self.left.clone()),
            _ => msg!("{} choices", sheet::count(&self.left)).into(),
        }
    }

    /// The choices that are left, the lowest rank first and equals at random.
    pub fn ranked<T: FromItem>(&mut self, rank: &dyn Fn(T) -> [i32; 4]) -> Vec<Item> {
        let mut ranked: Vec<Item> = self.left.clone();
        ranked.retain(|item| item.get::<T>().is_some());
        self.stream.shuffle(&mut ranked);
        custodian_table::Arrange::arrange_by(&mut ranked[..], |item| item.get().map(rank));
        ranked
    }

    /// The least of some things, taken in turn, that the prompt accepts.
    pub fn just_enough(&self, order: &[Item]) -> Option<Answer> {
        let mut answer = Answer::default();
        for &item in order {
            while self.prompt.check(&answer).is_err()
                && self.prompt.add_up_to(&mut answer, item, 1) > 0
            {}
        }
        Some(answer)
    }

    /// Asks the rules for a die.
    pub fn roll() -> Option<Answer> {
        Some(Answer::one(solo::question::ROLL))
    }
}

/// The number on a strategy card.
pub fn initiative(pos: Position, card: CardId) -> i32 {
    pos.rules.card(card).detail().map_or(0, |it: &Strategy| it.initiative)
}

pub fn yields(pos: Position, planet: PlanetId) -> Yield {
    sheet::planet_values(pos, planet)
}

/// Resources and influence together.
pub fn worth(pos: Position, planet: PlanetId) -> i32 {
    yields(pos, planet).resources + yields(pos, planet).influence
}

/// The cost of one unit, in halves (SOLO-R27).
pub fn half_cost(pos: Position, owner: PlayerId, kind: UnitType) -> i32 {
    let values = sheet::unit_values(pos, owner, kind);
    2 * values.cost / values.batch.max(1)
}

pub fn price(pos: Position, unit: &Unit) -> i32 {
    half_cost(pos, unit.owner, unit.kind)
}
