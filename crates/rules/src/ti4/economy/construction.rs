//! Placing structures.

use crate::ti4::prelude::*;

/// About the player, with the system.
pub const PLACED_DOCK: Window = Window::new("placed-dock", "A space dock has been placed");

/// Where a player could place each of some structures. One that would have to be taken off the
/// board says so.
pub fn sites(pos: Position, player: PlayerId, kinds: &[UnitType]) -> Vec<Candidate> {
    let mut sites = Vec::new();
    for &kind in kinds {
        let note = (pieces::spare(pos, player, kind) == 0).then(|| msg!("taken from elsewhere"));
        for planet in pos.planets_of(player) {
            let hex = pos.system_of(planet).unwrap_or_default();
            if pieces::room_on(pos, player, planet, kind) > 0
                && pieces::obtainable(pos, player, kind, hex) > 0
            {
                sites.push(Candidate {
                    note: note.clone(),
                    ..Candidate::new(Item::Landing(kind, planet))
                });
            }
        }
    }
    sites
}

/// Lets a player place one of some structures, and says in which system.
pub fn place(cx: &mut Cx, card: CardId, player: PlayerId, kinds: &[UnitType]) -> Flow<Option<Hex>> {
    let text = match *kinds {
        [one, other] => msg!("Place a {} or a {}", one, other),
        _ => msg!("Place a {}", Arg::list(kinds.iter().copied())),
    };
    if !cx.tracks(Level::Board) {
        cx.remind(card, msg!("{}: {}", player, text));
        return Ok(None);
    }
    let answer = cx.ask(|pos| {
        let sites = sites(pos, player, kinds);
        let is_optional = sites.iter().all(|site| site.note.is_some());
        Prompt::pick(player, question::CONSTRUCT, card, text.clone())
            .offering(sites)
            .or_words(is_optional.then_some(Word::PASS))
    })?;
    let Some(Item::Landing(kind, planet)) = answer.first() else { return Ok(None) };
    let Some(hex) = cx.pos().system_of(planet) else { return Ok(None) };
    pieces::free_up(cx, player, (1, kind), hex)?;
    build(cx, card, player, kind, planet);
    Ok(Some(hex))
}

/// Puts one structure on a planet, if there is a piece for it and room.
pub fn build(cx: &mut Cx, card: CardId, player: PlayerId, kind: UnitType, planet: PlanetId) {
    let spare = pieces::spare(cx.pos(), player, kind);
    pieces::place(cx, card, player, (1, kind), planet);
    if kind == SPACE_DOCK && pieces::spare(cx.pos(), player, kind) < spare {
        cx.open(PLACED_DOCK.about(player).with_all(slot::SYSTEM, cx.pos().system_of(planet)));
    }
}
