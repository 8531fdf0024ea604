//! The patch's changes to movement, combat, units, technologies, races and action cards.

pub mod counters;

use super::Chapter;

pub const CHAPTER: Chapter =
    Chapter { shared: counters::install, version_4: |_| {}, later: |_| {} };

pub static OPTIONS: &[&custodian_engine::Module] = &[];
