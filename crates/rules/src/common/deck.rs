//! The families of cards.

use custodian_table::DeckId;

pub const STRATEGY: DeckId = DeckId(0);
pub const TECHNOLOGY: DeckId = DeckId(1);
/// What is printed on the race sheets.
pub const ABILITY: DeckId = DeckId(2);
pub const STAGE_ONE: DeckId = DeckId(3);
pub const STAGE_TWO: DeckId = DeckId(4);
pub const SECRET: DeckId = DeckId(5);
pub const ACTION: DeckId = DeckId(6);
pub const POLITICAL: DeckId = DeckId(7);
pub const PRELIMINARY: DeckId = DeckId(8);
pub const REPRESENTATIVE: DeckId = DeckId(9);
pub const PROMISSORY_NOTE: DeckId = DeckId(10);
/// What the council bestows without a political card.
pub const TITLE: DeckId = DeckId(11);
pub const MERCENARY: DeckId = DeckId(17);
pub const FLAGSHIP: DeckId = DeckId(18);
/// The rules of the optional units.
pub const FORCES: DeckId = DeckId(19);
/// Held in the hand, but never drawn.
pub const TREATY: DeckId = DeckId(20);
/// The race objectives of Paths of Destiny.
pub const DESTINY: DeckId = DeckId(31);

/// The objectives that a player holds in the hand.
pub const HIDDEN_OBJECTIVES: [DeckId; 3] = [PRELIMINARY, SECRET, DESTINY];

/// The decks whose cards are held in the hand.
pub const HELD: [DeckId; 5] = [ACTION, POLITICAL, SECRET, PRELIMINARY, TREATY];

/// Those of them that players give to each other, and do not draw.
pub const GIVEN: [DeckId; 1] = [TREATY];

/// The decks that are drawn from, in a game that has them.
pub const DRAWN: [DeckId; 7] =
    [STAGE_ONE, STAGE_TWO, SECRET, ACTION, POLITICAL, PRELIMINARY, MERCENARY];
