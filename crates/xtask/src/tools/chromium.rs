//! The browser that Playwright drives.

use std::time::Duration;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use super::{apt, find, succeeds_within};

/// Read by `playwright.config.ts`. When it is not set, Playwright uses its own download.
const VARIABLE: &str = "CHROMIUM_BIN";
const NAMES: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const DOWNLOAD_LIMIT: Duration = Duration::from_secs(300);

/// The shell must be in the package that has Playwright installed.
pub fn provide(sh: &Shell) -> Result<()> {
    let provided = sh.var_os(VARIABLE).is_some()
        || use_installed(sh)
        || (apt::install(sh, &["chromium", "fonts-dejavu-core"]) && use_installed(sh))
        || succeeds_within(
            DOWNLOAD_LIMIT,
            cmd!(sh, "node_modules/.bin/playwright install chromium"),
        );
    ensure!(
        provided,
        "the browser tests need Chromium or Chrome: install it (on Debian, \
         `sudo apt-get install chromium`), or set {VARIABLE} to its path"
    );
    Ok(())
}

fn use_installed(sh: &Shell) -> bool {
    let browser = NAMES.into_iter().find_map(|name| find(sh, name));
    browser.map(|browser| sh.set_var(VARIABLE, browser)).is_some()
}
