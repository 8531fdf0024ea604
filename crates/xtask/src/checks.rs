//! Every check that a change must pass. The first to fail ends the run.

use anyhow::Result;
use xshell::cmd;

use crate::{
    browser::BrowserTests,
    languages,
    site::{self, Build},
    workspace::Workspace,
};

pub fn run(workspace: &Workspace, long: bool) -> Result<()> {
    let sh = workspace.shell()?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    languages::run(workspace, languages::Mode::Check)?;
    cmd!(sh, "cargo clippy --workspace --all-targets -- --deny warnings").run()?;
    cmd!(sh, "cargo test --workspace").run()?;
    if long {
        // Not `--doc`: there, `ignore` marks an example that is not meant to run.
        cmd!(sh, "cargo test --workspace --release --tests -- --ignored").run()?;
    }

    site::build(workspace, Build::Release)?;
    let browser_tests = BrowserTests::prepare(workspace)?;
    browser_tests.lint()?;
    browser_tests.run(&[])
}
