//! From text to terms: without case, accents, inflections or the words that say nothing.

use custodian_table::Arrange;
use std::cmp::Reverse;
use std::sync::LazyLock;

/// In alphabetical order.
const EMPTY_WORDS: &str = "a able about actually allowed also am an and any anyone anything are argue arguing \
     argument as at basically be because been being but by can cannot cant completely confused \
     could did didnt do does doesnt doing dont else elses exactly explain for from guy happen \
     happens has have having he hello her hers hi him his how i id if im in into is isnt it its \
     ive just legal let lets like many may me mean means much must my need needs night no not of \
     ok okay on or our please pls possible question quick really rule rules s said say says she \
     should so some somebody someone something still stuff supposed sure than thanks that the \
     their them then there these they thing things think this those thought to too us use used \
     using very want wanted wants was we were what whats when where whether which while who whose \
     why will with wondering wont work works would yes yesterday you your yours";

/// Each phrase with what it is read as, by first word and then the longest first.
static VOCABULARY: LazyLock<Vec<(Vec<String>, Vec<String>)>> = LazyLock::new(|| {
    let stems = |phrase: &str| words(phrase).iter().map(|word| stem(word)).collect::<Vec<_>>();
    let lines =
        include_str!("../../text/vocabulary.txt").lines().filter(|line| !line.starts_with('#'));
    let mut phrases: Vec<_> = lines
        .filter_map(|line| line.split_once(':'))
        .flat_map(|(head, others)| others.split(',').map(move |other| (stems(other), stems(head))))
        .collect();
    phrases.arrange_by(|(phrase, _)| (phrase.first().cloned(), Reverse(phrase.len())));
    phrases
});

fn without_accent(letter: char) -> char {
    const ACCENTED: [(&str, char); 9] = [
        ("àáâãäåāăą", 'a'),
        ("çćč", 'c'),
        ("èéêëēėęě", 'e'),
        ("ìíîïīı", 'i'),
        ("ñńň", 'n'),
        ("òóôõöøōő", 'o'),
        ("śšş", 's'),
        ("ùúûüūůű", 'u'),
        ("ýÿ", 'y'),
    ];
    let plain =
        ACCENTED.iter().find(|(accented, _)| !letter.is_ascii() && accented.contains(letter));
    plain.map_or(letter, |&(_, plain)| plain)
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
fn stem(word: &str) -> String {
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

pub fn is_empty_word(word: &str) -> bool {
    static SORTED: LazyLock<Vec<&str>> = LazyLock::new(|| EMPTY_WORDS.split_whitespace().collect());
    SORTED.binary_search(&word).is_ok()
}

/// Every word of the vocabulary's phrases, as it is spelt there.
pub fn vocabulary() -> Vec<String> {
    words(include_str!("../../text/vocabulary.txt"))
}

/// The terms of some words, in order.
pub fn terms(words: &[String]) -> Vec<String> {
    let stems: Vec<String> = words.iter().map(|word| stem(word)).collect();
    let (mut terms, mut at) = (Vec::new(), 0);
    while let (Some(word), Some(rest)) = (words.get(at), stems.get(at..)) {
        let from = VOCABULARY.partition_point(|(phrase, _)| phrase.first() < rest.first());
        let mut alike =
            VOCABULARY[from..].iter().take_while(|(phrase, _)| phrase.first() == rest.first());
        if let Some((phrase, read_as)) = alike.find(|(phrase, _)| rest.starts_with(phrase)) {
            terms.extend_from_slice(read_as);
            at += phrase.len().max(1);
        } else {
            terms.extend(rest.first().filter(|_| !is_empty_word(word)).cloned());
            at += 1;
        }
    }
    terms
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_empty_words_are_in_order() {
        assert!(EMPTY_WORDS.split_whitespace().is_sorted());
    }
}
