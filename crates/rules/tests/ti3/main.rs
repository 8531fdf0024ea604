//! What scenarios cannot show of the third edition: the box's contents, and building the galaxy.
#![cfg(test)]

mod components;
mod expansions;
mod galaxy;
mod real_counters;
mod setup;

use std::sync::{Arc, LazyLock};

use custodian_engine::{Machine, Nobody, Ruleset};
use custodian_rules::{Entrant, Galaxy, Setup, choose, compile, new_table};
use custodian_table::Mode;

static RULES: LazyLock<Arc<Ruleset>> =
    LazyLock::new(|| Arc::new(compile(&choose("ti3", &[], &[]).unwrap()).unwrap()));

/// A new game with races dealt at random, at its first question.
fn begin(players: usize, seed: u64, galaxy: Galaxy) -> Machine {
    let (rules, entrants) = (choose("ti3", &[], &[]).unwrap(), vec![Entrant::default(); players]);
    let setup = Setup { rules, seed, entrants, galaxy, mode: Mode::default() };
    let mut machine = Machine::new(RULES.clone(), new_table(&RULES, &setup).unwrap());
    machine.run(&mut Nobody).unwrap();
    machine
}
