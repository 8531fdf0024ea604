//! What players have done, for the objectives that ask about it.
//!
//! A deed is noted whoever holds the objective, so a note gives no hidden card away. A player has
//! one note for each card and span, which lists the planets, systems or players concerned.

use super::prelude::*;

/// An ability of an objective that watches a window, once for each player.
pub fn watching(window: Window) -> Ability {
    Ability::must(While::Always, window)
}

fn is_note(effect: &Effect, card: CardId, player: PlayerId, until: Until) -> bool {
    (effect.card, effect.face, effect.owner, effect.until)
        == (card, Face::Note, Some(player), until)
}

pub fn noted(pos: Position<'_>, card: CardId, player: PlayerId, until: Until) -> &[Item] {
    let note = pos.table.effects.iter().find(|it| is_note(it, card, player, until));
    note.map_or(&[], |note| &note.targets)
}

/// How many things a card has noted for a player this round.
pub fn this_round(pos: Position, card: CardId, player: PlayerId) -> i32 {
    count(noted(pos, card, player, Until::RoundEnds))
}

/// Adds to a note, even if it has that item already.
pub fn tally(cx: &mut Cx, play: &Play, until: Until, item: Item) {
    match cx.effects.iter_mut().find(|it| is_note(it, play.card, play.player, until)) {
        Some(note) => note.targets.push(item),
        None => cx.effects.push(Effect::note(play.card, play.player, until).on(item)),
    }
}

/// Notes an item once.
pub fn note(cx: &mut Cx, play: &Play, until: Until, item: impl Into<Item>) -> Flow {
    let item = item.into();
    if !noted(cx.pos(), play.card, play.player, until).contains(&item) {
        tally(cx, play, until, item);
    }
    Ok(())
}

/// Notes for the round whom the window is about.
pub fn note_subject(cx: &mut Cx, play: &Play) -> Flow {
    note(cx, play, Until::RoundEnds, cx.need(slot::SUBJECT)?)
}

/// Whether the units just destroyed were an enemy's, and the player's doing. What the council
/// decrees is nobody's doing.
pub fn is_slayer(pos: Position, play: &Play) -> bool {
    let decreed =
        pos.get(wreck::CAUSE).is_some_and(|it| pos.rules.card(it).deck == deck::POLITICAL);
    pos.is(wreck::SLAYER, play.player) && !decreed
}

/// Whether the player has just destroyed an enemy's dock. One in space falls to the fleet there.
pub fn razed_a_dock(pos: Position, play: &Play) -> bool {
    let overrun = pos.get(wreck::SITE).and_then(Item::get).is_some_and(|hex| {
        pos.get(slot::SUBJECT).and_then(|it| board::enemy_fleet(pos, it, hex)) == Some(play.player)
    });
    pos.is(wreck::KINDS, SPACE_DOCK) && (overrun || is_slayer(pos, play))
}
