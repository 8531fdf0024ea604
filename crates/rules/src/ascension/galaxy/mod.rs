//! Setting up under the patch: seats, races, auctions and maps.

use super::Chapter;

pub const CHAPTER: Chapter = Chapter { shared: |_| {}, version_4: |_| {}, later: |_| {} };

pub static OPTIONS: &[&custodian_engine::Module] = &[];
