//! The patch's changes to leaders and Distant Suns.

use super::Chapter;

pub const CHAPTER: Chapter = Chapter { shared: |_| {}, version_4: |_| {}, later: |_| {} };

pub static OPTIONS: &[&custodian_engine::Module] = &[];
