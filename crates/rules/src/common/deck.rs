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

/// The decks that are drawn from.
pub const DRAWN: [DeckId; 5] = [STAGE_ONE, STAGE_TWO, SECRET, ACTION, POLITICAL];
