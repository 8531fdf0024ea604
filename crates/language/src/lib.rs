//! Texts in the reader's language.
//!
//! As with gettext, a text's id is its English wording, and whatever a language lacks stays English.
//! Only what is shown is translated. Saves, ids and notations are the same in every language.
//!
//! ```
//! use custodian_language::{Language, tr};
//!
//! let spanish = r#"
//! msgid ""
//! msgstr "Language: es"
//!
//! msgid "{} gains {} trade good{s}"
//! msgstr "{} gana {} mercancía{s}"
//! "#;
//! Language::default().with_texts(spanish)?.speak();
//! assert_eq!(tr!("{} gains {} trade good{s}", "Sol", 2), "Sol gana 2 mercancías");
//! # Ok::<(), custodian_language::BadFile>(())
//! ```

mod errors;
mod language;
pub mod template;

use std::fmt::Display;

pub use language::{BadFile, Language, in_english, search_words};
use template::Part;

/// A text in the language that is being spoken.
pub fn tr(english: &str) -> &str {
    Language::spoken().and_then(|language| language.text(english)).unwrap_or(english)
}

/// Marks a text for translators where [`tr`] cannot be called yet, as in a constant.
pub const fn mark(english: &'static str) -> &'static str {
    english
}

/// Translates a [template] and fills it in: `tr!("{} minute{s} ago", 3)`.
#[macro_export]
macro_rules! tr {
    ($english:literal $(, $arg:expr)* $(,)?) => {
        $crate::fill($crate::tr($english), &[$(&$arg),*])
    };
}

/// Fills in a template that has already been translated.
pub fn fill(template: &str, args: &[&dyn Display]) -> String {
    let (mut text, mut is_one) = (String::new(), false);
    for part in template::parts(template) {
        match part {
            Part::Text(run) => text += run,
            Part::Plural { one, many } => text += if is_one { one } else { many },
            Part::Arg(at) => {
                let arg = args.get(at).map(ToString::to_string).unwrap_or_default();
                is_one = arg.parse().map_or(is_one, |number: i32| number == 1);
                text += &arg;
            }
        }
    }
    text
}

/// A text as it stands at the start of a line.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A lower-case letter as a search compares it.
pub fn without_accent(letter: char) -> char {
    const ACCENTED: [(&str, char); 10] = [
        ("àáâãäåāăą", 'a'),
        ("çćč", 'c'),
        ("èéêëēėęě", 'e'),
        ("ìíîïīı", 'i'),
        ("ñńň", 'n'),
        ("òóôõöøōő", 'o'),
        ("śšş", 's'),
        ("ùúûüūůű", 'u'),
        ("ýÿ", 'y'),
        ("źżž", 'z'),
    ];
    let plain =
        ACCENTED.iter().find(|(accented, _)| !letter.is_ascii() && accented.contains(letter));
    plain.map_or(letter, |&(_, plain)| plain)
}

/// An error in the language that is being spoken.
///
/// Errors print themselves in English, as programs and bug reports expect. So this finds the
/// template that the English fits, and fills in that template's translation.
pub fn tr_error(error: &dyn Display) -> String {
    let english = error.to_string();
    Language::spoken().and_then(|language| errors::retell(language, &english)).unwrap_or(english)
}
