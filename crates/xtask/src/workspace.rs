//! Where things are in the checkout, as Cargo sees it.

use std::{
    env::consts::EXE_SUFFIX,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

pub struct Workspace {
    root: PathBuf,
    target: PathBuf,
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
        Ok(Self { root: path("workspace_root")?, target: path("target_directory")? })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn dist(&self) -> PathBuf {
        self.root.join("dist")
    }

    /// A folder for one task's own output.
    pub fn output(&self, task: &str) -> PathBuf {
        self.target.join(task)
    }

    /// The browser build may use another compiler than the native one. In one folder, each would
    /// throw away the other's work.
    pub fn wasm_target(&self) -> PathBuf {
        self.output("wasm")
    }

    /// A new shell in the workspace's root. What is set in it affects no other.
    pub fn shell(&self) -> Result<Shell> {
        let sh = Shell::new()?;
        sh.change_dir(&self.root);
        Ok(sh)
    }

    /// Where the `custodian` command is once it has been built, in `debug` or `release`.
    pub fn cli(&self, folder: &str) -> PathBuf {
        self.output(folder).join(format!("custodian{EXE_SUFFIX}"))
    }
}
