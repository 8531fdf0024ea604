//! What does not matter in a name: case, punctuation, plurals, articles and players' shorthand.

use std::cmp::Reverse;

use custodian_table::Arrange;

const SHORTHAND: [(&str, &str); 13] = [
    ("gf", "groundforce"),
    ("ff", "fighter"),
    ("dd", "destroyer"),
    ("ca", "cruiser"),
    ("cv", "carrier"),
    ("dn", "dreadnought"),
    ("dread", "dreadnought"),
    ("ws", "warsun"),
    ("sd", "spacedock"),
    ("tg", "tradegood"),
    ("vp", "point"),
    ("are", "is"),
    ("have", "ha"),
];

/// The form in which names are compared.
pub fn fold(name: &str) -> String {
    let lower = name.to_lowercase().replace(['\'', '’'], "");
    let mut folded = String::new();
    for word in lower.split_whitespace() {
        // A place such as 2-11 keeps its hyphen, which tells it from "2 1-1".
        if word.contains('-') && word.starts_with(|c: char| c.is_ascii_digit()) {
            folded.extend([" ", word.trim_end_matches([',', ';'])]);
            continue;
        }
        let parts = word.split(|c: char| !c.is_alphanumeric());
        folded.extend(parts.filter(|part| !is_filler(part)).map(fold_word));
    }
    folded
}

pub fn is_filler(word: &str) -> bool {
    ["a", "an", "the", "and"].iter().any(|filler| word.eq_ignore_ascii_case(filler))
}

fn fold_word(word: &str) -> &str {
    let singular = word.strip_suffix('s').filter(|stem| stem.len() > 1).unwrap_or(word);
    SHORTHAND.iter().find(|(short, _)| *short == singular).map_or(singular, |(_, long)| long)
}

/// The entries of a list.
pub fn entries(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';']).map(str::trim).filter(|entry| !entry.is_empty())
}

/// Parts `2 cruisers`, `2x cruiser` or `no cruisers` into the amount and the name.
pub fn counted(entry: &str) -> Option<(i32, &str)> {
    let (amount, name) = entry.split_once(char::is_whitespace)?;
    let amount = if amount.eq_ignore_ascii_case("no") { "0" } else { amount };
    let amount: u16 = amount.trim_end_matches(['x', 'X', '×']).parse().ok()?;
    Some((amount.into(), name.trim()))
}

/// The few names that are most like a mistyped one, the likeliest first.
pub fn closest(typed: &str, mut names: Vec<String>, most: usize) -> Vec<String> {
    let typed = fold(typed);
    names.arrange_by(|name| unlikeness(&typed, &fold(name)));
    names.dedup();
    names.truncate(most);
    names
}

/// Orders folded names by the pairs of letters that they share with a typed one, and then by length.
pub fn unlikeness(typed: &str, name: &str) -> (Reverse<usize>, usize) {
    let is_shared = |pair: &&[u8]| name.as_bytes().windows(2).any(|it| it == *pair);
    (Reverse(typed.as_bytes().windows(2).filter(is_shared).count()), name.len())
}
