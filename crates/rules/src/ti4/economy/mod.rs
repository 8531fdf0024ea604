//! Strategy cards, production, research and trade, with the cards and abilities that change them.

pub mod construction;
pub mod expansion;
mod favours;
pub mod industry;
mod initiative;
mod nekro;
pub mod research;
pub mod strategy_cards;
pub mod trade;
pub mod transactions;

use super::prelude::*;

pub fn install(rules: &mut Builder) {
    industry::install(rules);
    research::install(rules);
    strategy_cards::install(rules);
    transactions::install(rules);
    let decks = [expansion::cards, favours::cards, initiative::cards, nekro::cards, trade::cards];
    decks.into_iter().flat_map(|cards| cards()).for_each(|card| rules.card(card));
}

/// Pays the strategy token of an ability.
fn spend_strategy_token(cx: &mut Cx, play: &Play) {
    counters::lose(cx, play.card, play.player, Pool::Strategy, 1);
}

/// The planets of a player's that have room for infantry.
pub(super) fn barracks(pos: Position, play: &Play) -> Vec<Item> {
    targets::own_planet_where(pos, play, |it| pieces::room_on(pos, play.player, it, INFANTRY) > 0)
}

/// Places infantry on the planet that a play names.
pub(super) fn muster(cx: &mut Cx, play: &Play, infantry: i32) -> Flow {
    pieces::place(cx, play.card, play.player, (infantry, INFANTRY), play.target::<PlanetId>()?);
    Ok(())
}
