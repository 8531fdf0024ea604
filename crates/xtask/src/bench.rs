//! The figures in `docs/performance.md`. A benchmark reports, and never fails for being slow.

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::cmd;

use crate::{
    browser::BrowserTests,
    site::{self, Build},
    workspace::Workspace,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Part {
    /// The site's size, and in Chromium its taps, links and search
    Site,
    /// Native self-play
    Selfplay,
}

pub fn run(workspace: &Workspace, only: Option<Part>) -> Result<()> {
    if only.is_none_or(|part| part == Part::Site) {
        in_chromium(workspace)?;
    }
    if only.is_none_or(|part| part == Part::Selfplay) {
        selfplay(workspace)?;
    }
    Ok(())
}

fn in_chromium(workspace: &Workspace) -> Result<()> {
    site::build(workspace, Build::Release)?;
    let sh = workspace.shell()?;
    let history = workspace.output("bench").join("history.txt");
    let late_game = cmd!(sh, "cargo run --package custodian-game --example late_game").read()?;
    sh.write_file(&history, late_game)?;
    let tests = BrowserTests::prepare(workspace)?;
    tests.tell("LATE_GAME", &history);
    tests.run(&["--config=bench.config.ts".into()])
}

/// Each game runs on one core and times itself.
fn selfplay(workspace: &Workspace) -> Result<()> {
    let (sh, custodian) = (workspace.shell()?, workspace.cli("release"));
    cmd!(sh, "cargo build --release --bin custodian").run()?;
    let games =
        cmd!(sh, "{custodian} selfplay --rules ti3-full --players 6 --bot random --games 40");
    let (mut decisions, mut seconds) = (0.0, 0.0);
    for line in games.read()?.lines() {
        let game: Value = serde_json::from_str(line)?;
        let figure = |name| game[name].as_f64().with_context(|| format!("a game has no {name}"));
        decisions += figure("decisions")?;
        seconds += figure("seconds")?;
    }
    println!(
        "Self-play: {:.0} decisions a second on one core, over {decisions}",
        decisions / seconds
    );
    Ok(())
}
