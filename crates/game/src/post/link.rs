//! Making a seat's link. Nothing goes into it that the seat may not know.

use custodian_engine::{Machine, Nobody, for_seat};
use custodian_save::{Asked, SeatLink, Stamp};
use custodian_table::{LogEntry, PlayerId, Prompt, SeatId, Table};

use super::asked;
use crate::Journal;

/// A seat that has been away for longer gets only so many of the latest lines.
const MOST_NEWS: usize = 600;

impl Journal {
    /// The link of one seat in a game by post, as letters and digits.
    pub fn seat_link(&self, seat: SeatId) -> Option<String> {
        let game = self.game();
        let (post, record) = (game.post()?, game.correspondent(seat)?);
        let awaiting = game.awaiting(seat);
        let (table, asked) = match awaiting.as_ref().and_then(|it| Some((it, asked(it)?.1))) {
            Some((machine, prompt)) => question(machine, prompt, seat),
            None => {
                let open = game.prompts().first().filter(|prompt| !prompt.secret);
                (for_seat(game.table(), seat, false), Asked::Nothing(open.map(|it| it.player)))
            }
        };
        let lines = self.readable_by(Some(seat));
        let read = u32::try_from(lines.len()).unwrap_or(u32::MAX);
        let news = since(&lines, record.read);
        let link = SeatLink {
            stamp: Stamp { game: post.game, seat, key: record.key, moves: record.moves, read },
            table,
            asked,
            has_held: !record.held.is_empty(),
            due: game.due(seat),
            orders: record.orders.clone(),
            news: news.iter().map(|&line| line.clone()).collect(),
        };
        Some(link.encode())
    }

    /// The lines of the log that a seat may read, or with `None` that everybody may.
    pub(super) fn readable_by(&self, seat: Option<SeatId>) -> Vec<&LogEntry> {
        let players = &self.game().table().players;
        let is_reader =
            |player: PlayerId| players.get(player.index()).is_some_and(|it| Some(it.seat) == seat);
        self.log().filter(|line| line.only_for.is_none_or(is_reader)).collect()
    }
}

/// The lines after the first `read`. A log that is shorter than that was begun again, from a link.
pub(super) fn since<'a>(lines: &'a [&'a LogEntry], read: u32) -> &'a [&'a LogEntry] {
    let news = lines.get(read as usize..).unwrap_or(lines);
    &news[news.len().saturating_sub(MOST_NEWS)..]
}

/// The prompt is left out if the seat's view, stood at the start of its step, leads to it.
fn question(machine: &Machine, prompt: &Prompt, seat: SeatId) -> (Table, Asked) {
    let view = for_seat(machine.table(), seat, true);
    let frames = machine.snapshot().checkpoint.frames;
    let start = for_seat(&Table { frames, ..machine.table().clone() }, seat, true);
    let mut trial = Machine::new(machine.rules().clone(), start.clone());
    let leads_there = trial.run(&mut Nobody).is_ok()
        && trial.prompts().first() == Some(prompt)
        && *trial.table() == view;
    if leads_there {
        (start, Asked::ByTheTable)
    } else {
        (view, Asked::This(prompt.clone().into()))
    }
}
