//! The `custodian` command. `docs/command-line.md` is its manual.

mod arguments;
mod coverage;
mod games;
mod input;
mod lookup;
mod odds;
mod output;
mod post;
mod scenarios;
mod selfplay;
mod wording;

use std::io;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use custodian_rules::RulesError;

use crate::arguments::{Arguments, Command};
use crate::output::{Output, remark};

const WRONG_USAGE: u8 = 2;

/// Each step of a game copies the table, so self-play is bound by small allocations.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let Arguments { json, command } = Arguments::parse();
    let Err(error) = run(command, Output { json }) else { return ExitCode::SUCCESS };
    // A reader that has had enough, such as `head`, is no failure.
    if error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    remark(&format!("error: {error:#}"));
    let no_game = matches!(error.downcast_ref(), Some(custodian::Error::Setup(_)));
    if no_game || error.is::<RulesError>() { WRONG_USAGE.into() } else { ExitCode::FAILURE }
}

fn run(command: Command, output: Output) -> Result<()> {
    match command {
        Command::Rulesets => output.print(&custodian::rulesets(), wording::rulesets),
        Command::New(new) => games::create(new, output),
        Command::Show(game) => games::show(&game, output),
        Command::Choices(game) => games::choices(&game, output),
        Command::Play { game, answers } => games::play(&game, &answers, output),
        Command::Autoplay { game, decisions, bot, seed } => {
            games::autoplay(&game, bot, decisions, seed, output)
        }
        Command::Post(command) => post::run(command, output),
        Command::Selfplay(games) => selfplay::run(&games),
        Command::Odds(question) => odds::run(&question, output),
        Command::LookUp { query, rules } => lookup::rules(&query.join(" "), &rules, output),
        Command::Check(game) => lookup::check(&game, output),
        Command::Scenario { paths } => scenarios::run(&paths, output),
        Command::Export(game) => output.print(&games::open(&game)?.scenario(), String::clone),
        Command::Coverage(rules) => coverage::run(&rules, output),
    }
}
