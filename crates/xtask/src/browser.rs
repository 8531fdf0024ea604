//! The npm package in `tests/browser`: Playwright tests, and the linters for them and the CSS.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::{tools, workspace::Workspace};

/// A copy of the lock file as it was when `node_modules` was installed.
const INSTALLED_LOCK: &str = "node_modules/.installed-lock.json";

pub struct BrowserTests<'a> {
    workspace: &'a Workspace,
    sh: Shell,
}

impl<'a> BrowserTests<'a> {
    /// Checks that there is a site to test, and installs Node.js and the packages if need be.
    pub fn prepare(workspace: &'a Workspace) -> Result<Self> {
        ensure!(
            workspace.dist().join("index.html").is_file(),
            "there is no site in dist/: run `cargo xtask dist --dev` first"
        );
        let sh = workspace.shell()?;
        sh.change_dir(workspace.root().join("tests/browser"));
        tools::node::provide(&sh)?;

        let lock = sh.read_file("package-lock.json")?;
        if !sh.read_file(INSTALLED_LOCK).is_ok_and(|installed| installed == lock) {
            cmd!(sh, "npm ci --no-audit --no-fund").run()?;
            sh.write_file(INSTALLED_LOCK, lock)?;
        }
        Ok(Self { workspace, sh })
    }

    /// Tells the tests where something is.
    pub fn tell(&self, variable: &str, path: &Path) {
        self.sh.set_var(variable, path);
    }

    pub fn lint(&self) -> Result<()> {
        cmd!(self.sh, "npm run lint").run()?;
        cmd!(self.sh, "npm run lint:scripts").run()?;
        Ok(cmd!(self.sh, "npm run lint:css").run()?)
    }

    /// Most tests need a debug build of the `custodian` command.
    pub fn run(&self, playwright_args: &[String]) -> Result<()> {
        tools::chromium::provide(&self.sh)?;
        tools::webdrivers::provide(&self.sh)?;
        self.tell("CUSTODIAN_BIN", &self.workspace.cli("debug"));
        Ok(cmd!(self.sh, "npm test -- {playwright_args...}").run()?)
    }
}
