//! What can be typed after `custodian`.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use custodian_table::RulesChoice;

/// A rules engine for Twilight Imperium.
#[derive(Debug, Parser)]
#[command(name = "custodian", version)]
#[command(after_help = "Exit status: 0 done; 1 refused or failed; 2 wrong usage.")]
pub struct Arguments {
    /// Print JSON, for programs
    #[arg(long, global = true)]
    pub json: bool,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// List the presets and options
    Rulesets,
    /// Set up a game, and print its save
    New(New),
    /// Show the position, as a spectator or one seat sees it
    Show(Seated),
    /// List the open questions and their choices
    Choices(Seated),
    /// Give answers in turn, and print the next save
    Play {
        #[command(flatten)]
        game: Seated,
        /// In the game's names: technology, Lodor, "2 cruiser, 1 carrier", nothing, suggested
        #[arg(required = true, value_name = "ANSWER")]
        answers: Vec<String>,
    },
    /// Let a bot decide for every seat, and print the next save
    Autoplay {
        #[command(flatten)]
        game: Saved,
        /// How many decisions to make, unless the game ends first
        #[arg(long, value_name = "N")]
        decisions: u32,
        #[arg(long, value_enum, default_value_t)]
        bot: Bot,
        /// The bot's own seed; without it, the game's is used
        #[arg(long)]
        seed: Option<u64>,
    },
    /// Play by post, as the game master or as a seat
    #[command(subcommand)]
    Post(crate::post::Post),
    /// Let a bot play whole games, and print a line of JSON for each
    Selfplay(Selfplay),
    /// Work out the odds of a space battle or an invasion
    Odds(crate::odds::Question),
    /// Look up a rule or card
    #[command(name = "rules")]
    LookUp {
        /// Some words, a whole question, or an id
        #[arg(required = true, value_name = "QUERY")]
        query: Vec<String>,
        #[command(flatten)]
        rules: Rules,
    },
    /// List what is illegal in a position
    Check(Saved),
    /// Run scenario files
    Scenario {
        /// Files, or folders to search for .scenario files
        #[arg(required = true, value_name = "FILE")]
        paths: Vec<PathBuf>,
    },
    /// Print the position as a scenario, for a bug report
    Export(Saved),
    /// Count the cards that are automated, resolved by hand or unverified
    Coverage(GameRules),
}

#[derive(Debug, Args)]
pub struct Saved {
    /// A save string, a link, a file, or - for standard input
    pub save: String,
}

#[derive(Debug, Args)]
pub struct Seated {
    #[command(flatten)]
    pub saved: Saved,
    /// The seat, from 1
    #[arg(long, value_name = "N")]
    pub seat: Option<usize>,
}

#[derive(Debug, Args)]
pub struct Rules {
    /// The preset
    #[arg(long = "rules", value_name = "PRESET", default_value = "ti3")]
    pub preset: String,
    /// Add an option to the preset, or change an invented value with NAME=VALUE
    #[arg(long = "option", value_name = "NAME", value_delimiter = ',')]
    pub options: Vec<String>,
    /// Take an option from the preset
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    pub without: Vec<String>,
}

impl Rules {
    /// The options to add, and those to take away.
    pub fn changes(&self) -> [Vec<&str>; 2] {
        [&self.options, &self.without].map(|it| it.iter().map(String::as_str).collect())
    }
}

/// The rules of a game, which may have the group's own cards.
#[derive(Debug, Args)]
pub struct GameRules {
    #[command(flatten)]
    pub printed: Rules,
    /// A file with a pack of your own cards
    #[arg(long, value_name = "FILE")]
    pub pack: Option<std::path::PathBuf>,
}

impl GameRules {
    pub fn pack_text(&self) -> anyhow::Result<Option<String>> {
        self.pack.as_deref().map(crate::input::file).transpose()
    }

    pub fn choice(&self) -> anyhow::Result<RulesChoice> {
        let [with, without] = self.printed.changes();
        let pack = self.pack_text()?.as_deref().map(custodian_scenario::pack::open).transpose()?;
        Ok(RulesChoice {
            pack: pack.map(Into::into),
            ..custodian_rules::choose(&self.printed.preset, &with, &without)?
        })
    }
}

#[derive(Debug, Args)]
pub struct New {
    #[command(flatten)]
    pub rules: GameRules,
    /// How many races are in the game
    #[arg(long, value_name = "N")]
    pub players: usize,
    /// One seed always gives the same game; without it, a random one is used
    #[arg(long)]
    pub seed: Option<u64>,
    /// The tiles in a spiral ("Lodor, nebula, Abyz, empty, ..."), or a file that holds them
    #[arg(long, value_name = "TEXT")]
    pub map: Option<String>,
    /// The race of the next seat; the rest are dealt at random
    #[arg(long = "race", value_name = "RACE", value_delimiter = ',')]
    pub races: Vec<String>,
    /// The name of the next seat
    #[arg(long = "name", value_name = "NAME")]
    pub names: Vec<String>,
}

#[derive(Debug, Args)]
pub struct Selfplay {
    #[command(flatten)]
    pub rules: GameRules,
    /// How many races are in each game
    #[arg(long, value_name = "N")]
    pub players: u8,
    /// How many games to play
    #[arg(long, value_name = "G")]
    pub games: u64,
    /// The seed of the first game; each next game has the next seed
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    #[arg(long, value_enum, default_value_t)]
    pub bot: Bot,
    /// Stop a game that has not ended after this many rounds
    #[arg(long, value_name = "R", default_value_t = 30)]
    #[arg(value_parser = clap::value_parser!(i32).range(1..=999))]
    pub max_rounds: i32,
    /// Check the invariants, the save and every seat's view after each decision
    #[arg(long)]
    pub check: bool,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub enum Bot {
    /// Plays to win
    #[default]
    Steward,
    /// Does anything that is legal
    Random,
}
