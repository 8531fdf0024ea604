//! Seats and players, and what lies in front of each.

use std::ops::{Index, IndexMut};

use crate::cards::insert_sorted;
use crate::{CardId, DeckId, HandCard, Hex, PlayerId, RaceId, SeatId, TileId, remove_one};

/// Someone who sees and answers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seat {
    /// As typed, and possibly empty.
    pub name: String,
    pub controller: Controller,
}

impl Seat {
    /// In characters. Names travel in the link, which must fit in a chat message.
    pub const LONGEST_NAME: usize = 32;

    /// Characters of three or four bytes take more room in a link, so fewer of them fit.
    pub fn can_be_named(name: &str) -> bool {
        name.len() <= 2 * Self::LONGEST_NAME && name.chars().count() <= Self::LONGEST_NAME
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Controller {
    #[default]
    Person,
    Steward,
    /// One of the scripted bots of a solo game.
    Solo,
}

/// A race in play, with its sheet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub seat: SeatId,
    /// `None` until races are dealt.
    pub race: Option<RaceId>,
    pub home: Option<Hex>,
    pub pools: Pools,
    pub goods: i32,
    /// They cannot be spent, and turn into trade goods in another player's hands.
    pub commodities: i32,
    /// Face-up cards, such as technologies and strategy cards, kept sorted.
    pub cards: Vec<CardId>,
    /// Those of `cards` that have been used this round, kept sorted.
    pub used: Vec<CardId>,
    /// Hidden cards of every deck, kept sorted.
    pub hand: Vec<HandCard>,
    /// Hidden tiles, while the galaxy is built, kept sorted. `None` is a tile unknown to this table.
    pub tiles: Vec<Option<TileId>>,
    pub scores: Vec<Score>,
    pub passed: bool,
    pub eliminated: bool,
    pub luck: Luck,
    /// Whether the player is asked to react whenever some card could be played, held or not, so
    /// that being asked gives nothing away.
    pub always_asked: bool,
    /// The place at the table, counted clockwise. Those with the same sit in the order of their ids.
    pub chair: u16,
}

/// How a player's combat dice have fallen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Luck {
    pub hits: u32,
    /// The hits that the same dice score on average, in tenths.
    pub expected_tenths: u32,
}

/// Victory points, and the card that they came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub source: CardId,
    pub points: i32,
    pub round: i32,
}

impl Player {
    pub fn score(&self) -> i32 {
        self.scores.iter().map(|score| score.points).sum()
    }

    /// The points from one card, over all rounds.
    pub fn points_from(&self, source: CardId) -> i32 {
        self.scores.iter().filter(|score| score.source == source).map(|score| score.points).sum()
    }

    pub fn has_scored(&self, source: CardId) -> bool {
        self.scores.iter().any(|score| score.source == source)
    }

    pub fn gain(&mut self, card: CardId) {
        insert_sorted(&mut self.cards, card);
    }

    pub fn lose(&mut self, card: CardId) -> bool {
        remove_one(&mut self.used, &card);
        remove_one(&mut self.cards, &card)
    }

    pub fn mark_used(&mut self, card: CardId) {
        insert_sorted(&mut self.used, card);
    }

    /// The known cards of one deck in the hand.
    pub fn hand_of(&self, deck: DeckId) -> impl Iterator<Item = CardId> + '_ {
        self.hand.iter().filter(move |card| card.deck == deck).filter_map(|card| card.face)
    }

    /// How many cards of one deck are in the hand, known or not.
    pub fn hand_size(&self, deck: DeckId) -> i32 {
        self.hand.iter().filter(|card| card.deck == deck).map(|_| 1).sum()
    }

    pub fn has_in_hand(&self, card: CardId) -> bool {
        self.hand.iter().any(|held| held.face == Some(card))
    }

    pub fn add_to_hand(&mut self, deck: DeckId, card: CardId) {
        insert_sorted(&mut self.hand, HandCard { deck, face: Some(card) });
    }

    pub fn add_unknown(&mut self, deck: DeckId) {
        insert_sorted(&mut self.hand, HandCard::unknown(deck));
    }

    pub fn has_unknown(&self, deck: DeckId) -> bool {
        self.hand.contains(&HandCard::unknown(deck))
    }

    pub fn take_unknown(&mut self, deck: DeckId) -> bool {
        remove_one(&mut self.hand, &HandCard::unknown(deck))
    }

    pub fn take_from_hand(&mut self, card: CardId) -> bool {
        let at = self.hand.iter().position(|held| held.face == Some(card));
        at.map(|at| self.hand.remove(at)).is_some()
    }
}

/// An area of the race sheet that holds command counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pool {
    Command,
    Fleet,
    Strategy,
}

impl Pool {
    pub const ALL: [Self; 3] = [Self::Command, Self::Fleet, Self::Strategy];
}

/// Command counters, in the order of [`Pool::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pools(pub [i32; 3]);

impl Pools {
    pub fn total(&self) -> i32 {
        self.0.iter().sum()
    }
}

impl Index<Pool> for Pools {
    type Output = i32;

    fn index(&self, pool: Pool) -> &i32 {
        &self.0[pool as usize]
    }
}

impl IndexMut<Pool> for Pools {
    fn index_mut(&mut self, pool: Pool) -> &mut i32 {
        &mut self.0[pool as usize]
    }
}

/// A trade agreement: each party, with the value of the contract that it gave to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Agreement(pub [(PlayerId, i32); 2]);

impl Agreement {
    /// The other party, and the value of the contract that `player` received from it.
    pub fn partner_of(&self, player: PlayerId) -> Option<(PlayerId, i32)> {
        match self.0 {
            [(first, _), second] if first == player => Some(second),
            [first, (second, _)] if second == player => Some(first),
            _ => None,
        }
    }

    pub fn is_between(&self, one: PlayerId, other: PlayerId) -> bool {
        self.partner_of(one).is_some_and(|(partner, _)| partner == other)
    }
}
