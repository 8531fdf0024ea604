//! `cargo xtask`: serves, builds and tests the project, and installs the tools that this takes.

mod browser;
mod checks;
mod languages;
mod odds;
mod offline;
mod site;
mod size;
mod tools;
mod workspace;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::{browser::BrowserTests, site::Build, workspace::Workspace};

/// Serves, builds and tests Custodian. Missing tools are installed in the user's cache folder.
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Serve the app on this machine, and rebuild it when a file changes
    Serve {
        /// The port to listen on
        #[arg(long, default_value_t = 8080)]
        port: u16,
    },
    /// Write the site to dist/ and check its size
    Dist {
        /// Build quickly, for working on the app: larger, and with no size check
        #[arg(long)]
        dev: bool,
    },
    /// Run every check: format, lints, Rust tests, the site's size and the browser tests
    Test {
        /// Also run the #[ignore]d tests, in release mode
        #[arg(long)]
        long: bool,
    },
    /// Build the site, and time a search of the rules in Chromium
    Bench,
    /// Time the odds of some battles in WebAssembly, under Node
    BenchOdds,
    /// Bring the files in www/languages in step with the English texts
    Languages,
    /// Run only the browser tests, against the site that is in dist/
    Browser {
        /// Passed on to `playwright test`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        playwright_args: Vec<String>,
    },
}

fn main() -> ExitCode {
    // Not by returning the error: with RUST_BACKTRACE set, our stack would bury the check's output.
    if let Err(error) = run(Task::parse()) {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(task: Task) -> Result<()> {
    let workspace = Workspace::locate()?;
    match task {
        Task::Serve { port } => site::serve(&workspace, port),
        Task::Dist { dev: true } => site::build(&workspace, Build::Dev),
        Task::Dist { dev: false } => site::build(&workspace, Build::Release),
        Task::Test { long } => checks::run(&workspace, long),
        Task::Bench => {
            site::build(&workspace, Build::Release)?;
            BrowserTests::prepare(&workspace)?.run(&["--config=bench.config.ts".into()])
        }
        Task::BenchOdds => odds::bench(&workspace),
        Task::Languages => languages::run(&workspace, languages::Mode::Update),
        Task::Browser { playwright_args } => {
            BrowserTests::prepare(&workspace)?.run(&playwright_args)
        }
    }
}
