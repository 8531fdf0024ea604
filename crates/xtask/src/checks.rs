//! Every check that a change must pass.

use std::thread;

use anyhow::{Result, anyhow};
use xshell::cmd;

use crate::{browser::BrowserTests, languages, package, workspace::Workspace};

pub fn run(workspace: &Workspace, long: bool) -> Result<()> {
    let sh = workspace.shell()?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    languages::run(workspace, languages::Mode::Check)?;
    // Side by side, because either alone leaves cores idle: linking the site uses only one.
    let [archive, tarball] = thread::scope(|scope| {
        let packages = scope.spawn(|| package::both(workspace));
        native(workspace, long)?;
        packages.join().map_err(|_| anyhow!("building the site panicked"))?
    })?;

    let browser_tests = BrowserTests::prepare(workspace)?;
    browser_tests.lint()?;
    browser_tests.tell("SITE_ARCHIVE", &archive);
    browser_tests.tell("NPM_TARBALL", &tarball);
    browser_tests.run(&[])
}

fn native(workspace: &Workspace, long: bool) -> Result<()> {
    let sh = workspace.shell()?;
    cmd!(sh, "cargo clippy --workspace --all-targets --all-features -- --deny warnings")
        // Clippy links nothing, so libFuzzer need not be compiled for it.
        .env("CUSTOM_LIBFUZZER_PATH", "./libunused.a")
        .run()?;
    cmd!(sh, "cargo test --workspace").run()?;
    if long {
        // Not `--doc`: there, `ignore` marks an example that is not meant to run.
        cmd!(sh, "cargo test --workspace --release --tests -- --ignored").run()?;
    }
    Ok(())
}
