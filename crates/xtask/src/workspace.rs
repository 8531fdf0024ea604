//! Where things are in the checkout, as Cargo sees it.

use std::{
    env::consts::EXE_SUFFIX,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

/// The name of the command-line program.
const CLI: &str = "custodian";

pub struct Workspace {
    root: PathBuf,
    target: PathBuf,
    has_cli: bool,
}

impl Workspace {
    pub fn locate() -> Result<Self> {
        let sh = Shell::new()?;
        let json = cmd!(sh, "cargo metadata --no-deps --format-version 1").read()?;
        let metadata: Value = serde_json::from_str(&json)?;
        let path = |key: &str| {
            let path = metadata.get(key).and_then(Value::as_str).map(PathBuf::from);
            path.with_context(|| format!("`cargo metadata` gave no {key}"))
        };
        let has_cli = items(&metadata, "packages")
            .flat_map(|package| items(package, "targets"))
            .filter(|target| target.get("name").is_some_and(|name| name == CLI))
            .any(|target| items(target, "kind").any(|kind| kind == "bin"));
        Ok(Self { root: path("workspace_root")?, target: path("target_directory")?, has_cli })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn dist(&self) -> PathBuf {
        self.root.join("dist")
    }

    /// The browser build may use another compiler than the native one. In one folder, each would
    /// throw away the other's work.
    pub fn wasm_target(&self) -> PathBuf {
        self.target.join("wasm")
    }

    /// A new shell in the workspace's root. What is set in it affects no other.
    pub fn shell(&self) -> Result<Shell> {
        let sh = Shell::new()?;
        sh.change_dir(&self.root);
        Ok(sh)
    }

    /// Builds the command-line program, if the workspace has it, and returns its path.
    pub fn build_cli(&self) -> Result<Option<PathBuf>> {
        if !self.has_cli {
            return Ok(None);
        }
        let sh = self.shell()?;
        cmd!(sh, "cargo build --bin {CLI}").run()?;
        Ok(Some(self.target.join("debug").join(format!("{CLI}{EXE_SUFFIX}"))))
    }
}

fn items<'a>(object: &'a Value, key: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    object.get(key).and_then(Value::as_array).into_iter().flatten()
}
