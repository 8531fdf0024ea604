//! Marks for the log, where an undo lets players decide again knowing a roll or a card.

use custodian_table::{LogEntry, Message, Player, Table, Tone};

use super::Page;

const AFTER_DICE: &str = "Undone after dice were rolled: {}";
const AFTER_CARD: &str = "Undone after a card was seen: {}";

/// The marks that stay when `pages`, which led from one table to the other, are undone: those that
/// were on them already, and one for this undo if it needs one.
pub fn marks(earlier: &Table, later: &Table, pages: &[Page]) -> Vec<LogEntry> {
    let is_mark = |line: &&LogEntry| [AFTER_DICE, AFTER_CARD].contains(&&*line.message.id);
    let mark = seen(earlier, later).zip(pages.first()).map(|(id, page)| LogEntry {
        message: Message { id: id.into(), args: vec![page.label().clone().into()] },
        tone: Tone::Override,
        rule: None,
        only_for: None,
    });
    pages.iter().flat_map(Page::lines).filter(is_mark).cloned().chain(mark).collect()
}

fn seen(earlier: &Table, later: &Table) -> Option<&'static str> {
    let anybody = |differs: fn(&Player, &Player) -> bool| {
        earlier.players.iter().zip(&later.players).any(|(was, is)| differs(was, is))
    };
    let drawn = earlier.piles.iter().zip(&later.piles).any(|(was, is)| is.size() < was.size());
    // Real dice and cards leave the generators alone, but show in a player's luck and hand.
    if earlier.generators.dice != later.generators.dice || anybody(|a, b| a.luck != b.luck) {
        Some(AFTER_DICE)
    } else if earlier.generators.decks != later.generators.decks
        || drawn
        || anybody(|a, b| a.hand != b.hand)
    {
        Some(AFTER_CARD)
    } else {
        None
    }
}
