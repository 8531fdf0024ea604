//! The values that no source gives, and that we had to invent. A group may change each at set-up.

mod list;

use std::ops::RangeInclusive;

use custodian_engine::Ruleset;
use custodian_table::{DeckId, Key, RulesChoice, Table};

pub use self::list::*;
use super::combat::ground::Promotion;
use crate::RulesError;
use crate::common::prelude::*;
use crate::common::research::{Needs, Technology};

/// One invented value.
pub struct Invented {
    /// Permanent and kebab-case.
    pub name: &'static str,
    pub title: &'static str,
    pub usual: i32,
    range: Range,
    /// The rule whose ruling tells why it had to be invented.
    pub rule: &'static str,
    /// The module without which it plays no part.
    module: &'static Module,
}

/// What an invented value may be.
enum Range {
    Numbers(RangeInclusive<i32>),
    /// What this card requires: the id of another card of its deck, or 0 for nothing.
    Prerequisite(CardId),
}

impl Invented {
    /// Its value in a game.
    pub fn get(&self, table: &Table) -> i32 {
        self.under(&table.rules)
    }

    pub fn under(&self, choice: &RulesChoice) -> i32 {
        let changed = choice.invented.iter().find(|(key, _)| *key == Key::of(self.name));
        changed.map_or(self.usual, |&(_, value)| value)
    }

    /// Each value that it may have, with its name.
    pub fn choices(&self, rules: &Ruleset) -> Vec<(i32, String)> {
        match &self.range {
            Range::Numbers(range) => range.clone().map(|it| (it, it.to_string())).collect(),
            &Range::Prerequisite(of) => {
                let mut choices = vec![(0, "nothing".into())];
                for card in rules.cards_in(rules.card(of).deck) {
                    if card.id != of && may_be_required(card) {
                        choices.push((card.id.0.into(), card.name.into()));
                    }
                }
                choices
            }
        }
    }

    /// The name of one of its values.
    pub fn spell(&self, rules: &Ruleset, value: i32) -> String {
        let named = self.choices(rules).into_iter().find(|&(it, _)| it == value);
        named.map_or_else(|| "as usual".into(), |(_, name)| name)
    }

    /// What it may be, in words.
    pub fn allowed(&self, rules: &Ruleset) -> String {
        match &self.range {
            Range::Numbers(range) => format!("from {} to {}", range.start(), range.end()),
            &Range::Prerequisite(of) => {
                let deck = rules.deck(rules.card(of).deck).map_or("card", |deck| deck.name);
                format!("\"nothing\" or the name of another {deck} that any race can have")
            }
        }
    }

    /// The same rules with this value changed. [`crate::compile`] judges them.
    pub fn set(&self, choice: &RulesChoice, value: i32) -> RulesChoice {
        let (mut choice, key) = (choice.clone(), Key::of(self.name));
        choice.invented.retain(|(other, _)| *other != key);
        choice.invented.extend((value != self.usual).then_some((key, value)));
        choice.invented.arrange();
        choice
    }

    fn refusal(&self, rules: &Ruleset) -> RulesError {
        RulesError::Invented(format!("{} must be {}", self.name, self.allowed(rules)))
    }
}

fn may_be_required(card: &Card) -> bool {
    card.deck != deck::TECHNOLOGY || TECHNOLOGIES.contains(&card.id)
}

/// The values that play a part under some rules.
pub fn of(rules: &Ruleset) -> impl Iterator<Item = &'static Invented> + Clone {
    ALL.iter().copied().flatten().filter(|it| rules.has(it.module))
}

/// Changes a value by a text such as `stalemate-rounds=5`.
pub(crate) fn read(
    choice: &RulesChoice,
    (name, value): (&str, &str),
) -> Result<RulesChoice, RulesError> {
    let rules = crate::compile(&RulesChoice { invented: Vec::new(), ..choice.clone() })?;
    let fold = |text: &str| text.trim().to_lowercase().replace([' ', '_'], "-");
    let unknown = || RulesError::Invented(format!("these rules have none called \"{name}\""));
    let found = of(&rules).find(|it| it.name == fold(name)).ok_or_else(unknown)?;
    let named = found.choices(&rules).into_iter().find(|(_, name)| fold(name) == fold(value));
    Ok(found.set(choice, named.ok_or_else(|| found.refusal(&rules))?.0))
}

/// Gives the technologies their invented prerequisites.
pub(crate) fn install(rules: &mut Builder, choice: &RulesChoice) {
    for value in &TECHNOLOGY_NEEDS {
        let (Range::Prerequisite(of), true) = (&value.range, rules.has(value.module)) else {
            continue;
        };
        let wanted = value.under(choice);
        if wanted != value.usual {
            let card = TECHNOLOGIES.iter().find(|card| i32::from(card.0) == wanted);
            let needs = Needs::All(card.map_or(&[], std::slice::from_ref));
            rules.amends_all();
            rules.revise_card(*of, |card| match card.detail::<Technology>().copied() {
                Some(printed) => card.with_new(Technology { needs, ..printed }),
                None => card,
            });
        }
    }
}

/// Refuses a value that is out of its range, or prerequisites that go round in a circle.
pub(crate) fn check(rules: &Ruleset, choice: &RulesChoice) -> Result<(), RulesError> {
    for &(key, value) in &choice.invented {
        let found = of(rules).find(|it| Key::of(it.name) == key).ok_or(RulesError::UnknownRules)?;
        if found.choices(rules).iter().all(|&(allowed, _)| allowed != value) {
            return Err(found.refusal(rules));
        }
    }
    if choice.invented.is_empty() {
        return Ok(());
    }
    let mut decks = [deck::TECHNOLOGY, Promotion::DECK].into_iter();
    match decks.find_map(|deck| out_of_reach(rules, choice, deck)) {
        Some(card) => Err(RulesError::Invented(format!(
            "nobody could ever gain {card}, as prerequisites would go round in a circle"
        ))),
        None => Ok(()),
    }
}

/// A card of a deck of technologies or promotions whose prerequisites can never be met.
pub fn out_of_reach(rules: &Ruleset, choice: &RulesChoice, deck: DeckId) -> Option<&'static str> {
    let mut reached: Vec<CardId> = Vec::new();
    loop {
        let is_open = |card: &&Card| match (card.detail::<Technology>(), Promotion::of(card.id)) {
            (Some(technology), _) => technology.needs.are_met(|it| reached.contains(&it)),
            (_, Some(it)) => it.needs(choice).is_none_or(|it| reached.contains(&it.card())),
            _ => true,
        };
        let mut rest = rules.cards_in(deck).filter(|card| !reached.contains(&card.id));
        match rest.clone().find(is_open) {
            Some(card) => reached.push(card.id),
            None => return rest.next().map(|card| card.name),
        }
    }
}
