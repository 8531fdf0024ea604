//! The patch's options that change how a player acts or leaves the game.

use super::Chapter;

pub const CHAPTER: Chapter = Chapter { shared: |_| {}, version_4: |_| {}, later: |_| {} };

pub static OPTIONS: &[&custodian_engine::Module] = &[];
