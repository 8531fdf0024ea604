//! The Rotation Cycler, which says which way round the table play goes (SA4-218).

use super::rule_card;
use crate::common::prelude::*;
use crate::common::rotation::{self, Reversed};

/// It is in effect while it points counter-clockwise.
pub const CYCLER: CardId = CardId(1150);

pub(super) fn install(rules: &mut Builder) {
    let summary = "Strategy cards are picked, secondary abilities offered and votes cast in its \
                   direction. While it is in effect, that is counter-clockwise.";
    let card = rule_card(CYCLER, "Rotation Cycler", summary);
    rules.card(card.modify::<Reversed>(While::InEffect, |_, _, _, reversed| *reversed = true));
}

/// The way that it points, in a game that has it.
pub fn direction(pos: Position) -> Option<&'static str> {
    let direction = if rotation::is_reversed(pos) { "counter-clockwise" } else { "clockwise" };
    pos.rules.has_card(CYCLER).then_some(direction)
}

pub fn set(cx: &mut Cx, reversed: bool) {
    cx.effects.retain(|effect| effect.card != CYCLER);
    cx.effects.extend(reversed.then(|| Effect::new(CYCLER, Until::Discarded)));
    let direction = Message::from(direction(cx.pos()).unwrap_or_default());
    cx.log(rule("SA4-218"), msg!("The {} points {}", CYCLER, direction));
}
