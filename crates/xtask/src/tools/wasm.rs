//! The tools that build the site: Rust with the wasm target, Trunk and `wasm-bindgen`.

use std::{path::Path, time::Duration};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::{cache, conda, find, output, prefer, succeeds_within};

pub const TARGET: &str = "wasm32-unknown-unknown";
const RUSTUP_LIMIT: Duration = Duration::from_secs(45);
/// Rust 1.96, because conda-forge has no wasm library for 1.95.
const CONDA_RUST: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];
/// Binaryen brings `wasm-opt`.
const CONDA_TRUNK: [&str; 2] = ["trunk", "binaryen"];

pub fn provide(sh: &Shell) -> Result<()> {
    rust(sh)?;
    trunk(sh)?;
    wasm_bindgen(sh)
}

fn rust(sh: &Shell) -> Result<()> {
    if has_target(sh, Path::new("rustc")) {
        return Ok(());
    }
    let prefix = cache("wasm-toolchain")?;
    // Before rustup, so that a machine on which rustup hangs waits for it only once.
    if !has_target(sh, &prefix.join("bin/rustc")) {
        if succeeds_within(RUSTUP_LIMIT, cmd!(sh, "rustup target add {TARGET}"))
            && has_target(sh, Path::new("rustc"))
        {
            return Ok(());
        }
        conda::install(sh, &prefix, &[CONDA_RUST, CONDA_TRUNK].concat()).with_context(|| {
            format!(
                "Rust lacks the wasm target: run `rustup target add {TARGET}`, \
                 or install micromamba and try again"
            )
        })?;
    }
    // The Cargo that started us left its own path here.
    sh.set_var("CARGO", prefix.join("bin/cargo"));
    prefer(sh, &prefix)
}

fn has_target(sh: &Shell, rustc: &Path) -> bool {
    output(cmd!(sh, "{rustc} --print target-libdir --target {TARGET}"))
        .is_some_and(|libraries| sh.path_exists(libraries))
}

fn trunk(sh: &Shell) -> Result<()> {
    let prefix = cache("trunk")?;
    prefer(sh, &prefix)?;
    if find(sh, "trunk").is_some() {
        return Ok(());
    }
    // Seconds from conda-forge, against minutes from source.
    if conda::install(sh, &prefix, &CONDA_TRUNK).is_ok() {
        return Ok(());
    }
    cmd!(sh, "cargo install trunk --version ^0.21 --locked --root {prefix}")
        .run()
        .context("Trunk is missing: install Trunk 0.21 and put it on PATH")
}

/// The program reads only what the library of the very same version wrote.
fn wasm_bindgen(sh: &Shell) -> Result<()> {
    let id = cmd!(sh, "cargo pkgid wasm-bindgen").read()?;
    let (_, version) = id.rsplit_once('@').with_context(|| format!("no version in `{id}`"))?;
    let prefix = cache(&format!("wasm-bindgen-{version}"))?;
    prefer(sh, &prefix)?;
    let installed = output(cmd!(sh, "wasm-bindgen --version")).unwrap_or_default();
    if installed.split_whitespace().any(|word| word == version) {
        return Ok(());
    }
    // A debug build is ready minutes sooner.
    cmd!(sh, "cargo install wasm-bindgen-cli --version {version} --bin wasm-bindgen --debug")
        .arg("--root")
        .arg(&prefix)
        .run()
        .with_context(|| format!("install wasm-bindgen-cli {version} and put it on PATH"))
}
