//! Runs every file under `tests/scenarios`, or those whose path holds the text in `SCENARIOS`.
#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};

fn scenario_files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(folder) => folder.flat_map(|entry| scenario_files(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|it| it == "scenario") => vec![path.into()],
        Err(_) => Vec::new(),
    }
}

#[test]
fn every_scenario_passes() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let wanted = std::env::var("SCENARIOS").unwrap_or_default();
    let mut files = scenario_files(&root.join("tests/scenarios"));
    files.sort();
    let (mut run, mut failed) = (0, 0);
    for file in files {
        let name = file.strip_prefix(&root).unwrap().display().to_string();
        if name.contains(&wanted) {
            for verdict in custodian_scenario::run(&fs::read_to_string(&file).unwrap()) {
                run += 1;
                failed +=
                    verdict.report(&name).inspect(|report| println!("{report}")).iter().count();
            }
        }
    }
    assert!(run > 0, "no scenario was found");
    assert!(failed == 0, "{failed} of {run} scenarios failed");
}

#[test]
fn the_manual_s_example_passes() {
    let manual = include_str!("../../../docs/scenarios.md");
    let example = manual.split("```").nth(1).unwrap().trim_start_matches("text");
    for verdict in custodian_scenario::run(example) {
        assert_eq!(verdict.report("docs/scenarios.md"), None);
    }
}
