//! Plurals and lists in the reader's language.

use custodian_language::tr;

/// "cards", "treaties". Other languages have no plural of a deck's name, and give its singular.
pub fn plural(noun: &str) -> String {
    match noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o'])) {
        _ if tr(noun) != noun => tr(noun).into(),
        Some(stem) => format!("{stem}ies"),
        None => format!("{noun}s"),
    }
}

/// "1 card", "2 cards", or in another language "carta ×2".
pub fn counted(count: i32, noun: &str) -> String {
    match count {
        1 => format!("1 {}", tr(noun)),
        _ if tr(noun) != noun => format!("{} ×{count}", tr(noun)),
        _ => format!("{count} {}", plural(noun)),
    }
}

/// "1 secret objective, 3 action cards and 2 political cards".
pub fn listed(parts: &[String]) -> String {
    match parts {
        [some @ .., last] if !some.is_empty() => [&some.join(", "), tr(" and "), last].concat(),
        _ => parts.concat(),
    }
}
