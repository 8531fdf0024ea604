//! The browser's local storage, which may be blocked or full.

use gloo::utils::window;
use web_sys::Storage;

/// `None` where the browser lets a page store nothing.
pub fn local() -> Option<Storage> {
    window().local_storage().ok()?
}

/// The keys that begin with `prefix`, in the browser's order.
pub fn keys(prefix: &str) -> Vec<String> {
    let Some(storage) = local() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|at| storage.key(at).ok()?);
    keys.filter(|key| key.starts_with(prefix)).collect()
}

pub fn get(key: &str) -> Option<String> {
    local()?.get_item(key).ok()?
}

/// Whether the value was stored.
pub fn set(key: &str, value: &str) -> bool {
    local().is_some_and(|storage| storage.set_item(key, value).is_ok())
}

pub fn remove(key: &str) {
    if let Some(storage) = local() {
        storage.remove_item(key).ok();
    }
}
