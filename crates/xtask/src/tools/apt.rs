//! Installs Debian's packages, on a machine where that needs no password.

use xshell::{Shell, cmd};

use super::output;

/// False if it cannot be done.
pub fn install(sh: &Shell, packages: &[&str]) -> bool {
    let is_root = output(cmd!(sh, "id -u")).is_some_and(|user| user == "0");
    let install = cmd!(sh, "apt-get install --yes --no-install-recommends {packages...}")
        .env("DEBIAN_FRONTEND", "noninteractive");
    is_root && cmd!(sh, "apt-get update").run().is_ok() && install.run().is_ok()
}
