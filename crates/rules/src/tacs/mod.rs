//! The Tactical Advantage Combat System, a patch over the third edition with Shattered Empire.
//!
//! Its combat and its council are options that can be played alone. The preset has both, and the
//! house rules.

pub mod combat;
pub mod house;
pub mod invented;
pub mod mindstorm;

use crate::common::prelude::*;

/// In the order in which they are installed: after the official options, which they change.
pub static OPTIONS: &[&Module] = &[&combat::COMBAT, &mindstorm::MINDSTORM];
