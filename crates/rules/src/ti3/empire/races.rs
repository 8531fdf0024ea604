//! The races of Shattered Empire.

use crate::ti3::prelude::*;

pub fn install(_: &mut Builder) {}
