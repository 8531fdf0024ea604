//! A language's files, and which language is being spoken.

use std::cell::Cell;

use polib::po_file::{self, POParseOptions};
use rustc_hash::FxHashMap;

thread_local! {
    static SPOKEN: Cell<Option<&'static Language>> = const { Cell::new(None) };
}

/// What has been read from the files of one language.
#[derive(Debug, Default)]
pub struct Language {
    texts: FxHashMap<String, String>,
    /// The English of each error that has arguments.
    pub(crate) error_templates: Vec<String>,
    search_words: Option<String>,
}

#[derive(Debug, thiserror::Error)]
#[error("a language file is damaged: {0}")]
pub struct BadFile(String);

impl Language {
    /// Adds the translations in a gettext PO file.
    pub fn with_texts(mut self, po: &str) -> Result<Self, BadFile> {
        self.texts.extend(translations(po)?);
        Ok(self)
    }

    /// Adds a PO file of errors, for [`crate::tr_error`].
    pub fn with_errors(mut self, po: &str) -> Result<Self, BadFile> {
        let errors = translations(po)?;
        let english = errors.iter().map(|(english, _)| english);
        self.error_templates.extend(english.filter(|it| it.contains("{}")).cloned());
        self.texts.extend(errors);
        Ok(self)
    }

    /// Adds the file that tells the rulebook's search about this language's words.
    #[must_use]
    pub fn with_search_words(self, file: String) -> Self {
        Self { search_words: Some(file), ..self }
    }

    /// From now on this thread speaks the language, which is kept for the life of the program.
    pub fn speak(self) {
        SPOKEN.set(Some(Box::leak(Box::new(self))));
    }

    pub(crate) fn spoken() -> Option<&'static Self> {
        SPOKEN.get()
    }

    pub(crate) fn text(&self, english: &str) -> Option<&str> {
        self.texts.get(english).map(String::as_str)
    }
}

/// Runs something that reads or writes a notation, which names things in English for everybody.
pub fn in_english<T>(work: impl FnOnce() -> T) -> T {
    let spoken = SPOKEN.take();
    let result = work();
    SPOKEN.set(spoken);
    result
}

/// The spoken language's file of words for search, unless that language is English.
pub fn search_words() -> Option<&'static str> {
    Language::spoken()?.search_words.as_deref()
}

fn translations(po: &str) -> Result<Vec<(String, String)>, BadFile> {
    let options =
        POParseOptions { message_body_only: true, translated_only: true, ..POParseOptions::new() };
    let catalog = po_file::parse_from_reader_with_option(po.as_bytes(), &options)
        .map_err(|error| BadFile(error.to_string()))?;
    let messages = catalog.messages();
    Ok(messages.filter_map(|it| Some((it.msgid().into(), it.msgstr().ok()?.into()))).collect())
}
