//! Firefox and WebKit, which the smoke tests drive through WebDriver. Playwright drives only its
//! own builds of them.

use anyhow::Result;
use xshell::Shell;

use super::{apt, cache, conda, find, prefer};

/// Sets `GECKODRIVER` and `WEBKIT_DRIVER` for the browsers that can be had. The smoke test of any
/// other is reported as skipped.
pub fn provide(sh: &Shell) -> Result<()> {
    let has = |program| find(sh, program).is_some();
    if !["firefox", "WebKitWebDriver", "xvfb-run"].into_iter().all(has) {
        apt::install(sh, &["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth"]);
    }
    let prefix = cache("geckodriver")?;
    prefer(sh, &prefix)?;
    if has("firefox")
        && !has("geckodriver")
        && let Err(error) = conda::install(sh, &prefix, &["geckodriver"])
    {
        eprintln!("warning: Firefox will not be tested without geckodriver: {error}");
    }
    let drivers = [
        ("GECKODRIVER", "geckodriver", "firefox"),
        ("WEBKIT_DRIVER", "WebKitWebDriver", "xvfb-run"),
    ];
    for (variable, driver, needed) in drivers {
        if let Some(path) = find(sh, driver).filter(|_| has(needed)) {
            sh.set_var(variable, path);
        }
    }
    Ok(())
}
