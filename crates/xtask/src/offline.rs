//! Tells the service worker which files make up the site.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use anyhow::{Result, ensure};
use serde_json::json;
use walkdir::WalkDir;

const WORKER: &str = "service-worker.js";
/// What is in this folder is kept only for a reader who asks for it.
const OPTIONAL: &str = "languages/";
const BLANK: &str = "const RELEASE = null;";

/// Writes the list of files into the worker, with a version that changes whenever any of them does.
/// A browser looks for an update by comparing the worker alone.
pub fn stamp(site: &Path) -> Result<()> {
    let (mut files, mut hasher) = (Vec::new(), DefaultHasher::new());
    for entry in WalkDir::new(site).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(site)?.to_string_lossy().replace('\\', "/");
            (&name, fs::read(entry.path())?).hash(&mut hasher);
            files.extend((name != WORKER).then_some(name));
        }
    }
    let (optional, files): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|name| name.starts_with(OPTIONAL));
    let version = format!("{:016x}", hasher.finish());
    let release = json!({ "version": version, "files": files, "optional": optional });
    let worker = fs::read_to_string(site.join(WORKER))?;
    ensure!(worker.contains(BLANK), "www/{WORKER} must have the line `{BLANK}`");
    Ok(fs::write(site.join(WORKER), worker.replace(BLANK, &format!("const RELEASE = {release};")))?)
}

#[cfg(test)]
mod tests {
    use xshell::Shell;

    use super::*;

    fn stamped(icon: &str) -> String {
        let sh = Shell::new().unwrap();
        let site = sh.create_temp_dir().unwrap();
        sh.change_dir(site.path());
        for (name, content) in [(WORKER, BLANK), ("index.html", ""), ("icons/192.png", icon)] {
            sh.write_file(name, content).unwrap();
        }
        sh.write_file("languages/es/app.po", "").unwrap();
        stamp(site.path()).unwrap();
        sh.read_file(WORKER).unwrap()
    }

    #[test]
    fn the_worker_lists_every_other_file_and_changes_with_any_of_them() {
        assert!(stamped("old").contains(r#"["icons/192.png","index.html"]"#));
        assert_eq!(stamped("old"), stamped("old"));
        assert_ne!(stamped("old"), stamped("new"));
    }

    #[test]
    fn languages_are_listed_apart() {
        assert!(stamped("old").contains(r#""optional":["languages/es/app.po"]"#));
    }
}
