//! The parts of the screens. Most are plain functions of a [`Scene`](crate::scene::Scene).

pub mod assistant;
pub mod bar;
pub mod battle;
pub mod card;
pub mod controls;
pub mod dialog;
pub mod drawers;
pub mod editor;
pub mod entry;
pub mod finder;
pub mod icon;
pub mod invented;
pub mod log;
pub mod map;
pub mod options;
pub mod outcome;
pub mod packing;
pub mod panel;
pub mod prompt;
pub mod prospect;
pub mod score_chart;
pub mod share;
pub mod text;
pub mod tidings;
pub mod turn;
pub mod vote;
