//! The patch's changes to strategy cards, politics, trade, objectives and victory.

pub mod cycler;
pub mod goal;
pub mod politics;

use custodian_engine::Deck;
use custodian_table::DeckId;

use super::Chapter;
use crate::ti3::prelude::*;

pub const CHAPTER: Chapter = Chapter { shared, version_4: |_| {}, later: |_| {} };

pub static OPTIONS: &[&Module] = &[];

/// The rules that need a card to act, or to remember something.
const RULES: Deck = Deck { id: DeckId(26), slug: "council", name: "council rule", precedence: 4 };

fn shared(rules: &mut Builder) {
    rules.deck(RULES);
    cycler::install(rules);
    goal::install(rules);
    politics::install(rules);
}

fn rule_card(id: CardId, name: &'static str, summary: &'static str) -> Card {
    Card::new(id, RULES.id, name, summary)
}

/// Runs a step once for each player, in play order.
fn each(cx: &mut Cx, step: fn(&mut Cx, PlayerId) -> Flow) -> Flow {
    cx.next_of(|pos| pos.play_order()).map_or(Ok(()), |player| step(cx, player))
}
