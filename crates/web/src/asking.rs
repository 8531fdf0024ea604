//! An open prompt with the answer being put together. The map and the panel both work on it.

use custodian_engine::Position;

use custodian_table::{
    Answer, Block, Callsign, Candidate, Hex, Item, Kind, PlanetId, PlayerId, Prompt, UnitType,
};

/// A place on the map that can be tapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    System(Hex),
    Planet(Hex, PlanetId),
    /// A player's units of one type in a system's space.
    Fleet(Hex, PlayerId, UnitType),
}

impl Spot {
    /// Where an item lies, if it is on the map.
    pub fn of(pos: Position, item: Item) -> Option<Self> {
        let planet = |planet| Some(Self::Planet(pos.system_of(planet)?, planet));
        match item {
            Item::System(hex) => Some(Self::System(hex)),
            Item::Planet(id) | Item::Landing(_, id) => planet(id),
            Item::Unit(id) | Item::Damage(id) => {
                let unit = pos.units.get(id)?;
                unit.planet().map_or(Some(Self::Fleet(unit.system, unit.owner, unit.kind)), planet)
            }
            _ => None,
        }
    }

    pub fn hex(self) -> Hex {
        let (Self::System(hex) | Self::Planet(hex, _) | Self::Fleet(hex, ..)) = self;
        hex
    }
}

/// What a tap on a candidate comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Draft(Answer),
    Submit(Answer),
    /// Picks up the ship that the next tap gives an order to, or puts it down.
    TakeInHand(Option<Callsign>),
    /// With what the tap would have come to.
    Refuse(Block, Box<Reply>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Asking {
    pub prompt: Prompt,
    pub draft: Answer,
    /// In a battle, the ship that is being given its orders.
    pub in_hand: Option<Callsign>,
}

impl Asking {
    /// Starts from the suggestion, unless one tap is the whole answer.
    pub fn new(prompt: Prompt) -> Self {
        let draft = match (prompt.kind, prompt.suggestion.clone()) {
            (Kind::Pick { most: 1, .. }, _) => Answer::default(),
            (_, Some(suggestion)) => suggestion,
            (Kind::Order, None) => Answer(prompt.allowed().map(|it| (it.item, it.most)).collect()),
            (Kind::Number { least, .. }, None) => Answer::one(least),
            (_, None) => Answer::default(),
        };
        Self { prompt, draft, in_hand: None }
    }

    pub fn is_single(&self) -> bool {
        matches!(self.prompt.kind, Kind::Pick { most: 1, .. } | Kind::Draw)
    }

    /// Whether the question is hard to answer without a good look at the map.
    pub fn needs_map(&self) -> bool {
        self.prompt.allowed().any(|it| matches!(it.item, Item::System(_) | Item::Route(_)))
    }

    /// Sends an answer, if it stands.
    pub fn submit(&self, answer: Answer) -> Reply {
        match self.prompt.check(&answer) {
            Ok(()) => Reply::Submit(answer),
            Err(block) => Reply::Refuse(block, Box::new(Reply::Submit(answer))),
        }
    }

    /// Picks the item, or takes one more of it, or puts it all back when there is no more.
    pub fn tap(&self, item: Item) -> Reply {
        if self.is_single() {
            return self.submit(Answer::one(item));
        }
        match (self.more(item), self.draft.amount(item)) {
            (Reply::Refuse(..), taken @ 1..) => self.changed(item, -taken),
            (reply, _) => reply,
        }
    }

    /// Adds one, or as many as one price buys. Where the total is fixed, another gives way.
    pub fn more(&self, item: Item) -> Reply {
        let mut draft = self.draft.clone();
        let Err(block) = self.prompt.check_one_more(&draft, item) else {
            let batch = self.batch(item);
            self.prompt.add_up_to(&mut draft, item, batch - self.draft.amount(item) % batch);
            return Reply::Draft(draft);
        };
        let mut others = self.draft.0.iter().rev().filter(|(other, _)| *other != item);
        let swapped = others.find_map(|&(other, _)| {
            let mut draft = self.draft.clone();
            draft.add(other, -1);
            let was_needed = self.prompt.check(&draft).is_err();
            draft.add(item, 1);
            (was_needed && self.prompt.check(&draft).is_ok()).then_some(draft)
        });
        swapped.map_or(Reply::Refuse(block, Box::new(self.changed(item, 1))), Reply::Draft)
    }

    pub fn less(&self, item: Item) -> Reply {
        self.changed(item, -1)
    }

    /// The candidates that lie on the map, each with its place.
    pub fn places(&self, pos: Position) -> Vec<(Spot, &Candidate)> {
        let candidates = self.prompt.candidates.iter();
        candidates.filter_map(|it| Some((Spot::of(pos, it.item)?, it))).collect()
    }

    /// The allowed candidate that a tap on the map means, if that is plain.
    pub fn meant_by(&self, pos: Position, spot: Spot) -> Option<Item> {
        let mut near = self.places(pos);
        near.retain(|(place, candidate)| place.hex() == spot.hex() && candidate.is_allowed());
        let exact = near.iter().filter(|(place, _)| *place == spot).map(|(_, it)| it.item);
        let exact: Vec<Item> = exact.collect();
        let has_room = |item: &&Item| self.prompt.check_one_more(&self.draft, **item).is_ok();
        match (exact.as_slice(), near.as_slice()) {
            ([_, _, ..], _) if self.is_single() => None,
            ([first, ..], _) => Some(*exact.iter().find(has_room).unwrap_or(first)),
            ([], [(_, only)]) => Some(only.item),
            ([], _) => None,
        }
    }

    fn changed(&self, item: Item, change: i32) -> Reply {
        let mut draft = self.draft.clone();
        draft.add(item, change);
        Reply::Draft(draft)
    }

    fn batch(&self, item: Item) -> i32 {
        let terms = self.prompt.limits.iter().flat_map(|limit| &limit.terms);
        let bought = terms.filter(|term| term.item == item && matches!(item, Item::UnitType(_)));
        bought.map(|term| term.batch).fold(1, i32::max)
    }
}

#[cfg(test)]
mod tests {
    use custodian_table::{Limit, Question, Term, rule};

    use super::*;

    const A: Item = Item::UnitType(UnitType(0));
    const B: Item = Item::UnitType(UnitType(1));

    fn block() -> Block {
        Block::new(rule("limit"), "No")
    }

    fn asking(limit: Limit, draft: Answer) -> Asking {
        let prompt = Prompt::allocate(PlayerId(0), Question("test"), rule("asked"), "?");
        let candidates = [A, B].map(|item| Candidate::new(item).up_to(4));
        Asking { prompt: prompt.offering(candidates).within(limit), draft, in_hand: None }
    }

    #[test]
    fn another_gives_way_only_where_the_total_is_fixed() {
        let fixed = asking(Limit::exactly(1, block()).counting([A, B]), Answer::one(A));
        assert_eq!(fixed.more(B), Reply::Draft(Answer::one(B)));
        let capped = asking(Limit::at_most(1, block()).counting([A, B]), Answer::one(A));
        let wish = Box::new(Reply::Draft(Answer::list([A, B])));
        assert_eq!(capped.more(B), Reply::Refuse(block(), wish));
    }

    #[test]
    fn one_tap_takes_all_that_one_price_buys() {
        let mut price = Limit::at_most(3, block());
        price.terms.push(Term { item: A, weight: 1, batch: 2 });
        assert_eq!(asking(price, Answer::default()).more(A), Reply::Draft(Answer(vec![(A, 2)])));
    }
}
