//! A table read under its rules. Every pure question about a game starts here.

use std::any::TypeId;
use std::ops::Deref;

use custodian_table::{Block, CardId, Citation, DeckId, Hex, PlanetId, PlayerId, Table};

use crate::query::{Ban, Hook, Modify};
use crate::{Card, Choice, Query, Race, Ruleset, Tile, TileKind, query};

#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub rules: &'a Ruleset,
    pub table: &'a Table,
}

impl Deref for Position<'_> {
    type Target = Table;

    fn deref(&self) -> &Table {
        self.table
    }
}

query! {
    /// Whether a player has an ability that is printed on some race's sheet, or the use of a
    /// face-up card of their own. Another race's is lent only by an effect that names it.
    Holds { player, card: CardId } -> bool
}

query! {
    /// Pairs of a card in the player's hand and a card that it may be played as.
    Proxies { player } -> Vec<(CardId, CardId)>
}

/// The order in which players act and react. It starts as clockwise from the Speaker.
pub struct PlayOrder;

impl Query for PlayOrder {
    type Value = Vec<PlayerId>;

    fn subject(&self) -> Option<PlayerId> {
        None
    }
}

impl<'a> Position<'a> {
    /// A value after every modifier in force.
    pub fn value<Q: Query>(self, query: &Q, mut value: Q::Value) -> Q::Value {
        let hooks = self.rules.hooks(TypeId::of::<Q>());
        if !hooks.is_empty() {
            self.apply(hooks, query, &mut value);
        }
        value
    }

    /// The modifiers in force that change a value.
    pub fn sources<Q: Query<Value: Clone + PartialEq>>(
        self,
        query: &Q,
        value: Q::Value,
    ) -> Vec<Citation> {
        self.sources_of(query, value, Clone::clone)
    }

    /// The modifiers in force that change one part of a value.
    pub fn sources_of<Q: Query, Part: PartialEq>(
        self,
        query: &Q,
        mut value: Q::Value,
        part: impl Fn(&Q::Value) -> Part,
    ) -> Vec<Citation> {
        let changes = |hook: &&Hook| {
            let before = part(&value);
            self.apply(std::slice::from_ref(*hook), query, &mut value);
            part(&value) != before
        };
        self.rules
            .hooks(TypeId::of::<Q>())
            .iter()
            .filter(changes)
            .map(|hook| hook.source.clone())
            .collect()
    }

    fn apply<Q: Query>(self, hooks: &[Hook], query: &Q, value: &mut Q::Value) {
        self.for_each_in_force(hooks, query.subject(), &mut |hook, bearer| {
            if let Some(change) = hook.action.downcast_ref::<Modify<Q>>() {
                change(self, bearer, query, value);
            }
        });
    }

    /// The first prohibition in force against a choice, if any.
    pub fn permits<C: Choice>(self, choice: &C) -> Result<(), Block> {
        let (hooks, mut verdict) = (self.rules.hooks(TypeId::of::<C>()), Ok(()));
        self.for_each_in_force(hooks, choice.subject(), &mut |hook, bearer| {
            if verdict.is_ok()
                && let Some(ban) = hook.action.downcast_ref::<Ban<C>>()
                && (ban.applies)(self, bearer, choice)
            {
                verdict = Err(Block::new(hook.source.clone(), ban.reason));
            }
        });
        verdict
    }

    /// Whether a player has a source now: a face-up card of theirs, or a race ability that is
    /// their own and not suspended, or lent to them.
    pub fn has(self, player: PlayerId, card: CardId) -> bool {
        let sheet = &self.table[player];
        let race = self.rules.card(card).race;
        let is_own = if race.is_some() { sheet.race == race } else { sheet.cards.contains(&card) };
        let is_named = || self.effects.iter().any(|it| it.owner == Some(player) && it.names(card));
        (is_own || race.is_some() && is_named()) && self.value(&Holds { player, card }, is_own)
    }

    /// A player's face-up cards of one deck.
    pub fn cards_of(self, player: PlayerId, deck: DeckId) -> impl Iterator<Item = &'a Card> {
        let cards = self.table[player].cards.iter().map(move |&card| self.rules.card(card));
        cards.filter(move |card| card.deck == deck)
    }

    /// The players still in the game, in the order in which they act.
    pub fn play_order(self) -> Vec<PlayerId> {
        self.value(&PlayOrder, self.clockwise_from(self.speaker))
    }

    pub fn race(self, player: PlayerId) -> Option<&'a Race> {
        self.rules.race(self.table[player].race?)
    }

    /// The face-up tile at a hex.
    pub fn tile(self, hex: Hex) -> Option<&'a Tile> {
        self.rules.tile(self.table.system(hex)?.tile?)
    }

    pub fn planets_in(self, hex: Hex) -> impl Iterator<Item = PlanetId> + Clone + 'a {
        self.tile(hex).into_iter().flat_map(|tile| &tile.planets).map(|planet| planet.id)
    }

    /// Every planet on the map, and while it has tiles face down, every one that might be.
    pub fn planets(self) -> impl Iterator<Item = PlanetId> + Clone + 'a {
        let incomplete = self.systems.iter().any(|system| system.tile.is_none());
        let is_laid = move |tile: &Tile| self.systems.iter().any(|it| it.tile == Some(tile.id));
        let possible = self
            .rules
            .tiles()
            .filter(move |tile| incomplete && tile.kind == TileKind::Dealt && tile.copies > 0)
            .filter(move |tile| !is_laid(tile));
        let possible = possible.flat_map(|tile| &tile.planets).map(|planet| planet.id);
        self.table.hexes().flat_map(move |hex| self.planets_in(hex)).chain(possible)
    }

    pub fn system_of(self, planet: PlanetId) -> Option<Hex> {
        let tile = Some(self.rules.tile_of(planet)?);
        self.systems.iter().find(|system| system.tile == tile).map(|system| system.hex)
    }
}
