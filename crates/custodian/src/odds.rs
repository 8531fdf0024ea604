//! The odds of battles.

use std::sync::Arc;

use custodian_engine::{Position, Ruleset};
use custodian_odds::{Attack, Engagement, Estimate, OddsError, Place};
use custodian_table::{Arg, RulesChoice, Table, UnitType, msg};
use serde::{Deserialize, Serialize};

use crate::{Error, Game};

/// How often a battle is played where its odds cannot be calculated.
const SAMPLES: u32 = 400;
/// No battle that can end is likely to last longer.
const MOST_ROUNDS: usize = 50;

/// Works out battles under one preset and its options.
///
/// ```
/// use custodian::{Battle, Calculator};
///
/// let calculator = Calculator::new("ti4", &[], &[])?;
/// let odds = calculator.odds(&Battle::in_space("1 dreadnought", "2 cruiser"))?;
/// assert!(odds.exact && (odds.attacker_wins - 0.4106).abs() < 0.0001);
/// # Ok::<(), custodian::Error>(())
/// ```
pub struct Calculator {
    choice: RulesChoice,
    rules: Arc<Ruleset>,
}

/// Two sides, each written as `2 cruiser, 1 carrier, faction sol, tech cruiser-ii`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Battle {
    /// The active player's side.
    pub attacker: String,
    /// The other side.
    pub defender: String,
    /// Whether it is an invasion, and not a space battle.
    #[serde(default)]
    pub ground: bool,
    /// Whether a landing follows the space battle. It comes before `ground`.
    #[serde(default)]
    pub attack: bool,
}

/// How a battle may end. The three chances make 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Odds {
    /// Only the attacker has units left.
    pub attacker_wins: f64,
    /// Neither side has.
    pub draw: f64,
    /// Only the defender has.
    pub defender_wins: f64,
    /// In a whole attack, the chance of taking the planet. The rest is about its space battle.
    pub takes_planet: Option<f64>,
    /// True if the chances are calculated, and false if they come from battles that were played.
    pub exact: bool,
    /// How far each chance may be out, 19 times in 20. It is 0 if they are exact.
    pub margin: f64,
    /// What becomes of the attacker, if the chances are exact.
    pub attacker: Option<Fate>,
    /// What becomes of the defender, if the chances are exact.
    pub defender: Option<Fate>,
    /// The names of the cards and rules that bear on the battle, and are not in the chances.
    pub left_out: Vec<String>,
}

/// What becomes of one side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fate {
    /// The units that it may win with, the most first, each with its chance.
    pub survivors: Vec<(String, f64)>,
    /// The resources that its lost units cost, on average.
    pub expected_loss: f64,
}

/// The chances after some rounds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    /// The attacker has won by then.
    pub attacker_wins: f64,
    /// Neither side has units left.
    pub draw: f64,
    /// The defender has won by then.
    pub defender_wins: f64,
    /// Both sides still have units.
    pub undecided: f64,
}

/// Something that betters a side's odds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// What to add to the side's text.
    pub add: String,
    /// In resources.
    pub cost: i32,
    /// The side's chance of winning then.
    pub wins: f64,
}

impl Battle {
    /// A space battle.
    pub fn in_space(attacker: &str, defender: &str) -> Self {
        Self { attacker: attacker.into(), defender: defender.into(), ground: false, attack: false }
    }

    /// A space battle, and then a landing by every troop that the attacker still has room for.
    pub fn whole_attack(attacker: &str, defender: &str) -> Self {
        Self { attack: true, ..Self::in_space(attacker, defender) }
    }

    /// An invasion. The attacker's ships only bombard.
    pub fn on_the_ground(attacker: &str, defender: &str) -> Self {
        Self { ground: true, ..Self::in_space(attacker, defender) }
    }
}

impl Calculator {
    /// The calculator of a preset, with some options added and others taken away.
    pub fn new(preset: &str, options: &[&str], without: &[&str]) -> Result<Self, Error> {
        let choice = custodian_rules::choose(preset, options, without).map_err(Error::of_rules)?;
        let rules = custodian_rules::compile(&choice).map_err(Error::of_rules)?;
        Ok(Self { choice, rules: Arc::new(rules) })
    }

    /// Exact, unless the rules fight ship by ship.
    pub fn odds(&self, battle: &Battle) -> Result<Odds, Error> {
        let (is_whole, battle, rules) = (battle.attack, self.read(battle)?, &*self.rules);
        let exact = match is_whole {
            true => {
                battle.whole_attack(rules).map(|Attack { space, takes_planet, left_out }| Odds {
                    takes_planet,
                    ..Odds::of(rules, &custodian_odds::Odds { left_out, ..space })
                })
            }
            false => battle.odds(rules).map(|odds| Odds::of(rules, &odds)),
        };
        let Err(OddsError::ShipByShip) = exact else { return exact.map_err(Error::of_odds) };
        let mut odds = self.estimate(&battle).map_err(Error::of_odds)?;
        if is_whole {
            let landing = self
                .estimate(&custodian_odds::Battle { place: Place::Ground, ..battle })
                .map_err(Error::of_odds)?;
            (odds.takes_planet, odds.margin) =
                (Some(landing.attacker_wins), odds.margin.max(landing.margin));
        }
        Ok(odds)
    }

    /// The chances as the rounds begin, and then after each of up to 50 rounds.
    pub fn rounds(&self, battle: &Battle, rounds: usize) -> Result<Vec<Standing>, Error> {
        let standings = self.ask(battle, |it| it.by_round(rounds.min(MOST_ROUNDS)))?;
        let standing =
            |custodian_odds::Standing { attacker_wins, draw, defender_wins, undecided }| Standing {
                attacker_wins,
                draw,
                defender_wins,
                undecided,
            };
        Ok(standings.into_iter().map(standing).collect())
    }

    /// The best casualty order that is found for the attacker, or else the defender.
    pub fn best_order(&self, battle: &Battle, attacking: bool) -> Result<Advice, Error> {
        let better = self.ask(battle, |it| it.better_order(attacking))?;
        Ok(Advice { add: better.order.text(&self.rules), cost: 0, wins: better.wins })
    }

    /// The cheapest units that give the attacker this chance, if 16 resources are enough.
    pub fn reinforcements(&self, battle: &Battle, chance: f64) -> Result<Option<Advice>, Error> {
        let found =
            self.read(battle)?.reinforcements(&self.rules, chance).map_err(Error::of_odds)?;
        let entry =
            |&(kind, count): &(UnitType, i32)| format!("{count} {}", self.rules.unit(kind).name);
        Ok(found.map(|it| Advice {
            add: it.units.iter().map(entry).collect::<Vec<_>>().join(", "),
            cost: it.cost,
            wins: it.attacker_wins,
        }))
    }

    fn read(&self, battle: &Battle) -> Result<custodian_odds::Battle, Error> {
        let place = if battle.ground && !battle.attack { Place::Ground } else { Place::Space };
        custodian_odds::Battle::parse(&self.rules, &battle.attacker, &battle.defender, place)
            .map_err(Error::of_odds)
    }

    fn ask<T>(
        &self,
        battle: &Battle,
        ask: impl FnOnce(Engagement) -> Result<T, OddsError>,
    ) -> Result<T, Error> {
        self.read(battle)?.engaged(&self.rules, ask).map_err(Error::of_odds)
    }

    fn estimate(&self, battle: &custodian_odds::Battle) -> Result<Odds, OddsError> {
        let mut estimate = Estimate::new(self.rules.clone(), self.choice.clone(), battle)?;
        (0..SAMPLES).try_for_each(|_| estimate.play())?;
        let ([attacker_wins, draw, defender_wins], margin) = (estimate.shares(), estimate.margin());
        let (attacker, defender, left_out) = Default::default();
        Ok(Odds {
            attacker_wins,
            draw,
            defender_wins,
            takes_planet: None,
            exact: false,
            margin,
            attacker,
            defender,
            left_out,
        })
    }
}

impl Game {
    /// The odds of the battle or invasion that is under way, if there is one, from what everybody
    /// can see. The dice of the present round count as unrolled.
    pub fn odds(&self) -> Result<Option<Odds>, Error> {
        let (rules, table) = (self.0.rules(), self.0.view(None));
        let odds = custodian_odds::present(Position { rules, table: &table }).map(|it| it.odds());
        Ok(odds.transpose().map_err(Error::of_odds)?.map(|odds| Odds::of(rules, &odds)))
    }
}

impl Odds {
    fn of(rules: &Ruleset, odds: &custodian_odds::Odds) -> Self {
        let pos = Position { rules, table: &Table::default() };
        let [attacker, defender] = odds.fates.each_ref().map(|fate| {
            let survivors = fate
                .survivors
                .iter()
                .map(|it| (pos.text(&msg!("{}", Arg::Units(it.units.clone()))), it.chance));
            Some(Fate { survivors: survivors.collect(), expected_loss: fate.expected_loss })
        });
        let titles =
            odds.left_out.iter().filter_map(|it| Some(custodian_rulebook::entry(rules, it)?.title));
        let &custodian_odds::Odds { attacker_wins, draw, defender_wins, .. } = odds;
        Self {
            attacker_wins,
            draw,
            defender_wins,
            takes_planet: None,
            exact: true,
            margin: 0.0,
            attacker,
            defender,
            left_out: titles.collect(),
        }
    }
}
