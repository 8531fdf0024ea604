//! Secrets are removed here, and nowhere else.

use custodian_table::{CardId, Face, Frame, Generators, Item, PlayerId, SeatId, Table, Token};

use crate::{slot, window};

/// The table as one seat may see it, or as a spectator may with `None`.
pub fn redact(table: &Table, seat: Option<SeatId>) -> Table {
    let mut view = Table { generators: Generators::default(), ..table.clone() };
    if table.outcome.is_some() {
        return view;
    }
    for player in view.players.iter_mut().filter(|player| Some(player.seat) != seat) {
        player.hand.iter_mut().for_each(|card| card.face = None);
        player.tiles.fill(None);
    }
    for pile in &mut view.piles {
        pile.unknown = u16::try_from(pile.size()).unwrap_or(u16::MAX);
        pile.top.clear();
        pile.shuffled.clear();
        pile.bottom.clear();
    }
    let is_seated = |player: PlayerId| Some(table[player].seat) == seat;
    for effect in view.effects.iter_mut().filter(|effect| effect.face == Face::Down) {
        if !effect.targets.iter().filter_map(|it| it.get()).chain(effect.owner).any(is_seated) {
            effect.card = CardId::NONE;
            effect.targets.retain(|target| !matches!(target, Item::Race(_)));
        }
    }
    for frame in view.frames.iter_mut().filter(|frame| frame.arg(slot::SEALED.id).is_some()) {
        frame.put(slot::SEALED.id, Vec::new());
    }
    view.tokens.clear();
    for token in &table.tokens {
        let is_known = token.seen_by.iter().copied().any(is_seated);
        let face = if is_known { token.face } else { token.shown() };
        view.put_token(Token { face, ..token.clone() });
    }
    view
}

/// A view that can be sent to anybody. It is the same for games that differ only in their secrets,
/// so it does not even show that somebody is being asked to react, or how often anybody has been.
pub fn for_spectators(table: &Table) -> Table {
    for_onlooker(table, None)
}

/// As [`for_spectators`], with one seat's own secrets. A seat that is asked also sees what its
/// question is part of.
pub fn for_seat(table: &Table, seat: SeatId, is_asked: bool) -> Table {
    if !is_asked {
        return for_onlooker(table, Some(seat));
    }
    let mut view = Table { decisions: 0, watched: true, ..redact(table, Some(seat)) };
    let hidden = table.effects.iter().zip(&view.effects).filter(|(it, seen)| it.card != seen.card);
    let hidden: Vec<Item> = hidden.map(|(effect, _)| effect.card.into()).collect();
    view.frames.retain(|frame| {
        let source = frame.arg(slot::SOURCE.id).and_then(<[_]>::first);
        frame.has_begun() || source.is_none_or(|card| !hidden.contains(card))
    });
    view
}

fn for_onlooker(table: &Table, seat: Option<SeatId>) -> Table {
    let mut view = Table { decisions: 0, watched: true, ..redact(table, seat) };
    view.frames.retain(Frame::has_begun);
    let is_private = |it: &Frame| it.arg(slot::WINDOW.id).is_some() || window::is_undeclared(it);
    view.frames.truncate(view.frames.iter().position(is_private).unwrap_or(usize::MAX));
    view
}
