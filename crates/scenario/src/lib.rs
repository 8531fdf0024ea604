//! Answers, maps and scenarios as text, in the game's own names.
//!
//! A scenario states a ruleset, a position, some answers and the expected result.
//! `docs/scenarios.md` is the reference.
//!
//! ```
//! let file = "
//!     rules ti3
//!     players Sol, Hacan, Xxcha
//!
//!     scenario Activating a system takes a command counter
//!     start turn by Sol
//!     Sol: Mecatol Rex
//!     expect Sol has 2 command
//! ";
//! let verdicts = custodian_scenario::run(file);
//! assert!(verdicts[0].failure.is_none());
//! ```

mod chance;
mod export;
mod facts;
mod lookup;
pub mod map;
mod notation;
pub mod pack;
mod problem;
mod report;
mod runner;
mod script;
mod standing_orders;

use custodian_table::Phase;

pub use export::export;
pub use lookup::parse_race;
pub use notation::{NameError, Notation, parse_gift};
pub use problem::Problem;
pub use report::{Failure, Verdict};
pub use standing_orders::parse_order;

/// Runs each scenario of a file. A file that cannot be read gives one failed verdict.
pub fn run(file: &str) -> Vec<Verdict> {
    match script::parse(file) {
        Ok(scripts) => {
            let mut library = runner::Library::default();
            scripts.iter().map(|script| runner::run(script, &mut library)).collect()
        }
        Err(failure) => vec![Verdict { title: String::new(), line: 1, failure: Some(failure) }],
    }
}

/// The permanent name of a phase.
pub fn phase_name(phase: Phase) -> &'static str {
    match phase {
        Phase::Setup => "setup",
        Phase::Strategy => "strategy",
        Phase::Action => "action",
        Phase::Status => "status",
        Phase::Agenda => "agenda",
    }
}
