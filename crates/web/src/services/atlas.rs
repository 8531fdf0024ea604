//! The maps that this browser keeps, each as its code under its name.

use custodian_engine::Ruleset;
use custodian_scenario::map;
use custodian_table::{Arrange, Blueprint};

use super::library::StoreError;
use super::storage;

const PREFIX: &str = "custodian.map.";

/// By name. One that is damaged is passed over.
pub fn maps(rules: &Ruleset) -> Vec<Blueprint> {
    let read = |key: String| map::drawn(rules, &storage::get(&key)?).ok()?;
    let mut maps: Vec<_> = storage::keys(PREFIX).into_iter().filter_map(read).collect();
    maps.arrange_by(|map| map.name.to_lowercase());
    maps
}

/// It takes the place of any map of the same name.
pub fn keep(map: &Blueprint) -> Result<(), StoreError> {
    let storage = storage::local().ok_or(StoreError::Unavailable)?;
    storage.set_item(&format!("{PREFIX}{}", map.name), &map::code(map)).or(Err(StoreError::Full))
}

pub fn delete(name: &str) {
    storage::remove(&format!("{PREFIX}{name}"));
}
