//! Installs programs from conda-forge, with whichever client the machine has.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::find;

fn client(sh: &Shell) -> Option<PathBuf> {
    ["micromamba", "mamba", "conda"].into_iter().find_map(|name| find(sh, name))
}

/// Makes `prefix` an environment that holds `packages`.
pub fn install(sh: &Shell, prefix: &Path, packages: &[&str]) -> Result<()> {
    let client = client(sh).context("none of micromamba, mamba and conda is installed")?;
    let channel = ["--override-channels", "--channel", "conda-forge"];
    Ok(cmd!(sh, "{client} create --yes --quiet --prefix {prefix} {channel...} {packages...}")
        .run()?)
}
