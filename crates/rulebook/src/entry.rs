//! What a reader is shown.

use custodian_language::{mark, tr};

/// One page of the rulebook, in the reader's language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub id: String,
    /// Other ids that lead here, because they say the same thing.
    pub aliases: Vec<&'static str>,
    pub title: String,
    /// What players with English cards know it as.
    pub english_title: String,
    pub text: String,
    /// A component's printed values.
    pub facts: Vec<Fact>,
    /// Where it is published, or [`Entry::OUR_RULING`].
    pub source: &'static str,
    /// The topic of a rule, or the kind of a component.
    pub section: String,
    /// What we decided where the source leaves something open.
    pub ruling: Option<&'static str>,
    /// What no source confirms.
    pub unverified: Option<&'static str>,
    /// Whence a card comes, if it takes the place of one whose text is not known.
    pub stand_in: Option<&'static str>,
    /// Whether it is a card that the players resolve.
    pub by_hand: bool,
    /// The ids of entries that bear on this one.
    pub related: Vec<String>,
    /// Players' words for the matter that the text does not use. Only search reads them.
    pub keywords: &'static str,
    /// Whether it is of a card, unit, race or tile, and not a rule.
    pub is_component: bool,
    /// The entry of an earlier module that this one stands in for.
    pub replaces: Option<Box<Entry>>,
}

impl Entry {
    /// The source of an entry that has no published one.
    pub const OUR_RULING: &str = mark("Our ruling");

    /// Whether the whole entry is our decision, and not only its [`Entry::ruling`].
    pub fn is_our_ruling(&self) -> bool {
        self.source == tr(Self::OUR_RULING)
    }
}

/// A labelled value, such as "Cost: 3".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub label: &'static str,
    pub value: String,
}

/// The facts that have a value. Their labels are given in English.
pub(crate) fn facts(rows: impl IntoIterator<Item = (&'static str, String)>) -> Vec<Fact> {
    let given = rows.into_iter().filter(|(_, value)| !value.is_empty());
    given.map(|(label, value)| Fact { label: tr(label), value }).collect()
}

/// A name as part of an id: "Sardakk N'orr" gives `sardakk-norr`.
pub(crate) fn slug(name: &str) -> String {
    let name = name.to_lowercase().replace(['\'', '’'], "");
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

pub(crate) fn listed<T: ToString>(values: impl IntoIterator<Item = T>) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(", ")
}
