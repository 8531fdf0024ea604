//! Finding one of some things by name, and the name that finds it.

use custodian_engine::Position;
use custodian_table::{Arrange, Candidate, Item};

use super::names::{self, Name};
use super::spelling::{fold, unlikeness};

/// More than this many choices are not all listed in an error.
const MOST_LISTED: usize = 12;

/// Why some words do not make an answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("there is no {kind} called \"{name}\"{}", hint(.choices))]
    Unknown { kind: &'static str, name: String, choices: Vec<String> },
    #[error("\"{name}\" could be any of: {}", .choices.join("; "))]
    Ambiguous { name: String, choices: Vec<String> },
    #[error("\"{0}\" is not a whole number that can be used here")]
    NotANumber(String),
    #[error("nothing is suggested for this question; give an answer")]
    NoSuggestion,
    #[error("the answer is blank; write \"nothing\" to choose nothing")]
    Blank,
    #[error("an answer has at most {0} characters")]
    TooLong(usize),
}

fn hint(choices: &[String]) -> String {
    if choices.is_empty() { String::new() } else { format!("; try: {}", choices.join("; ")) }
}

struct Term {
    item: Item,
    allowed: bool,
    /// Each name, with its folded form.
    names: Vec<(Name, String)>,
}

impl Term {
    /// How well it fits a folded name, the lowest best.
    fn fit(&self, folded: &str) -> Option<(bool, bool)> {
        let fitting = self.names.iter().filter(|(_, known)| known == folded);
        fitting.map(|(name, _)| (!self.allowed, name.loose)).min()
    }
}

/// The names of some things.
pub struct Lexicon {
    /// What the things are, for errors.
    kind: &'static str,
    terms: Vec<Term>,
}

impl Lexicon {
    pub fn of_choices(pos: Position, candidates: &[Candidate]) -> Self {
        let mut terms: Vec<Term> = Vec::new();
        for candidate in candidates {
            let word = candidate.word.map(|word| names::exact(word.0));
            let names = word.into_iter().chain(names::of(pos, candidate.item));
            let names = names.map(|name| (fold(&name.text), name));
            let names = names.filter(|(key, _)| !key.is_empty()).map(|(key, name)| (name, key));
            if terms.iter().all(|term| term.item != candidate.item) {
                let (item, allowed) = (candidate.item, candidate.is_allowed());
                terms.push(Term { item, allowed, names: names.collect() });
            }
        }
        Self { kind: "choice", terms }
    }

    pub fn of<T: Into<Item>>(
        pos: Position,
        kind: &'static str,
        items: impl IntoIterator<Item = T>,
    ) -> Self {
        let candidates: Vec<_> = items.into_iter().map(Candidate::new).collect();
        Self { kind, ..Self::of_choices(pos, &candidates) }
    }

    /// The thing that a name means: an allowed one before a blocked one, then an exact name before
    /// a loose one. `name (2)` is the second of all that bear the name.
    pub fn find(&self, name: &str) -> Result<Item, NameError> {
        let best = self.best(&fold(name));
        let name = name.trim();
        match best[..] {
            [term] => Ok(term.item),
            [] => self.numbered(name).ok_or_else(|| self.unknown(name)),
            _ => Err(NameError::Ambiguous { name: name.into(), choices: self.write_all(best) }),
        }
    }

    pub fn find_folded(&self, folded: &str) -> Option<Item> {
        self.best(folded).first().map(|term| term.item)
    }

    /// Every allowed thing that bears the name.
    pub fn find_all(&self, name: &str) -> Vec<Item> {
        self.bearing(&fold(name)).filter(|term| term.allowed).map(|term| term.item).collect()
    }

    /// The simplest name that finds the item.
    pub fn write(&self, item: Item) -> Option<String> {
        let term = self.terms.iter().find(|term| term.item == item)?;
        let finds = |folded: &str| matches!(self.best(folded)[..], [found] if found.item == item);
        let text = match term.names.iter().find(|(_, folded)| finds(folded)) {
            Some((name, _)) => name.text.clone(),
            None => {
                let (name, folded) = term.names.first()?;
                let number = self.bearing(folded).position(|other| other.item == item)? + 1;
                format!("{} ({number})", name.text)
            }
        };
        Some(text.replace([',', ';'], ""))
    }

    fn write_all<'a>(&self, terms: impl IntoIterator<Item = &'a Term>) -> Vec<String> {
        terms.into_iter().filter_map(|term| self.write(term.item)).collect()
    }

    fn bearing(&self, folded: &str) -> impl Iterator<Item = &Term> {
        self.terms.iter().filter(move |term| term.fit(folded).is_some())
    }

    fn best(&self, folded: &str) -> Vec<&Term> {
        let best = self.terms.iter().filter_map(|term| term.fit(folded)).min();
        self.bearing(folded).filter(|term| term.fit(folded) == best).collect()
    }

    fn numbered(&self, name: &str) -> Option<Item> {
        let (name, number) = name.strip_suffix(')')?.rsplit_once('(')?;
        let place = number.trim().parse::<usize>().ok()?.checked_sub(1)?;
        self.bearing(&fold(name)).nth(place).map(|term| term.item)
    }

    fn unknown(&self, name: &str) -> NameError {
        let mut allowed: Vec<&Term> =
            self.terms.iter().filter(|it| it.allowed && !it.names.is_empty()).collect();
        if allowed.len() > MOST_LISTED {
            let typed = fold(name);
            allowed
                .arrange_by(|term| term.names.iter().map(|(_, it)| unlikeness(&typed, it)).min());
            allowed.truncate(MOST_LISTED / 2);
        }
        let choices = self.write_all(allowed);
        NameError::Unknown { kind: self.kind, name: name.into(), choices }
    }
}
