//! Finds names from a few typed letters, whatever their case and accents, and despite slips.

use custodian_language::without_accent;

/// No name is longer, so more than this is not compared.
const LONGEST: usize = 40;

/// The places of the names that fit, the best first. Slips count only if nothing fits without.
pub fn best(typed: &str, names: &[&str]) -> Vec<usize> {
    let typed: Vec<char> = words(typed).concat().into_iter().take(LONGEST).collect();
    let fits: Vec<Option<usize>> = names.iter().map(|name| fit(&typed, name)).collect();
    let is_clean = fits.iter().flatten().any(|&fit| fit < SLIPPED);
    let grades = if is_clean { 0..SLIPPED } else { SLIPPED..SLIPPED + 6 };
    let fits = &fits;
    grades.flat_map(|grade| (0..fits.len()).filter(move |&at| fits[at] == Some(grade))).collect()
}

/// The grades before this are the whole name, its start, a later word's start, and any part.
const SLIPPED: usize = 4;

fn fit(typed: &[char], name: &str) -> Option<usize> {
    let words = words(name);
    let whole = words.concat();
    let tails = (0..words.len()).map(|at| words[at..].concat());
    let slips = tails.map(|tail| slips(typed, &tail)).min()?;
    match slips {
        _ if typed.is_empty() => None,
        _ if whole == typed => Some(0),
        _ if whole.starts_with(typed) => Some(1),
        0 => Some(2),
        _ if whole.windows(typed.len()).any(|part| part == typed) => Some(3),
        _ if slips > (typed.len() / 3).min(2) => None,
        // The first letter is the one least often mistyped.
        _ => Some(SLIPPED + 2 * slips + usize::from(whole.first() != typed.first())),
    }
}

fn words(text: &str) -> Vec<Vec<char>> {
    let letters =
        |word: &str| word.chars().map(without_accent).filter(|c| c.is_alphanumeric()).collect();
    text.to_lowercase().split([' ', '/', '-']).map(letters).collect()
}

/// How many letters must be added, dropped, changed or swapped for `name` to start with `typed`.
fn slips(typed: &[char], name: &[char]) -> usize {
    let mut rows = vec![(0..=name.len()).collect::<Vec<_>>()];
    for (i, &letter) in typed.iter().enumerate() {
        let mut row = vec![i + 1];
        for (j, &other) in name.iter().enumerate() {
            let changed = rows[i][j] + usize::from(letter != other);
            let mut least = changed.min(rows[i][j + 1] + 1).min(row[j] + 1);
            if i > 0 && j > 0 && (letter, typed[i - 1]) == (name[j - 1], other) {
                least = least.min(rows[i - 1][j - 1] + 1);
            }
            row.push(least);
        }
        rows.push(row);
    }
    rows.pop().into_iter().flatten().min().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    fn found(typed: &str) -> Vec<&'static str> {
        let names = ["Old Harbour", "Harbour", "Ka'ren/Tessa", "Harbours End"];
        super::best(typed, &names).into_iter().map(|at| names[at]).collect()
    }

    #[test]
    fn the_whole_name_comes_before_its_start_and_a_later_word() {
        assert_eq!(found(" HARBOUR "), ["Harbour", "Harbours End", "Old Harbour"]);
    }

    #[test]
    fn accents_punctuation_and_slips_are_forgiven() {
        for typed in ["kárén", "ka’ren", "te\u{301}ssa", "tesas", "tssa", "karem"] {
            assert_eq!(found(typed), ["Ka'ren/Tessa"], "{typed}");
        }
    }

    #[test]
    fn nonsense_finds_nothing() {
        for typed in ["", "'", "zq", "xylophone", &"z".repeat(100_000)] {
            assert_eq!(found(typed), [""; 0]);
        }
    }
}
