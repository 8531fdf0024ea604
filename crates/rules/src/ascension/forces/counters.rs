//! Flipped command counters: their system stays activated, but units may leave it (SA4-090).

use custodian_engine::Deck;
use custodian_table::DeckId;

use crate::common::counters::Pinned;
use crate::common::galaxy::tokens::{self, Glyph, Token, marker};
use crate::common::limits::ENFORCE;
use crate::common::prelude::*;

const MARKERS: DeckId = DeckId(25);
const FLIPPED: CardId = CardId(1100);

pub fn install(rules: &mut Builder) {
    rules.deck(Deck { id: MARKERS, slug: "token", name: "marker", precedence: 4 });
    let summary = "Its owner's command counter in this system is flipped. Units may leave the \
                   system, but it cannot be activated again.";
    let card =
        Card::new(FLIPPED, MARKERS, "Flipped Counter", summary).with(marker(Glyph::Pennant, "↻"));
    rules.card(card.modify::<Pinned>(While::Always, |pos, _, it, pinned| {
        *pinned &= !is_flipped(pos, it.player, it.system)
    }));
    rules.insert_after(ENFORCE, "enforce", Step::unseen("flipped", tidy).needing(Level::Board));
}

/// Whether a player has a counter in a system that is flipped.
pub fn is_flipped(pos: Position, player: PlayerId, hex: Hex) -> bool {
    pos.has_counter(player, hex)
        && pos.tokens_at(hex).any(|it| (it.face, it.owner) == (Some(FLIPPED), Some(player)))
}

/// Flips a player's counter in a system.
pub fn flip(cx: &mut Cx, player: PlayerId, hex: Hex) {
    if cx.has_counter(player, hex) && !is_flipped(cx.pos(), player, hex) {
        tokens::place(cx, FLIPPED, hex, Some(player));
    }
}

/// The marker leaves the board with its counter.
fn tidy(cx: &mut Cx) -> Flow {
    let is_stale = |token: &&Token| {
        let counter = token.owner.zip(Item::from(token.place).get());
        !counter.is_some_and(|(player, hex)| cx.has_counter(player, hex))
    };
    for token in cx.tokens_of(FLIPPED).filter(is_stale).cloned().collect::<Vec<_>>() {
        cx.take_token(&token);
    }
    Ok(())
}
