//! The project's own sample files.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

/// The save strings in `tests/saves`.
pub static SAVES: LazyLock<Vec<String>> = LazyLock::new(|| files("saves/1", "save"));

/// The texts of the files with one ending in a folder of `tests/`, in the order of their names.
pub fn files(folder: &str, ending: &str) -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests").join(folder);
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<_> =
        paths.filter(|it| it.extension().is_some_and(|it| it == ending)).collect();
    paths.sort();
    paths.iter().flat_map(fs::read_to_string).map(|text| text.trim().into()).collect()
}

/// The one of several that a byte stands for.
pub fn nth<T>(all: &[T], byte: u8) -> Option<&T> {
    all.get(usize::from(byte).checked_rem(all.len())?)
}
