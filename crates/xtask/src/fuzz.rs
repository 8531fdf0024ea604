//! Runs cargo-fuzz on the parsers that `crates/fuzz` lists.

use anyhow::Result;
use xshell::cmd;

use crate::{tools, workspace::Workspace};

/// Fuzzes one parser, or each in turn. Stops at the first crash or hang.
pub fn run(workspace: &Workspace, only: Option<&str>, seconds: u32) -> Result<()> {
    let sh = workspace.shell()?;
    tools::provide_with_cargo(&sh, "cargo-fuzz")?;
    let folder = workspace.output("fuzz");
    let parsers =
        cmd!(sh, "cargo run --package custodian-fuzz --example corpus {folder}").read()?;
    for parser in only.map_or_else(|| parsers.lines().collect(), |parser| vec![parser]) {
        // There is no unsafe code for a sanitizer to watch, and without one stable Rust will do.
        // Tracing each comparison would slow the games that an input goes on to play many times over.
        cmd!(sh, "cargo fuzz run --dev --sanitizer none --no-trace-compares")
            .args(["--fuzz-dir", "crates/fuzz", "--features", "libfuzzer", "parse"])
            .arg(folder.join(parser))
            .args(["--", "-timeout=20", "-verbosity=0", "-print_final_stats=1"])
            .arg(format!("-max_total_time={seconds}"))
            .arg(format!("-artifact_prefix={}-", folder.join(parser).display()))
            .env("PARSER", parser)
            .run()?;
    }
    Ok(())
}
