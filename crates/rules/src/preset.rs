//! Presets and options, and how a choice of them becomes a ruleset.

use std::ops::RangeInclusive;

use custodian_engine::{CompileError, Module, Ruleset};
use custodian_table::{Key, RulesChoice, Seat};

use crate::ti3;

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
pub static OPTIONS: &[&Module] = &[];

/// Why a game cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("there are no rules called \"{0}\"; choose one of: {names}", names = preset_names())]
    UnknownPreset(String),
    #[error("there is no option called \"{0}\"")]
    UnknownOption(String),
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

/// A preset by name, with some options added and others taken away.
pub fn choose(preset: &str, with: &[&str], without: &[&str]) -> Result<RulesChoice, RulesError> {
    let found = PRESETS.iter().find(|known| known.name.eq_ignore_ascii_case(preset.trim()));
    let found = found.ok_or_else(|| RulesError::UnknownPreset(preset.into()))?;
    let key_of = |name: &&str| {
        let option = OPTIONS.iter().find(|option| option.name.eq_ignore_ascii_case(name.trim()));
        let option = option.ok_or_else(|| RulesError::UnknownOption((*name).into()))?;
        Ok::<_, RulesError>(Key::of(option.name))
    };
    let mut options: Vec<Key> = with.iter().map(key_of).collect::<Result<_, _>>()?;
    let removed: Vec<Key> = without.iter().map(key_of).collect::<Result<_, _>>()?;
    options.extend(found.options.iter().map(|option| Key::of(option.name)));
    options.retain(|option| !removed.contains(option));
    options.sort();
    options.dedup();
    Ok(RulesChoice { preset: Key::of(found.name), options })
}

pub fn compile(choice: &RulesChoice) -> Result<Ruleset, RulesError> {
    let mut modules = vec![preset_of(choice).ok_or(RulesError::UnknownRules)?.game];
    modules.extend(OPTIONS.iter().filter(|option| choice.options.contains(&Key::of(option.name))));
    if modules.len() != 1 + choice.options.len() {
        return Err(RulesError::UnknownRules);
    }
    Ok(Ruleset::compile(&modules)?)
}
