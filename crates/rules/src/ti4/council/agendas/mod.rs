//! The agendas, by what they are about. The laws of combat and movement stand with warfare.

mod attachments;
mod government;
mod offices;
mod war;

pub use crate::common::decree::{agenda as directive, *};
use crate::common::strategy_phase;
pub use crate::common::voting::Vote;
use crate::ti4::prelude::*;

pub const CLASSIFIED_DOCUMENT_LEAKS: CardId = CardId(1700);
pub const COLONIAL_REDISTRIBUTION: CardId = CardId(1701);
pub const COMPENSATED_DISARMAMENT: CardId = CardId(1702);
pub const DEMILITARIZED_ZONE: CardId = CardId(1703);
pub const JUDICIAL_ABOLISHMENT: CardId = CardId(1704);
pub const MISCOUNT_DISCLOSED: CardId = CardId(1705);
pub const REPRESENTATIVE_GOVERNMENT: CardId = CardId(1706);
pub const SEED_OF_AN_EMPIRE: CardId = CardId(1707);
pub const COMMITTEE_FORMATION: CardId = CardId(1708);
pub const IMPERIAL_ARBITER: CardId = CardId(1709);
pub const MINISTER_OF_PEACE: CardId = CardId(1710);
pub const MINISTER_OF_POLICY: CardId = CardId(1711);
pub const MINISTER_OF_WAR: CardId = CardId(1712);
pub const PUBLIC_EXECUTION: CardId = CardId(1713);

/// Marks an election that no player wants to win.
pub struct Unwelcome;

pub fn cards() -> Vec<Card> {
    let groups = [attachments::cards, government::cards, offices::cards, war::cards];
    groups.into_iter().flat_map(|cards| cards()).collect()
}

/// The planets that may be elected. Unless planets are tracked, only the players know which are held.
fn electable(pos: Position, test: &dyn Fn(PlanetId) -> bool) -> Vec<Item> {
    let is_held = |planet| !pos.tracks(Level::Empires) || pos.owner(planet).is_some();
    items(pos.planets().filter(|&planet| is_held(planet) && test(planet)))
}

/// An outcome that has waited for the next strategy phase, as an effect for a round that has yet to
/// begin. Each player whom it concerns resolves it, and marks it as [`served`].
fn at_next_picks(scope: While) -> Ability {
    Ability::must(scope, strategy_phase::BEGINS).needing(Level::Turns)
}

/// Ends a waiting outcome. False if it is left to the players, as planets are not tracked.
fn served(cx: &mut Cx, play: &Play) -> bool {
    cx.effects.retain(|it| it.card != play.card || it.until == Until::Discarded);
    if !cx.tracks(Level::Empires) {
        cx.remind(play.card, msg!("{} exhausts planets for {}", play.player, play.card));
    }
    cx.tracks(Level::Empires)
}

pub fn discard_hand(cx: &mut Cx, play: &Play) -> Flow {
    hand::discard_all(cx, play.card, play.player);
    Ok(())
}

/// Discards the law that the play names.
pub fn repeal_named(cx: &mut Cx, play: &Play) -> Flow {
    crate::common::agenda::repeal(cx, play.target()?);
    Ok(())
}

/// The players with the fewest points.
fn hindmost(pos: Position) -> Vec<PlayerId> {
    foremost(pos, |player| -pos[player].score())
}

/// Passes a law that is worth a point from the play's player, who holds it, to another.
pub fn usurp(cx: &mut Cx, play: &Play, heir: PlayerId) -> Flow {
    crate::common::agenda::hand_over(cx, play.card, heir);
    change_score(cx, play, -1)?;
    scoring::add_points(cx, play.card, heir, 1);
    Ok(())
}
