//! Search: BM25 over words and pairs of words, in players' vocabulary, forgiving of slips.

mod words;

use std::collections::BTreeMap;

use custodian_engine::Ruleset;

use self::words::{Vocabulary, words};
use crate::Entry;

/// No question is longer, and the rest of one that is gets ignored.
const LONGEST_QUERY: usize = 300;

const TITLE: f32 = 3.0;
const KEYWORDS: f32 = 1.5;
const ASIDE: f32 = 0.6;
/// How much a pair of words in a row counts, beside the two words.
const PAIR: f32 = 0.5;
/// BM25's constants.
const SATURATION: f32 = 1.2;
const LENGTH_PENALTY: f32 = 0.5;
/// A component that the question does not name gives way to the rule of the matter.
const UNNAMED_COMPONENT: f32 = 0.75;

/// The entries of one ruleset in the reader's language, ready to be searched.
pub struct Index {
    vocabulary: Vocabulary,
    pages: Vec<Page>,
    /// For each term or pair, the pages that have it and its weighted count there.
    postings: BTreeMap<String, Vec<(usize, f32)>>,
    /// Every word as it is spelt, with how often it is.
    spellings: BTreeMap<String, usize>,
    mean_length: f32,
}

struct Page {
    entry: Entry,
    /// The terms of each name that it goes by.
    names: Vec<Vec<String>>,
    length: f32,
}

fn pairs(terms: &[String]) -> impl Iterator<Item = String> {
    terms.windows(2).map(|pair| pair.join(" "))
}

fn count(terms: &[String], term: &String) -> usize {
    terms.iter().filter(|other| *other == term).count()
}

impl Index {
    pub fn new(rules: &Ruleset) -> Self {
        let vocabulary = Vocabulary::of_spoken_language();
        let spellings = vocabulary.spellings().map(|word| (word, 1)).collect();
        let (pages, postings) = Default::default();
        let mut index = Self { vocabulary, pages, postings, spellings, mean_length: 0.0 };
        crate::entries(rules).into_iter().for_each(|entry| index.add(entry));
        index.mean_length = index.pages.iter().map(|page| page.length).sum::<f32>()
            / index.pages.len().max(1) as f32;
        index
    }

    /// Every entry, in the order of the book.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.pages.iter().map(|page| &page.entry)
    }

    /// The entries that bear on a query, best first. An id gives that entry alone.
    pub fn search(&self, query: &str) -> Vec<&Entry> {
        let query: String = query.chars().take(LONGEST_QUERY).collect();
        let is_id = |id: &str| id.eq_ignore_ascii_case(query.trim());
        if let Some(entry) =
            self.entries().find(|it| is_id(&it.id) || it.aliases.iter().any(|id| is_id(id)))
        {
            return vec![entry];
        }
        let asked = self.vocabulary.terms(&self.understood(&query));
        let mut scored: Vec<(f32, &Entry)> = self
            .scores(&asked)
            .into_iter()
            .zip(&self.pages)
            .filter(|(score, _)| *score > 0.0)
            .map(|(score, page)| (score * page.standing(&asked), &page.entry))
            .collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        scored.into_iter().map(|(_, entry)| entry).collect()
    }

    fn add(&mut self, entry: Entry) {
        let facts = entry.facts.iter().map(|fact| (format!("{} {}", fact.label, fact.value), 1.0));
        let other_title =
            if entry.english_title == entry.title { "" } else { &entry.english_title };
        let fields = [
            (entry.title.as_str(), TITLE),
            (other_title, KEYWORDS),
            (entry.keywords, KEYWORDS),
            (&entry.text, 1.0),
            (entry.ruling.unwrap_or_default(), ASIDE),
            (&entry.section, ASIDE),
        ];
        let (mut counts, mut length) = (BTreeMap::new(), 0.0);
        for (text, weight) in
            fields.map(|(text, weight)| (text.to_owned(), weight)).into_iter().chain(facts)
        {
            // Words make a pair only within a clause.
            for clause in text.split(['.', ',', ';', ':']).map(words) {
                let terms = self.vocabulary.terms(&clause);
                length += terms.len() as f32;
                for term in pairs(&terms).chain(terms.iter().cloned()) {
                    *counts.entry(term).or_insert(0.0) += weight;
                }
                clause.into_iter().for_each(|word| *self.spellings.entry(word).or_default() += 1);
            }
        }
        for (term, count) in counts {
            self.postings.entry(term).or_default().push((self.pages.len(), count));
        }
        let names = entry
            .title
            .split('/')
            .chain([entry.title.as_str()])
            .chain(Some(other_title).filter(|title| !title.is_empty()))
            .map(|name| self.vocabulary.terms(&words(name)))
            .collect();
        self.pages.push(Page { entry, names, length });
    }

    /// The query's words, with slips mended and the last one completed.
    fn understood(&self, query: &str) -> Vec<String> {
        let typed = words(query);
        let unfinished =
            typed.len().checked_sub(1).filter(|_| query.ends_with(char::is_alphanumeric));
        let mend = |(at, word): (usize, &String)| {
            let stands = if self.vocabulary.is_empty_word(word) {
                typed.len() > 1
            } else {
                self.knows(word)
            };
            let completed = || {
                (unfinished == Some(at) || word.len() > 3).then(|| self.completion(word)).flatten()
            };
            let one = |meant: &str| vec![meant.to_owned()];
            let meant = || {
                completed().or_else(|| self.nearest(word)).map(one).or_else(|| self.halves(word))
            };
            if stands { None } else { meant() }.unwrap_or_else(|| one(word))
        };
        typed.iter().enumerate().flat_map(mend).collect()
    }

    fn knows(&self, word: &str) -> bool {
        self.spellings.contains_key(word)
            || self
                .vocabulary
                .terms(&[word.into()])
                .iter()
                .all(|term| self.postings.contains_key(term))
    }

    /// The two words that were run together, if the book has them side by side.
    fn halves(&self, typed: &str) -> Option<Vec<String>> {
        let splits = (1..typed.len()).filter_map(|at| typed.split_at_checked(at));
        let mut splits = splits.map(|(first, second)| vec![first.into(), second.into()]);
        splits.find(|halves| {
            pairs(&self.vocabulary.terms(halves)).any(|pair| self.postings.contains_key(&pair))
        })
    }

    fn completion(&self, start: &str) -> Option<&str> {
        let longer = self
            .spellings
            .range(start.to_owned()..)
            .take_while(|(word, _)| word.starts_with(start));
        let telling = longer.filter(|(word, _)| !self.vocabulary.is_empty_word(word));
        telling.max_by_key(|&(_, count)| count).map(|(word, _)| word.as_str())
    }

    fn nearest(&self, typed: &str) -> Option<&str> {
        let slips = match typed.len() {
            0..4 => return None,
            4..9 => 1,
            _ => 2,
        };
        // A wrong first letter is rare, and allowing it would turn real words into others.
        let alike = |word: &str| {
            word.len().abs_diff(typed.len()) <= slips && word.get(..1) == typed.get(..1)
        };
        let close = self.spellings.iter().filter(|(word, _)| alike(word));
        let measured = close.map(|(word, &count)| {
            (strsim::osa_distance(word, typed), std::cmp::Reverse(count), word)
        });
        measured.filter(|&(distance, ..)| distance <= slips).min().map(|(.., word)| word.as_str())
    }

    /// Each page's BM25 score, scaled by how much of the question it covers.
    fn scores(&self, asked: &[String]) -> Vec<f32> {
        let mut sought: Vec<(String, f32)> = asked.iter().map(|term| (term.clone(), 1.0)).collect();
        sought.extend(pairs(asked).map(|pair| (pair, PAIR)));
        sought.sort_by(|a, b| a.0.cmp(&b.0));
        sought.dedup();
        let mut totals = vec![(0.0, 0.0); self.pages.len()];
        for (term, weight) in sought {
            let Some(postings) = self.postings.get(&term) else { continue };
            let rarity = (1.0 + self.pages.len() as f32 / postings.len() as f32).ln();
            for &(page, count) in postings {
                let length = 1.0 - LENGTH_PENALTY
                    + LENGTH_PENALTY * self.pages[page].length / self.mean_length;
                totals[page].0 += weight * rarity * count / (count + SATURATION * length);
                totals[page].1 += if term.contains(' ') { 0.0 } else { rarity };
            }
        }
        totals.into_iter().map(|(score, covered): (f32, f32)| score * covered.sqrt()).collect()
    }
}

impl Page {
    /// How much to favour the page for being named, or for being a rule.
    fn standing(&self, asked: &[String]) -> f32 {
        let said = |terms: &[String], term: &String| count(terms, term) <= count(asked, term);
        let named = self.names.iter().filter(|name| name.iter().all(|term| said(name, term)));
        let share = named.map(Vec::len).max().unwrap_or(0) as f32 / asked.len().max(1) as f32;
        match share {
            1.0.. => 3.0,
            0.0 if self.entry.is_component => UNNAMED_COMPONENT,
            _ => 1.0 + share * share,
        }
    }
}
