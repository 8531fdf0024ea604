//! The parts of the screens. Most are plain functions of a [`Scene`](crate::scene::Scene).

pub mod bar;
pub mod battle;
pub mod card;
pub mod dialog;
pub mod drawers;
pub mod entry;
pub mod icon;
pub mod log;
pub mod map;
pub mod outcome;
pub mod panel;
pub mod prompt;
pub mod text;
pub mod vote;
