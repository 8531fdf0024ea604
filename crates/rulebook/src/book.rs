//! The written rules that are in force under a ruleset, and what replaced what.

use std::sync::LazyLock;

use custodian_engine::Ruleset;

use crate::Entry;
use crate::article::{self, Article};

/// Each file, with the name of the module that it belongs to.
const FILES: &[(&str, &str)] = &[
    ("engine", include_str!("../text/engine.txt")),
    ("engine", include_str!("../text/assistant.txt")),
    ("ti3", include_str!("../text/ti3/basics.txt")),
    ("ti3", include_str!("../text/ti3/setup.txt")),
    ("ti3", include_str!("../text/ti3/turns.txt")),
    ("ti3", include_str!("../text/ti3/movement.txt")),
    ("ti3", include_str!("../text/ti3/battles.txt")),
    ("ti3", include_str!("../text/ti3/invasions.txt")),
    ("ti3", include_str!("../text/ti3/economy.txt")),
    ("ti3", include_str!("../text/ti3/politics.txt")),
    ("ti3", include_str!("../text/ti3/status.txt")),
    ("ti3", include_str!("../text/ti3/rulings.txt")),
];

/// The same for the options, which `build.rs` finds by their names.
const OPTION_FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/options.rs"));

/// A test keeps every file well formed.
static ARTICLES: LazyLock<Vec<Article>> = LazyLock::new(|| {
    FILES
        .iter()
        .chain(OPTION_FILES)
        .flat_map(|(module, file)| article::parse(module, file))
        .flatten()
        .collect()
});

/// The articles of some modules, in the order in which the modules were installed.
pub struct Book<'a>(Vec<&'a Article>);

impl<'a> Book<'a> {
    pub fn of(rules: &Ruleset) -> Self {
        Self::new(&ARTICLES, rules.modules())
    }

    fn new(articles: &'a [Article], modules: &[&str]) -> Self {
        let of = |module| articles.iter().filter(move |article| article.module == module);
        Self(modules.iter().copied().flat_map(of).collect())
    }

    /// This edition's id for a rule that a shared step cites by another edition's.
    pub fn renumbered<'i>(&self, id: &'i str) -> &'i str {
        self.0.iter().find(|article| article.is_shared_as(id)).map_or(id, |article| article.id)
    }

    /// An id as the book writes it.
    pub fn spelling(&self, id: &str) -> Option<&'static str> {
        self.0.iter().flat_map(|article| article.ids()).find(|own| own.eq_ignore_ascii_case(id))
    }

    /// The entry that stands for an id, after every replacement.
    pub fn entry(&self, id: &str) -> Option<Entry> {
        let id = self.spelling(self.renumbered(id))?;
        let mut at = self.0.iter().rposition(|article| article.ids().any(|own| own == id))?;
        while let Some(later) = self.replacement(at) {
            at = later;
        }
        Some(self.with_history(at))
    }

    pub fn entries(&self) -> Vec<Entry> {
        let standing = (0..self.0.len()).filter(|&at| self.replacement(at).is_none());
        standing.map(|at| self.with_history(at)).collect()
    }

    /// The rules that name a component as related, so that its entry can lead back to them.
    pub fn pointing_to(&self, id: &str) -> Vec<String> {
        let pointing = self.0.iter().filter(|article| article.related().any(|other| other == id));
        pointing.map(|article| article.id.into()).collect()
    }

    fn replacement(&self, at: usize) -> Option<usize> {
        (at + 1..self.0.len()).rfind(|&later| self.0[later].replaces == Some(self.0[at].id))
    }

    fn with_history(&self, at: usize) -> Entry {
        let article = self.0[at];
        let earlier = self.0[..at].iter().position(|other| article.replaces == Some(other.id));
        let replaces = earlier.map(|earlier| Box::new(self.with_history(earlier)));
        Entry { replaces, ..article.entry() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_well_formed() {
        for (module, file) in FILES.iter().chain(OPTION_FILES) {
            assert_eq!(article::parse(module, file).err(), None);
        }
        for id in ARTICLES.iter().filter_map(|article| article.replaces) {
            assert!(ARTICLES.iter().any(|article| article.id == id), "{id} is not an article");
        }
    }

    fn articles() -> Vec<Article> {
        let files = [
            ("base", "topic: T\n\n# A Old\nalso: B C\n\nText."),
            ("patch", "topic: T\n\n# P Patched\nreplaces: A\n\nText.\n\n# C Apart\n\nText."),
            ("house", "topic: T\n\n# H House\nreplaces: P\n\nText."),
        ];
        files.iter().flat_map(|(module, file)| article::parse(module, file).unwrap()).collect()
    }

    fn chain(modules: &[&str], id: &str) -> Vec<String> {
        let entry = Book::new(&articles(), modules).entry(id);
        let chain = std::iter::successors(entry.as_ref(), |entry| entry.replaces.as_deref());
        chain.map(|entry| entry.id.clone()).collect()
    }

    #[test]
    fn an_id_leads_to_the_rule_in_force_and_back_through_those_it_replaced() {
        assert_eq!(chain(&["base"], "b"), ["A"]);
        assert!(chain(&["base"], "P").is_empty());
        assert_eq!(chain(&["base", "patch"], "B"), ["P", "A"]);
        assert_eq!(chain(&["base", "patch", "house"], "A"), ["H", "P", "A"]);
    }

    #[test]
    fn a_later_module_may_give_an_alias_its_own_entry() {
        assert_eq!(chain(&["base"], "C"), ["A"]);
        assert_eq!(chain(&["base", "patch"], "C"), ["C"]);
    }

    #[test]
    fn a_replaced_rule_is_not_listed() {
        let entries = Book::new(&articles(), &["base", "patch"]).entries();
        assert_eq!(entries.iter().map(|entry| &entry.id).collect::<Vec<_>>(), ["P", "C"]);
    }
}
