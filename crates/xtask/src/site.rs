//! Builds and serves the site with Trunk. `index.html` names the Cargo profile of each build.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{offline, size, tools, workspace::Workspace};

#[derive(Clone, Copy)]
pub enum Build {
    /// Incremental, with no link-time optimisation and no `wasm-opt`.
    Dev,
    /// As small as it gets, and measured against the size budget.
    Release,
}

/// Writes the site to `dist/`.
pub fn build(workspace: &Workspace, build: Build) -> Result<()> {
    let sh = trunk_shell(workspace)?;
    match build {
        Build::Dev => {
            cmd!(sh, "trunk build").run()?;
            offline::stamp(&workspace.dist())
        }
        Build::Release => {
            cmd!(sh, "trunk build --release").run()?;
            offline::stamp(&workspace.dist())?;
            size::check(&workspace.dist())
        }
    }
}

/// Serves the development build until interrupted. Its service worker is left blank, and so
/// keeps nothing.
pub fn serve(workspace: &Workspace, port: u16) -> Result<()> {
    let sh = trunk_shell(workspace)?;
    let port = port.to_string();
    // These pages have a blank worker, so they must not end up in `dist/`.
    let pages = sh.create_dir(workspace.wasm_target().join("serve"))?;
    // Trunk's reload script is inline, so the content security policy would block it.
    Ok(cmd!(sh, "trunk serve --no-autoreload --port {port} --public-url / --dist {pages}").run()?)
}

fn trunk_shell(workspace: &Workspace) -> Result<Shell> {
    let sh = workspace.shell()?;
    tools::wasm::provide(&sh)?;
    sh.set_var("CARGO_TARGET_DIR", workspace.wasm_target());
    sh.set_var("TRUNK_SKIP_VERSION_CHECK", "true");
    // Trunk stops on the customary NO_COLOR=1: it takes only `true` or `false`.
    if sh.var_os("NO_COLOR").is_some() {
        sh.set_var("NO_COLOR", "true");
    }
    // Trunk goes online only if it must download its own `wasm-opt`.
    if tools::find(&sh, "wasm-opt").is_some() {
        cmd!(sh, "cargo fetch").run()?;
        sh.set_var("TRUNK_OFFLINE", "true");
    }
    Ok(sh)
}
