//! Objectives, and the action cards that are played outside battles and councils.

use super::prelude::*;

pub fn install(_rules: &mut Builder) {}
