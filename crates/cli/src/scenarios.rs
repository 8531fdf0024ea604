//! Running scenario files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use crate::input;
use crate::output::Output;

#[derive(Serialize)]
struct Verdict {
    file: String,
    /// Where it failed, or else where it begins.
    line: usize,
    title: String,
    passed: bool,
    failure: Option<String>,
}

pub fn run(paths: &[PathBuf], output: Output) -> Result<()> {
    let mut files = Vec::new();
    paths.iter().try_for_each(|path| gather(path, &mut files))?;
    ensure!(!files.is_empty(), "there is no .scenario file there");
    let mut verdicts = Vec::new();
    for path in files {
        let file = path.display().to_string();
        verdicts.extend(custodian_scenario::run(&input::file(&path)?).into_iter().map(|it| {
            Verdict {
                line: it.failure.as_ref().map_or(it.line, |failure| failure.line),
                passed: it.failure.is_none(),
                failure: it.report(&file),
                file: file.clone(),
                title: it.title,
            }
        }));
    }
    let failed = verdicts.iter().filter(|verdict| !verdict.passed).count();
    let printed = output.print(&verdicts, |verdicts| {
        let reports = verdicts.iter().filter_map(|verdict| verdict.failure.clone());
        let total = format!("{} passed, {failed} failed", verdicts.len() - failed);
        reports.chain([total]).collect::<Vec<_>>().join("\n")
    });
    ensure!(failed == 0, "{failed} of {} scenarios failed", verdicts.len());
    printed
}

/// A file that is named is taken whatever it is called. Links to folders are not followed.
fn gather(path: &Path, files: &mut Vec<PathBuf>) -> Result<()> {
    if !path.is_dir() {
        files.push(path.into());
        return Ok(());
    }
    let entries = fs::read_dir(path).and_then(|folder| folder.map(|it| Ok(it?.path())).collect());
    let mut entries: Vec<PathBuf> =
        entries.with_context(|| format!("cannot read {}", path.display()))?;
    entries.retain(|entry| match entry.is_dir() {
        true => !entry.is_symlink(),
        false => entry.extension().is_some_and(|extension| extension == "scenario"),
    });
    entries.sort();
    entries.iter().try_for_each(|entry| gather(entry, files))
}
