//! `cargo xtask`: serves, builds and tests the project, and installs the tools that this takes.

mod bench;
mod browser;
mod checks;
mod fuzz;
mod languages;
mod odds;
mod offline;
mod package;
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
    /// Write the site's archive and the npm package to target/package/
    Package,
    /// Measure the figures of docs/performance.md
    Bench {
        /// Measure only this
        only: Option<bench::Part>,
    },
    /// Fuzz the parsers with cargo-fuzz
    Fuzz {
        /// Fuzz only this one
        parser: Option<String>,
        /// How long each is fuzzed
        #[arg(long, default_value_t = 60)]
        seconds: u32,
    },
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
        Task::Package => {
            package::both(&workspace)?.iter().for_each(|path| println!("{}", path.display()));
            Ok(())
        }
        Task::Bench { only } => bench::run(&workspace, only),
        Task::Fuzz { parser, seconds } => fuzz::run(&workspace, parser.as_deref(), seconds),
        Task::BenchOdds => odds::bench(&workspace),
        Task::Languages => languages::run(&workspace, languages::Mode::Update),
        Task::Browser { playwright_args } => {
            let sh = workspace.shell()?;
            xshell::cmd!(sh, "cargo build --bin custodian").run()?;
            BrowserTests::prepare(&workspace)?.run(&playwright_args)
        }
    }
}
