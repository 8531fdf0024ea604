//! Options that add objectives.

mod preliminary;
pub mod variant;

use crate::common::prelude::*;

pub static OPTIONS: &[&Module] =
    &[&variant::VARIANT_OBJECTIVES, &preliminary::PRELIMINARY_OBJECTIVES];
