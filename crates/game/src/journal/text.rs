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

    /// Opens what [`Journal::write`] wrote, or any text that holds a save.
    pub fn read(text: &str) -> Result<Self, GameError> {
        Self::from_lines(text.lines())
    }

    /// A damaged chapter costs only its own lines. A damaged loose page costs the pages that lie
    /// beyond it too, seen from the present.
    pub fn from_lines<'t>(lines: impl Iterator<Item = &'t str>) -> Result<Self, GameError> {
        let (mut opening, mut history) = (String::new(), Vec::new());
        for line in lines {
            match line.trim().split_once(',') {
                Some(known @ (CLOCK | CHAPTER | PAST | FUTURE, _)) => history.push(known),
                _ if history.is_empty() => opening.extend([line, "\n"]),
                _ => {}
            }
        }
        // A message may begin with one of those words by chance.
        if custodian_save::find(&opening).is_none() {
            opening.extend(history.drain(..).map(|(_, rest)| rest));
        }
        let game = Game::load(&opening)?;
        let players = game.table().players.len();
        let of = |kind| history.iter().filter(move |it| it.0 == kind).map(|it| it.1);
        let loose = |kind| of(kind).map(|it| Page::read(it, players));
        let past = intact(of(CHAPTER).map(Page::read_chapter).chain(loose(PAST)));
        let mut journal = Self {
            clock: of(CLOCK).find_map(|it| Clock::read(it, players)).unwrap_or_default(),
            game,
            bound: past.len().saturating_sub(of(PAST).count()),
            past,
            future: intact(loose(FUTURE)),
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

/// The pages after the last one that is damaged.
fn intact(pages: impl DoubleEndedIterator<Item = Option<Page>>) -> Vec<Page> {
    let mut pages: Vec<_> = pages.rev().map_while(|page| page).collect();
    pages.reverse();
    pages
}
