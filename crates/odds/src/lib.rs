//! The odds of battles and invasions.
//!
//! They are calculated, not sampled, from the unit values and combat profiles that the engine's
//! own battles read. `docs/odds.md` gives the notation and the assumptions.
//!
//! ```
//! use custodian_odds::{Battle, Place};
//!
//! let rules = custodian_rules::compile(&custodian_rules::choose("ti4", &[], &[])?)?;
//! let odds = Battle::parse(&rules, "1 cruiser", "1 carrier", Place::Space)?.odds(&rules)?;
//! assert!((odds.attacker_wins - 8.0 / 13.0).abs() < 1e-9);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod army;
mod attack;
mod battle;
mod dice;
mod engagement;
mod error;
mod estimate;
mod field;
mod force;
mod forecast;
mod ground;
mod menu;
mod notation;
mod omissions;
mod order;
mod report;
mod rounds;
mod space;
mod stance;
mod writing;

pub use advice::{BetterOrder, Reinforcements};
pub use attack::{Attack, attack, present};
pub use battle::{Battle, Place};
pub use custodian_rules::fight::Fight;
pub use engagement::Engagement;
pub use error::OddsError;
pub use estimate::Estimate;
pub use forecast::{Forecast, forecast, loaded};
pub use menu::Menu;
pub use notation::{Forces, MOST_UNITS, Terrain, Units};
pub use order::{Casualty, Order};
pub use report::{Fate, Odds, Standing, Survivors};
