//! How the steward plays.
#![allow(clippy::unwrap_used)]

mod cards;
mod games;
mod map;
mod scene;
mod sheet;
