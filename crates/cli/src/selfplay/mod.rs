//! Whole games by bots, on every core.

mod harness;
mod record;

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::{Result, ensure};
use custodian_engine::Ruleset;
use custodian_rules::{Entrant, Galaxy, Setup};
use custodian_table::{CardId, Mode};
use indicatif::{ProgressBar, ProgressStyle};

use self::record::Record;
use crate::arguments::Selfplay;
use crate::output::{Output, remark, wrapped};

pub fn run(plan: &Selfplay) -> Result<()> {
    let entrants = vec![Entrant::default(); plan.players.into()];
    let setup = Setup {
        rules: plan.rules.choice()?,
        seed: plan.seed,
        entrants,
        galaxy: Galaxy::Generated,
        mode: Mode::default(),
    };
    let rules = custodian_rules::compile(&setup.rules)?;
    // Refuses a wrong number of players once, and not in every game.
    custodian_rules::new_table(&rules, &setup)?;

    let (mut failed, mut fired) = (0u64, BTreeSet::new());
    let play =
        |number| Record::of(&Setup { seed: plan.seed.wrapping_add(number), ..setup.clone() }, plan);
    // It is drawn on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let progress = ProgressBar::new(plan.games).with_style(style);
    progress.tick();
    in_order(plan.games, play, |record| {
        failed += u64::from(record.error.is_some());
        fired.extend(&record.fired);
        progress.inc(1);
        progress.suspend(|| Output { json: true }.print(&record, |_| String::new()))
    })?;
    progress.finish_and_clear();
    if plan.check {
        report_unfired(&rules, &fired);
    }
    ensure!(
        failed == 0,
        "{failed} of {} games failed; see their \"error\" and \"save\"",
        plan.games
    );
    Ok(())
}

/// Does numbered jobs side by side, and hands over each result as soon as its turn has come.
fn in_order<T: Send>(
    jobs: u64,
    work: impl Fn(u64) -> T + Sync,
    mut take: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    let claimed = AtomicU64::new(0);
    let claim = || Some(claimed.fetch_add(1, Ordering::Relaxed)).filter(|&job| job < jobs);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in vec![sender; thread::available_parallelism().map_or(1, NonZero::get)] {
            let (claim, work) = (&claim, &work);
            // A worker stops when nobody takes its results any more.
            scope.spawn(move || {
                std::iter::from_fn(claim).all(|job| sender.send((job, work(job))).is_ok())
            });
        }
        let (mut early, mut next) = (BTreeMap::new(), 0);
        for (job, result) in results {
            early.insert(job, result);
            while let Some(result) = early.remove(&next) {
                take(result)?;
                next += 1;
            }
        }
        Ok(())
    })
}

fn report_unfired(rules: &Ruleset, fired: &BTreeSet<CardId>) {
    for deck in rules.decks() {
        let able = rules.cards_in(deck.id).filter(|card| !card.abilities().is_empty());
        let idle: Vec<_> =
            able.filter(|it| !fired.contains(&it.id)).map(|it| it.name.into()).collect();
        if !idle.is_empty() {
            remark(wrapped(&format!("Never fired ({}):", deck.slug), &idle).trim_end());
        }
    }
}
