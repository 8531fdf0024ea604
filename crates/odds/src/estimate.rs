//! The odds of a battle that is fought ship by ship, from playing it again and again.

use std::sync::Arc;

use custodian_engine::{Agent, Machine, Position, Ruleset};
use custodian_rules::battle::{self, Fleet};
use custodian_rules::sheet;
use custodian_table::{Answer, BattlePlan, Generators, PlayerId, Prompt, RulesChoice, Table, Word};

use crate::{Battle, OddsError, Place};

/// A tally that sharpens with each battle that is played.
pub struct Estimate {
    rules: Arc<Ruleset>,
    table: Table,
    place: Place,
    /// Wins of the attacker, draws, and wins of the defender.
    tally: [u32; 3],
}

/// Gives the suggested orders, and plays no card.
struct Drilled;

impl Agent for Drilled {
    fn answer(&mut self, pos: Position, prompt: &Prompt) -> Option<Answer> {
        if prompt.kind.is_chance() {
            return None;
        }
        let first = prompt.allowed().next().map(|it| Answer::one(it.item));
        let advised = || Some(battle::advise(pos, prompt, &BattlePlan::default())?.answer);
        let pass = Some(Answer::one(Word::PASS)).filter(|it| prompt.check(it).is_ok());
        let others = [
            prompt.suggestion.clone(),
            Some(Answer::one(Word::NO)),
            Some(Answer::default()),
            first,
        ];
        pass.or_else(advised)
            .into_iter()
            .chain(others.into_iter().flatten())
            .find(|it| prompt.check(it).is_ok())
    }
}

impl Estimate {
    /// The attacker enters a system whose planet the defender holds, with its troops aboard. On the
    /// ground, a win is to take that planet.
    pub fn new(
        rules: Arc<Ruleset>,
        choice: RulesChoice,
        battle: &Battle,
    ) -> Result<Self, OddsError> {
        let unplayable = |text: &str| Err(OddsError::Unplayable(text.into()));
        let mut fleets = battle::usual_fleets(&rules);
        for (fleet, side) in fleets.iter_mut().zip(&battle.sides) {
            let is_plain = side.cards.is_empty()
                && side.order.0.is_empty()
                && side.terrain.is_none()
                && !side.has_mine;
            if !is_plain || side.units.iter().any(|it| it.wounds > 0) {
                return unplayable(
                    "a battle that is fought ship by ship takes only undamaged units, a faction and technologies",
                );
            }
            let units = side.units.iter().map(|it| (it.count, it.kind)).collect();
            *fleet = Fleet { units, technologies: side.technologies.clone(), ..fleet.clone() };
        }
        let mut table = battle::stage(&rules, choice, 0, fleets)
            .map_err(|it| OddsError::Unplayable(it.to_string()))?;
        table
            .players
            .iter_mut()
            .zip(&battle.sides)
            .for_each(|(player, side)| player.race = side.race);
        Ok(Self { rules, table, place: battle.place, tally: [0; 3] })
    }

    /// Plays one more battle. The same number of them always gives the same figures.
    pub fn play(&mut self) -> Result<(), OddsError> {
        let table =
            Table { generators: Generators::new(self.battles().into()), ..self.table.clone() };
        let system = table.activated(PlayerId(0)).next().unwrap_or_default();
        let mut machine = Machine::new(self.rules.clone(), table);
        machine.run(&mut Drilled).map_err(|fault| OddsError::Unplayable(fault.to_string()))?;
        if let Some(prompt) = machine.prompts().first() {
            return Err(OddsError::Unplayable(format!(
                "the battle waits at \"{}\"",
                prompt.question.0
            )));
        }
        let pos = machine.pos();
        let holder = match self.place {
            Place::Space => sheet::ships(pos, system).next().map(|ship| ship.owner),
            Place::Ground => pos.planets_in(system).next().and_then(|planet| pos.owner(planet)),
        };
        self.tally[holder.map_or(1, |player| if player == PlayerId(0) { 0 } else { 2 })] += 1;
        Ok(())
    }

    pub fn battles(&self) -> u32 {
        self.tally.iter().sum()
    }

    /// The shares of the attacker's wins, of draws, and of the defender's wins.
    pub fn shares(&self) -> [f64; 3] {
        self.tally.map(|count| f64::from(count) / f64::from(self.battles().max(1)))
    }

    /// How far any share may be from the truth, 19 times in 20, by Agresti and Coull's interval.
    pub fn margin(&self) -> f64 {
        const Z: f64 = 1.96;
        let battles = f64::from(self.battles()) + Z * Z;
        let margin = |count: u32| {
            let share = (f64::from(count) + Z * Z / 2.0) / battles;
            Z * (share * (1.0 - share) / battles).sqrt()
        };
        self.tally.map(margin).into_iter().fold(0.0, f64::max)
    }
}
