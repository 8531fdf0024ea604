//! Times the odds of battles as the site would work them out.

use anyhow::Result;
use xshell::cmd;

use crate::{
    tools::{self, wasm::TARGET},
    workspace::Workspace,
};

pub fn bench(workspace: &Workspace) -> Result<()> {
    let sh = workspace.shell()?;
    tools::wasm::provide(&sh)?;
    sh.set_var("CARGO_TARGET_DIR", workspace.wasm_target());
    cmd!(sh, "cargo build -p custodian-odds --example in_wasm --profile site --target {TARGET}")
        .run()?;
    let module = workspace.wasm_target().join(TARGET).join("site/examples/in_wasm.wasm");
    Ok(cmd!(sh, "node crates/odds/benches/wasm.mjs {module}").run()?)
}
