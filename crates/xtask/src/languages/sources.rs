//! Which English texts a reader may be shown, and which PO file each belongs in.

use std::{collections::HashSet, fs, path::Path};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::literals::{self, Literal};

/// What marks its argument as a text for readers.
const MARKERS: [&str; 6] = ["tr", "tr_html", "mark", "msg", "phrase", "Word"];
/// What errors are made with.
const ERROR_MAKERS: [&str; 2] = ["error", "format"];
/// What takes an id, or a text that only programmers read.
const UNREAD: [&str; 12] = [
    "rule",
    "Question",
    "new_slot",
    "Slot",
    "include_str",
    "concat",
    "env",
    "ensure",
    "require",
    "expect",
    "assert",
    "debug_assert",
];

/// What takes the id of a step, sequence or window, and perhaps its title too.
const NAMERS: [&str; 9] =
    ["new", "unseen", "jump", "step", "insert", "is", "of", "RemindsAt", "Self"];

/// A card is plain data, so in these crates any text that is no id counts without a marker.
const GAME_CRATES: [&str; 6] = ["table", "engine", "rules", "odds", "bots", "game"];
const OTHER_CRATES: [&str; 3] = ["save", "rulebook", "scenario"];
/// The lines of a rulebook file that hold prose.
const PROSE_LINES: [&str; 5] = ["topic", "source", "words", "ruling", "unverified"];

pub struct Domain {
    pub file: &'static str,
    pub texts: Vec<Text>,
}

pub struct Text {
    pub english: String,
    pub source: String,
}

/// A text that is found in several places is listed at the first.
pub fn domains(root: &Path) -> Result<[Domain; 4]> {
    let (crates, mut seen) = (root.join("crates"), HashSet::new());
    let in_rust = |names: &[&str], wanted: fn(Literal) -> Option<String>| {
        let folders: Vec<String> = names.iter().map(|name| format!("{name}/src")).collect();
        texts(&crates, &folders, |file| {
            Ok(literals::of(file)?.into_iter().filter_map(wanted).collect())
        })
    };
    let mut domain = |file, mut texts: Vec<Text>| {
        texts.retain(|text| has_words(&text.english) && seen.insert(text.english.clone()));
        Domain { file, texts }
    };
    let mut game = in_rust(&GAME_CRATES, unless_id)?;
    game.extend(in_rust(&OTHER_CRATES, if_marked)?);
    let mut errors = in_rust(&[&GAME_CRATES[..], &OTHER_CRATES].concat(), if_error)?;
    errors.extend(in_rust(&["web"], |it| (it.given_to == "error").then(|| if_error(it))?)?);
    // Scenario files are run by the command line alone, which speaks English.
    errors.retain(|text| !is_of_scenario_files(&text.source));
    Ok([
        domain("errors.po", errors),
        domain("game.po", game),
        domain("rulebook.po", texts(&crates, &["rulebook/text".into()], |it| Ok(prose(it)))?),
        domain("app.po", in_rust(&["web"], if_marked)?),
    ])
}

fn texts(
    crates: &Path,
    folders: &[String],
    read: impl Fn(&str) -> Result<Vec<String>>,
) -> Result<Vec<Text>> {
    let mut texts = Vec::new();
    for entry in folders.iter().flat_map(|it| WalkDir::new(crates.join(it)).sort_by_file_name()) {
        let path = entry?.into_path();
        if path.is_file() {
            let source = path.strip_prefix(crates)?.to_string_lossy().replace('\\', "/");
            let found = read(&fs::read_to_string(&path)?).with_context(|| source.clone())?;
            texts.extend(found.into_iter().map(|english| Text { english, source: source.clone() }));
        }
    }
    Ok(texts)
}

fn is_of_scenario_files(source: &str) -> bool {
    let parts = ["facts", "export", "report", "runner", "script", "chance", "problem"];
    source
        .strip_prefix("scenario/src/")
        .is_some_and(|it| parts.iter().any(|&part| it.starts_with(part)))
}

fn has_words(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

fn if_marked(literal: Literal) -> Option<String> {
    MARKERS.contains(&&*literal.given_to).then_some(literal.text)
}

fn unless_id(Literal { text, given_to }: Literal) -> Option<String> {
    let is_one_word = !text.contains(' ');
    let is_id = is_one_word
        && (text.contains(['_', '/'])
            || text.contains(|it: char| it.is_ascii_digit())
            || (text.contains(['-', '.']) || NAMERS.contains(&&*given_to))
                && text == text.to_lowercase());
    let is_unread = UNREAD.iter().chain(&ERROR_MAKERS).any(|it| *it == given_to);
    (MARKERS.contains(&&*given_to) || !is_id && !is_unread).then_some(text)
}

/// With each of Rust's named holes as a plain one.
fn if_error(literal: Literal) -> Option<String> {
    let mut runs = literal.text.split('{');
    let first = runs.next()?.to_owned();
    let template = runs.try_fold(first, |text, run| Some(text + "{}" + run.split_once('}')?.1))?;
    (ERROR_MAKERS.contains(&&*literal.given_to) && template.contains(' ')).then_some(template)
}

/// The titles, paragraphs and other prose of a rulebook file.
fn prose(file: &str) -> Vec<String> {
    let of_head = |line: &str| match line.strip_prefix("# ") {
        Some(name) => Some(name.split_once(' ')?.1.to_owned()),
        None => {
            line.split_once(": ").filter(|it| PROSE_LINES.contains(&it.0)).map(|it| it.1.into())
        }
    };
    if !file.starts_with("topic: ") {
        return Vec::new();
    }
    let of_block = |(at, block): (usize, &str)| match at == 0 || block.starts_with('#') {
        true => block.lines().filter_map(of_head).collect(),
        false => vec![block.split_whitespace().collect::<Vec<_>>().join(" ")],
    };
    file.split("\n\n").enumerate().flat_map(of_block).collect()
}
