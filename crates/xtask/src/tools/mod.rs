//! Finds the tools that the tasks need, and installs those that are missing.
//!
//! Each `provide` makes its tools available to one [`Shell`]. It takes what is installed, then
//! tries the ways to install it, and at last fails with what to install by hand. Our own copies
//! live under `custodian/` in the user's cache folder, which is safe to delete.

mod apt;
pub mod chromium;
mod conda;
pub mod node;
pub mod wasm;
pub mod webdrivers;

use std::{
    env, iter,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result};
use wait_timeout::ChildExt;
use xshell::{Cmd, Shell, cmd};

/// Looks for a program on the shell's `PATH`.
pub fn find(sh: &Shell, program: &str) -> Option<PathBuf> {
    which::which_in(program, sh.var_os("PATH"), sh.current_dir()).ok()
}

/// Makes a program available that a crate of the same name provides.
pub fn provide_with_cargo(sh: &Shell, program: &str) -> Result<()> {
    let prefix = cache(program)?;
    prefer(sh, &prefix)?;
    if find(sh, program).is_none() {
        cmd!(sh, "cargo install {program} --locked --debug --root {prefix}").run()?;
    }
    Ok(())
}

/// The folder for our own copy of a tool. It may not exist yet.
fn cache(tool: &str) -> Result<PathBuf> {
    let cache = dirs::cache_dir().context("found no cache folder for the tools: set HOME")?;
    Ok(cache.join("custodian").join(tool))
}

/// Puts the programs installed under `prefix` first on the shell's `PATH`.
fn prefer(sh: &Shell, prefix: &Path) -> Result<()> {
    let path = sh.var_os("PATH").unwrap_or_default();
    let folders = iter::once(prefix.join("bin")).chain(env::split_paths(&path));
    sh.set_var("PATH", env::join_paths(folders)?);
    Ok(())
}

/// What a command prints, or nothing if it is missing or fails.
fn output(command: Cmd<'_>) -> Option<String> {
    command.ignore_stderr().read().ok()
}

/// Runs a download that, behind some firewalls, hangs instead of failing.
fn succeeds_within(limit: Duration, command: Cmd<'_>) -> bool {
    eprintln!("$ {command}");
    let Ok(mut child) = Command::from(command).stdin(Stdio::null()).spawn() else {
        return false;
    };
    if let Ok(Some(status)) = child.wait_timeout(limit) {
        return status.success();
    }
    eprintln!("gave up after {} seconds", limit.as_secs());
    if let Err(error) = child.kill().and_then(|()| child.wait()) {
        eprintln!("could not stop it: {error}");
    }
    false
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_download_that_fails_is_missing_or_hangs_does_not_succeed() {
        let sh = Shell::new().unwrap();
        let ample = Duration::from_secs(600);
        assert!(succeeds_within(ample, cmd!(sh, "true")));
        assert!(!succeeds_within(ample, cmd!(sh, "false")));
        assert!(!succeeds_within(ample, cmd!(sh, "no-such-program")));
        assert!(!succeeds_within(Duration::ZERO, cmd!(sh, "sleep 600")));
    }

    #[test]
    fn our_copy_of_a_tool_is_found_before_the_installed_one() {
        let sh = Shell::new().unwrap();
        let prefix = sh.create_temp_dir().unwrap();
        let ours = sh.create_dir(prefix.path().join("bin")).unwrap().join("sleep");
        sh.copy_file(find(&sh, "sleep").unwrap(), &ours).unwrap();
        prefer(&sh, prefix.path()).unwrap();
        assert_eq!(find(&sh, "sleep"), Some(ours));
    }
}
