//! The rulebook of one choice of rules. The last one opened is kept, with its index.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use custodian_engine::Ruleset;
use custodian_language::tr;
use custodian_rulebook::{Entry, Index};
use custodian_rules::{PRESETS, RulesError};
use custodian_table::RulesChoice;

use crate::services::language;

pub struct Book {
    pub choice: RulesChoice,
    pub rules: Ruleset,
    /// That of the index.
    language: &'static str,
    index: OnceCell<Index>,
}

thread_local! {
    static LAST: RefCell<Option<Rc<Book>>> = const { RefCell::new(None) };
}

/// Each preset with its usual options.
pub fn presets() -> impl Iterator<Item = RulesChoice> {
    PRESETS.iter().filter_map(|preset| custodian_rules::choose(preset.name, &[], &[]).ok())
}

impl Book {
    /// The first preset's, unless there is a choice.
    pub fn open(choice: Option<&RulesChoice>) -> Result<Rc<Self>, RulesError> {
        let choice = choice.cloned().or(presets().next()).ok_or(RulesError::UnknownRules)?;
        let language = language::spoken().code;
        if let Some(book) = LAST
            .with_borrow(Clone::clone)
            .filter(|book| book.choice == choice && book.language == language)
        {
            return Ok(book);
        }
        let rules = custodian_rules::compile(&choice)?;
        let book = Rc::new(Self { choice, rules, language, index: OnceCell::new() });
        LAST.set(Some(book.clone()));
        Ok(book)
    }

    pub fn index(&self) -> &Index {
        self.index.get_or_init(|| Index::new(&self.rules))
    }

    pub fn entry(&self, id: &str) -> Option<Entry> {
        custodian_rulebook::entry(&self.rules, &custodian_rulebook::citation(&self.rules, id)?)
    }

    pub fn title(&self) -> &'static str {
        custodian_rules::preset_of(&self.choice).map_or("", |preset| tr(preset.title))
    }
}
