//! Finding a save in whatever a person pasted.

use crate::SAVE;
use crate::envelope::Envelope;

/// Only a text made to look like saves has more beginnings than this.
const MOST_TRIED: usize = 256;

/// Breaks and quote marks, as an address bar or a web page spells them.
const ESCAPED_WRAPPING: [&str; 8] = ["%20", "%0A", "%0D", "%3E", "&gt;", "<br>", "<br/>", "<wbr>"];

/// The save string in a link or message, even if it has been wrapped over lines or quoted.
///
/// The first whole save is preferred. Failing that it gives the first damaged one, so that
/// [`decode`](crate::decode) can say what is wrong with it.
pub fn find(text: &str) -> Option<String> {
    find_in(&SAVE, text)
}

pub(crate) fn find_in(envelope: &Envelope, text: &str) -> Option<String> {
    let found = find_all_in(envelope, text);
    found.iter().find(|save| envelope.body(save).is_ok()).or(found.first()).cloned()
}

/// Everything that begins like the envelope, whole or damaged. What is quoted twice is given once.
pub(crate) fn find_all_in(envelope: &Envelope, text: &str) -> Vec<String> {
    let text = ESCAPED_WRAPPING.iter().fold(text.to_owned(), |text, it| text.replace(it, ""));
    let joined: String = text.chars().filter(|&c| !comes_from_wrapping(c)).collect();
    let beginnings = joined.match_indices(envelope.mark);
    let mut found: Vec<String> = Vec::new();
    for save in
        beginnings.filter_map(|(at, _)| save_at(envelope, joined.get(at..)?)).take(MOST_TRIED)
    {
        if found.iter().all(|known| known != save) {
            found.push(save.into());
        }
    }
    found
}

/// A save says how long it is, which parts it from the words that follow.
fn save_at<'a>(envelope: &Envelope, text: &'a str) -> Option<&'a str> {
    let stated = envelope.stated_length(text)?;
    text.get(..text.bytes().take(stated).take_while(u8::is_ascii_alphanumeric).count())
}

/// What mail, chat and terminals put into a long word: breaks, quote marks, hyphens, and
/// characters of no width.
fn comes_from_wrapping(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '>' | '|' | '=' | '-' | '\\' | '\u{ad}' | '\u{2060}' | '\u{feff}')
        || ('\u{200b}'..='\u{200f}').contains(&c)
}
