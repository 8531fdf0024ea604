//! Modules, and how they compile into a [`Ruleset`].
//!
//! A module may replace or remove what belongs to a module that it builds on. If two unrelated
//! modules touch the same thing, compiling fails and names both.

use std::any::TypeId;
use std::ops::RangeInclusive;

use custodian_table::{Arrange, CardId, Citation, Key, RaceId, TileId, UnitType};

use crate::query::{Ban, Hook, Modify};
use crate::{
    Bearer, Card, Choice, Deck, Position, Query, Race, Ruleset, Sequence, Step, Tile, UnitDef,
    UnitValues, While, Window, window,
};

/// An edition, expansion or option.
pub struct Module {
    /// Permanent and kebab-case.
    pub name: &'static str,
    /// What players call it.
    pub title: &'static str,
    pub summary: &'static str,
    /// The rule that brings it into the game.
    pub rule: Citation,
    pub builds_on: &'static [&'static Module],
    pub install: fn(&mut Builder),
}

impl Module {
    pub fn is_or_builds_on(&self, other: &Self) -> bool {
        self.name == other.name || self.builds_on.iter().any(|base| base.is_or_builds_on(other))
    }
}

/// Something that a module can own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Card(CardId),
    Race(RaceId),
    Tile(TileId),
    Unit(UnitType),
    Sequence(&'static str),
    Step(&'static str, &'static str),
}

/// One link in the chain of what replaced what.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replacement {
    pub subject: Subject,
    pub of: &'static str,
    pub by: &'static str,
    pub rule: Citation,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CompileError {
    #[error("\"{0}\" and \"{1}\" change the same rule, so leave one of them out")]
    Conflict(&'static str, &'static str),
    #[error("\"{module}\" changes the step \"{step}\", which these rules do not have")]
    NoSuchStep { module: &'static str, step: &'static str },
    #[error("\"{0}\" defines {1:?} twice")]
    Twice(&'static str, Subject),
    #[error("the names \"{0}\" and \"{1}\" have the same key, so one must be renamed")]
    SameKey(&'static str, &'static str),
}

/// A ruleset in the making, as the module being installed sees it.
pub struct Builder {
    rules: Ruleset,
    module: &'static Module,
    /// The modules that it may change without building on them.
    amended: Vec<&'static str>,
    owners: Vec<(Subject, &'static Module)>,
    hooks: Vec<Hook>,
    error: Option<CompileError>,
}

static ENGINE: Module = Module {
    name: "engine",
    title: "The engine",
    summary: "Timing windows and abilities.",
    rule: custodian_table::rule("timing"),
    builds_on: &[],
    install: window::install,
};

impl Ruleset {
    /// Installs each module once, after those that it builds on.
    pub fn compile(modules: &[&'static Module]) -> Result<Self, CompileError> {
        Self::compile_with(modules, |_| {})
    }

    /// As [`Ruleset::compile`], where the last module goes on to install what is known only now.
    pub fn compile_with(
        modules: &[&'static Module],
        more: impl FnOnce(&mut Builder),
    ) -> Result<Self, CompileError> {
        let mut order = vec![&ENGINE];
        modules.iter().for_each(|module| add_with_bases(module, &mut order));
        let rules = Self::of(order.iter().map(|module| module.name).collect());
        let (amended, owners, hooks) = Default::default();
        let mut builder = Builder { rules, module: &ENGINE, amended, owners, hooks, error: None };
        for module in order {
            builder.module = module;
            builder.amended.clear();
            (module.install)(&mut builder);
        }
        more(&mut builder);
        builder.finish()
    }
}

fn add_with_bases(module: &'static Module, order: &mut Vec<&'static Module>) {
    if order.iter().all(|added| added.name != module.name) {
        module.builds_on.iter().for_each(|base| add_with_bases(base, order));
        order.push(module);
    }
}

/// The game as a whole.
impl Builder {
    /// Whether a module is in the ruleset, before this one or after it.
    pub fn has(&self, module: &Module) -> bool {
        self.rules.has(module)
    }

    /// The cards so far.
    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        self.rules.cards()
    }

    /// The races so far.
    pub fn has_race(&self, race: RaceId) -> bool {
        self.rules.race(race).is_some()
    }

    /// Lets this module replace what belongs to an earlier one, without needing it.
    pub fn amends(&mut self, module: &Module) {
        self.amended.push(module.name);
    }

    /// Lets this module replace whatever is in the ruleset so far, as a patch must.
    pub fn amends_all(&mut self) {
        self.amended.extend(self.rules.modules());
    }

    /// Says how many can play, in place of what earlier modules said.
    pub fn players(&mut self, players: RangeInclusive<usize>) {
        self.rules.players = players;
    }

    /// Gives the edition's own word for each of some usual ones. They are put in, in order,
    /// wherever a message is shown.
    pub fn vocabulary(&mut self, words: &'static [(&'static str, &'static str)]) {
        self.rules.vocabulary = words;
    }

    /// Rules out other numbers of players, whatever earlier or later modules say.
    pub fn only_for(&mut self, players: RangeInclusive<usize>) {
        self.rules.only_for = crate::ruleset::overlap(&self.rules.only_for, &players);
    }
}

/// Content. Adding under an id that is taken replaces what had it.
impl Builder {
    pub fn deck(&mut self, deck: Deck) {
        self.rules.decks.put(deck.id.index(), Some(deck));
    }

    pub fn card(&mut self, card: Card) {
        self.claim(Subject::Card(card.id));
        self.rules.cards.put(card.id.index(), Some(card));
    }

    pub fn remove_card(&mut self, card: CardId) {
        self.claim(Subject::Card(card));
        self.rules.cards.put(card.index(), None);
    }

    /// Changes a card, if the ruleset has it so far. A module may do so more than once.
    pub fn revise_card(&mut self, id: CardId, revise: impl FnOnce(Card) -> Card) {
        if let Some(card) = self.rules.cards.take(id.index()) {
            self.reclaim(Subject::Card(id));
            self.rules.cards.put(id.index(), Some(revise(card)));
        }
    }

    /// Takes each card so far, and keeps whatever comes back in its place.
    pub fn revise_cards(&mut self, revise: fn(Card) -> Option<Card>) {
        for id in self.rules.cards().map(|card| card.id).collect::<Vec<_>>() {
            match self.rules.cards.take(id.index()).and_then(revise) {
                Some(card) => self.rules.cards.put(id.index(), Some(card)),
                None => self.remove_card(id),
            }
        }
    }

    /// Removes every race so far but some.
    pub fn keep_races(&mut self, is_kept: fn(RaceId) -> bool) {
        for id in self.rules.races().map(|race| race.id).collect::<Vec<_>>() {
            if !is_kept(id) {
                self.claim(Subject::Race(id));
                self.rules.races.put(id.index(), None);
            }
        }
    }

    pub fn race(&mut self, race: Race) {
        self.claim(Subject::Race(race.id));
        self.rules.races.put(race.id.index(), Some(race));
    }

    pub fn unit(&mut self, unit: UnitDef) {
        self.claim(Subject::Unit(unit.id));
        self.rules.units.put(unit.id.index(), Some(unit));
    }

    /// Changes the printed numbers of a unit, if the ruleset has it so far.
    pub fn revise_unit(&mut self, id: UnitType, revise: fn(&mut UnitValues)) {
        if let Some(mut unit) = self.rules.units.take(id.index()) {
            self.reclaim(Subject::Unit(id));
            revise(&mut unit.printed);
            self.rules.units.put(id.index(), Some(unit));
        }
    }

    /// Changes a race's sheet, if the ruleset has it so far.
    pub fn revise_race(&mut self, id: RaceId, revise: fn(&mut Race)) {
        if let Some(mut race) = self.rules.races.take(id.index()) {
            self.reclaim(Subject::Race(id));
            revise(&mut race);
            self.rules.races.put(id.index(), Some(race));
        }
    }

    /// Adds whatever tile comes back for each one so far. Under the same id, it takes its place.
    pub fn revise_tiles(&mut self, revise: fn(&Tile) -> Option<Tile>) {
        let revised: Vec<Tile> = self.rules.tiles().filter_map(revise).collect();
        revised.into_iter().for_each(|tile| self.tile(tile));
    }

    pub fn tile(&mut self, tile: Tile) {
        self.claim(Subject::Tile(tile.id));
        for planet in self.rules.tiles.take(tile.id.index()).iter().flat_map(|old| &old.planets) {
            self.rules.planets.take(planet.id.index());
        }
        for planet in &tile.planets {
            self.rules.planets.put(planet.id.index(), Some((*planet, tile.id)));
        }
        self.rules.tiles.put(tile.id.index(), Some(tile));
    }
}

/// Parameters, modifiers and prohibitions that belong to no card. They apply before any card's.
impl Builder {
    pub fn modify<Q: Query>(&mut self, rule: Citation, change: Modify<Q>) {
        let action = Box::new(change);
        self.hooks.push(Hook {
            query: TypeId::of::<Q>(),
            source: rule,
            race: None,
            scope: While::Always,
            action,
        });
    }

    pub fn forbid<C: Choice>(
        &mut self,
        rule: Citation,
        reason: &'static str,
        applies: fn(Position, Bearer, &C) -> bool,
    ) {
        let action = Box::new(Ban { reason, applies });
        self.hooks.push(Hook {
            query: TypeId::of::<C>(),
            source: rule,
            race: None,
            scope: While::Always,
            action,
        });
    }
}

/// Steps.
impl Builder {
    /// Defines a sequence, or replaces it whole.
    pub fn sequence(&mut self, sequence: Sequence, steps: impl Into<Vec<Step>>) {
        self.define(sequence, steps.into());
    }

    pub fn insert_after(&mut self, sequence: Sequence, anchor: &'static str, step: Step) {
        self.claim(Subject::Step(sequence.name, step.name));
        if let Some((steps, at)) = self.find(sequence, anchor) {
            steps.insert(at + 1, step);
        }
    }

    pub fn insert_before(&mut self, sequence: Sequence, anchor: &'static str, step: Step) {
        self.claim(Subject::Step(sequence.name, step.name));
        if let Some((steps, at)) = self.find(sequence, anchor) {
            steps.insert(at, step);
        }
    }

    /// Replaces the step of the same name.
    pub fn replace_step(&mut self, sequence: Sequence, step: Step) {
        self.claim(Subject::Step(sequence.name, step.name));
        if let Some((steps, at)) = self.find(sequence, step.name) {
            steps[at] = step;
        }
    }

    pub fn remove_step(&mut self, sequence: Sequence, name: &'static str) {
        self.claim(Subject::Step(sequence.name, name));
        if let Some((steps, at)) = self.find(sequence, name) {
            steps.remove(at);
        }
    }

    fn define(&mut self, sequence: Sequence, steps: Vec<Step>) {
        self.claim(Subject::Sequence(sequence.name));
        steps.iter().for_each(|step| self.claim(Subject::Step(sequence.name, step.name)));
        self.rules.sequences.retain(|(other, _)| other.name != sequence.name);
        self.rules.sequences.push((sequence, steps));
    }

    fn find(&mut self, sequence: Sequence, step: &'static str) -> Option<(&mut Vec<Step>, usize)> {
        let steps = self.rules.sequences.iter_mut().find(|(other, _)| *other == sequence);
        let found = steps.and_then(|(_, steps)| {
            let at = steps.iter().position(|other| other.name == step)?;
            Some((steps, at))
        });
        if found.is_none() {
            self.error.get_or_insert(CompileError::NoSuchStep { module: self.module.name, step });
        }
        found
    }
}

impl Builder {
    fn reclaim(&mut self, subject: Subject) {
        let is_ours = |(owned, owner): &(Subject, &Module)| {
            *owned == subject && owner.name == self.module.name
        };
        if !self.owners.iter().any(is_ours) {
            self.claim(subject);
        }
    }

    fn claim(&mut self, subject: Subject) {
        let module = self.module;
        let Some((_, owner)) = self.owners.iter_mut().find(|(owned, _)| *owned == subject) else {
            return self.owners.push((subject, module));
        };
        let (of, by) = (owner.name, module.name);
        if of == by {
            self.error.get_or_insert(CompileError::Twice(by, subject));
        } else if !module.is_or_builds_on(owner) && !self.amended.contains(&of) {
            self.error.get_or_insert(CompileError::Conflict(of, by));
        }
        self.rules.replacements.push(Replacement { subject, of, by, rule: module.rule.clone() });
        *owner = module;
    }

    fn finish(self) -> Result<Ruleset, CompileError> {
        let Self { mut rules, mut hooks, error, .. } = self;
        if let Some(error) = error {
            return Err(error);
        }
        let mut cards: Vec<&mut Card> = rules.cards.iter_mut().collect();
        cards.arrange_by(|card| rules.decks.get(card.deck.index()).map(|deck| deck.precedence));
        for card in cards {
            hooks.extend(card.hooks.drain(..).map(|hook| Hook { race: card.race, ..hook }));
            for (ability, index) in card.abilities.iter().zip(0..) {
                for &window in &ability.windows {
                    group(&mut rules.listeners, window).push((card.id, index));
                }
            }
        }
        for hook in hooks {
            rules.hooks.entry(hook.query).or_default().push(hook);
        }
        rules.listeners.arrange_by(|(window, _)| window.key);
        rules.sequences.arrange_by(|(sequence, _)| sequence.key);
        distinct_keys(rules.listeners.iter().map(|(window, _)| window.name).collect())?;
        distinct_keys(rules.sequences.iter().map(|(sequence, _)| sequence.name).collect())?;
        for (_, steps) in &rules.sequences {
            distinct_keys(steps.iter().map(|step| step.name).collect())?;
        }
        Ok(rules)
    }
}

fn group<V>(groups: &mut Vec<(Window, Vec<V>)>, key: Window) -> &mut Vec<V> {
    let at = groups.iter().position(|(other, _)| *other == key).unwrap_or_else(|| {
        groups.push((key, Vec::new()));
        groups.len() - 1
    });
    &mut groups[at].1
}

fn distinct_keys(mut names: Vec<&'static str>) -> Result<(), CompileError> {
    while let Some(name) = names.pop() {
        if let Some(other) = names.iter().find(|other| Key::of(other) == Key::of(name)) {
            return Err(CompileError::SameKey(other, name));
        }
    }
    Ok(())
}
