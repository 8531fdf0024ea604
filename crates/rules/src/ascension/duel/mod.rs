//! The game for two.

use super::Chapter;

pub const CHAPTER: Chapter = Chapter { shared: |_| {}, version_4: |_| {}, later: |_| {} };

pub static OPTIONS: &[&custodian_engine::Module] = &[];
