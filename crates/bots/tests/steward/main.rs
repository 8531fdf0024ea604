//! How the steward plays.
#![allow(clippy::unwrap_used)]

mod cards;
mod council;
mod games;
mod map;
mod producers;
mod scene;
mod sheet;
