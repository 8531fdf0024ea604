//! The patch's changes to strategy cards, politics, trade, objectives and victory.

use super::Chapter;

pub const CHAPTER: Chapter = Chapter { shared: |_| {}, version_4: |_| {}, later: |_| {} };

pub static OPTIONS: &[&custodian_engine::Module] = &[];
