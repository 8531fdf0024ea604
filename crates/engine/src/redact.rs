//! Secrets are removed here, and nowhere else.

use custodian_table::{Generators, SeatId, Table};

use crate::slot;

/// The table as one seat may see it, or as a spectator may with `None`.
pub fn redact(table: &Table, seat: Option<SeatId>) -> Table {
    let mut view = Table { generators: Generators::default(), ..table.clone() };
    if table.outcome.is_some() {
        return view;
    }
    for player in view.players.iter_mut().filter(|player| Some(player.seat) != seat) {
        player.hand.iter_mut().for_each(|card| card.face = None);
        player.tiles.fill(None);
    }
    for pile in &mut view.piles {
        pile.unknown = u16::try_from(pile.size()).unwrap_or(u16::MAX);
        pile.top.clear();
        pile.shuffled.clear();
        pile.bottom.clear();
    }
    view
}

/// A view that can be sent to anybody. It is the same for games that differ only in their secrets,
/// so it does not even show that somebody is being asked to react, or how often anybody has been.
pub fn for_spectators(table: &Table) -> Table {
    let mut view = Table { decisions: 0, watched: true, ..redact(table, None) };
    let window = view.frames.iter().position(|frame| frame.arg(slot::WINDOW.id).is_some());
    view.frames.truncate(window.unwrap_or(usize::MAX));
    view
}
