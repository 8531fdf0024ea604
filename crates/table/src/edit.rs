//! Corrections: the primitive edits by which anything on the table can be put right.

use crate::{
    Agreement, Ballot, Berth, CardId, DeckId, Effect, Hex, HouseRule, Mode, PlanetId, PlayerId,
    Pool, RaceId, Seat, SeatId, TileId, Token, UnitId, UnitState, UnitType,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Mode(Mode),
    Seat(SeatId, Seat),
    Race(PlayerId, RaceId),
    Round(i32),
    Speaker(PlayerId),
    Passed(PlayerId, bool),
    Eliminated(PlayerId, bool),
    AlwaysAsked(PlayerId, bool),
    /// Ends the game.
    Winners(Vec<PlayerId>),

    Goods(PlayerId, i32),
    Commodities(PlayerId, i32),
    Pool(PlayerId, Pool, i32),
    /// Adds or takes away points, for a card or for [`CardId::NONE`].
    Points {
        player: PlayerId,
        source: CardId,
        points: i32,
    },
    /// Makes or ends an agreement.
    Agreement(Agreement, bool),
    /// Takes the place of any that its voter has cast.
    Ballot(Ballot),

    Card {
        card: CardId,
        from: Spot,
        to: Spot,
    },
    /// Says that one of the unknown cards in a hand is this one.
    Name(PlayerId, CardId),
    /// Sets how many unknown cards of a deck a hand holds.
    Unknown(PlayerId, DeckId, i32),
    /// Whether a face-up card has been used this round.
    Used(PlayerId, CardId, bool),
    Bonus(CardId, i32),
    /// Begins or ends an effect, such as a law's.
    Effect(Effect, bool),

    /// Lays a tile, or turns it face down. Units on planets that leave the map are removed, and so
    /// are face-down tokens in its space, unless it is open space.
    Tile(Hex, Option<TileId>),
    Home(PlayerId, Hex),
    Planet {
        planet: PlanetId,
        owner: Option<PlayerId>,
        exhausted: bool,
    },
    Counter(PlayerId, Hex, bool),
    AddUnits {
        owner: PlayerId,
        kind: UnitType,
        count: i32,
        system: Hex,
        berth: Berth,
    },
    /// With their cargo.
    RemoveUnits(Vec<UnitId>),
    MoveUnits {
        units: Vec<UnitId>,
        system: Hex,
        berth: Berth,
    },
    Damage(UnitId, bool),
    /// Its zone, hit points, cannons and record. Its number stays.
    State(UnitId, UnitState),
    /// Adds or removes a token.
    Token(Token, bool),

    /// Adds or removes a house rule.
    HouseRule(HouseRule, bool),
    /// Changes nothing, and puts a player's words in the log.
    Remark(PlayerId, String),
    /// Logs a card as played by hand, and discards it from wherever it was.
    PlayedByHand(PlayerId, CardId),
}

/// Where a card can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// Out of the game, as technologies and strategy cards are while nobody has them.
    Box,
    Deck,
    Discards,
    InPlay,
    Hand(PlayerId),
    FaceUp(PlayerId),
}

/// Something under way that players may settle among themselves. Frames count from the outermost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matter {
    /// The open question, with whatever its step had left to do for that player.
    Question,
    /// The present step of a frame.
    Step(u16),
    /// A whole frame.
    Sequence(u16),
}

impl Edit {
    /// Whether it leaves the position as the rules made it.
    pub fn is_preference(&self) -> bool {
        matches!(self, Self::AlwaysAsked(..) | Self::HouseRule(..) | Self::Remark(..))
    }
}
