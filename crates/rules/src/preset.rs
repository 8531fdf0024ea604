//! Presets and options, and how a choice of them becomes a ruleset.

use std::ops::RangeInclusive;

use custodian_engine::{CompileError, Module, Ruleset};
use custodian_table::{Citation, Key, RulesChoice, Seat};

use crate::ti3;
use crate::ti3::options::{imperial, objective_deck};

/// A game with its usual options.
pub struct Preset {
    /// Permanent and kebab-case.
    pub name: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    pub players: RangeInclusive<usize>,
    /// The options that are on unless they are taken away.
    pub options: &'static [&'static Module],
    pub(crate) game: &'static Module,
}

pub static PRESETS: &[Preset] = &[Preset {
    name: "ti3",
    title: "Third edition",
    summary: "The base game of the third edition, with its errata.",
    players: 3..=6,
    options: &[],
    game: &ti3::MODULE,
}];

/// Every option that can be added to some preset.
pub static OPTIONS: &[&Module] = &[
    &objective_deck::LONG_WAR,
    &objective_deck::NO_IMPERIUM_REX,
    &objective_deck::AGE_OF_EMPIRE,
    &ti3::options::HOMEWORLDS,
    &imperial::STAR_IN_THE_CROWN,
    &imperial::ANCIENT_THRONE,
];

/// Why a game cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("there are no rules called \"{0}\"; choose one of: {names}", names = preset_names())]
    UnknownPreset(String),
    #[error("there is no option called \"{0}\"")]
    UnknownOption(String),
    #[error("{0} cannot be played with {1}")]
    Excludes(String, String),
    #[error("{0} needs {1}")]
    Needs(&'static str, &'static str),
    #[error("this game uses rules that this version does not have; update Custodian to open it")]
    UnknownRules,
    #[error("these rules are for {least} to {most} players, not {given}")]
    Players { least: usize, most: usize, given: usize },
    #[error("two players cannot both be {0}")]
    SameRace(&'static str),
    #[error("these rules do not have one of the chosen races")]
    UnknownRace,
    #[error(
        "a name may have at most {} letters, or 21 Chinese characters, or 16 emoji",
        Seat::LONGEST_NAME
    )]
    LongName,
    #[error("the map cannot be used: {0}")]
    Map(String),
    #[error(transparent)]
    Compile(#[from] CompileError),
}

fn preset_names() -> String {
    PRESETS.iter().map(|preset| preset.name).collect::<Vec<_>>().join(", ")
}

pub fn preset_of(choice: &RulesChoice) -> Option<&'static Preset> {
    PRESETS.iter().find(|preset| Key::of(preset.name) == choice.preset)
}

/// A preset by name, with some options added and others taken away. An option brings those that
/// it builds on.
pub fn choose(preset: &str, with: &[&str], without: &[&str]) -> Result<RulesChoice, RulesError> {
    let found = PRESETS.iter().find(|known| known.name.eq_ignore_ascii_case(preset.trim()));
    let found = found.ok_or_else(|| RulesError::UnknownPreset(preset.into()))?;
    let named = |name: &&str| option(name).ok_or_else(|| RulesError::UnknownOption((*name).into()));
    let mut wanted: Vec<&Module> = with.iter().map(named).collect::<Result<_, _>>()?;
    let removed: Vec<&Module> = without.iter().map(named).collect::<Result<_, _>>()?;
    let is_removed = |module: &Module| removed.iter().any(|other| other.name == module.name);
    wanted.extend(found.options);
    wanted.retain(|module| !is_removed(module));
    let mut options = Vec::new();
    for &option in OPTIONS {
        match wanted.iter().find(|module| module.is_or_builds_on(option)) {
            Some(module) if is_removed(option) => {
                return Err(RulesError::Needs(module.title, option.title));
            }
            Some(_) => options.push(Key::of(option.name)),
            None => {}
        }
    }
    options.sort();
    Ok(RulesChoice { preset: Key::of(found.name), options })
}

fn option(name: &str) -> Option<&'static Module> {
    OPTIONS.iter().copied().find(|option| option.name.eq_ignore_ascii_case(name.trim()))
}

/// "The Long War (TI3-115)".
fn cited(name: &str) -> String {
    match option(name) {
        Some(Module { title, rule: Citation::Rule(id), .. }) => format!("{title} ({id})"),
        _ => name.into(),
    }
}

pub fn compile(choice: &RulesChoice) -> Result<Ruleset, RulesError> {
    let mut modules = vec![preset_of(choice).ok_or(RulesError::UnknownRules)?.game];
    modules.extend(OPTIONS.iter().filter(|option| choice.options.contains(&Key::of(option.name))));
    if modules.len() != 1 + choice.options.len() {
        return Err(RulesError::UnknownRules);
    }
    Ruleset::compile(&modules).map_err(|error| match error {
        CompileError::Conflict(one, other) => RulesError::Excludes(cited(one), cited(other)),
        other => other.into(),
    })
}
