//! The table itself.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use crate::cards::insert_sorted;
use crate::{
    Agreement, CardId, CardPack, DeckId, Effect, Face, Frame, FromItem, Generators, Hex, Holding,
    HouseRule, Item, Key, Mode, Pile, PlanetId, Player, PlayerId, Score, Seat, Slot, SlotId,
    System, TileId, Token, Units, Until, remove_one,
};

/// Every piece, card and counter of one game, and how far play has come.
///
/// Each [`PlayerId`] in a table is an index into `players`; whoever builds a table from outside
/// input checks that.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    pub rules: RulesChoice,
    /// How many questions seats have answered.
    pub decisions: u32,
    pub generators: Generators,
    pub seats: Vec<Seat>,
    pub players: Vec<Player>,
    /// 0 during set-up.
    pub round: i32,
    pub phase: Phase,
    pub speaker: PlayerId,
    /// Sorted by hex.
    pub systems: Vec<System>,
    /// Sorted by planet.
    pub holdings: Vec<Holding>,
    pub units: Units,
    /// Kept sorted.
    pub tokens: Vec<Token>,
    /// Sorted by deck.
    pub piles: Vec<Pile>,
    /// Face-up cards that belong to nobody, oldest first: objectives, laws, a card being played.
    pub in_play: Vec<CardId>,
    /// Counters lying on cards.
    pub bonuses: Vec<(CardId, i32)>,
    pub agreements: Vec<Agreement>,
    /// Oldest first.
    pub effects: Vec<Effect>,
    /// The votes cast on the present agenda.
    pub ballots: Vec<Ballot>,
    /// The innermost last.
    pub frames: Vec<Frame>,
    pub outcome: Option<Outcome>,
    pub mode: Mode,
    pub house_rules: Vec<HouseRule>,
    /// Whether players have ever edited the table, waived a rule or settled something by hand.
    pub overridden: bool,
    /// Whether this is the view in a spectator's or seat's link, and not the game itself.
    pub watched: bool,
}

/// The rules that a game is played by: a preset and its options, by the keys of their names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RulesChoice {
    pub preset: Key,
    /// The options that are on though the preset has them off, or the reverse. Sorted.
    pub switched: Vec<Key>,
    /// The group's own cards.
    pub pack: Option<Arc<CardPack>>,
    /// The invented values that differ from the usual ones, by the keys of their names. Sorted.
    pub invented: Vec<(Key, i32)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Setup,
    Strategy,
    Action,
    Status,
    Agenda,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ballot {
    pub voter: PlayerId,
    /// Empty for an abstention.
    pub choice: Vec<Item>,
    pub votes: i32,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Several in a draw.
    pub winners: Vec<PlayerId>,
}

impl Index<PlayerId> for Table {
    type Output = Player;

    fn index(&self, player: PlayerId) -> &Player {
        &self.players[player.index()]
    }
}

impl IndexMut<PlayerId> for Table {
    fn index_mut(&mut self, player: PlayerId) -> &mut Player {
        &mut self.players[player.index()]
    }
}

/// Players.
impl Table {
    /// Every player, eliminated or not, by number. For the seating, see [`Table::clockwise_from`].
    pub fn player_ids(&self) -> impl Iterator<Item = PlayerId> + Clone + use<> {
        (0..=u8::MAX).take(self.players.len()).map(PlayerId)
    }

    /// The players still in the game, clockwise from `first`.
    pub fn clockwise_from(&self, first: PlayerId) -> Vec<PlayerId> {
        let round = self.player_ids().cycle().skip(first.index()).take(self.players.len());
        let mut round: Vec<_> = round.filter(|&player| !self[player].eliminated).collect();
        if self.players.iter().any(|player| player.chair > 0) {
            let start = self.players.get(first.index()).map_or(0, |player| player.chair);
            crate::Arrange::arrange_by(&mut round[..], |&it| self[it].chair.wrapping_sub(start));
        }
        round
    }

    /// The other players still in the game, clockwise from `player`'s left.
    pub fn clockwise_after(&self, player: PlayerId) -> Vec<PlayerId> {
        let mut others = self.clockwise_from(player);
        others.retain(|&other| other != player);
        others
    }

    /// Adds points in this round. A card whose points are all taken back is no longer scored.
    pub fn add_score(&mut self, player: PlayerId, source: CardId, points: i32) {
        let round = self.round;
        let scores = &mut self[player].scores;
        match scores.iter_mut().find(|score| (score.source, score.round) == (source, round)) {
            Some(score) => score.points += points,
            None => scores.push(Score { source, points, round }),
        }
        if points < 0 && self[player].points_from(source) == 0 {
            self[player].scores.retain(|score| score.source != source);
        }
    }

    pub fn partners(&self, player: PlayerId) -> impl Iterator<Item = PlayerId> + '_ {
        self.agreements.iter().filter_map(move |deal| Some(deal.partner_of(player)?.0))
    }
}

/// Time.
impl Table {
    /// The round whose strategy cards are being picked, or will be next.
    pub fn next_strategy_round(&self) -> i32 {
        self.round + i32::from(self.phase != Phase::Strategy)
    }
}

/// The map.
impl Table {
    pub fn hexes(&self) -> impl Iterator<Item = Hex> + Clone + '_ {
        self.systems.iter().map(|system| system.hex)
    }

    pub fn system(&self, hex: Hex) -> Option<&System> {
        self.systems.get(self.systems.binary_search_by_key(&hex, |system| system.hex).ok()?)
    }

    /// Lays a tile, in place of any that was there.
    pub fn lay(&mut self, hex: Hex, tile: Option<TileId>) {
        match self.systems.binary_search_by_key(&hex, |system| system.hex) {
            Ok(at) => self.systems[at].tile = tile,
            Err(at) => self.systems.insert(at, System { hex, tile, counters: Vec::new() }),
        }
    }

    pub fn has_counter(&self, player: PlayerId, hex: Hex) -> bool {
        self.system(hex).is_some_and(|system| system.counters.contains(&player))
    }

    /// The systems that hold one of the player's command counters.
    pub fn activated(&self, player: PlayerId) -> impl Iterator<Item = Hex> + '_ {
        self.hexes().filter(move |&hex| self.has_counter(player, hex))
    }

    pub fn set_counter(&mut self, player: PlayerId, hex: Hex, present: bool) {
        if let Some(system) = self.systems.iter_mut().find(|system| system.hex == hex) {
            remove_one(&mut system.counters, &player);
            if present {
                insert_sorted(&mut system.counters, player);
            }
        }
    }

    pub fn holding(&self, planet: PlanetId) -> Option<&Holding> {
        self.holdings.get(self.holdings.binary_search_by_key(&planet, |held| held.planet).ok()?)
    }

    pub fn holding_mut(&mut self, planet: PlanetId) -> Option<&mut Holding> {
        self.holdings.iter_mut().find(|held| held.planet == planet)
    }

    /// Gives a planet card to its owner, taking it from any other.
    pub fn put_holding(&mut self, holding: Holding) {
        match self.holdings.binary_search_by_key(&holding.planet, |held| held.planet) {
            Ok(at) => self.holdings[at] = holding,
            Err(at) => self.holdings.insert(at, holding),
        }
    }

    pub fn owner(&self, planet: PlanetId) -> Option<PlayerId> {
        self.holding(planet).map(|held| held.owner)
    }

    pub fn holdings_of(&self, player: PlayerId) -> impl Iterator<Item = &Holding> + Clone {
        self.holdings.iter().filter(move |held| held.owner == player)
    }

    pub fn planets_of(&self, player: PlayerId) -> impl Iterator<Item = PlanetId> + Clone + '_ {
        self.holdings_of(player).map(|held| held.planet)
    }

    pub fn ready_planets(&self, player: PlayerId) -> impl Iterator<Item = PlanetId> + Clone + '_ {
        self.holdings_of(player).filter(|held| !held.exhausted).map(|held| held.planet)
    }

    pub fn exhausted_planets(&self, player: PlayerId) -> impl Iterator<Item = PlanetId> + '_ {
        self.holdings_of(player).filter(|held| held.exhausted).map(|held| held.planet)
    }
}

/// Cards and effects.
impl Table {
    pub fn pile(&self, deck: DeckId) -> Option<&Pile> {
        self.piles.iter().find(|pile| pile.deck == deck)
    }

    /// The deck's pile, which is begun empty if the table has none.
    pub fn pile_mut(&mut self, deck: DeckId) -> &mut Pile {
        let at = self.piles.binary_search_by_key(&deck, |pile| pile.deck).unwrap_or_else(|at| {
            self.piles.insert(at, Pile { deck, ..Pile::default() });
            at
        });
        &mut self.piles[at]
    }

    pub fn bonus(&self, card: CardId) -> i32 {
        self.bonuses.iter().find(|(on, _)| *on == card).map_or(0, |&(_, count)| count)
    }

    pub fn set_bonus(&mut self, card: CardId, count: i32) {
        self.bonuses.retain(|(on, _)| *on != card);
        if count > 0 {
            insert_sorted(&mut self.bonuses, (card, count));
        }
    }

    pub fn effects_of(&self, card: CardId, face: Face) -> impl Iterator<Item = &Effect> {
        self.effects.iter().filter(move |effect| effect.card == card && effect.face == face)
    }

    /// What `card` has noted about `player`, if anything.
    pub fn note(&self, card: CardId, player: PlayerId) -> Option<&Effect> {
        self.effects_of(card, Face::Note).find(|note| note.owner == Some(player))
    }

    pub fn forget_note(&mut self, card: CardId, player: PlayerId) {
        let key = (card, Face::Note, Some(player));
        self.effects.retain(|effect| (effect.card, effect.face, effect.owner) != key);
    }

    /// Ends the effects that last no longer than `span`.
    pub fn expire(&mut self, span: Until) {
        self.effects.retain(|effect| effect.until > span);
        if span == Until::RoundEnds {
            let lasting = self.effects.iter_mut().filter(|e| e.until == Until::NextRoundEnds);
            lasting.for_each(|effect| effect.until = Until::RoundEnds);
        }
    }
}

/// The arguments of the frames.
impl Table {
    /// The slot's value in the innermost frame that has the slot.
    pub fn get<T: FromItem>(&self, slot: Slot<T>) -> Option<T> {
        self.slot(slot.id)?.first()?.get()
    }

    pub fn get_all<T: FromItem>(&self, slot: Slot<T>) -> Vec<T> {
        self.slot(slot.id).unwrap_or_default().iter().filter_map(|item| item.get()).collect()
    }

    /// Whether the slot holds `value`, alone or in a list.
    pub fn is<T: Into<Item>>(&self, slot: Slot<T>, value: T) -> bool {
        self.slot(slot.id).is_some_and(|items| items.contains(&value.into()))
    }

    /// Changes the slot in the innermost frame that has it, or else adds it to the top frame.
    pub fn set<T: Into<Item>>(&mut self, slot: Slot<T>, value: T) {
        self.set_all(slot, [value]);
    }

    pub fn set_all<T: Into<Item>>(&mut self, slot: Slot<T>, values: impl IntoIterator<Item = T>) {
        let has_slot = |frame: &Frame| frame.has_begun() && frame.arg(slot.id).is_some();
        let top = self.frames.len().saturating_sub(1);
        let at = self.frames.iter().rposition(has_slot).unwrap_or(top);
        if let Some(frame) = self.frames.get_mut(at) {
            frame.put(slot.id, crate::items(values));
        }
    }

    /// Adds to the list in a slot.
    pub fn push<T: FromItem + Into<Item>>(&mut self, slot: Slot<T>, value: T) {
        self.set_all(slot, self.get_all(slot).into_iter().chain([value]));
    }

    fn slot(&self, slot: SlotId) -> Option<&[Item]> {
        self.frames.iter().rev().filter(|frame| frame.has_begun()).find_map(|frame| frame.arg(slot))
    }
}
