//! The political cards of Shards of the Throne, by what they are about.

mod ambition;
mod expansion;
mod government;
mod mobilisation;
mod science;

use crate::common::prelude::*;
use crate::ti3::base::political_cards::official_sanction;

pub fn install(rules: &mut Builder) {
    let groups =
        [ambition::cards, expansion::cards, government::cards, mobilisation::cards, science::cards];
    groups.into_iter().flat_map(|cards| cards()).for_each(|card| rules.card(card));
    rules.card(official_sanction().copies(2));
    government::install(rules);
}
