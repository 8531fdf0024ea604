//! What is handed to other people: the site as an archive, and the npm package.

use std::{fs::File, path::PathBuf};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use xshell::cmd;

use crate::{
    site::{self, Build},
    tools::{self, wasm::TARGET},
    workspace::Workspace,
};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const LICENCES: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];

/// Builds the site's archive and the npm package, and returns where they are.
pub fn both(workspace: &Workspace) -> Result<[PathBuf; 2]> {
    site::build(workspace, Build::Release)?;
    Ok([archive(workspace)?, npm(workspace)?])
}

/// Packs the site that is in `dist/`, in a folder named `custodian`.
fn archive(workspace: &Workspace) -> Result<PathBuf> {
    let folder = workspace.shell()?.create_dir(workspace.output("package"))?;
    let path = folder.join(format!("custodian-site-{VERSION}.tar.gz"));
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::best()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all("custodian", workspace.dist())?;
    for name in LICENCES {
        archive.append_path_with_name(workspace.root().join(name), format!("custodian/{name}"))?;
    }
    archive.into_inner()?.finish()?;
    Ok(path)
}

fn npm(workspace: &Workspace) -> Result<PathBuf> {
    let sh = workspace.shell()?;
    tools::wasm::provide(&sh)?;
    tools::node::provide(&sh)?;
    sh.set_var("CARGO_TARGET_DIR", workspace.wasm_target());
    cmd!(sh, "cargo build --package custodian-js --profile site --target {TARGET}").run()?;

    let module = workspace.wasm_target().join(TARGET).join("site/custodian_js.wasm");
    let staged = workspace.output("npm");
    sh.remove_path(&staged)?;
    cmd!(sh, "wasm-bindgen {module} --target web --out-dir {staged} --out-name custodian")
        .args(["--no-typescript", "--remove-name-section"])
        .run()?;
    for file in sh.read_dir("crates/js/package")?.into_iter().chain(LICENCES.map(PathBuf::from)) {
        sh.copy_file(file, &staged)?;
    }
    sh.copy_file("docs/javascript.md", staged.join("README.md"))?;
    sh.change_dir(&staged);
    // npm keeps the order of the keys, which in `exports` decides what Node.js loads.
    cmd!(sh, "npm pkg set version={VERSION}").run()?;

    let folder = sh.create_dir(workspace.output("package"))?;
    let name = cmd!(sh, "npm pack --silent --pack-destination {folder}").read()?;
    Ok(folder.join(name))
}
