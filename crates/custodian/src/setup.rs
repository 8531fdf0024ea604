//! What can be played, and what players decide before a game.

use custodian_engine::Ruleset;
use custodian_rules::{Entrant, Galaxy, PRESETS};
use custodian_table::{Mode, Seat};
use serde::{Deserialize, Serialize};

use crate::Error;

/// What players decide before a game. One set-up always gives the same game.
///
/// ```
/// use custodian::{Game, Setup};
///
/// let mut setup = Setup::new("ti4", 4, 7);
/// setup.races = vec!["Sol".into(), "Hacan".into()];
/// let view = Game::create(&setup)?.view(None)?;
/// assert_eq!(view.players[1].race, "Hacan");
/// # Ok::<(), custodian::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Setup {
    /// The name of a [`Preset`].
    pub rules: String,
    /// How many races are in the game.
    pub players: usize,
    /// Decides all that is left to chance.
    pub seed: u64,
    /// Options to add to the preset. `NAME=VALUE` changes an [`InventedValue`].
    #[serde(default)]
    pub options: Vec<String>,
    /// Options to take from the preset.
    #[serde(default)]
    pub without: Vec<String>,
    /// The races of the first seats. The others are dealt at random.
    #[serde(default)]
    pub races: Vec<String>,
    /// The names of the first seats.
    #[serde(default)]
    pub names: Vec<String>,
    /// Tiles in a spiral, as in [`View::map_text`](crate::View::map_text). Or else the code or
    /// link of a map from the editor, or the name of a published map. Without any, a galaxy is
    /// generated.
    #[serde(default)]
    pub map: Option<String>,
    /// The text of a pack of the group's own cards.
    #[serde(default)]
    pub pack: Option<String>,
}

impl Setup {
    /// A preset with its usual options, random races and a generated galaxy.
    pub fn new(rules: &str, players: usize, seed: u64) -> Self {
        let [options, without, races, names] = Default::default();
        Self {
            rules: rules.into(),
            players,
            seed,
            options,
            without,
            races,
            names,
            map: None,
            pack: None,
        }
    }

    pub(crate) fn resolve(&self) -> Result<custodian_rules::Setup, Error> {
        let [with, without] =
            [&self.options, &self.without].map(|it| Vec::from_iter(it.iter().map(String::as_str)));
        let choice =
            custodian_rules::choose(&self.rules, &with, &without).map_err(Error::of_rules)?;
        let pack = self.pack.as_deref().map(custodian_scenario::pack::open).transpose();
        let pack = pack.map_err(|error| Error::Setup(error.to_string()))?.map(Into::into);
        let choice = custodian_table::RulesChoice { pack, ..choice };
        let rules = custodian_rules::compile(&choice).map_err(Error::of_rules)?;
        custodian_rules::check_players(&rules, self.players).map_err(Error::of_rules)?;
        if self.races.len().max(self.names.len()) > self.players {
            return Err(Error::Setup("there are more races or names than players".into()));
        }
        if self.names.len() > self.players / custodian_rules::races_each(&rules) {
            return Err(Error::Setup("there are more names than people to run the races".into()));
        }
        let entrants =
            (0..self.players).map(|at| self.entrant(&rules, at)).collect::<Result<_, _>>()?;
        let map = self.map.as_ref().map(|map| custodian_scenario::map::read(&rules, map));
        let galaxy: Option<Galaxy> =
            map.transpose().map_err(|error| Error::Map(error.to_string()))?;
        let galaxy = galaxy.unwrap_or_default();
        Ok(custodian_rules::Setup {
            rules: choice,
            seed: self.seed,
            entrants,
            galaxy,
            mode: Mode::default(),
        })
    }

    fn entrant(&self, rules: &Ruleset, at: usize) -> Result<Entrant, Error> {
        let race = self.races.get(at).map(|name| custodian_scenario::parse_race(rules, name));
        let race = race.transpose().map_err(|error| Error::Setup(error.to_string()))?;
        let name = self.names.get(at).map_or("", |name| name.trim()).into();
        Ok(Entrant { seat: Seat { name, ..Seat::default() }, race })
    }
}

/// Everything that can be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Rulesets {
    /// The games.
    pub presets: Vec<Preset>,
    /// What can be added to them or taken away.
    pub options: Vec<RuleOption>,
    /// The values that no source gives, and that can be changed at set-up.
    pub invented: Vec<InventedValue>,
}

/// A value that some rules need and no source gives. [`Setup::options`] can change it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct InventedValue {
    /// Permanent and kebab-case.
    pub name: String,
    /// One line about it.
    pub summary: String,
    /// What it is unless it is changed.
    pub usual: String,
    /// What it may be, in words.
    pub allowed: String,
}

/// A game with its usual options.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Preset {
    /// Permanent and kebab-case.
    pub name: String,
    /// One line about it.
    pub summary: String,
    /// Each number of players that it is for.
    pub players: Vec<usize>,
    /// The options that are on unless they are taken away.
    pub options: Vec<String>,
}

/// An optional rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RuleOption {
    /// Permanent and kebab-case.
    pub name: String,
    /// One line about it.
    pub summary: String,
}

/// The presets and options of this release.
pub fn rulesets() -> Rulesets {
    let compiled =
        |preset: &str| custodian_rules::compile(&custodian_rules::choose(preset, &[], &[])?);
    let players = |preset: &str| compiled(preset).map(|it| custodian_rules::player_counts(&it));
    let presets = PRESETS.iter().map(|preset| Preset {
        name: preset.name.into(),
        summary: preset.summary.into(),
        players: players(preset.name).into_iter().flatten().collect(),
        options: preset.options.iter().map(|&option| option.into()).collect(),
    });
    let options = custodian_rules::options()
        .map(|it| RuleOption { name: it.name.into(), summary: it.summary.into() });
    let mut invented: Vec<InventedValue> = Vec::new();
    for rules in PRESETS.iter().flat_map(|preset| compiled(preset.name)) {
        for value in custodian_rules::invented::of(&rules) {
            if invented.iter().all(|known| known.name != value.name) {
                invented.push(InventedValue {
                    name: value.name.into(),
                    summary: value.title.into(),
                    usual: value.spell(&rules, value.usual),
                    allowed: value.allowed(&rules),
                });
            }
        }
    }
    Rulesets { presets: presets.collect(), options: options.collect(), invented }
}
