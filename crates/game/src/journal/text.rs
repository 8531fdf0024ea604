//! The journal as text, for a file or a browser's storage. `docs/keeping-games.md` has the format.

use super::{Journal, Page};
use crate::{Clock, Game, GameError};

const CLOCK: &str = "clock";
const CHAPTER: &str = "chapter";
const PAST: &str = "past";
const FUTURE: &str = "future";

impl Journal {
    /// The game with its whole history.
    pub fn write(&self) -> String {
        self.write_from(0)
    }

    /// All but the chapters. [`Journal::read`] takes this with their lines added at the end.
    pub fn write_loose(&self) -> String {
        self.write_from(self.bound)
    }

    pub fn chapters(&self) -> usize {
        self.bound
    }

    /// The line of one chapter, counting from the oldest.
    pub fn chapter(&self, at: usize) -> Option<String> {
        Some(self.past[..self.bound].get(at)?.write(CHAPTER))
    }

    /// Opens what [`Journal::write`] wrote, or any text that holds a save. A damaged page costs
    /// only itself and the pages that lie beyond it, seen from the present.
    pub fn read(text: &str) -> Result<Self, GameError> {
        let starts = [CLOCK, CHAPTER, PAST, FUTURE].map(|kind| text.find(&format!("\n{kind},")));
        let (save, history) =
            text.split_at(starts.into_iter().flatten().min().unwrap_or(text.len()));
        let game = Game::load(save)?;
        let players = game.table().players.len();
        let lines = |kind: &'static str| {
            history.lines().filter_map(move |it| it.trim().strip_prefix(kind)?.strip_prefix(','))
        };
        let intact = |nearest_first: &mut dyn Iterator<Item = &str>| {
            let mut pages: Vec<_> = nearest_first.map_while(|it| Page::read(it, players)).collect();
            pages.reverse();
            pages
        };
        let past = intact(&mut lines(CHAPTER).chain(lines(PAST)).rev());
        let mut journal = Self {
            clock: lines(CLOCK).find_map(|it| Clock::read(it, players)).unwrap_or_default(),
            game,
            bound: past.len().saturating_sub(lines(PAST).count()),
            past,
            future: intact(&mut lines(FUTURE).rev()),
        };
        journal.bind();
        Ok(journal)
    }

    fn write_from(&self, first: usize) -> String {
        let kind = |at: usize| if at < self.bound { CHAPTER } else { PAST };
        let mut lines = vec![self.game.save(), format!("{CLOCK},{}", self.clock.write())];
        lines.extend(self.past.iter().enumerate().skip(first).map(|(at, it)| it.write(kind(at))));
        lines.extend(self.future.iter().map(|page| page.write(FUTURE)));
        lines.join("\n")
    }
}
