//! The compiled rules of one game. Nothing in it changes once play has begun.

use std::any::TypeId;
use std::borrow::Cow;
use std::ops::RangeInclusive;

use custodian_language::tr;
use custodian_table::{CardId, DeckId, Key, PlanetId, RaceId, TileId, UnitType};
use rustc_hash::FxHashMap;

use crate::query::Hook;
use crate::{
    Ability, Card, Deck, Module, Planet, Race, Replacement, Sequence, Shape, Step, Tile, UnitClass,
    UnitDef, UnitValues, Window,
};

/// Content by id. Ids are small and dense enough to index by.
pub(crate) struct Shelf<T>(Vec<Option<T>>);

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Shelf<T> {
    pub fn get(&self, id: usize) -> Option<&T> {
        self.0.get(id)?.as_ref()
    }

    pub fn put(&mut self, id: usize, value: Option<T>) {
        if self.0.len() <= id {
            self.0.resize_with(id + 1, || None);
        }
        self.0[id] = value;
    }

    pub fn take(&mut self, id: usize) -> Option<T> {
        self.0.get_mut(id)?.take()
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.0.iter().flatten()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut().flatten()
    }
}

pub struct Ruleset {
    pub(crate) decks: Shelf<Deck>,
    pub(crate) cards: Shelf<Card>,
    pub(crate) races: Shelf<Race>,
    pub(crate) tiles: Shelf<Tile>,
    pub(crate) planets: Shelf<(Planet, TileId)>,
    pub(crate) units: Shelf<UnitDef>,
    /// Sorted by key.
    pub(crate) sequences: Vec<(Sequence, Vec<Step>)>,
    /// Each query's hooks, in the order in which they apply.
    pub(crate) hooks: FxHashMap<TypeId, Vec<Hook>>,
    /// Sorted by key.
    pub(crate) listeners: Vec<(Window, Vec<(CardId, i32)>)>,
    modules: Vec<&'static str>,
    pub(crate) players: RangeInclusive<usize>,
    /// The numbers of players for which every option works.
    pub(crate) only_for: RangeInclusive<usize>,
    pub(crate) replacements: Vec<Replacement>,
    pub(crate) vocabulary: &'static [(&'static str, &'static str)],
    /// Stands in for a card that a save names and these rules lack.
    unknown_card: Card,
}

const UNKNOWN_UNIT: UnitDef = UnitDef {
    id: UnitType(u8::MAX),
    name: "unknown unit",
    plural: "unknown units",
    class: UnitClass::Structure,
    shape: Shape::Dock,
    pieces: None,
    counts_as: None,
    printed: UnitValues::NONE,
};

impl Ruleset {
    /// Before any of the modules is installed.
    pub(crate) fn of(modules: Vec<&'static str>) -> Self {
        Self {
            decks: Shelf::default(),
            cards: Shelf::default(),
            races: Shelf::default(),
            tiles: Shelf::default(),
            planets: Shelf::default(),
            units: Shelf::default(),
            sequences: Vec::new(),
            hooks: FxHashMap::default(),
            listeners: Vec::new(),
            modules,
            players: 1..=8,
            only_for: 1..=8,
            replacements: Vec::new(),
            vocabulary: &[],
            unknown_card: Card::new(CardId(0), DeckId(u8::MAX), "unknown card", ""),
        }
    }

    pub fn deck(&self, id: DeckId) -> Option<&Deck> {
        self.decks.get(id.index())
    }

    pub fn decks(&self) -> impl Iterator<Item = &Deck> {
        self.decks.iter()
    }

    pub fn card(&self, id: CardId) -> &Card {
        self.cards.get(id.index()).unwrap_or(&self.unknown_card)
    }

    pub fn has_card(&self, id: CardId) -> bool {
        self.cards.get(id.index()).is_some()
    }

    pub fn cards(&self) -> impl Iterator<Item = &Card> + Clone {
        self.cards.iter()
    }

    pub fn cards_in(&self, deck: DeckId) -> impl Iterator<Item = &Card> + Clone {
        self.cards().filter(move |card| card.deck == deck)
    }

    pub fn race(&self, id: RaceId) -> Option<&Race> {
        self.races.get(id.index())
    }

    pub fn races(&self) -> impl Iterator<Item = &Race> + Clone {
        self.races.iter()
    }

    pub fn tile(&self, id: TileId) -> Option<&Tile> {
        self.tiles.get(id.index())
    }

    pub fn tiles(&self) -> impl Iterator<Item = &Tile> + Clone {
        self.tiles.iter()
    }

    pub fn planet(&self, id: PlanetId) -> &Planet {
        self.planets.get(id.index()).map_or(&Planet::UNKNOWN, |(planet, _)| planet)
    }

    pub fn planets(&self) -> impl Iterator<Item = &Planet> + Clone {
        self.planets.iter().map(|(planet, _)| planet)
    }

    pub fn tile_of(&self, planet: PlanetId) -> Option<TileId> {
        self.planets.get(planet.index()).map(|&(_, tile)| tile)
    }

    pub fn unit(&self, id: UnitType) -> &UnitDef {
        self.units.get(id.index()).unwrap_or(&UNKNOWN_UNIT)
    }

    pub fn has_unit(&self, id: UnitType) -> bool {
        self.units.get(id.index()).is_some()
    }

    pub fn units(&self) -> impl Iterator<Item = &UnitDef> + Clone {
        self.units.iter()
    }

    pub fn sequence(&self, key: Key) -> Option<(Sequence, &[Step])> {
        let at = self.sequences.binary_search_by_key(&key, |(sequence, _)| sequence.key).ok()?;
        self.sequences.get(at).map(|(sequence, steps)| (*sequence, steps.as_slice()))
    }

    pub fn sequences(&self) -> impl Iterator<Item = (Sequence, &[Step])> {
        self.sequences.iter().map(|(sequence, steps)| (*sequence, steps.as_slice()))
    }

    /// A window to which some ability listens.
    pub fn window(&self, key: Key) -> Option<Window> {
        self.listened(key).map(|(window, _)| *window)
    }

    /// The names of the modules, each after those that it builds on.
    pub fn modules(&self) -> &[&'static str] {
        &self.modules
    }

    pub fn has(&self, module: &Module) -> bool {
        self.modules.contains(&module.name)
    }

    /// A text of ours in the reader's language and this edition's words: see [`crate::Builder::vocabulary`].
    pub fn phrase<'t>(&self, text: &'t str) -> Cow<'t, str> {
        self.vocabulary.iter().fold(tr(text).into(), |text, (usual, own)| {
            if text.contains(tr(usual)) { text.replace(tr(usual), tr(own)).into() } else { text }
        })
    }

    /// How many can play.
    pub fn players(&self) -> RangeInclusive<usize> {
        overlap(&self.players, &self.only_for)
    }

    /// What modules removed or replaced, in the order in which they did.
    pub fn replacements(&self) -> &[Replacement] {
        &self.replacements
    }

    pub(crate) fn hooks(&self, query: TypeId) -> &[Hook] {
        self.hooks.get(&query).map_or(&[], Vec::as_slice)
    }

    /// The cards that have an ability in a window.
    pub fn listening_cards(&self, window: Window) -> impl Iterator<Item = CardId> {
        self.listeners(window.key).map(|(card, ..)| card)
    }

    pub(crate) fn listeners(&self, window: Key) -> impl Iterator<Item = (CardId, i32, &Ability)> {
        let listeners = self.listened(window).into_iter().flat_map(|(_, listeners)| listeners);
        listeners.filter_map(|&(card, index)| Some((card, index, self.ability(card, index)?)))
    }

    pub(crate) fn ability(&self, card: CardId, index: i32) -> Option<&Ability> {
        self.card(card).abilities.get(usize::try_from(index).ok()?)
    }

    fn listened(&self, key: Key) -> Option<&(Window, Vec<(CardId, i32)>)> {
        self.listeners.get(self.listeners.binary_search_by_key(&key, |(it, _)| it.key).ok()?)
    }
}

pub(crate) fn overlap(
    one: &RangeInclusive<usize>,
    other: &RangeInclusive<usize>,
) -> RangeInclusive<usize> {
    *one.start().max(other.start())..=*one.end().min(other.end())
}
