//! The action cards of Shards of the Throne.

use crate::ti3::options::council::intrigue;
use crate::ti3::prelude::*;

pub fn install(rules: &mut Builder) {
    intrigue::action_cards::install(rules);
}
