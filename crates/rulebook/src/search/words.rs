//! From text to terms: without case, accents, inflections or the words that say nothing.

use std::cmp::Reverse;

use custodian_language::without_accent;
use custodian_table::Arrange;

/// The shortest that a word gets by losing one of a language's listed endings.
const SHORTEST_STEM: usize = 3;

/// What search knows of one language. `docs/languages.md` describes its file.
pub struct Vocabulary {
    file: &'static str,
    /// In alphabetical order.
    empty_words: Vec<String>,
    /// The longest first. English lists none, and has its own rules.
    endings: Vec<String>,
    /// Each phrase with what it is read as, by first word and then the longest first.
    phrases: Vec<(Vec<String>, Vec<String>)>,
}

impl Vocabulary {
    pub fn of_spoken_language() -> Self {
        let english = include_str!("../../text/vocabulary.txt");
        let file = custodian_language::search_words().unwrap_or(english);
        let listed =
            |sign| file.lines().filter_map(move |it| it.strip_prefix(sign)).flat_map(words);
        let (mut empty_words, mut endings): (Vec<_>, Vec<_>) =
            (listed('-').collect(), listed('~').collect());
        empty_words.arrange_by(String::clone);
        endings.arrange_by(|ending| Reverse(ending.len()));

        let mut vocabulary = Self { file, empty_words, endings, phrases: Vec::new() };
        let stems = |phrase: &str| vocabulary.stems(&words(phrase));
        let mut phrases: Vec<_> = vocabulary
            .synonyms()
            .flat_map(|(head, others)| others.split(',').map(|other| (stems(other), stems(head))))
            .collect();
        phrases.arrange_by(|(phrase, _)| (phrase.first().cloned(), Reverse(phrase.len())));
        vocabulary.phrases = phrases;
        vocabulary
    }

    /// Every word of the phrases, as it is spelt in the file.
    pub fn spellings(&self) -> impl Iterator<Item = String> {
        self.synonyms().flat_map(|(head, others)| [head, others]).flat_map(words)
    }

    pub fn is_empty_word(&self, word: &str) -> bool {
        self.empty_words.binary_search_by(|empty| empty.as_str().cmp(word)).is_ok()
    }

    /// The terms of some words, in order.
    pub fn terms(&self, words: &[String]) -> Vec<String> {
        let (stems, mut terms, mut at) = (self.stems(words), Vec::new(), 0);
        while let (Some(word), Some(rest)) = (words.get(at), stems.get(at..)) {
            let from = self.phrases.partition_point(|(phrase, _)| phrase.first() < rest.first());
            let mut alike = self.phrases[from..]
                .iter()
                .take_while(|(phrase, _)| phrase.first() == rest.first());
            if let Some((phrase, read_as)) = alike.find(|(phrase, _)| rest.starts_with(phrase)) {
                terms.extend_from_slice(read_as);
                at += phrase.len().max(1);
            } else {
                terms.extend(rest.first().filter(|_| !self.is_empty_word(word)).cloned());
                at += 1;
            }
        }
        terms
    }

    fn synonyms(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.file.lines().filter(|line| !line.starts_with('#')).filter_map(|it| it.split_once(':'))
    }

    fn stems(&self, words: &[String]) -> Vec<String> {
        let listed_stem = |word: &String| {
            let mut stems = self.endings.iter().filter_map(|it| word.strip_suffix(it.as_str()));
            stems.find(|stem| stem.len() >= SHORTEST_STEM).unwrap_or(word).to_owned()
        };
        let stem = |word: &String| {
            if self.endings.is_empty() { english_stem(word) } else { listed_stem(word) }
        };
        words.iter().map(stem).collect()
    }
}

/// The words of a text, in plain lower case.
pub fn words(text: &str) -> Vec<String> {
    let is_mark = |letter: &char| matches!(letter, '\'' | '’' | '\u{300}'..='\u{36f}');
    let letters = text.chars().flat_map(char::to_lowercase).filter(|it| !is_mark(it));
    let plain: String = letters.map(without_accent).collect();
    plain
        .split(|it: char| !it.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(String::from)
        .collect()
}

/// Strips English inflections, crudely but alike for the book and the question.
fn english_stem(word: &str) -> String {
    let mut stem = word.to_owned();
    let mut strip = |ending: &str, with: &str, least: usize| {
        let fits = stem.len() >= ending.len() + least && stem.ends_with(ending);
        if fits {
            stem.replace_range(stem.len() - ending.len().., with);
        }
        fits
    };
    _ = strip("ies", "y", 2) || strip("ss", "ss", 1) || strip("us", "us", 1) || strip("s", "", 3);
    let inflected = strip("ied", "y", 2) || strip("ing", "", 3) || strip("ed", "", 3);
    strip("e", "", 3);
    if inflected
        && let [.., a, b @ (b'b' | b'g' | b'm' | b'n' | b'p' | b't')] = stem.as_bytes()
        && a == b
    {
        stem.pop();
    }
    stem
}
