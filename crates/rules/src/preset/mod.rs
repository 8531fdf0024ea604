//! Presets and options, and how a choice of them becomes a ruleset.

mod list;

use custodian_engine::{CompileError, Module, Ruleset};
use custodian_table::{Arrange, Key, RulesChoice, Seat};

pub use list::PRESETS;
use list::{EXCLUSIONS, SELF_CONTAINED};

use crate::{ascension, common, invented, own_cards, solo, tacs, ti3, ti4};

/// A game with its usual options.
pub struct Preset {
    /// Permanent and kebab-case.
    pub name: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    /// The names of the options that are on unless they are taken away. Permanent, as a save holds
    /// only how its options differ.
    pub options: &'static [&'static str],
    bars: &'static [Bar],
    game: &'static Module,
}

/// Some options, with all that build on them, and the rule that keeps them out.
type Bar = (&'static [&'static str], &'static str);

impl Preset {
    /// The options that can be added to it, or that it has.
    pub fn offered(&self) -> impl Iterator<Item = &'static Module> + Clone {
        options().filter(|option| self.admit(option).is_ok())
    }

    /// Whether it is for one person against scripted bots.
    pub fn is_solo(&self) -> bool {
        self.needs(&solo::MODULE)
    }

    /// Whether an option is part of the game itself, and so cannot be taken away.
    pub fn needs(&self, option: &Module) -> bool {
        self.game.is_or_builds_on(option)
    }

    fn admit(&self, option: &Module) -> Result<(), RulesError> {
        let is_foreign = |game: &&&Module| option.is_or_builds_on(game) && !self.needs(game);
        let editions = [&ti3::MODULE, &ti4::MODULE, &solo::MODULE];
        if let Some(game) = editions.iter().chain(ascension::GAMES.iter()).find(is_foreign) {
            return Err(RulesError::Needs(option.title, game.title));
        }
        let bars = |name: &&str| self::option(name).is_some_and(|it| option.is_or_builds_on(it));
        match self.bars.iter().find(|(names, _)| names.iter().any(bars)) {
            Some((_, rule)) => Err(RulesError::Excludes(self.title, option.title, rule)),
            None => Ok(()),
        }
    }
}

/// Every option that can be added to some preset.
pub fn options() -> impl Iterator<Item = &'static Module> + Clone {
    let earlier = ti3::options::ALL.iter().chain(ascension::OPTIONS).copied().flatten();
    earlier.chain(tacs::OPTIONS).chain(ti4::OPTIONS).chain(solo::OPTIONS).copied()
}

/// The expansion or patch in whose box an option comes, which may be the option itself.
pub fn expansion_of(option: &Module) -> Option<&'static Module> {
    // Racial technologies came with the first expansion, though either is enough to play them.
    let is_racial = option.name == ti3::options::race_technologies::RACE_TECHNOLOGIES.name;
    if option.is_or_builds_on(&ascension::PATCH) {
        return Some(&ascension::PATCH);
    }
    let mut expansions = ti3::options::EXPANSIONS.iter().copied();
    expansions.find(|expansion| is_racial || option.is_or_builds_on(expansion))
}

/// The options that are on.
pub fn options_of(choice: &RulesChoice) -> impl Iterator<Item = &'static Module> + Clone {
    let usual = preset_of(choice).map_or(&[][..], |preset| preset.options);
    options()
        .filter(move |it| usual.contains(&it.name) != choice.switched.contains(&Key::of(it.name)))
}

pub fn is_on(choice: &RulesChoice, option: &Module) -> bool {
    options_of(choice).any(|on| on.name == option.name)
}

/// The rules with one option switched, if they can be played. What needs it goes off with it.
pub fn switched(choice: &RulesChoice, option: &Module) -> Result<RulesChoice, RulesError> {
    let preset = preset_of(choice).ok_or(RulesError::UnknownRules)?;
    let kept = options_of(choice).filter(|other| !other.is_or_builds_on(option));
    let mut with: Vec<&str> = kept.map(|it| it.name).collect();
    with.extend((!is_on(choice, option)).then_some(option.name));
    let needed = |module: &Module| !is_on(choice, option) && option.is_or_builds_on(module);
    let unwanted = options().filter(|it| !with.contains(&it.name) && !needed(it));
    choose(preset.name, &with, &unwanted.map(|it| it.name).collect::<Vec<_>>())
}

/// Each preset, alone and then with each option that it can take. Between them they have every rule and card.
pub fn samples() -> impl Iterator<Item = RulesChoice> {
    let plain = PRESETS.iter().map(|preset| choose(preset.name, &[], &[]));
    let varied = options().flat_map(|option| {
        let lacking = PRESETS.iter().filter(|preset| !preset.options.contains(&option.name));
        lacking.map(|preset| choose(preset.name, &[option.name], &[]))
    });
    plain.chain(varied).flatten()
}

/// Why a game cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("there are no rules called \"{0}\"; choose one of: {names}", names = preset_names())]
    UnknownPreset(String),
    #[error("there is no option called \"{0}\"")]
    UnknownOption(String),
    #[error("{0} cannot be played with {1} ({2})")]
    Excludes(&'static str, &'static str, &'static str),
    #[error("{0} needs {1}")]
    Needs(&'static str, &'static str),
    #[error("this game uses rules that this version does not have; update Custodian to open it")]
    UnknownRules,
    #[error("these rules are for {least} to {most} players, not {given}")]
    Players { least: usize, most: usize, given: usize },
    #[error("each person runs {each} races under these rules, so {given} cannot be shared out")]
    Uneven { each: usize, given: usize },
    #[error("two players cannot both be {0}")]
    SameRace(&'static str),
    #[error("{0} cannot play in a game of {1}")]
    AbsentRace(&'static str, usize),
    #[error("{0} cannot be a solo bot; choose any faction but Arborec, Nekro and Yssaril")]
    BarredBot(&'static str),
    #[error("these rules do not have one of the chosen races")]
    UnknownRace,
    #[error(
        "a name may have at most {} letters, or 21 Chinese characters, or 16 emoji",
        Seat::LONGEST_NAME
    )]
    LongName,
    #[error("the map cannot be used: {0}")]
    Map(String),
    #[error("the pack of cards cannot be used: {0}")]
    Pack(String),
    #[error("an invented value cannot be used: {0}")]
    Invented(String),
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
/// it builds on. Among those added, `NAME=VALUE` changes an invented value.
pub fn choose(preset: &str, with: &[&str], without: &[&str]) -> Result<RulesChoice, RulesError> {
    let found = PRESETS.iter().find(|known| known.name.eq_ignore_ascii_case(preset.trim()));
    let found = found.ok_or_else(|| RulesError::UnknownPreset(preset.into()))?;
    let named = |name: &&str| option(name).ok_or_else(|| RulesError::UnknownOption((*name).into()));
    let values: Vec<_> = with.iter().filter_map(|it| it.split_once('=')).collect();
    let with = with.iter().filter(|it| !it.contains('='));
    let mut wanted: Vec<&Module> = with.map(named).collect::<Result<_, _>>()?;
    let removed: Vec<&Module> = without.iter().map(named).collect::<Result<_, _>>()?;
    let is_removed = |module: &Module| removed.iter().any(|other| other.name == module.name);
    wanted.extend(found.options.iter().filter_map(|name| option(name)));
    wanted.retain(|module| !is_removed(module));
    wanted.iter().try_for_each(|option| found.admit(option))?;
    wanted.insert(0, found.game);
    let mut switched = Vec::new();
    for option in options() {
        let needer = wanted.iter().find(|module| module.is_or_builds_on(option));
        if let Some(module) = needer.filter(|_| is_removed(option)) {
            return Err(RulesError::Needs(module.title, option.title));
        }
        if needer.is_some() != found.options.contains(&option.name) {
            switched.push(Key::of(option.name));
        }
    }
    switched.arrange();
    let choice = RulesChoice { preset: Key::of(found.name), switched, ..RulesChoice::default() };
    check_exclusions(&choice)?;
    if values.is_empty() {
        return Ok(choice);
    }
    let choice = values.into_iter().try_fold(choice, |choice, it| invented::read(&choice, it))?;
    compile(&choice).map(|_| choice)
}

fn option(name: &str) -> Option<&'static Module> {
    options().find(|option| option.name.eq_ignore_ascii_case(name.trim()))
}

fn check_exclusions(choice: &RulesChoice) -> Result<(), RulesError> {
    let on = |name: &str| options_of(choice).find(|option| option.name == name);
    let clash = EXCLUSIONS.iter().find_map(|&(one, other, rule)| {
        Some(RulesError::Excludes(on(one)?.title, on(other)?.title, rule))
    });
    let intruder = SELF_CONTAINED.iter().find_map(|&(name, rule)| {
        let whole = on(name)?;
        let other = options_of(choice).find(|other| !whole.is_or_builds_on(other))?;
        Some(RulesError::Excludes(whole.title, other.title, rule))
    });
    clash.or(intruder).map_or(Ok(()), Err)
}

pub fn compile(choice: &RulesChoice) -> Result<Ruleset, RulesError> {
    let preset = preset_of(choice).ok_or(RulesError::UnknownRules)?;
    let mut modules: Vec<_> = options_of(choice).collect();
    if !choice.switched.iter().all(|&key| options().any(|it| Key::of(it.name) == key)) {
        return Err(RulesError::UnknownRules);
    }
    modules.iter().try_for_each(|option| preset.admit(option))?;
    // A patch goes in after the official options, which it changes, and before its own.
    let is_official =
        |option: &&Module| !ascension::GAMES.iter().any(|it| option.is_or_builds_on(it));
    modules.insert(modules.partition_point(is_official), preset.game);
    check_exclusions(choice)?;
    modules.extend(choice.pack.as_ref().map(|_| &own_cards::MODULE));
    let mut installed = Ok(());
    let rules = Ruleset::compile_with(&modules, |rules| {
        invented::install(rules, choice);
        installed = choice.pack.as_ref().map_or(Ok(()), |pack| own_cards::install(rules, pack));
    })?;
    installed.map_err(RulesError::Pack)?;
    invented::check(&rules, choice).map(|()| rules)
}

/// Whether some rules can be played by so many.
pub fn check_players(rules: &Ruleset, given: usize) -> Result<(), RulesError> {
    let (least, most) = rules.players().into_inner();
    let fits = (least..=most).contains(&given);
    fits.then_some(()).ok_or(RulesError::Players { least, most, given })?;
    let each = common::setup::races_each(rules);
    given.is_multiple_of(each).then_some(()).ok_or(RulesError::Uneven { each, given })
}

/// Each number of races that can play by some rules.
pub fn player_counts(rules: &Ruleset) -> Vec<usize> {
    rules.players().filter(|&given| check_players(rules, given).is_ok()).collect()
}
