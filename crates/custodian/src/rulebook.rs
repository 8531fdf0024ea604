//! Looking up rules, and what a position breaks.

use custodian_engine::Position;
use custodian_rulebook::Index;
use custodian_rules::checker::{self, Weight};
use serde::{Deserialize, Serialize};

use crate::Error;

/// The rulebook of one preset and its options, ready to be searched.
///
/// ```
/// let rulebook = custodian::Rulebook::new("ti3", &[], &[])?;
/// let best = rulebook.search("can I move through an asteroid field?").next().unwrap();
/// assert!(best.text.to_lowercase().contains("asteroid"));
/// # Ok::<(), custodian::Error>(())
/// ```
pub struct Rulebook(Index);

/// A rule, card, unit, race or tile, in our own words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// Permanent.
    pub id: String,
    /// Its heading, or the component's name.
    pub title: String,
    /// The rule, or what the component does.
    pub text: String,
    /// A component's printed values, such as "Cost: 3".
    pub facts: Vec<String>,
    /// Where it is published, or "Our ruling".
    pub source: String,
    /// What we decided where the source leaves something open.
    pub ruling: Option<String>,
    /// What no source confirms.
    pub unverified: Option<String>,
    /// Whence a card comes, if it takes the place of one whose text is not known.
    pub stand_in: Option<String>,
    /// The ids of entries that bear on this one.
    pub related: Vec<String>,
}

/// Something about a position that the rules do not allow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Breach {
    /// The id of the rule.
    pub rule: String,
    /// What is wrong, and where.
    pub text: String,
    /// False if a card or a lack of choice could account for it.
    pub certain: bool,
}

impl Rulebook {
    /// The rulebook of a preset, with some options added and others taken away.
    pub fn new(preset: &str, options: &[&str], without: &[&str]) -> Result<Self, Error> {
        let choice = custodian_rules::choose(preset, options, without).map_err(Error::of_rules)?;
        Ok(Self(Index::new(&custodian_rules::compile(&choice).map_err(Error::of_rules)?)))
    }

    /// The entries for some words or a whole question, best first. An id gives that entry alone.
    pub fn search(&self, query: &str) -> impl Iterator<Item = Entry> {
        self.0.search(query).into_iter().map(|entry| Entry {
            id: entry.id.clone(),
            title: entry.title.clone(),
            text: entry.text.clone(),
            facts: entry.facts.iter().map(|it| format!("{}: {}", it.label, it.value)).collect(),
            source: entry.source.into(),
            ruling: entry.ruling.map(String::from),
            unverified: entry.unverified.map(String::from),
            stand_in: entry.stand_in.map(String::from),
            related: entry.related.clone(),
        })
    }
}

impl Breach {
    pub(crate) fn all(pos: Position) -> Vec<Self> {
        let breach = |finding: checker::Finding| Self {
            rule: custodian_rulebook::id(pos.rules, &finding.rule),
            text: pos.text(&finding.text),
            certain: finding.weight == Weight::Forbids,
        };
        checker::audit(pos).into_iter().map(breach).collect()
    }
}
