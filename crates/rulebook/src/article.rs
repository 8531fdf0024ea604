//! Reads the files under `text/`, whose format `docs/rulebook.md` describes.

use custodian_language::tr;

use crate::Entry;

/// A rule as it is written, whichever modules are in play.
#[derive(Clone, Copy, Debug, Default)]
pub struct Article {
    pub module: &'static str,
    pub id: &'static str,
    pub replaces: Option<&'static str>,
    title: &'static str,
    text: &'static str,
    topic: &'static str,
    source: &'static str,
    also: &'static str,
    /// The ids by which steps that are shared with another edition cite it.
    shared: &'static str,
    see: &'static str,
    words: &'static str,
    ruling: Option<&'static str>,
    unverified: Option<&'static str>,
}

/// The line at which a file stops making sense.
#[derive(Debug, PartialEq, Eq)]
pub struct BadLine(&'static str);

pub fn parse(module: &'static str, file: &'static str) -> Result<Vec<Article>, BadLine> {
    let mut blocks = file.split("\n\n");
    let defaults = Article { module, ..Article::default() };
    let defaults = blocks.next().unwrap_or_default().lines().try_fold(defaults, Article::with)?;
    let mut articles = Vec::new();
    while let Some(head) = blocks.next() {
        let mut lines = head.lines();
        let first = lines.next().unwrap_or_default();
        let name = first.strip_prefix("# ").and_then(|name| name.split_once(' '));
        let text = blocks.next().filter(|text| !text.starts_with('#'));
        let ((id, title), text) = name.zip(text).ok_or(BadLine(first))?;
        articles.push(lines.try_fold(Article { id, title, text, ..defaults }, Article::with)?);
    }
    Ok(articles)
}

impl Article {
    /// Its own id, then its aliases.
    pub fn ids(&self) -> impl Iterator<Item = &'static str> + use<> {
        [self.id].into_iter().chain(self.also.split_whitespace())
    }

    pub fn is_shared_as(&self, id: &str) -> bool {
        self.shared.split_whitespace().any(|other| other == id)
    }

    pub fn related(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.see.split_whitespace()
    }

    pub fn entry(&self) -> Entry {
        Entry {
            id: self.id.into(),
            aliases: self.ids().skip(1).collect(),
            title: tr(self.title).into(),
            english_title: self.title.into(),
            text: tr(&self.text.split_whitespace().collect::<Vec<_>>().join(" ")).into(),
            source: tr(self.source),
            section: tr(self.topic).into(),
            keywords: tr(self.words),
            ruling: self.ruling.map(tr),
            unverified: self.unverified.map(tr),
            related: self.related().map(String::from).collect(),
            ..Entry::default()
        }
    }

    fn with(self, line: &'static str) -> Result<Self, BadLine> {
        Ok(match line.split_once(": ").ok_or(BadLine(line))? {
            ("topic", topic) => Self { topic, ..self },
            ("source", source) => Self { source, ..self },
            ("also", also) => Self { also, ..self },
            ("shared", shared) => Self { shared, ..self },
            ("words", words) => Self { words, ..self },
            ("see", see) => Self { see, ..self },
            ("replaces", id) => Self { replaces: Some(id), ..self },
            ("ruling", ruling) => Self { ruling: Some(ruling), ..self },
            ("unverified", doubt) => Self { unverified: Some(doubt), ..self },
            _ => return Err(BadLine(line)),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_article_takes_what_it_lacks_from_its_file() {
        let file = "topic: Moving\nsource: Book\n\n# A First rule\nsource: FAQ\n\nOne\ntwo.\n";
        let entry = parse("base", file).unwrap()[0].entry();
        assert_eq!((&*entry.id, &*entry.title, &*entry.text), ("A", "First rule", "One two."));
        assert_eq!((entry.source, &*entry.section), ("FAQ", "Moving"));
    }

    #[test]
    fn a_slip_in_a_file_is_named() {
        let slip = |file| parse("base", file).unwrap_err();
        assert_eq!(slip("topic: T\n\n# A Rule\nsea: B\n\nText."), BadLine("sea: B"));
        assert_eq!(slip("topic: T\n\n# A Rule\n\n# B Rule\n\nText."), BadLine("# A Rule"));
        assert_eq!(slip("topic: T\n\n# A Rule\n\nText.\n\nMore."), BadLine("More."));
    }
}
