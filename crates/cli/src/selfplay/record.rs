//! One game by a bot, and its line of JSON.

use std::collections::BTreeSet;
use std::panic::{self, AssertUnwindSafe};
use std::time::Instant;

use custodian_engine::Position;
use custodian_game::{Bot, Game};
use custodian_rules::{Setup, council, deck, sheet};
use custodian_table::{CardId, Citation, LogEntry};
use serde::Serialize;

use super::harness::{Breach, Harness};
use crate::arguments::{self, Selfplay};

/// Decisions between two looks at the round limit. No round has as few.
const STRIDE: u32 = 12;
const MOST_DECISIONS_A_ROUND: u32 = 10_000;

#[derive(Default, Serialize)]
pub struct Record {
    seed: u64,
    finished: bool,
    rounds: i32,
    decisions: u32,
    scores: Vec<i32>,
    longest_save: Option<usize>,
    seconds: f64,
    battles: usize,
    invasions: usize,
    /// Beyond those that the races start with.
    technologies: usize,
    objectives: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// The position in which the error came.
    #[serde(skip_serializing_if = "Option::is_none")]
    save: Option<String>,
    /// The cards that the public log has cited.
    #[serde(skip)]
    pub fired: BTreeSet<CardId>,
}

impl Record {
    pub fn of(setup: &Setup, plan: &Selfplay) -> Self {
        let began = Instant::now();
        let mut record = Self { seed: setup.seed, ..Self::default() };
        let mut game = match Game::create(setup) {
            Ok(game) => game,
            Err(error) => return Self { error: Some(error.to_string()), ..record },
        };
        // A panic is a bug like any other breach, and is only of use with its seed and save.
        let played = panic::catch_unwind(AssertUnwindSafe(|| record.play(&mut game, plan)));
        record.error = played.unwrap_or(Err(Breach::Panic)).err().map(|breach| breach.to_string());
        record.seconds = (began.elapsed().as_secs_f64() * 1e4).round() / 1e4;
        record.save = record.error.is_some().then(|| game.save());
        record.sum_up(game.pos(), plan.max_rounds);
        record
    }

    fn play(&mut self, game: &mut Game, plan: &Selfplay) -> Result<(), Breach> {
        let bot = match plan.bot {
            arguments::Bot::Steward => Bot::Steward,
            arguments::Bot::Random => Bot::Random,
        };
        let mut harness = plan.check.then(|| Harness::new(bot));
        loop {
            let log = game.take_log();
            log.iter().for_each(|line| self.count(line));
            if let Some(harness) = &mut harness {
                self.longest_save = self.longest_save.max(Some(harness.check(game, &log)?));
            }
            let table = game.table();
            if game.is_finished() || table.round > plan.max_rounds {
                return Ok(());
            }
            if table.decisions > MOST_DECISIONS_A_ROUND * table.round.unsigned_abs().max(1) {
                return Err(Breach::Endless);
            }
            let stride = if plan.check || table.round == plan.max_rounds { 1 } else { STRIDE };
            if game.autoplay(bot, stride)? == 0 {
                return Err(Breach::DeadEnd);
            }
        }
    }

    fn count(&mut self, line: &LogEntry) {
        let begins = |all: [&str; 2]| all.iter().any(|it| line.message.id.starts_with(it));
        self.battles += usize::from(begins(["Space battle in", "Space combat in"]));
        self.invasions += usize::from(begins(["{} invades", "Ground combat on"]));
        if let (Some(Citation::Card(card)), None) = (&line.rule, line.only_for) {
            self.fired.insert(*card);
        }
    }

    fn sum_up(&mut self, pos: Position, max_rounds: i32) {
        self.finished = pos.outcome.is_some() && pos.round <= max_rounds;
        (self.rounds, self.decisions) = (pos.round.min(max_rounds), pos.decisions);
        for player in pos.player_ids() {
            let starting = pos.race(player).map_or(&[][..], |race| race.technologies);
            let technologies = pos.cards_of(player, deck::TECHNOLOGY);
            self.technologies += technologies.filter(|card| !starting.contains(&card.id)).count();
            let sources = pos[player].scores.iter().map(|score| pos.rules.card(score.source));
            self.objectives += sources.filter_map(|card| card.detail::<sheet::Objective>()).count();
            self.scores.push(council::own_points(pos, player));
        }
    }
}
