//! Fitting a sentence to a pattern such as `PLAYER owns PLANETS`, whose holes are in capitals.

use custodian_engine::Position;
use custodian_table::PlayerId;

use super::{Fact, Facts, Scene};
use crate::notation::number;
use crate::notation::spelling::{entries, fold, is_filler};
use crate::{Problem, lookup};

/// A sentence has several readings only when a name holds one of the pattern's words.
const MOST_READINGS: usize = 16;

struct Word {
    start: usize,
    end: usize,
    key: String,
}

fn key(word: &str) -> String {
    if word == "=>" { word.into() } else { fold(word) }
}

/// What the holes hold, for each way in which the sentence fits.
pub fn holes<'t>(pattern: &str, sentence: &'t str) -> Vec<Vec<&'t str>> {
    let mut words = Vec::new();
    let mut start = 0;
    for piece in sentence.split_inclusive(char::is_whitespace) {
        let word = piece.trim_end();
        if !word.is_empty() && !is_filler(word) {
            words.push(Word { start, end: start + word.len(), key: key(word) });
        }
        start += piece.len();
    }
    let is_hole = |word: &str| word.bytes().all(|letter| letter.is_ascii_uppercase());
    let parts = pattern.split(' ').filter(|word| !is_filler(word));
    let parts: Vec<_> = parts.map(|word| (!is_hole(word)).then(|| key(word))).collect();
    fit(&parts, &words, sentence)
}

fn fit<'t>(parts: &[Option<String>], words: &[Word], sentence: &'t str) -> Vec<Vec<&'t str>> {
    match (parts, words) {
        ([], []) => vec![Vec::new()],
        ([Some(key), parts @ ..], [word, words @ ..]) if *key == word.key => {
            fit(parts, words, sentence)
        }
        ([None, parts @ ..], [first, ..]) => {
            let readings = words.iter().enumerate().flat_map(|(at, last)| {
                let hole = &sentence[first.start..last.end];
                let rests = fit(parts, &words[at + 1..], sentence).into_iter();
                rests.map(move |rest| [vec![hole], rest].concat())
            });
            readings.take(MOST_READINGS).collect()
        }
        _ => Vec::new(),
    }
}

/// A sentence that fits a pattern. Each method reads the next hole.
pub struct Said<'a> {
    pub scene: Scene<'a>,
    pub pos: Position<'a>,
    holes: Vec<&'a str>,
    read: usize,
}

impl<'a> Said<'a> {
    pub fn new(scene: Scene<'a>, holes: Vec<&'a str>) -> Self {
        Self { scene, pos: scene.pos, holes, read: 0 }
    }

    /// How many holes have been read.
    pub fn progress(&self) -> usize {
        self.read
    }

    pub fn text(&mut self) -> &'a str {
        self.optional().unwrap_or_default()
    }

    /// A last hole that only some of a function's patterns have.
    pub fn optional(&mut self) -> Option<&'a str> {
        let hole = self.holes.get(self.read)?;
        self.read += 1;
        Some(hole)
    }

    pub fn player(&mut self) -> Result<PlayerId, Problem> {
        Ok(lookup::player(self.pos, self.text())?)
    }

    pub fn number(&mut self) -> Result<i32, Problem> {
        amount(self.text())
    }

    /// One fact for each entry of a list.
    pub fn each(&mut self, fact: impl FnMut(&str) -> Result<Fact, Problem>) -> Facts {
        list(self.text())?.map(fact).collect()
    }
}

/// An empty list would make any expectation hold.
pub fn list(text: &str) -> Result<impl Iterator<Item = &str>, Problem> {
    entries(text).next().ok_or(crate::NameError::Blank)?;
    Ok(entries(text))
}

pub fn amount(text: &str) -> Result<i32, Problem> {
    if text.eq_ignore_ascii_case("no") {
        return Ok(0);
    }
    let amount = Some(number(text)?).filter(|amount| (0..=999).contains(amount));
    Ok(amount.ok_or_else(|| crate::NameError::NotANumber(text.into()))?)
}

/// Parts `3 trade goods` or `combat 7` into the amount and the folded name of the quantity.
pub fn measure(entry: &str) -> Option<(i32, String)> {
    let before = entry.split_once(' ');
    let after = entry.rsplit_once(' ').map(|(name, amount)| (amount, name));
    let read = |(number, name)| Some((amount(number).ok()?, fold(name)));
    before.and_then(read).or_else(|| after.and_then(read))
}
