//! A card: its numbers, its summary and its behaviour, together.

use std::any::{Any, TypeId};

use custodian_table::{CardId, DeckId, Level, RaceId};

use crate::query::{Ban, Hook, Modify};
use crate::{Ability, Bearer, Choice, Position, Query, While, Window};

/// Anything that a rule can belong to: a card, a technology, a race ability.
pub struct Card {
    pub id: CardId,
    pub deck: DeckId,
    pub name: &'static str,
    /// What it does, in our own words.
    pub summary: &'static str,
    pub copies: u8,
    /// The race on whose sheet it is printed.
    pub race: Option<RaceId>,
    /// How we read what the card leaves open.
    pub ruling: Option<&'static str>,
    /// What about the card no source confirms.
    pub unverified: Option<&'static str>,
    /// Whence it comes, if it takes the place of a card whose text is not known.
    pub stand_in: Option<&'static str>,
    pub(crate) abilities: Vec<Ability>,
    pub(crate) hooks: Vec<Hook>,
    details: Vec<Box<dyn Any + Send + Sync>>,
    has_behaviour: bool,
}

impl Card {
    pub fn new(id: CardId, deck: DeckId, name: &'static str, summary: &'static str) -> Self {
        Self {
            id,
            deck,
            name,
            summary,
            copies: 1,
            race: None,
            ruling: None,
            unverified: None,
            stand_in: None,
            abilities: Vec::new(),
            hooks: Vec::new(),
            details: Vec::new(),
            has_behaviour: false,
        }
    }

    /// Gives a changed card its new text.
    #[must_use]
    pub fn summary(self, summary: &'static str) -> Self {
        Self { summary, ..self }
    }

    /// The same card with none of its old behaviour, for one that is rewritten. Its details stay.
    #[must_use]
    pub fn rewritten(self, summary: &'static str) -> Self {
        Self {
            summary,
            ruling: None,
            unverified: None,
            abilities: Vec::new(),
            hooks: Vec::new(),
            ..self
        }
    }

    /// Marks a card that takes the place of one whose text is not known, and says whence it comes.
    #[must_use]
    pub fn standing_in(self, source: &'static str) -> Self {
        Self { stand_in: Some(source), ..self }
    }

    #[must_use]
    pub fn copies(self, copies: u8) -> Self {
        Self { copies, ..self }
    }

    #[must_use]
    pub fn of_race(self, race: RaceId) -> Self {
        Self { race: Some(race), ..self }
    }

    #[must_use]
    pub fn ruling(self, ruling: &'static str) -> Self {
        Self { ruling: Some(ruling), ..self }
    }

    #[must_use]
    pub fn unverified(self, doubt: &'static str) -> Self {
        Self { unverified: Some(doubt), ..self }
    }

    /// Attaches data that only the card's own rules understand, such as a prerequisite.
    #[must_use]
    pub fn with(mut self, detail: impl Any + Send + Sync) -> Self {
        self.details.push(Box::new(detail));
        self
    }

    /// As [`Card::with`], in place of any detail of the same type.
    #[must_use]
    pub fn with_new<T: Any + Send + Sync>(mut self, detail: T) -> Self {
        self.details.retain(|old| !old.is::<T>());
        self.with(detail)
    }

    /// Attaches data that is the card's whole behaviour, such as an objective's condition.
    #[must_use]
    pub fn governed_by(self, detail: impl Any + Send + Sync) -> Self {
        Self { has_behaviour: true, ..self.with(detail) }
    }

    #[must_use]
    pub fn ability(mut self, ability: Ability) -> Self {
        self.abilities.push(ability);
        Self { has_behaviour: true, ..self }
    }

    /// As [`Ability::needing`], for every ability that the card has so far.
    #[must_use]
    pub fn needing(mut self, level: Level) -> Self {
        self.abilities.iter_mut().for_each(|ability| ability.level = ability.level.min(level));
        self
    }

    /// Says that whatever it has been given so far only brings it to the players' notice.
    #[must_use]
    pub fn by_hand(self) -> Self {
        Self { has_behaviour: false, ..self }
    }

    /// Drops the abilities of one window.
    #[must_use]
    pub fn without(mut self, window: Window) -> Self {
        self.abilities.retain(|ability| !ability.windows.contains(&window));
        self
    }

    /// Drops what the card does to one query or choice.
    #[must_use]
    pub fn lifting<Q: 'static>(mut self) -> Self {
        self.hooks.retain(|hook| hook.query != TypeId::of::<Q>());
        self
    }

    /// Changes the value of a query.
    #[must_use]
    pub fn modify<Q: Query>(self, scope: While, change: Modify<Q>) -> Self {
        self.hook(TypeId::of::<Q>(), scope, Box::new(change))
    }

    /// Forbids a choice whenever `applies`.
    #[must_use]
    pub fn forbid<C: Choice>(
        self,
        scope: While,
        reason: &'static str,
        applies: fn(Position, Bearer, &C) -> bool,
    ) -> Self {
        self.hook(TypeId::of::<C>(), scope, Box::new(Ban { reason, applies }))
    }

    pub fn detail<T: Any>(&self) -> Option<&T> {
        self.details().next()
    }

    pub fn details<T: Any>(&self) -> impl Iterator<Item = &T> {
        self.details.iter().filter_map(|detail| detail.downcast_ref())
    }

    pub fn abilities(&self) -> &[Ability] {
        &self.abilities
    }

    /// False for a card that players must resolve by hand.
    pub fn is_automated(&self) -> bool {
        self.has_behaviour
    }

    fn hook(mut self, query: TypeId, scope: While, action: Box<dyn Any + Send + Sync>) -> Self {
        self.hooks.push(Hook { query, source: self.id.into(), race: None, scope, action });
        Self { has_behaviour: true, ..self }
    }
}
