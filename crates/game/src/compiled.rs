//! Compiled rules, remembered. Opening a link, undoing and redoing all load saves of one game.

use std::cell::RefCell;
use std::sync::Arc;

use custodian_engine::Ruleset;
use custodian_rules::RulesError;
use custodian_table::RulesChoice;

thread_local! {
    static LATEST: RefCell<Option<(RulesChoice, Arc<Ruleset>)>> = const { RefCell::new(None) };
}

pub fn rules(choice: &RulesChoice) -> Result<Arc<Ruleset>, RulesError> {
    LATEST.with_borrow_mut(|latest| match latest {
        Some((known, rules)) if known == choice => Ok(rules.clone()),
        _ => {
            let rules = Arc::new(custodian_rules::compile(choice)?);
            Ok(latest.insert((choice.clone(), rules)).1.clone())
        }
    })
}
