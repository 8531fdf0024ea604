//! The political cards of Shards of the Throne.

use crate::ti3::prelude::*;

pub fn install(_: &mut Builder) {}
