//! The packs of own cards that this browser keeps, each as the text of its file.

use custodian_language::tr;
use custodian_table::Arrange;

use super::storage;

const PREFIX: &str = "custodian.pack.";

pub fn names() -> Vec<String> {
    let keys = storage::keys(PREFIX).into_iter();
    let mut names: Vec<String> =
        keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.into())).collect();
    names.arrange();
    names
}

pub fn text(name: &str) -> Option<String> {
    storage::get(&format!("{PREFIX}{name}"))
}

pub fn keep(name: &str, text: &str) -> Result<(), &'static str> {
    let kept = storage::set(&format!("{PREFIX}{name}"), text).then_some(());
    kept.ok_or(tr("this browser cannot keep the pack, so save it as a file"))
}

pub fn forget(name: &str) {
    storage::remove(&format!("{PREFIX}{name}"));
}

/// A name that no kept pack has.
pub fn unused(wanted: &str) -> String {
    let (taken, wanted) = (names(), if wanted.is_empty() { tr("Our cards") } else { wanted });
    let stem: String = wanted.chars().take(50).collect();
    let mut names =
        [wanted.into()].into_iter().chain((2..).map(|number: u32| format!("{stem} {number}")));
    names.find(|name| !taken.contains(name)).unwrap_or_default()
}
